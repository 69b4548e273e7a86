"""Adds generator 2 to an Endless pack. Its entries are numbered, since a name would cost RAM."""

import re
import struct
from collections.abc import Sequence
from pathlib import Path

from sleuth import paging
from sleuth.packs.label import ONLY_INDEXED
from sleuth.rules.endless.deals import CRIME, PLAN, TRICK
from sleuth.rules.endless.fields import TOWN
from sleuth.rules.endless.numbers import ENDINGS, LEVELS
from sleuth.screens.endless.town_telling import NAMED
from sleuth.screens.shell.town_album import TOWN_ALBUM
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, Picture
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.endless.proof import LEVEL_NAMES
from sleuth_tools.endless.town.parts import BODIES, OWN, Card, Crime, Resident, Town, Trick, Variant, fits
from sleuth_tools.endless.town.plans import Plan, plans_of
from sleuth_tools.endless.town.sheets import numbers, sheet
from sleuth_tools.endless.town.slots import Slots, boxed
from sleuth_tools.endless.town.source import read_town
from sleuth_tools.endless.town.troupes import Troupe, round_of
from sleuth_tools.endless.town.values import LABEL_LETTERS
from sleuth_tools.endless.town.variants import variants_of
from sleuth_tools.endless.town.words import RECAP, SHORT
from sleuth_tools.packs.pieces import compact
from sleuth_tools.packs.story import Page, pages
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Document, read_document
from sleuth_tools.teatime.compiler import FILE_SHAPE

FOLDER = "town"


def add_town(document: Document, writer: PackWriter) -> Town | None:
    """From the folder beside generator 1's source, if there is one."""
    folder = document.path.parent / FOLDER
    if not folder.is_dir():
        return None
    parts = [read_document(folder / f"{name}.toml") for name in ("residents", "tricks", "crimes")]
    for part in parts:
        part.speech = document.speech
    town = read_town(*(part.root for part in parts))
    if not any(part.faults for part in parts):
        writer.version = ONLY_INDEXED
        _Packer(town, writer, folder / "art", parts[-1]).write()
    document.faults += [fault for part in parts for fault in part.faults]
    return town


class _Packer:
    def __init__(self, town: Town, writer: PackWriter, art: Path, crimes: Document) -> None:
        self.seen: dict[str, str] = {}  # pictures in words, for a screen reader
        self.town = town
        self.writer = writer
        self.art = art
        self.crime_nodes = crimes.root.items("crimes")
        self.names = [resident.name for resident in town.residents]
        self.worn = list(dict.fromkeys(thing for trick in town.tricks for thing in trick.worn))
        self.families = list(dict.fromkeys(trick.family for trick in town.tricks))
        self.kinds = list(dict.fromkeys(trick.kind for trick in town.tricks))
        self.takers = {it: [crime for crime in town.crimes if it in crime.clues] for it in self.families}
        self.marked: list[tuple[str, str]] = []
        self.shared = {trick.id: self._trick(trick) for trick in town.tricks if trick.id not in OWN}

    def write(self) -> None:
        town = self.town
        troupes = zip(*(round_of(town, ending) for ending in range(ENDINGS)), strict=True)
        index = {
            "sheet": self._town_sheet(),
            "portraits": [self._picture(it.portrait, self._look(it.animal)) for it in town.residents],
            "friends": [resident.ties[0] for resident in town.residents],
            "hats": [self._hats(resident) for resident in town.residents],
            "residents": [self._resident(resident) for resident in town.residents],
            "deals": [self._deal(number, three) for number, three in enumerate(troupes)],
            "decoys": [self._picture(picture) for picture, _ in town.decoys],
        }
        self.writer.add_json(TOWN, index)
        album = {
            "residents": [self._album_page(resident) for resident in town.residents],
            "crimes": [[crime.title, self._stories(crime)] for crime in town.crimes],
        }
        self.writer.add_json(TOWN_ALBUM, album)
        self.writer.add_json("seen2", self.seen)

    def _slots(self, **roles: Sequence[str]) -> Slots:
        return Slots(self.town.speech, self.names, dict(zip(roles, enumerate(roles.values()), strict=True)))

    def _open(self, key: str, width: int, **widest: str) -> str:
        """A line whose slots the console fills with words of its own, in this order."""
        slots = self._slots(**{name: [words] for name, words in widest.items()})
        line = slots.text(self.town.words[key], (width,))
        return re.sub(r"\{(\d+)\}", lambda row: f"{{{slots.table[int(row[1])][0]}}}", line)

    def _entry(self, data: bytes) -> int:
        return int(self.writer.add_picture(data)[1:])

    def _picture(self, picture: Picture, words: str = "") -> int:
        entry = self._entry(picture.encode())
        if words:
            self.seen.setdefault(f"p{entry}", words)
        return entry

    def _spoken(self, text: str, resident: Resident) -> list[Page]:
        return pages(self.writer, text, resident.portrait, resident.name, _voice(resident))

    def _town_sheet(self) -> int:
        town, slots = self.town, self._slots(name=self.names, witness=self.names)
        heading = self._open("heading", paging.COLUMNS, number="000000")
        tag = self._open("tag", LABEL_LETTERS, name=max(self.names, key=len), label="000")
        alibis = [text for three in town.vouches for text in map(slots.text, three, (SHORT, SHORT, ()))]
        return self._entry(
            sheet(slots, self.names, [line for _, line in town.decoys], [heading], [tag], alibis)
        )

    def _look(self, part: str) -> str:
        return self.town.speech.term("picture", part, note="What a portrait shows, for a listener.")

    def _hats(self, resident: Resident) -> int:
        """One entry has the animal in each, since they differ so little. "2p9" is seen as "p9" and "2p"."""
        pictures = [find_picture(f"{resident.animal} + {thing}", None, PORTRAIT) for thing in self.worn]
        entry = self._entry(b"".join(picture.encode() for picture in pictures))
        self.seen[f"p{entry}"] = self._look(resident.animal)
        self.seen |= {f"{at}p": self._look(thing) for at, thing in enumerate(self.worn)}
        return entry

    def _resident(self, it: Resident) -> int:
        friend, rival = (self.names[other] for other in it.ties)
        file, slots = self.town.words["file"], self._slots(keeper=self.names)
        about = self.town.speech.fill(file, {"job": it.job, "friend": friend, "rival": rival})
        manner = compact([self._picture(it.portrait), _voice(it)]).decode()
        lines = [[*map(slots.text, texts)] for texts in (it.vouches, it.hellos, it.leads)]
        lone: list[list[str]] = [
            [it.name],
            [manner],
            [boxed(about, FILE_SHAPE, file)],
            [slots.text(it.protest)],
        ]
        return self._entry(sheet(slots, *lone, *lines))

    def _turn(self, crime: Crime, family: str) -> int:
        """Crimes take a trick's variants and wordings in turn, so that no two of a round share a puzzle."""
        return 0 if family in OWN else self.takers[family].index(crime)

    def _crime(self, crime: Crime) -> bytes:
        """The head of its deal. Its sheet is also that of its trick "trace", which is dealt by now."""
        own = [[ask for _, _, ask in crime.spots], crime.saw, [crime.clues[it.family] for it in crime.tricks]]
        words = self._words(next(trick for trick in crime.tricks if trick.id == "trace"), *own)
        stops = [number for x, y, _ in crime.spots for number in (x, y)]
        scene, kindly = self._picture(crime.scene), crime.shape == "kindness"
        return struct.pack(CRIME, words, self._stories(crime), scene, kindly, *stops)

    def _stories(self, crime: Crime) -> int:
        """A confession and amends for each ending, then the case card. The console heads its last page."""
        residents, stories = self.town.residents, []
        for culprit, confession, amends in crime.endings:
            stories += [self._spoken(confession, residents[culprit]), pages(self.writer, amends)]
        opening = pages(self.writer, "", crime.cover, crime.title)[:1]
        opening += self._spoken(crime.story, residents[crime.owner])
        return self._entry(compact([*stories, opening + pages(self.writer, crime.ask, heading="?")]))

    def _album_page(self, resident: Resident) -> int:
        page, *more = self._spoken(resident.about, resident)
        if more:
            resident.about.fault("This does not fit. Its room is one page beside a portrait.")
        return self._entry(compact(page))

    def _deal(self, number: int, troupes: tuple[Troupe, ...]) -> int:
        """As `sleuth.rules.endless.deals` reads it."""
        crime = self.town.crimes[number]
        rules = self.shared | {trick.id: self._trick(trick) for trick in crime.tricks if trick.id in OWN}
        data = self._crime(crime)
        for level in range(LEVELS):
            plans = plans_of(crime, level, LEVELS * number + level)
            if not plans:
                self.crime_nodes[number].fault(f"These clues make no {LEVEL_NAMES[level]} case.", "clues")
            data += b"".join(_plan(crime, plan) for plan in plans)
        for (culprit, _, _), troupe in zip(crime.endings, troupes, strict=True):
            pairs = [(crime.owner, culprit), *troupe.vouchers, *troupe.speakers, *troupe.senders]
            data += b"".join(map(bytes, pairs))
        for trick in crime.tricks:
            turn, stop = self._turn(crime, trick.family), crime.found.get(trick.family, 0)
            data += struct.pack(TRICK, rules[trick.id], turn, stop, *self._marks(crime, trick))
        return self._entry(data)

    def _marks(self, crime: Crime, trick: Trick) -> list[int]:
        """What picking compares: its family, its answer if another crime shares that, and its kind."""
        answers = [it.slots.get("shift") or it.slots["value"] for it in trick.variants if trick.evidence]
        answer = answers[self._turn(crime, trick.family)] if answers else ""
        marks = [(trick.family, ""), (trick.family, answer if answers.count(answer) > 1 else "")]
        self.marked += [mark for mark in dict.fromkeys(marks) if mark not in self.marked]
        return [*map(self.marked.index, marks), self.kinds.index(trick.kind)]

    def _trick(self, trick: Trick) -> int:
        """Its rules. A variant is its labels, the suspects' looks, its picture and a puzzle's stops."""
        town, fitting = self.town, 0
        if trick.body:
            traits = [resident.portrait.traits[BODIES[trick.body][0]] for resident in town.residents]
            fitting = sum(fits(resident, trick.body) << at for at, resident in enumerate(town.residents))
            trick.variants.append(Variant([town.words[f"is_{trait}"] for trait in traits]))
        else:
            seed = [it.id for it in town.tricks].index(trick.id)
            trick.variants.extend(variants_of(trick, len(self.takers[trick.family]), seed, self.art))
        labels = trick.labels
        variants = [[[*map(labels.index, it.labels)], *self._pictures(trick, it)] for it in trick.variants]
        words = 0 if trick.id == "trace" else self._words(trick)
        main = int(trick.rule == "alibi")  # the card that clears
        tags = [("", *NAMED).index(card.tag) for card in trick.cards]
        return self._entry(
            numbers([[words, trick.clears, main, int(trick.rule == "wrong"), fitting, tags], *variants])
        )

    def _words(self, trick: Trick, *more: Sequence[str]) -> int:
        speech, labels = self.town.speech, trick.labels
        roles = {name: (0, [it.slots[name] for it in trick.variants]) for name in trick.variants[0].slots}
        roles |= {name: (place, [*self.names]) for place, name in enumerate(NAMED, 1)}
        slots = Slots(speech, self.names, roles)
        cards = [_card(card, slots) for card in trick.cards]
        lines = [boxed(speech.fill(trick.line, {"label": it}), FILE_SHAPE[:1], trick.line) for it in labels]
        return self._entry(sheet(slots, *more, *reversed(cards), lines, labels))

    def _pictures(self, trick: Trick, variant: Variant) -> list[object]:
        worn = dict(zip(trick.values, trick.worn, strict=False))
        looks = [self.worn.index(worn[label]) for label in variant.labels if worn]
        seen = self.town.speech.fill(trick.cards[0].words, dict.fromkeys(NAMED, "") | variant.slots)
        picture = variant.close_up or variant.scene
        named = dict(zip(trick.pictures, trick.values, strict=False))
        spots = [[x, y, self._picture(thing, named[thing])] for x, y, thing in variant.spots]
        return [looks, self._picture(picture, seen) if picture else 0, spots]


def _card(card: Card, slots: Slots) -> list[str]:
    told = [slots.text(card.short, SHORT), slots.text(card.recap, RECAP), slots.text(card.hint)]
    lens = [card.evidence, slots.text(card.words), card.ask, card.miss]
    return [*told, *lens, *([*map(slots.text, card.says)] or [""])]


def _plan(crime: Crime, plan: Plan) -> bytes:
    tricks = sum(crime.tricks.index(trick) << 4 * at for at, trick in enumerate(plan.tricks))
    first, second = [*(1 + part for part in plan.vouched), 0, 0][:2]
    return struct.pack(PLAN, tricks, *map(_code, plan.orders), 16 * first + second)


def _code(order: list[int]) -> int:
    """Its lowest digit says which of eight parts comes first, and the other digits order the rest."""
    return sorted(order).index(order[0]) + len(order) * _code(order[1:]) if order else 0


def _voice(resident: Resident) -> list[int]:
    return parse_tune(resident.portrait.headers["voice"])
