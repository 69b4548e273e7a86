"""Turns the pages of a story."""

import json

from sleuth import paging
from sleuth.presses import LEFT, UP, A, B
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import button_a, page_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Pictures
    from sleuth.screens.console import Console
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

    Page = list[Any]  # picture, heading, text, sound


class _ReadAhead:
    """A page is laid out by its picture's size. This hands the stage the bytes that were read to learn it."""

    def __init__(self, source: "Pictures", name: str) -> None:
        self.label = source.label
        self._source = source
        self._data = source.read(name) if name else b"\0\0"
        self.size = (self._data[0], self._data[1])

    def read(self, name: str) -> bytes:
        data, self._data = self._data, b""
        return data or self._source.read(name)


class Reader(Screen):
    """A goes on, and from the last page does `then`. B goes back, and from the first page does `back`.

    Both default to closing the reader. The arrows turn pages too, but never leave.
    """

    def __init__(
        self,
        console: "Console",
        name: str,
        source: "Pictures",
        pages: "list[Page]",
        then: "Action | None" = None,
        back: "Action | None" = None,
    ) -> None:
        super().__init__(console)
        self.name = name
        self.pages = pages
        self.page = 0
        self._source = source
        self._then = then or console.pop
        self._closes = not then
        self._back = back or console.pop
        self._picture = ""
        self._ahead = _ReadAhead(source, "")
        console.play(self._page_at(0)[3])

    def view(self) -> "View":
        picture, heading, text, _ = self._page_at(self.page)
        if picture != self._picture:
            self._picture, self._ahead = picture, _ReadAhead(self._source, picture)
        items = page_view(self._ahead, picture, self._ahead.size, heading, text)
        return items + [button_a(self.console.art), view.dots(len(self.pages), self.page)]

    def prepare(self) -> bool:
        if self.page + 1 < len(self.pages):
            self.page += 1
            try:
                self.console.rehearse(self.view())
            finally:
                self.page -= 1
        elif self._closes and self.console.stack[1:] and self.console.stack[-1] is self:
            self.console.rehearse(self.console.stack[-2].view())
        return False

    def press(self, button: int) -> None:
        page = self.page + (-1 if button in (B, LEFT, UP) else 1)
        if 0 <= page < len(self.pages):
            self.page = page
            self.console.play(self._page_at(page)[3] or "page")
        elif button == A:
            self.console.later(self._then)
        elif button == B:
            self.console.later(self._back)

    def _page_at(self, at: int) -> "Page":
        """A long story stays in its pack, and has only the numbers of its pages here."""
        page: Any = self.pages[at]
        return json.loads(self._source.read("p" + str(page))) if isinstance(page, int) else page  # type: ignore[no-any-return]


def pages_of(text: str, heading: str = "", portrait: str = "", sound: "str | list[int]" = "") -> "list[Page]":
    """Pages for words that are put together on the device."""
    shape = paging.BESIDE if portrait else paging.HEADED if heading else paging.PLAIN
    pages = paging.paginate(text, shape)
    return [[portrait, heading, page, "" if at else sound] for at, page in enumerate(pages)]


def tell(console: "Console", name: str, text: str, heading: str = "", portrait: str = "") -> None:
    """Say something over the present screen. The portrait is one of the console's own pictures."""
    console.push(Reader(console, name, console.art, pages_of(text, heading, portrait)))
