"""From the confession to the score. The game is kept until then, so that switching off loses none of it."""

from sleuth.presses import A, B
from sleuth.rules.teatime import reasons
from sleuth.rules.teatime.game import COUNTED
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.screen import Screen
from sleuth.screens.teatime.recap import Recap, leaves
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

BEST_SCORE = 5
_TUNES = ("wrong", "sleepy", "hour", "hour", "tea", "tea", "tea")  # by scene


class Ending:
    """B leads back through every part, so that a page turned too fast is not lost."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.console = table.console
        self.words = self.console.words("teatime.ending")

    def begin(self) -> None:
        table = self.table
        culprit = table.logic["culprit"]
        pages = table.reply(culprit) + table.pack.load("solution")
        if not table.game.solved():
            mistake = reasons.misled_by(table.logic, table.game.heard)
            why = (
                self.words["misled"].format(witness=table.cards[mistake[0]][0])
                if mistake
                else self.words["no_ground"]
            )
            pages = pages_of(why, *table.suspects[culprit]) + pages
        self.console.show(Reader(self.console, "solution", table.pack, pages, self._recap))
        self.console.play("right" if table.game.solved() else "evidence")

    def _recap(self) -> None:
        told = leaves(self.table, self.words)
        if told:
            self.console.push(Recap(self.table, told, self._closing))
        else:
            self._closing()

    def _closing(self) -> None:
        """There is a scene for each score, and a last for a case solved at the second try."""
        console, game = self.console, self.table.game
        scene = game.score() or (-1 if game.solved() else 0)
        caption, text = self.words["scenes"][scene]
        page = [f"teatime_end_{game.score() if scene >= 0 else BEST_SCORE}", "", caption, _TUNES[scene]]
        console.push(Reader(console, "closing", console.art, [page], lambda: console.push(Score(self, text))))


class Score(Screen):
    """The stars light one by one, over the rest of the closing scene."""

    name = "score"
    frame_ms = 120

    def __init__(self, ending: Ending, text: str) -> None:
        super().__init__(ending.console)
        self._table = table = ending.table
        self._score = table.game.score()
        self._lit = 0
        words, time = ending.words, table.time("time")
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
        names = ["teatime_star" if star < self._lit else "teatime_no_star" for star in range(BEST_SCORE)]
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
