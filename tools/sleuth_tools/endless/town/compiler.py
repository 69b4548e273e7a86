"""Adds generator 2 to an Endless pack. Its entries are numbered, since a name would cost RAM."""

from collections import defaultdict
from dataclasses import astuple
from pathlib import Path
from typing import Any

from sleuth.rules.endless.numbers import ENDINGS, LEVELS
from sleuth.screens.endless.town_case import TOWN
from sleuth.screens.shell.town_album import TOWN_ALBUM
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, Picture
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.endless.proof import LEVEL_NAMES
from sleuth_tools.endless.town.plans import plans_of
from sleuth_tools.endless.town.source import BODIES, OWN, Crime, Resident, Town, Trick, fits, read_town
from sleuth_tools.endless.town.troupes import Troupe, round_of
from sleuth_tools.endless.town.variants import Variant, variants_of
from sleuth_tools.packs.pieces import compact
from sleuth_tools.packs.story import Page, pages
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Document, read_document

FOLDER = "town"


def add_town(document: Document, writer: PackWriter) -> Town | None:
    """From the folder beside generator 1's source, if there is one."""
    folder = document.path.parent / FOLDER
    if not folder.is_dir():
        return None
    parts = [read_document(folder / f"{name}.toml") for name in ("residents", "tricks", "crimes")]
    town = read_town(*(part.root for part in parts))
    if not any(part.faults for part in parts):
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
        self.worn = list(dict.fromkeys(thing for trick in town.tricks for thing in trick.worn))
        self.families = list(dict.fromkeys(trick.family for trick in town.tricks))
        self.kinds = list(dict.fromkeys(trick.kind for trick in town.tricks))
        self.takers = {it: [crime for crime in town.crimes if it in crime.clues] for it in self.families}
        self.answers: dict[str, list[str]] = {}  # of each trick's variants
        self.marked: list[tuple[str, str]] = [(family, "") for family in self.families]
        self.shared = {trick.id: self._trick(trick) for trick in town.tricks if trick.id not in OWN}

    def write(self) -> None:
        town = self.town
        planned = [self._plans(number, crime) for number, crime in enumerate(town.crimes)]
        rounds = [round_of(town, ending) for ending in range(ENDINGS)]
        index = {
            "names": [resident.name for resident in town.residents],
            "ties": [resident.ties for resident in town.residents],
            "suspects": [self._suspect(resident) for resident in town.residents],
            "witnesses": [self._witness(resident) for resident in town.residents],
            "crimes": [self._crime(crime) for crime in town.crimes],
            "casts": [
                self._casts(*both) for both in zip(town.crimes, zip(*rounds, strict=True), strict=True)
            ],
            "plans": [plans for plans, _ in planned],
            "marks": [marks for _, marks in planned],
            "decoys": [self._entry([self._picture(picture), line]) for picture, line in town.decoys],
        }
        words = {key: town.words[key] for key in ("heading", "tag", "vouch_short", "vouch_hint")}
        self.writer.add_json(TOWN, index | words)
        album = {
            "residents": [self._album_page(resident) for resident in town.residents],
            "crimes": [[crime.title, self._stories(crime)] for crime in town.crimes],
        }
        self.writer.add_json(TOWN_ALBUM, album)
        self.writer.add_json("seen2", self.seen)

    def _entry(self, value: object) -> int:
        return int(self.writer.add_picture(compact(value))[1:])

    def _picture(self, picture: Picture, words: str = "") -> str:
        entry = self.writer.add_picture(picture.encode())
        if words:
            self.seen.setdefault(entry, words)
        return entry

    def _spoken(self, text: str, resident: Resident) -> list[Page]:
        return pages(self.writer, text, resident.portrait, resident.name, _voice(resident))

    def _suspect(self, resident: Resident) -> int:
        looks = [resident.animal] + [f"{resident.animal} + {thing}" for thing in self.worn]
        portraits = [self._picture(find_picture(it, None, PORTRAIT), it.replace(" +", ",")) for it in looks]
        friend, rival = (self.town.residents[other].name for other in resident.ties)
        about = self.town.words["file"].format(job=resident.job, friend=friend, rival=rival)
        return self._entry(
            [self._spoken(resident.protest, resident), [int(it[1:]) for it in portraits], about]
        )

    def _witness(self, resident: Resident) -> int:
        vouches = [self._spoken(text, resident) for text in resident.vouches]
        portrait = self._picture(resident.portrait)
        return self._entry([*vouches, portrait, _voice(resident), resident.hellos, resident.leads])

    def _turn(self, crime: Crime, family: str) -> int:
        """Crimes take a trick's variants and wordings in turn, so that no two of a round share a puzzle."""
        return 0 if family in OWN else self.takers[family].index(crime)

    def _crime(self, crime: Crime) -> int:
        clues = {
            family: [f"{sentence} ", self._turn(crime, family), crime.found.get(family, 0)]
            for family, sentence in crime.clues.items()
        }
        return self._entry(
            {
                "owner": crime.owner,
                "thief": crime.thief,
                "scene": self._picture(crime.scene),
                "spots": crime.spots,
                "saw": crime.saw,
                "clues": clues | {name: ["", 0, 0] for name in OWN},
                "stories": self._stories(crime),
            }
        )

    def _casts(self, crime: Crime, troupes: tuple[Troupe, ...]) -> int:
        rows = zip(crime.endings, troupes, strict=True)
        return self._entry([[crime.owner, ending[0], *astuple(troupe)] for ending, troupe in rows])

    def _stories(self, crime: Crime) -> int:
        """A confession and amends for each ending, then the case card. The console heads its last page."""
        residents, stories = self.town.residents, []
        for culprit, confession, amends in crime.endings:
            stories += [self._spoken(confession, residents[culprit]), pages(self.writer, amends)]
        opening = pages(self.writer, "", crime.cover, crime.title)[:1]
        opening += self._spoken(crime.story, residents[crime.owner])
        return self._entry([*stories, opening + pages(self.writer, crime.ask, heading="?")])

    def _album_page(self, resident: Resident) -> int:
        return self._entry(self._spoken(resident.about, resident)[0])

    def _plans(self, number: int, crime: Crime) -> tuple[list[int], int]:
        """An entry for each level, and one of the marks that picking compares."""
        entries = self.shared | {trick.id: self._trick(trick) for trick in crime.tricks if trick.id in OWN}
        dealt = {it.id: (entries[it.id], self._turn(crime, it.family)) for it in crime.tricks}
        levels, marks = [], []
        for level in range(LEVELS):
            plans = plans_of(crime, level, LEVELS * number + level)
            if not plans:
                self.crime_nodes[number].fault(f"These clues make no {LEVEL_NAMES[level]} case.", "clues")
            rows = [
                [
                    [[*dealt[it.id], order] for it, order in zip(plan.tricks, plan.orders, strict=True)],
                    plan.vouched,
                ]
                for plan in plans
            ]
            levels.append(self._entry(rows))
            marks.append([self._marks(crime, plan.tricks) for plan in plans])
        return levels, self._entry(marks)

    def _marks(self, crime: Crime, tricks: tuple[Trick, ...]) -> list[int]:
        """A bit for each family, and one for each answer that another crime shares. Then the kinds."""
        marks = [(trick.family, "") for trick in tricks]
        for trick in (trick for trick in tricks if trick.evidence):
            answers = self.answers[trick.id]
            answer = answers[self._turn(crime, trick.family)]
            marks += [(trick.family, answer)] * (answers.count(answer) > 1)
        self.marked += [mark for mark in marks if mark not in self.marked]
        return [
            sum(1 << self.marked.index(mark) for mark in marks),
            sum({1 << self.kinds.index(trick.kind) for trick in tricks}),
        ]

    def _trick(self, trick: Trick) -> int:
        table: dict[str, Any] = {"id": trick.id, "family": trick.family, "clears": trick.clears}
        table |= {"cards": trick.cards, "main": int(trick.rule == "alibi")}  # the card that clears
        table |= {"line": trick.line} if trick.line else {}
        table |= {"wrong": 1} if trick.rule == "wrong" else {}
        if trick.body:
            residents, trait = self.town.residents, BODIES[trick.body][0]
            table["fits"] = sum(fits(resident, trick.body) << at for at, resident in enumerate(residents))
            variants = [Variant([self.town.words[f"is_{it.portrait.traits[trait]}"] for it in residents])]
        else:
            seed = [it.id for it in self.town.tricks].index(trick.id)
            variants = variants_of(trick, len(self.takers[trick.family]), seed, self.art)
            self.answers[trick.id] = [it.slots.get("shift") or it.slots.get("value", "") for it in variants]
        return self._entry(table | {"variants": [self._variant(trick, variant) for variant in variants]})

    def _variant(self, trick: Trick, variant: Variant) -> str:
        table: dict[str, Any] = {"slots": variant.slots}
        if variant.labels:
            table["labels"] = variant.labels
        if trick.worn:
            worn = dict(zip(trick.values, trick.worn, strict=True))
            table["looks"] = [1 + self.worn.index(worn[label]) for label in variant.labels]
        seen = trick.cards[0].get("words", "").format_map(defaultdict(str, variant.slots))
        if variant.close_up:
            table["close_up"] = self._picture(variant.close_up, seen)
        if variant.scene:
            table["scene"] = self._picture(variant.scene, seen)
            named = dict(zip(trick.pictures, trick.values, strict=True))
            table["spots"] = [
                [x, y, self._picture(picture, named[picture])] for x, y, picture in variant.spots
            ]
        return compact(table).decode()


def _voice(resident: Resident) -> list[int]:
    return parse_tune(resident.portrait.headers["voice"])
