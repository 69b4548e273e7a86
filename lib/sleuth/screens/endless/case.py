"""A case of generator 1 in the shape of a Teatime pack. Its stories are made when they are asked for."""

from sleuth import paging
from sleuth.rules.endless.mystery import Mystery
from sleuth.rules.endless.recipes import ALIBI, OVER, SIGNAL, UNDER, WORD_KINDS, WORN, WRONG
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth.screens.endless.telling import Telling
from sleuth.screens.reader import pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.endless.mystery import Clue
    from sleuth.screens.reader import Page

_PORTRAIT_BYTES = 130


class EndlessCase:
    """`book` is the Endless pack, which holds the words and the pictures. `short` has the line-up's words."""

    def __init__(self, book: "Source", mystery: "Mystery", short: "dict[str, Any] | None" = None) -> None:
        # Naming the class keeps it out of the generator's file, which its instances would hold in RAM.
        assert isinstance(mystery, Mystery)
        self.label = book.label
        self.close = book.close
        self.mystery = mystery
        self.telling = telling = Telling(book, mystery)
        self._book = book
        self._short = short or {}
        self._files: list[str] = []  # written when one is first opened, so that resuming need not wait
        looks = [0] * (SUSPECTS + WITNESSES)
        for kind, values in mystery.traits:
            if kind == WORN:
                looks[:SUSPECTS] = [1 + value for value in values]
        self._people = [[telling.names[at], f"c{mystery.cast[at]}.{look}"] for at, look in enumerate(looks)]
        for clue in mystery.cards[WITNESSES:]:
            self._people.append(telling.source_of(clue)["evidence"])

    def has(self, name: str) -> bool:
        return name.startswith("clue") or name == f"reply{self.mystery.culprit}"

    def read(self, name: str) -> bytes:
        """A picture. "c3.1" is the second portrait of entry "c3": an entry each would cost 2 KB of index."""
        entry, _, look = name.partition(".")
        data = self._book.read(entry)
        return data[int(look) * _PORTRAIT_BYTES :][:_PORTRAIT_BYTES] if look else data

    def load(self, name: str) -> "Any":  # noqa: ANN401 - as Source has it
        if name.startswith("card"):
            return self._card(int(name[4:]))
        if name.startswith("clue"):
            return self._clue(self.mystery.cards[int(name[4:])])
        if name.startswith("file"):
            who = int(name[4:])
            self._files = self._files or self._write_files()
            return [self._files[who][1:]] + self.telling.character(who)["about"]
        if name == "logic":
            return self.mystery.logic
        if name == "names":
            return {"suspects": self._people[:SUSPECTS], "cards": self._people[SUSPECTS:]}
        if name == "hints":
            return self  # one hint is wanted, and making them all would keep the player waiting
        if name == "case":
            return self._opening()
        confession, amends = self.telling.ending()
        if name == "solution":
            return pages_of(amends.replace("\n\n", "\n"))
        return pages_of(confession, *self._people[self.mystery.culprit])

    def __getitem__(self, card: int) -> str:
        """A card's hint."""
        return self.telling.hint(self.mystery.cards[card])

    def recap(self, card: int) -> str:
        """What a card showed, if two lines can say it."""
        clue = self.mystery.cards[card]
        lines = paging.wrap(self.telling.explain(clue, clue.clears).split("\n\n")[0])
        return "\n".join(lines) if len(lines) <= 2 else ""

    def _clue(self, clue: "Clue") -> "dict[str, Any]":
        """A card in short, with a label for each suspect if it is about a trait that no portrait shows."""
        mystery, words, form = self.mystery, self._short, clue.form
        short, labels = words["forms"][form], []
        if form == SIGNAL:
            short = words["signal"][mystery.delay]
        elif form == ALIBI:
            short, labels = words["alibi"][bool(mystery.find(SIGNAL))], ["·"] * SUSPECTS
            for who, (start, end) in zip(clue.people, clue.spans):
                labels[who] = words["span"].format(start=start, end=end)
        elif form in (OVER, UNDER):
            short = words["numbers"][clue.kind - WORD_KINDS][form - OVER]
            labels = [str(value) for value in dict(mystery.traits)[clue.kind]]
        elif (form < OVER or form == WRONG) and clue.kind != WORN:
            values = self.telling.table("kind", clue.kind)["values"]
            labels = [values[value].split()[-1] for value in dict(mystery.traits)[clue.kind]]
        return {"short": "\n".join(paging.wrap(self.telling.fill(short, clue), 18)), "labels": labels}

    def _write_files(self) -> list[str]:
        files = [""] * SUSPECTS
        for kind, values in self.mystery.traits:
            table = self._book.load("kind" + str(kind))
            for who, value in enumerate(values):
                line = table["line"].format(value=table["values"][value] if kind < WORD_KINDS else value)
                files[who] += "\n" + line
        return files

    def _opening(self) -> "list[Page]":
        telling = self.telling
        crime = telling.crime()
        heading = self._book.load("town")["heading"].format(number=self.mystery.number)
        return [[crime["picture"], "", crime["title"], ""]] + pages_of(telling.opening(), heading)

    def _card(self, card: int) -> "list[Page]":
        name, picture = self._people[SUSPECTS + card]
        text = self.telling.account(self.mystery.cards[card])
        if card < WITNESSES:
            return pages_of(text, name, picture, self.telling.character(SUSPECTS + card)["voice"])
        return [[picture, "", name, ""]] + pages_of(text)
