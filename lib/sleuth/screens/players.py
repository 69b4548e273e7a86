"""Asks how many are playing."""

from sleuth.packs.pack import Pack
from sleuth.presses import DOWN, LEFT, A, B
from sleuth.screens.screen import Screen
from sleuth.shedding import seldom
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.screens.console import Console
    from sleuth.widgets.view import View

MOST_PLAYERS = 5
_PITCH = 18
_LEFT = 23


@seldom
class Players(Screen):
    name = "players"

    def __init__(self, console: "Console", then: "Callable[[int], object]") -> None:
        super().__init__(console)
        self.count = console.store.settings.players or 1
        self._then = then
        self._unchecked = console.in_game
        self._words = console.words("shell.players")

    def selected(self) -> str:
        return str(self._words["counts"][self.count - 1])

    def prepare(self) -> bool:
        """Check the whole file while the team counts itself, so that damage shows before the game."""
        path, self._unchecked = self._unchecked, ""
        if path:
            Pack(path).close()
        return False

    def view(self) -> "View":
        art = self.console.art
        items: View = [
            view.heading(self._words["heading"]),
            view.text(6, 25, "◀" if self.count > 1 else " "),
            view.text(116, 25, "▶" if self.count < MOST_PLAYERS else " "),
            view.caption((view.WIDTH - view.CELL * len(self.selected())) // 2, self.selected()),
            button_a(art),
        ]
        for seat in range(MOST_PLAYERS):
            items.append(view.box(_LEFT + seat * _PITCH - 1, 39, 12, 1))
        return items + [view.picture(_LEFT + seat * _PITCH, 24, art, "player") for seat in range(self.count)]

    def press(self, button: int) -> None:
        console = self.console
        if button == A:
            console.store.settings.players = self.count
            console.store.save_settings()
            console.play("select")
            console.later(lambda: self._then(self.count))
        elif button == B:
            console.go_home()
        else:
            self.count = max(1, min(MOST_PLAYERS, self.count + (-1 if button in (LEFT, DOWN) else 1)))
            console.play("move")
