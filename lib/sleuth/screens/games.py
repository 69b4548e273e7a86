"""Into a game and out of it. Each crosses a restart of the program: see care/crossing.py."""

from sleuth import late
from sleuth.games import GAMES
from sleuth.memory import give_up_spare, open_room, sweep, with_spare
from sleuth.packs.finding import file_id
from sleuth.saves.store import KEY_SIZE, STATE_FROM
from sleuth.screens.console import TITLE
from sleuth.screens.screen import Animation
from sleuth.widgets import view

# Every game wants these. Linked in here, they spare it an import of 35 ms.
from sleuth.screens.players import Players as Players  # isort: skip
from sleuth.screens.sitting import Sitting as Sitting  # isort: skip
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.label import Label
    from sleuth.packs.pack import Pack
    from sleuth.screens.console import Console
    from sleuth.widgets.view import View

CARRIES_ON = "carries_on"  # a pack's entry: the earlier logic keys whose saves still fit


@seldom
class Opening(Animation):
    """Loading a game takes half a second, and a press must be answered sooner than that."""

    name = "opening"
    frame_ms = 0

    def view(self) -> "View":
        words = self.console.words("shell.cases")["opening"]
        return [view.picture(48, 8, self.console.art, "menu_carry_on"), view.centred(46, words)]


def open_case(console: "Console", label: "Label", saved: bytes = b"") -> None:
    """Begin a case, or carry on from a saved game."""
    if saved:
        console.store.save_game(label, saved[STATE_FROM:])
    _set_off(console, label.game, 0 if saved else file_id(label.path))


def open_saved(console: "Console", game: int) -> None:
    """Carry on with the game in progress, or say kindly why that cannot be."""
    _set_off(console, game, 0)


@seldom
def arrive(console: "Console", place: int, case: int = 0) -> None:
    """Show a landmark in this very program: the title, home, a game carrying on, or a `case` file begun."""
    if place in GAMES:
        console.change_scene(lambda: _load(console, place, case))
    elif place == TITLE:
        console.change_scene(lambda: late.borrow(late.TITLE_SCREEN).show_title(console))
    else:
        console.change_scene(lambda: console.shell().show_home(console))


def _set_off(console: "Console", game: int, case: int) -> None:
    console.show(Opening(console, 1, lambda: None))
    console.cross(game, case)


@seldom
def _load(console: "Console", game: int, case: int) -> None:
    store = console.store
    saved = b"" if case else store.saved_game(game)
    if not (case or saved):
        console.go_home()
        return
    console.close_shelf()
    label = console.find_file(case) if case else console.find_case(game, saved[:KEY_SIZE])
    if label:
        console.mark(game, case)
        console.in_game, console.fresh = label.path, False
        sweep()  # or what lasts would lie scattered among the names of every file on the drive
        pack = console.open_pack(label)
        logic_key = saved[KEY_SIZE:STATE_FROM]
        if case or logic_key == label.logic_key or logic_key.hex() in _carried(pack):
            give_up_spare()  # so that it comes to lie past the small gaps that loading leaves
            console.sitting = sitting = with_spare(late.load(GAMES[game].sitting).open_sitting, console, pack)
            open_room()
            store.settings.playing = game
            store.save_settings()
            if case:
                console.later(sitting.set_up)
                return
            try:
                sitting.resume(saved)
                return
            except ValueError:
                pass
        pack.close()
    console.change_scene(lambda: console.shell().explain_misfit(console, label))


def _carried(pack: "Pack") -> "list[str]":
    return list(pack.load(CARRIES_ON)) if pack.has(CARRIES_ON) else []
