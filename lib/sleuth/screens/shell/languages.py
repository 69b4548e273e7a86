"""Choosing a language. It needs none: each is listed by its own name, and Charlie says hello in it."""

from sleuth.screens.menu import Menu
from sleuth.widgets import view
from sleuth.widgets.page import PORTRAIT
from sleuth.widgets.view import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console
    from sleuth.widgets.view import View

_BESIDE_CHARLIE = 13  # letters


class Languages(Menu):
    """As a new console's `first` screen it has none behind it, so B does nothing."""

    def __init__(self, console: "Console", first: bool = False) -> None:
        self._languages = rows = console.art.load("languages")  # code, own name, greeting
        at = [row[0] for row in rows].index(console.language)
        choices = [(row[1], self._choose) for row in rows]
        super().__init__(console, "languages", "", choices, (lambda: None) if first else None, at)

    def view(self) -> "View":
        return [view.heading(self._languages[self.at][2])] + super().view()

    def top_view(self) -> "View":
        fits = max([len(row[1]) for row in self._languages]) <= _BESIDE_CHARLIE
        charlie = view.picture(WIDTH - PORTRAIT - 2, 20, self.console.art, "charlie") if fits else None
        return super().top_view()[1:] + [charlie]

    def _choose(self) -> None:
        self.console.set_language(self._languages[self.at][0])
