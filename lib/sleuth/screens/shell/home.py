"""Home: the games, the album, the notebooks and the settings."""

from sleuth import late
from sleuth.games import GAMES
from sleuth.memory import sweep
from sleuth.screens.console import HOME
from sleuth.screens.menu import Gallery
from sleuth.screens.shell.cases import show_cases
from sleuth.screens.shell.notices import tell_of_rejects
from sleuth.screens.shell.settings import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice


def show_home(console: "Console", at: int = 0) -> None:
    words = console.words("shell.home")
    choices = [_game(console, kind, words[GAMES[kind].name]) for kind in sorted(GAMES)] + [
        (words["album"], lambda: _show_album(console), "menu_album"),
        (words["notebooks"], lambda: _show_notebooks(console), "menu_notebook"),
        (words["settings"], lambda: console.push(SettingsMenu(console)), "menu_settings"),
    ]
    notebook = console.store.notebook()
    heading = words["hello"].format(name=notebook.name) if notebook.name else words["heading"]
    if not at:
        console.mark(HOME)
    console.show(Gallery(console, "home", heading, choices, at=at))
    tell_of_rejects(console)  # first, as sorting a full shelf wants all the room there is
    if notebook.news:
        _records().celebrate(console, notebook)


def _game(console: "Console", kind: int, name: str) -> "Choice":
    return name, lambda: show_cases(console, kind), "menu_" + GAMES[kind].name


def _records() -> "Any":  # noqa: ANN401 - a module
    sweep()  # code that is loaded among garbage cuts the heap up for good
    return late.load(late.RECORDS)


def _show_album(console: "Console") -> None:
    console.push(_records().Album(console, console.store.notebook()))


def _show_notebooks(console: "Console") -> None:
    # Home greets the notebook's owner, who may have changed.
    _records().show_notebooks(console, lambda: show_home(console, len(GAMES) + 1))
