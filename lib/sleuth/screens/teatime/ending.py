"""From the accusation to the score. The game is kept until then, so that switching off loses none of it."""

from sleuth.presses import A, B
from sleuth.rules.teatime import reasons
from sleuth.rules.teatime.game import COUNTED, OPENED, members
from sleuth.rules.teatime.score import points_for
from sleuth.screens.menu import Question
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.screen import Animation, Screen
from sleuth.screens.teatime.recap import Recap, leaves
from sleuth.screens.teatime.table import CHARLIE
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

BEST_SCORE = 5
_TUNES = ("wrong", "sleepy", "hour", "hour", "tea", "tea", "tea")  # by scene
_STEPS_UP = 10  # frames, and then the drum rolls on
_ROLL_ENDS = 26


class Ending:
    """B leads back through every part, so that a page turned too fast is not lost."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.console = table.console
        self.words = self.console.words("teatime.ending")
        self.accused = table.game.standing()[0]

    def begin(self) -> None:
        """The result is written before anything shows, so that switching off cannot take a guess back."""
        table, game = self.table, self.table.game
        if table.record(points_for(game.hours) if game.solved() else 0, game.hours):
            game.outcome |= COUNTED
            table.save()
        if game.outcome & OPENED:
            self._solution()
        else:
            self.console.show(Drumroll(self, self._solution if game.solved() else self._protest))

    def _reply(self, suspect: int, verdict: str) -> "list[Page]":
        """Their own words, or some of the console's."""
        pack, entry = self.table.pack, f"reply{suspect}"
        lines = self.words[verdict]
        if pack.has(entry):
            return list(pack.load(entry))
        return pages_of(lines[suspect % len(lines)], *self.table.suspects[suspect])

    def _protest(self) -> None:
        table, heard = self.table, self.table.game.heard
        cards = reasons.grounds(table.logic, self.accused, heard)
        pages = self._reply(self.accused, "wrong")
        pages += pages_of(
            self.words["unheard" if cards & ~heard else "missed"], *table.suspects[self.accused]
        )
        for card in members(cards):
            lens = table.clue(card).get("lens")
            if lens:
                pages += pages_of(lens["words"], "", lens["spots"][0][2])
            else:
                pages += table.pages(card)[table.extra("starts", card) :]
        self.console.stack = []
        table.read("explanation", pages, 0, self._open if table.classic else self._ask)
        self.console.play("wrong")

    def _ask(self) -> None:
        console, words = self.console, self.words
        choices = [(words["think"], self._think_again), (words["open"], self._open)]
        console.push(
            Question(console, "second_chance", words["chance"], choices, portrait=(console.art, CHARLIE))
        )

    def _think_again(self) -> None:
        table = self.table
        table.game.think_again()
        table.save()
        table.carry_on()
        self.console.stack = self.console.stack[:1]
        table.say("lesson", self.words["afresh"])

    def _open(self) -> None:
        self.table.game.outcome |= OPENED
        self.table.save()
        self._solution()

    def _solution(self) -> None:
        table = self.table
        culprit = table.logic["culprit"]
        pages = self._reply(culprit, "right") + table.pack.load("solution")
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


class Drumroll(Animation):
    """The accused steps into the light. The drum rolls and stops, and for a moment only the knees shake."""

    name = "drumroll"

    def __init__(self, ending: Ending, then: "Action") -> None:
        super().__init__(ending.console, _ROLL_ENDS + 14, then)
        self._ending = ending
        self.console.play("accuse")

    def view(self) -> "View":
        ending, frame, art = self._ending, self.frame, self.console.art
        name, portrait = ending.table.suspects[ending.accused]
        x = 66 + 6 * max(0, _STEPS_UP - frame) + frame % 2
        said = ending.words["named"].format(name=name) if frame >= _ROLL_ENDS else ending.words["drumroll"]
        return [
            view.picture(50, 0, art, "teatime_spotlight"),
            view.picture(6, 18, art, CHARLIE),
            view.picture(x, 14 - (frame % 2 if frame < _STEPS_UP else 0), ending.table.pack, portrait),
            view.centred(52, said, 21, 1, view.INVERSE if frame >= _ROLL_ENDS else view.CLEAR),
        ]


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
