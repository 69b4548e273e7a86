"""An Endless case in the shape of a Teatime pack. Its stories are made when they are asked for."""

from sleuth.rules.endless.recipes import WORD_KINDS, WORN
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth.screens.endless.solution import solution
from sleuth.screens.endless.telling import Telling
from sleuth.screens.reader import pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.endless.mystery import Mystery
    from sleuth.screens.reader import Page

_PORTRAIT_BYTES = 130
_KEPT = 2  # an account and its evidence, which a team looks back at while it thinks


class EndlessCase:
    """`book` is the Endless pack, which holds the words and the pictures."""

    def __init__(self, book: "Source", mystery: "Mystery") -> None:
        self.label = book.label
        self.has = book.has
        self.close = book.close
        self.mystery = mystery
        self.telling = telling = Telling(book, mystery)
        self._book = book
        self.recent: list[tuple[int, list[Page]]] = []
        self._files: list[str] = []  # written when one is first opened, so that resuming need not wait
        looks = [0] * (SUSPECTS + WITNESSES)
        for kind, values in mystery.traits:
            if kind == WORN:
                looks[:SUSPECTS] = [1 + value for value in values]
        self._people = [[telling.names[at], f"c{mystery.cast[at]}.{look}"] for at, look in enumerate(looks)]
        for clue in mystery.cards[WITNESSES:]:
            self._people.append(telling.source_of(clue)["evidence"])

    def read(self, name: str) -> bytes:
        """A picture. "c3.1" is the second portrait of entry "c3": an entry each would cost 2 KB of index."""
        entry, _, look = name.partition(".")
        data = self._book.read(entry)
        return data[int(look) * _PORTRAIT_BYTES :][:_PORTRAIT_BYTES] if look else data

    def load(self, name: str) -> "Any":  # noqa: ANN401 - as Source has it
        if name.startswith("card"):
            return self._card(int(name[4:]))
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
        return solution(self.telling, self._people)

    def __getitem__(self, card: int) -> str:
        """A card's hint."""
        return self.telling.hint(self.mystery.cards[card])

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
        for kept, pages in self.recent:
            if kept == card:
                return pages
        name, picture = self._people[SUSPECTS + card]
        text = self.telling.account(self.mystery.cards[card])
        if card < WITNESSES:
            pages = pages_of(text, name, picture, self.telling.character(SUSPECTS + card)["voice"])
        else:
            pages = [[picture, "", name, ""]] + pages_of(text)
        self.recent = [(card, pages)] + self.recent[: _KEPT - 1]
        return pages
