"""Puts the town's words to a plot of generator 2. Which wording is picked is part of every case number.

It is loaded while a case is made, and nothing that it returns holds on to it.
"""

from sleuth.rules.endless.fields import (
    ALIBIS,
    ASKS,
    CARD,
    DECOYS,
    HEADING,
    HELLOS,
    LABELS,
    LEAD_INS,
    LEADS,
    LINES,
    NAMES,
    SAW,
    SAYS,
    TAG,
    TOWN,
    VOUCHES,
)
from sleuth.rules.endless.numbers import ENDINGS
from sleuth.rules.endless.picking import pick
from sleuth.rules.endless.plot import EVIDENCE, Plot
from sleuth.rules.endless.sheets import Sheet
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth.screens.endless.town_case import TownCase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.endless.plot import Trick
    from sleuth.saves.town import TownNotes

NAMED = ("a", "x", "first", "second", "mistaken", "keeper")  # the slots of a trick that people fill
_FILE_LINES = 3
OPENING = 2 * ENDINGS  # in a crime's stories, after a confession and a solution for each ending


def pick_number(book: "Source", level: int, seed: int, notes: "TownNotes") -> int:
    return pick(level, seed, notes.recent, notes.met, book.read, book.load(TOWN)["deals"])


def make_case(book: "Source", number: int) -> TownCase:
    return TownTelling(book, number).case


def named_by(plot: Plot, trick: "Trick") -> list[int]:
    """Places in the cast, in the order of NAMED."""
    a, x = trick.order[0], trick.order[trick.clears]
    named = [a, x, min(a, x), max(a, x)]
    if trick.wrong:
        named += [SUSPECTS + trick.cards[1], SUSPECTS + plot.keepers[trick.cards[0] - WITNESSES]]
    return named


class TownTelling:
    """The heap is tight here, so each sheet is read for its turn and let go."""

    def __init__(self, book: "Source", number: int) -> None:
        self._read = read = book.read
        self._index = index = book.load(TOWN)
        self.plot = plot = Plot(number, read, index["deals"])
        self._town = town = Sheet(read, index["sheet"])
        crime, stories, self._scene, kindly, *self._stops = plot.deal.crime()
        self._crime = Sheet(read, crime)
        self._sheets = [index["residents"][resident] for resident in plot.cast]
        self._names = town.texts(NAMES, plot.cast)
        heading = town.text(HEADING).format(number)
        speakers = plot.cast[SUSPECTS:] + [plot.owner, plot.cast[plot.culprit]]
        self.case = case = TownCase(book, heading, stories, kindly, self._sheets[:SUSPECTS], speakers)
        self._cards: list[Any] = [None] * (WITNESSES + EVIDENCE)
        kept = case.kept
        kept["card"], kept["clue"] = self._cards[:], self._cards[:]
        kept["file"], kept["reply"] = [None] * SUSPECTS, [None] * SUSPECTS
        self._hints = [""] * len(self._cards)
        self._said: dict[int, str] = {}  # the clue of each card that has one
        self._shown: dict[int, list[Any]] = {}
        self._lines: list[list[str]] = []  # for each trick that has them, every suspect's line of a file
        self._decoy = -1
        for trick in plot.tricks:
            self._tell(trick)
        suspects = [self._introduce(who) for who in range(SUSPECTS)]
        self._hear_witnesses()
        kept["reply"][plot.culprit] = 2 * plot.ending
        kept["case"], kept["solution"], kept["logic"] = [OPENING], [2 * plot.ending + 1], [plot.logic]
        kept["names"], kept["hints"] = [{"suspects": suspects, "cards": self._cards}], [None]
        case.keep("hints", 0, self._hints)

    def _introduce(self, who: int) -> list[str]:
        """Write a suspect's file, and give their name and portrait."""
        lines, resident = [each[who] for each in self._lines], self.plot.cast[who]
        pages = ["\n".join(lines[at : at + _FILE_LINES]) for at in range(0, len(lines), _FILE_LINES)]
        self.case.keep("file", who, pages)
        for trick in self.plot.tricks:
            if trick.looks:
                return [
                    self._names[who],
                    f"{trick.looks[trick.order.index(who)]}p{self._index['hats'][resident]}",
                ]
        return [self._names[who], f"p{self._index['portraits'][resident]}"]

    def _tell(self, trick: "Trick") -> None:
        """The crime's own sentence leads into the trick's first card."""
        sheet = Sheet(self._read, trick.sheet) if trick.sheet else self._crime
        named = named_by(self.plot, trick)
        slots = sheet.pieces([trick.variant] + [self.plot.cast[who] for who in named], self._town)
        labels = sheet.texts(LABELS, trick.labels)
        if labels:
            self._lines.append(sheet.texts(LINES, trick.labels))
        said = self._crime.text(LEAD_INS, trick.which)
        for at, card in enumerate(trick.cards):
            turn = SAYS + trick.turn % (sheet.count(CARD - at) - SAYS)
            texts = sheet.texts(CARD - at, (0, 1, 2, turn))
            short, recap, self._hints[card], says = [text.format(*slots) for text in texts]
            self._said[card], said = (said + " " + says).strip(), ""
            clue: dict[str, Any] = {"short": short, "labels": labels}
            if recap:
                clue["recap"] = recap
            if labels and trick.tags[at]:  # labels take the place of names, and this clue names someone
                who = named[trick.tags[at] - 1]
                clue["labels"] = labels[:]
                clue["labels"][who] = self._town.text(TAG).format(self._names[who], labels[who])
            if card >= WITNESSES:
                evidence, words, ask, miss = sheet.texts(CARD, range(3, SAYS))
                clue["lens"] = lens = self._lens(card, trick, ask, miss)
                lens["words"] = words.format(*slots)
                self._cards[card] = [evidence, lens["scene"]]
            self.case.keep("clue", card, clue)

    def _lens(self, card: int, trick: "Trick", ask: str, miss: str) -> "dict[str, Any]":
        """A puzzle has a picture of its own, which is seen whole first. Any other clue lies at the scene."""
        picture = f"p{trick.picture}"
        if trick.spots:
            self._shown[card] = [[picture, "", ask, ""]]
            return {
                "scene": picture,
                "ask": ask,
                "spots": [[x, y, f"p{it}", miss] for x, y, it in trick.spots],
            }
        decoys, stops, at = self._index["decoys"], self._stops, 2 * trick.stop
        rolled = self.plot.roll(len(decoys))
        self._decoy = decoy = (rolled + (rolled == self._decoy)) % len(decoys)
        spots = [
            [stops[at], stops[at + 1], picture, ""],
            [stops[at - 2], stops[at - 1], f"p{decoys[decoy]}", self._town.text(DECOYS, decoy)],
        ]
        return {"scene": f"p{self._scene}", "ask": self._crime.text(ASKS, trick.stop), "spots": spots}

    def _hear_witnesses(self) -> None:
        plot, case, index = self.plot, self.case, self._index
        vouchers = [witness for witness, _ in plot.vouchers]
        first = plot.roll(self._crime.count(SAW))
        for card in range(WITNESSES):
            resident = plot.cast[SUSPECTS + card]
            self._cards[card] = [self._names[SUSPECTS + card], f"p{index['portraits'][resident]}"]
            if card in vouchers:
                rival = plot.cast[self._vouch(vouchers.index(card))] != index["friends"][resident]
                line = [VOUCHES, int(rival), "\t"]
            elif card in self._said:
                line = [HELLOS, plot.lines[card], "\t " + self._said.pop(card)]
            else:
                turn = plot.senders.index(card)
                keeper, saw = SUSPECTS + plot.keepers[turn % EVIDENCE], self._crime.text(SAW, first + turn)
                line = [LEADS, plot.lines[card], saw + " \t", plot.cast[keeper], self._names[keeper]]
                case.keep("clue", card, {})
            case.keep("card", card, [self._sheets[SUSPECTS + card]] + line)
        for card, witness in enumerate(plot.keepers, WITNESSES):
            told = [self._said[card]] + self._cards[witness] + ["evidence"]
            case.keep("card", card, told + self._shown.get(card, []))

    def _vouch(self, turn: int) -> int:
        """Word an alibi, and say whose it is. `again` is for a team that has heard other `grounds`."""
        town, logic, cast = self._town, self.plot.logic, self.plot.cast
        card, who = self.plot.vouchers[turn]
        pieces = town.pieces([cast[who], cast[SUSPECTS + card]], town)
        texts = town.texts(ALIBIS, range(3 * turn, 3 * turn + 3))
        short, again, self._hints[card] = [text.format(*pieces) for text in texts]
        others = [card] + [witness for witness, _ in logic["mistakes"]]
        grounds = [needs for needs, out, by in logic["deductions"] if out >> who & 1 and by not in others]
        self.case.keep("clue", card, {"short": short, "again": again, "grounds": grounds})
        return who
