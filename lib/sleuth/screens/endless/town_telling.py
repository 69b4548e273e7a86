"""Puts the town's words to a plot of generator 2. Which wording is picked is part of every case number.

It is borrowed while a case is made, and nothing that it returns holds on to it.
"""

from sleuth.rules.endless.numbers import ENDINGS
from sleuth.rules.endless.picking import pick
from sleuth.rules.endless.plot import EVIDENCE, Plot
from sleuth.rules.endless.sheets import TOWN, Sheet
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth.screens.endless.town_case import TownCase
from sleuth.screens.reader import pages_of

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
    return pick(level, seed, notes.recent, notes.met, book.read, Sheet(book.read, TOWN).table["deals"])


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
    def __init__(self, book: "Source", number: int) -> None:
        self._book = book
        self._town = town = Sheet(book.read, TOWN)
        index = town.table
        self.plot = plot = Plot(number, book.read, index["deals"])
        self._crime = crime = Sheet(book.read, index["crimes"][plot.crime])
        self._scene, stories, kindly, self._spots, self._saw, self._clues = crime.table
        self._sheets = [index["residents"][resident] for resident in plot.cast]
        self._names = [town[index["names"][resident]] for resident in plot.cast]
        heading = town[index["heading"]].format(number)
        speakers = plot.cast[SUSPECTS:] + [plot.owner, plot.cast[plot.culprit]]
        self.case = case = TownCase(book, heading, stories, kindly, self._sheets[:SUSPECTS], speakers)
        self._cards: list[Any] = [None] * (WITNESSES + EVIDENCE)
        self._hints = [""] * len(self._cards)
        self._said: dict[int, str] = {}  # the clue of each card that has one
        self._shown: dict[int, list[Any]] = {}
        self._decoy = -1
        suspects = [self._introduce(who) for who in range(SUSPECTS)]
        for trick in plot.tricks:
            self._tell(trick)
        self._hear_witnesses()
        case.put("case", OPENING)
        case.put(f"reply{plot.culprit}", 2 * plot.ending)
        case.put("solution", 2 * plot.ending + 1)
        case.put("logic", plot.logic)
        case.keep("hints", self._hints)
        case.put("names", {"suspects": suspects, "cards": self._cards})

    def _pieces(self, sheet: Sheet, slots: "list[Any]", picks: list[int]) -> list[str]:
        """For a sheet's numbered slots. A pick is a variant, or a resident, whose name is the default."""
        town, names = self._town, self._town.table["names"]
        return [sheet[texts[picks[at]]] if texts else town[names[picks[at]]] for at, texts in slots]

    def _introduce(self, who: int) -> list[str]:
        """Write a suspect's file, and give their name and portrait."""
        look, lines = 0, []
        for trick in self.plot.tricks:
            if trick.looks:
                look = trick.looks[trick.order.index(who)]
            if trick.rows:
                lines.append(trick.sheet[trick.lines[trick.rows[who]]])
        pages = ["\n".join(lines[at : at + _FILE_LINES]) for at in range(0, len(lines), _FILE_LINES)]
        self.case.keep(f"file{who}", pages)
        return [self._names[who], f"p{self._town.table['portraits'][self.plot.cast[who]][look]}"]

    def _tell(self, trick: "Trick") -> None:
        """The crime's own sentence leads into the trick's first card."""
        names, sheet, labels = self._names, trick.sheet, trick.labels
        named = named_by(self.plot, trick)
        slots = self._pieces(sheet, trick.slots, [trick.variant] + [self.plot.cast[who] for who in named])
        lead_in, spot = self._clues[trick.which]
        for card, (says, short, recap, hint, tag, lens) in zip(trick.cards, trick.words):
            said = [self._crime[lead_in]] if lead_in else []
            said += [sheet[says[trick.turn % len(says)]].format(*slots)] if says else []
            self._said[card], self._hints[card], lead_in = " ".join(said), sheet[hint], 0
            clue: dict[str, Any] = {"short": sheet[short].format(*slots), "labels": labels}
            if recap:
                clue["recap"] = sheet[recap].format(*slots)
            if labels and tag:  # labels take the place of names, and this clue names {a} or {x}
                who, town = named[tag - 1], self._town
                clue["labels"] = labels[:]
                clue["labels"][who] = town[town.table["tag"]].format(names[who], labels[who])
            if lens:
                evidence, words, ask, miss = [sheet[text] for text in lens]
                clue["lens"] = lens = self._lens(card, spot, trick, ask, miss)
                lens["words"] = words.format(*slots)
                self._cards[card] = [evidence, lens["scene"]]
            self.case.keep(f"clue{card}", clue)

    def _lens(self, card: int, at: int, trick: "Trick", ask: str, miss: str) -> "dict[str, Any]":
        """A puzzle has a picture of its own, which is seen whole first. Any other clue lies at the scene."""
        picture, spots = f"p{trick.picture}", trick.spots
        if spots:
            self._shown[card] = [[picture, "", ask, ""]]
            return {"scene": picture, "ask": ask, "spots": [[x, y, f"p{it}", miss] for x, y, it in spots]}
        decoys = self._town.table["decoys"]
        rolled = self.plot.roll(len(decoys))
        self._decoy = (rolled + (rolled == self._decoy)) % len(decoys)
        creature, line = decoys[self._decoy]
        x, y, ask_here = self._spots[at]
        spots = [[x, y, picture, ""], self._spots[at - 1][:2] + [f"p{creature}", self._town[line]]]
        return {"scene": f"p{self._scene}", "ask": self._crime[ask_here], "spots": spots}

    def _hear_witnesses(self) -> None:
        plot, names, case, saw = self.plot, self._names, self.case, self._saw
        vouchers = [witness for witness, _ in plot.vouchers]
        first = plot.roll(len(saw))
        for card in range(WITNESSES):
            sheet, name = Sheet(self._book.read, self._sheets[SUSPECTS + card]), names[SUSPECTS + card]
            _, portrait, voice, _, _, friend, vouches, hellos, leads, slots = sheet.table
            self._cards[card] = [name, f"p{portrait}"]
            if card in vouchers:
                who = self._vouch(vouchers.index(card))
                text = sheet[vouches[plot.cast[who] != friend]]
            elif card in self._said:
                text = sheet[hellos[plot.lines[card] % len(hellos)]] + " " + self._said[card]
            else:
                turn = plot.senders.index(card)
                lead = sheet[leads[plot.lines[card] % len(leads)]]
                keeper = self._pieces(sheet, slots, [plot.cast[SUSPECTS + plot.keepers[turn % EVIDENCE]]])
                text = self._crime[saw[(first + turn) % len(saw)]] + " " + lead.format(*keeper)
                case.keep(f"clue{card}", {})
            case.keep(f"card{card}", [text] + self._cards[card] + [voice])
        for card, witness in enumerate(plot.keepers, WITNESSES):
            name, portrait = self._cards[witness]
            pages = pages_of(self._said[card], name, portrait, "evidence")
            case.keep(f"card{card}", pages + self._shown.get(card, []))

    def _vouch(self, turn: int) -> int:
        """Word an alibi, and say whose it is. `again` is for a team that has heard other `grounds`."""
        town, logic = self._town, self.plot.logic
        card, who = self.plot.vouchers[turn]
        wordings, slots = town.table["vouches"]
        pieces = self._pieces(town, slots, [self.plot.cast[who], self.plot.cast[SUSPECTS + card]])
        short, again, self._hints[card] = [town[text].format(*pieces) for text in wordings[turn]]
        others = [card] + [witness for witness, _ in logic["mistakes"]]
        grounds = [needs for needs, out, by in logic["deductions"] if out >> who & 1 and by not in others]
        self.case.keep(f"clue{card}", {"short": short, "again": again, "grounds": grounds})
        return who
