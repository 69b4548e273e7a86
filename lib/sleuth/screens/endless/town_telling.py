"""Puts the town's words to a plot of generator 2. Which wording is picked is part of every case number.

It is borrowed while a case is made, and nothing that it returns holds on to it.
"""

from sleuth.rules.endless.numbers import ENDINGS
from sleuth.rules.endless.picking import pick
from sleuth.rules.endless.plot import EVIDENCE, Plot
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth.screens.endless.town_case import TOWN, TownCase
from sleuth.screens.reader import pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.endless.plot import Load, Trick
    from sleuth.saves.town import TownNotes


_FILE_LINES = 3
_VOUCHES = 2  # a witness's entry starts with their pages for a friend, and for a rival
OPENING = 2 * ENDINGS  # in a crime's stories, after a confession and a solution for each ending


def pick_number(book: "Source", level: int, seed: int, notes: "TownNotes") -> int:
    return pick(level, seed, notes.recent, notes.met, book.load(TOWN), _by_number(book))


def make_case(book: "Source", number: int) -> TownCase:
    return TownTelling(book, number).case


def _by_number(book: "Source") -> "Load":
    return lambda entry: book.load(f"p{entry}")


class TownTelling:
    def __init__(self, book: "Source", number: int) -> None:
        self._load = load = _by_number(book)
        self._town = town = book.load(TOWN)
        self.plot = plot = Plot(number, town, load)
        self._crime = crime = load(town["crimes"][plot.crime])
        speakers = plot.cast[SUSPECTS:] + [crime["owner"], plot.cast[plot.culprit]]
        self.case = case = TownCase(book, town["heading"].format(number=number), speakers)
        self._names = [town["names"][resident] for resident in plot.cast]
        self._cards: list[Any] = [None] * (WITNESSES + EVIDENCE)
        self._hints = [""] * len(self._cards)
        self._said: dict[int, str] = {}  # the clue of each card that has one
        self._shown: dict[int, list[Any]] = {}
        suspects = [self._introduce(who) for who in range(SUSPECTS)]
        for trick in plot.tricks:
            self._tell(trick)
        self._hear_witnesses()
        stories = crime["stories"]
        case.refer("case", stories, OPENING)
        case.refer(f"reply{plot.culprit}", stories, 2 * plot.ending)
        case.refer("solution", stories, 2 * plot.ending + 1)
        case.put("logic", plot.logic)
        case.keep("hints", self._hints)
        case.put("names", {"suspects": suspects, "cards": self._cards})

    def _introduce(self, who: int) -> list[str]:
        """Write a suspect's file, and give their name and portrait."""
        entry = self._town["suspects"][self.plot.cast[who]]
        portraits = self._load(entry)[1]
        look, lines = 0, []
        for trick in self.plot.tricks:
            if "looks" in trick.variant:
                look = trick.variant["looks"][trick.order.index(who)]
            if "line" in trick.table:
                lines.append(trick.table["line"].format(label=trick.labels[who]))
        pages = ["\n".join(lines[at : at + _FILE_LINES]) for at in range(0, len(lines), _FILE_LINES)]
        self.case.keep(f"file{who}", pages)
        self.case.refer(f"about{who}", entry, 2)
        self.case.refer(f"reply{who}", entry, 0)
        return [self._names[who], f"p{portraits[look]}"]

    def _tell(self, trick: "Trick") -> None:
        """The crime's own sentence leads into the trick's first card."""
        plot, names, crime, table = self.plot, self._names, self._crime, trick.table
        named = {"a": trick.order[0], "x": trick.order[table["clears"]]}
        slots = {"thief": crime["thief"]}
        slots.update(trick.variant["slots"])
        slots["a"], slots["x"] = names[named["a"]], names[named["x"]]
        slots["first"], slots["second"] = names[min(named.values())], names[max(named.values())]
        if "wrong" in table:
            slots["mistaken"] = names[SUSPECTS + trick.cards[1]]
            slots["keeper"] = names[SUSPECTS + plot.keepers[trick.cards[0] - WITNESSES]]
        lead_in, turn, spot = crime["clues"][table["family"]]
        for card, words in zip(trick.cards, table["cards"]):
            self._said[card] = lead_in + words["says"][turn % len(words["says"])].format(**slots)
            lead_in = ""
            self._hints[card] = words.get("hint", "")
            clue: dict[str, Any] = {
                key: words[key].format(**slots) for key in ("short", "recap") if key in words
            }
            clue["labels"] = labels = trick.labels
            if labels and "tag" in words:  # labels take the place of names, and this clue names someone
                who = named[words["tag"]]
                clue["labels"] = labels[:]
                clue["labels"][who] = self._town["tag"].format(name=names[who], label=labels[who])
            if "evidence" in words:
                clue["lens"] = lens = self._lens(card, spot, trick.variant, words)
                lens["words"] = words["words"].format(**slots)
                self._cards[card] = [words["evidence"], lens["scene"]]
            self.case.keep(f"clue{card}", clue)

    def _lens(
        self, card: int, at: int, variant: "dict[str, Any]", words: "dict[str, Any]"
    ) -> "dict[str, Any]":
        """A puzzle has a picture of its own, which is seen whole first. Any other clue lies at the scene."""
        if "scene" in variant:
            self._shown[card] = [[variant["scene"], "", words["ask"], ""]]
            spots = [spot + [words["miss"]] for spot in variant["spots"]]
            return {"scene": variant["scene"], "ask": words["ask"], "spots": spots}
        spots, decoys = self._crime["spots"], self._town["decoys"]
        x, y, ask = spots[at]
        decoy = spots[at - 1][:2] + self._load(decoys[self.plot.roll(len(decoys))])
        return {"scene": self._crime["scene"], "ask": ask, "spots": [[x, y, variant["close_up"], ""], decoy]}

    def _hear_witnesses(self) -> None:
        """Pages are broken here, where there is time, and not as each account is opened."""
        plot, town, names, case = self.plot, self._town, self._names, self.case
        vouchers, saw = dict(plot.vouchers), self._crime["saw"]
        first = plot.roll(len(saw))
        for card in range(WITNESSES):
            resident, name = plot.cast[SUSPECTS + card], names[SUSPECTS + card]
            entry = town["witnesses"][resident]
            portrait, voice, hellos, leads = self._load(entry)[_VOUCHES:]
            self._cards[card] = [name, portrait]
            if card in vouchers:
                who = vouchers[card]
                case.refer(f"card{card}", entry, town["ties"][resident].index(plot.cast[who]))
                case.keep(f"clue{card}", {"short": town["vouch_short"].format(name=names[who], witness=name)})
                self._hints[card] = town["vouch_hint"]
                continue
            if card in self._said:
                text = hellos[plot.lines[card] % len(hellos)] + " " + self._said[card]
            else:
                turn = plot.senders.index(card)
                lead = leads[plot.lines[card] % len(leads)]
                keeper = names[SUSPECTS + plot.keepers[turn % EVIDENCE]]
                text = saw[(first + turn) % len(saw)] + " " + lead.format(keeper=keeper)
                case.keep(f"clue{card}", {})
            case.keep(f"card{card}", pages_of(text, name, portrait, voice))
        for card, keeper in enumerate(plot.keepers, WITNESSES):
            name, portrait = self._cards[keeper]
            pages = pages_of(self._said[card], name, portrait, "evidence")
            case.keep(f"card{card}", pages + self._shown.get(card, []))
