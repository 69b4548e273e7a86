"""The last screen of a case."""

from sleuth.presses import A, B
from sleuth.rules.teatime.game import COUNTED
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

_STARS = 5


class Score(Screen):
    """The stars light one by one, over the rest of the closing scene."""

    name = "score"
    frame_ms = 120

    def __init__(self, table: "Table", text: str) -> None:
        super().__init__(table.console)
        self._table = table
        self._score = table.game.score()
        self._lit = 0
        words = table.phrases("score")
        time = table.clock()
        self._view = view.lines(1, 14, text.split("\n")) + [
            view.text(view.WIDTH - view.CELL * len(time), 0, time)
        ]
        result = words["points" if table.game.outcome & COUNTED else "replay"][self._score]
        self._view += [view.centred(52, result, 19, 1, view.INVERSE), button_a(self.console.art)]
        table.drop()

    def step(self) -> None:
        if self._lit < self._score:
            self._lit += 1
            self.console.play("clear")
        else:
            self.frame_ms = 0

    def view(self) -> "View":
        names = ["teatime_star" if star < self._lit else "teatime_no_star" for star in range(_STARS)]
        return self._view + [
            view.picture(13 * at, 0, self.console.art, name) for at, name in enumerate(names)
        ]

    def press(self, button: int) -> None:
        if self.frame_ms:
            self._lit, self.frame_ms = self._score, 0
        elif button == A:
            self.console.later(self._table.leave)
        elif button == B:
            self.console.pop()
