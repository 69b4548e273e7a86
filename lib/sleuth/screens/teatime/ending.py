"""From the confession to the score. The game is kept until then, so that switching off loses none of it."""

from sleuth import late
from sleuth.rules.teatime import reasons
from sleuth.screens.menu import Question
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.teatime.table import CHARLIE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.menu import Choice
    from sleuth.screens.reader import Page
    from sleuth.screens.teatime.table import Table

BEST_SCORE = 5
_TUNES = ("wrong", "sleepy", "hour", "hour", "tea", "tea", "tea")  # by scene


class Ending:
    """B leads back through every part, so that a page turned too fast is not lost."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.console = table.console
        self.words = table.phrases("ending")

    def begin(self, confession: "list[Page]") -> None:
        table = self.table
        culprit = table.logic["culprit"]
        pages = confession + table.pack.load("solution")
        if not table.game.solved():
            mistake = reasons.misled_by(table.logic, table.game.heard)
            why = (
                self.words["misled"].format(witness=table.cards[mistake[0]][0])
                if mistake
                else self.words["no_ground"]
            )
            pages = pages_of(why, *table.suspects[culprit]) + pages
        self.console.show(Reader(self.console, "solution", table.pack, pages, self._ask))
        self.console.play("right" if table.game.solved() else "evidence")

    def _ask(self) -> None:
        """A case without recaps does its own explaining, in its solution."""
        table, console, words = self.table, self.console, self.words
        steps = reasons.retraced(table.logic, table.game.heard)
        if any(suspects and table.recap(card) for card, suspects in steps):
            choices: list[Choice] = [(words["tea"], self._closing), (words["how"], self._recap, "▼")]
            console.push(
                Question(console, "case_closed", words["closed"], choices, None, (console.art, CHARLIE))
            )
        else:
            self._closing()

    def _recap(self) -> None:
        self.console.push(late.borrow(late.TEATIME_RECAP).Recap(self.table, self._after_recap))

    def _after_recap(self) -> None:
        self.console.pop()  # so that its module can go
        self._closing()

    def _closing(self) -> None:
        """There is a scene for each score, and a last for a case solved at the second try."""
        console, game = self.console, self.table.game
        scene = game.score() or (-1 if game.solved() else 0)
        caption, *texts = self.words["scenes"][scene]
        text = texts[game.hours % len(texts)]
        page = [f"teatime_end_{game.score() if scene >= 0 else BEST_SCORE}", "", caption, _TUNES[scene]]
        console.push(Reader(console, "closing", console.art, [page], lambda: self._score(text)))

    def _score(self, text: str) -> None:
        self.console.push(late.borrow(late.TEATIME_SCORE).Score(self.table, text))
