"""The first screen, which says whose notebook is open and offers to carry on with their case."""

from sleuth import late
from sleuth.games import GAMES
from sleuth.screens.console import TITLE
from sleuth.screens.games import open_saved
from sleuth.screens.menu import Menu
from sleuth.widgets import view
from sleuth.widgets.view import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice
    from sleuth.widgets.view import View


class Title(Menu):
    def __init__(self, console: "Console") -> None:
        self._words = words = console.words("shell.title")
        store = console.store
        self._owner = store.notebook().name or words["unnamed"].format(number=store.settings.notebook + 1)
        game = store.settings.playing
        choices: list[Choice] = [(words["play"], console.go_home)]
        if game in GAMES and store.saved_game(game):
            choices = [
                (words["carry_on"], lambda: open_saved(console, game)),
                (words["other"], console.go_home),
            ]
        super().__init__(console, "title", "", choices, console.go_home)
        self.rows = len(choices)

    def top_view(self) -> "View":
        art, y = self.console.art, 38 if self.rows == 1 else 2 * LINE
        items: View = [view.part(0, 0, art, "title", 0, 0, 52, self._row_y(0) - 1)]
        items.append(view.picture(52, y, art, "notebook_tag"))
        items.append(view.text(65, y, self._owner))
        if self.rows > 1:  # someone is in mid-case, and big letters would keep them waiting
            return items + view.lines(52, 0, self._words["back"].split("\n"))
        return items + [view.big(52, 20 * row - 3, word) for row, word in enumerate(self._words["name"])]


def show_title(console: "Console") -> None:
    console.mark(TITLE)
    journal = console.store.journal
    is_new = not (console.language_given or journal.values or journal.newer)
    if is_new and len(console.art.load("languages")) > 1:
        console.show(late.borrow(late.LANGUAGES).Languages(console, first=True))
    else:
        console.show(Title(console))
    console.play("title")
    if journal.newer:
        console.shell().ask_about_newer_saves(console)
