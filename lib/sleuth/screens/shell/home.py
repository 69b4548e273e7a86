"""Home: the games, the notebooks and the settings."""

from sleuth.games import GAMES, TEATIME
from sleuth.screens.console import HOME
from sleuth.screens.menu import Gallery
from sleuth.screens.shell.cases import show_cases
from sleuth.screens.shell.notebook_pages import read_notebook, teatime_scores
from sleuth.screens.shell.notebooks import show_notebooks
from sleuth.screens.shell.notices import tell_of_rejects
from sleuth.screens.shell.settings import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice


def show_home(console: "Console", at: int = 0) -> None:
    words = console.words("shell.home")
    choices = [_game(console, kind, words[GAMES[kind].name]) for kind in sorted(GAMES)] + [
        (words["notebooks"], lambda: _show_notebooks(console), "menu_notebook"),
        (words["settings"], lambda: console.push(SettingsMenu(console)), "menu_settings"),
    ]
    name = console.store.notebook().name
    heading = words["hello"].format(name=name) if name else words["heading"]
    if not at:
        console.mark(HOME)
    console.show(Gallery(console, "home", heading, choices, at=at))
    if console.just_scored == TEATIME:
        _show_rank_if_earned(console)
    console.just_scored = 0
    tell_of_rejects(console)


def _game(console: "Console", kind: int, name: str) -> "Choice":
    return name, lambda: show_cases(console, kind), "menu_" + GAMES[kind].name


def _show_rank_if_earned(console: "Console") -> None:
    series = console.shelf.series[TEATIME]
    if len(teatime_scores(console.store.notebook(), series)) == len(series):
        read_notebook(console, last_page=True)


def _show_notebooks(console: "Console") -> None:
    # Home greets the notebook's owner, who may have changed.
    show_notebooks(console, back=lambda: show_home(console, len(GAMES)))
