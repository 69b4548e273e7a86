"""Puts the words of the Endless pack to a mystery. Which wording is picked is part of every case number."""

from sleuth.rules.dice import roll
from sleuth.rules.endless.mystery import NOBODY
from sleuth.rules.endless.recipes import (
    ALIBI,
    CRIMES,
    GOSSIP,
    IS,
    SIGNAL,
    UNDER,
    WORD_KINDS,
    WRONG,
)
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.endless.mystery import Clue, Mystery

# Each choice of words has its own roll, far past the generator's, so none depends on what was read first.
_CASE = 1000
_FORM = 1100
_CARD = 1200
_PASTIME = 1300
_LEAD = 1400
_PAGE = "\n\n"


class Telling:
    def __init__(self, book: "Source", mystery: "Mystery") -> None:
        self.book = book
        self.mystery = mystery
        town = book.load("town")
        self.names = [town["names"][character] for character in mystery.cast]
        crime = self.crime()
        self.slots = {
            "thief": crime["thief"],
            "Thief": crime["thief"][0].upper() + crime["thief"][1:],
            "culprit": self.names[mystery.culprit],
            "place": book.load("places")[mystery.place],
            "errand": self._pick(book.load("errands"), _CASE),
            "signal": self._pick(book.load("signals"), _CASE + 1),
            "after": town["after"][mystery.delay],
            "hour": mystery.hour,
            "signal_hour": mystery.hour - mystery.delay,
        }

    def crime(self) -> "dict[str, Any]":
        return self.table("crime", self.mystery.crime)

    def character(self, seat: int) -> "dict[str, Any]":
        return self.table("character", self.mystery.cast[seat])

    def source_of(self, clue: "Clue") -> "dict[str, Any]":
        """The table that has this clue's wordings, and its name and picture as evidence."""
        return self.table("kind", clue.kind) if clue.form <= UNDER else self.table("form", clue.form)

    def opening(self) -> str:
        mystery = self.mystery
        ask = "ask" if not mystery.find(ALIBI) else "ask_when" if mystery.find(SIGNAL) else "ask_hour"
        text = self.crime()["story"] + _PAGE + self._pick(self.book.load(ask), _CASE + 2)
        return str(text.format(**self.slots))

    def account(self, clue: "Clue") -> str:
        mystery, book = self.mystery, self.book
        if clue.form == GOSSIP:
            wordings = self.crime()["gossip"]
        else:
            key = ("says", "shows")[clue.card >= WITNESSES]
            wordings = self.source_of(clue)[key + str(clue.form) if clue.form <= UNDER else key]
        parts = [self._pick(wordings, _FORM + clue.form, self._turn(clue))]
        if clue.card < WITNESSES:
            character = self.character(SUSPECTS + clue.card)
            parts.insert(0, self._pick(character["hello"], _CARD + clue.card))
            if clue.form == GOSSIP:
                parts.append(self._pick(book.load("leads"), _LEAD, self._turn(clue)))
            elif clue.sends == NOBODY:
                parts.append(self._pick(character["goodbye"], _CARD + WITNESSES + clue.card))
        elif clue.form == IS and mystery.find(WRONG):
            parts.append(self._pick(book.load("corrections"), _CASE + 3))
        return self.fill(_PAGE.join(parts), clue)

    def hint(self, clue: "Clue") -> str:
        if not clue.clears or clue.form == WRONG:
            return ""
        return self.fill(self.table("form", clue.form)["hint"], clue)

    def explain(self, clue: "Clue", cleared: list[int]) -> str:
        """What a card shows, once the case is over."""
        if clue.form == GOSSIP:
            return ""
        names = [self.names[who] for who in sorted(cleared)]
        last = self.book.load("town")["and"]
        listed = last.join([", ".join(names[:-1]), names[-1]]) if names[1:] else "".join(names)
        return self.fill(self.table("form", clue.form)["explains"], clue, listed)

    def ending(self) -> tuple[str, str]:
        """The culprit's confession, and the amends. A crime met again ends another way."""
        mystery = self.mystery
        endings = self.crime()["endings"]
        motive, amends = endings[mystery.number // 10 // CRIMES % len(endings)]
        confession = self.character(mystery.culprit)["oops"] + _PAGE + motive
        return confession.format(**self.slots), amends.format(**self.slots)

    def fill(self, text: str, clue: "Clue", cleared: str = "") -> str:
        mystery, names = self.mystery, self.names
        slots = self.slots.copy()
        slots["cleared"] = cleared
        if clue.form <= UNDER or clue.form == WRONG:
            kind = self.table("kind", clue.kind)
            slots["value"] = value = kind["values"][clue.value] if clue.kind < WORD_KINDS else clue.value
            slots["does"] = kind["does" + str(IS if clue.form == WRONG else clue.form)].format(value=value)
        for at, who in enumerate(clue.people):
            slots["who" + str(at + 1)] = names[who]
        for at, span in enumerate(clue.spans):
            slots["from" + str(at + 1)], slots["to" + str(at + 1)] = span
        if "{pastime" in text:
            pastimes = self.book.load("pastimes")
            for at in (1, 2):
                slots["pastime" + str(at)] = self._pick(pastimes, _PASTIME, 2 * clue.card + at)
        if clue.sends != NOBODY:
            slots["keeper"] = names[SUSPECTS + clue.sends]
        wrong = mystery.find(WRONG)
        if wrong:
            slots["mistaken"] = names[SUSPECTS + wrong.card]
        return text.format(**slots)

    def _turn(self, clue: "Clue") -> int:
        """How many earlier cards have this form. Each takes the next wording, so that none is heard twice."""
        return [other.form for other in self.mystery.cards[: clue.card]].count(clue.form)

    def _pick(self, wordings: "list[Any]", choice: int, turn: int = 0) -> "Any":  # noqa: ANN401 - as listed
        return wordings[(roll(self.mystery.number, choice, len(wordings)) + turn) % len(wordings)]

    def table(self, name: str, number: int) -> "dict[str, Any]":
        table: dict[str, Any] = self.book.load(name + str(number))
        return table
