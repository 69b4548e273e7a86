"""A list in which each row has signs and words. Most of Expedition's screens are one."""

from sleuth import paging
from sleuth.presses import DOWN, RIGHT, A, B
from sleuth.screens.expedition import looks
from sleuth.screens.screen import Screen
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

    Row = tuple[Any, ...]  # words, signs, a function, and what to call it with

_PITCH = 10


class Rows(Screen):
    """The A button's picture is the cursor. A long list turns by whole pages, so the cursor stays quick."""

    top = 14
    shown = 5
    more = False  # than this page has

    def __init__(self, sitting: "Expedition", name: str, heading: str, choices: "list[Row]") -> None:
        super().__init__(sitting.console)
        self.sitting = sitting
        self.name = name
        self.choices = choices
        self.at = 0
        self.head: View = [view.heading(heading)]
        self.page = -1
        self._page: View = []

    def row(self, at: int) -> "Row":
        return self.choices[at]

    def selected(self) -> str:
        return str(self.row(self.at)[0])

    def line(self, y: int, words: str, signs: "list[int]") -> "View":
        x = 12 + looks.width_of(signs)
        said = view.text(x, y - 1, paging.shortened(words, (129 - x) // view.CELL))
        return looks.draw(self.sitting, 11, y, signs) + [said]

    def view(self) -> "View":
        shown = self.shown
        if self.page != self.at // shown:
            self.page = self.at // shown
            self._page = items = []
            rest = len(self.choices) - self.page * shown
            self.more = rest > shown
            for line in range(min(shown, rest)):
                items += self.line(self.top + _PITCH * line, *self.row(self.page * shown + line)[:2])
        # The arrows share the cursor's column, and step aside for it. That more follows matters most.
        line = self.at % shown
        down = shown - 1 - (line == shown - 1) if self.more else -1
        arrows = [
            view.text(2, self.top - 1 + _PITCH * down, "▼" * (down >= 0)),
            view.text(2, self.top - 1, "▲" * (self.page > 0 and line > 0 and down != 0)),
        ]
        cursor = looks.draw(self.sitting, 0, self.top + _PITCH * line, [looks.PRESS_A])
        return self.head + cursor + arrows + self._page

    def prepare(self) -> bool:
        """The likeliest press is Down. The next page is not worth the RAM."""
        if (self.at + 1) % self.shown and self.at + 1 < len(self.choices):
            self.at += 1
            self.console.rehearse(self.view())
            self.at -= 1
        return False

    def press(self, button: int) -> None:
        console = self.console
        if button == A:
            console.play("select")
            row = self.row(self.at)
            console.later(lambda: row[2](*row[3:]))
        elif button == B:
            console.play("back")
            console.pop()
        else:
            self.at = (self.at + (1 if button in (DOWN, RIGHT) else -1)) % len(self.choices)
            console.play("move")
