"""The accusation: a drum roll, and from an innocent suspect a protest and a second chance."""

from sleuth import late
from sleuth.rules.teatime.game import COUNTED, OPENED, members
from sleuth.rules.teatime.reasons import grounds
from sleuth.rules.teatime.score import points_for
from sleuth.screens.menu import Question
from sleuth.screens.reader import pages_of
from sleuth.screens.screen import Animation
from sleuth.screens.teatime.table import CHARLIE
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

_STEPS_UP = 10  # frames, and then the drum rolls on
_ROLL_ENDS = 26


class Accusation:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.console = table.console
        self.words = table.phrases("accusation")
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

    def _protest(self) -> None:
        table, heard = self.table, self.table.game.heard
        cards = grounds(table.logic, self.accused, heard)
        pages = self._reply(self.accused)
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
        table.say("lesson", self.words["afresh"].format(name=table.suspects[self.accused][0]))

    def _open(self) -> None:
        self.table.game.outcome |= OPENED
        self.table.save()
        self._solution()

    def _solution(self) -> None:
        late.borrow(late.TEATIME_ENDING).Ending(self.table).begin(self._reply(self.table.logic["culprit"]))

    def _reply(self, suspect: int) -> "list[Page]":
        """A confession or a protest: their own, or one of the console's."""
        table = self.table
        if table.pack.has(f"reply{suspect}"):
            return list(table.pack.load(f"reply{suspect}"))
        guilty = suspect == table.logic["culprit"]
        lines = table.phrases("replies")["right" if guilty else "wrong"]
        return pages_of(lines[suspect % len(lines)], *table.suspects[suspect])


class Drumroll(Animation):
    """The accused steps into the light. The drum rolls and stops, and for a moment only the knees shake."""

    name = "drumroll"

    def __init__(self, accusation: Accusation, then: "Action") -> None:
        super().__init__(accusation.console, _ROLL_ENDS + 14, then)
        self._accusation = accusation
        self.console.play("accuse")

    def view(self) -> "View":
        accusation, frame, art = self._accusation, self.frame, self.console.art
        name, portrait = accusation.table.suspects[accusation.accused]
        x = 66 + 6 * max(0, _STEPS_UP - frame) + frame % 2
        said = (
            accusation.words["named"].format(name=name)
            if frame >= _ROLL_ENDS
            else accusation.words["drumroll"]
        )
        return [
            view.picture(50, 0, art, "teatime_spotlight"),
            view.picture(6, 18, art, CHARLIE),
            view.picture(x, 14 - (frame % 2 if frame < _STEPS_UP else 0), accusation.table.pack, portrait),
            view.centred(52, said, 21, 1, view.INVERSE if frame >= _ROLL_ENDS else view.CLEAR),
        ]
