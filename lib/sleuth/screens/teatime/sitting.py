"""A Teatime case on the table: its game, its names, and the screen that each phase calls for."""

from sleuth.packs.label import TEATIME
from sleuth.rules.teatime import game as rules
from sleuth.rules.teatime.game import Game
from sleuth.screens.players import Players
from sleuth.screens.reader import Reader
from sleuth.screens.sitting import Sitting
from sleuth.screens.teatime import aids, turn
from sleuth.screens.teatime.ending import Ending
from sleuth.screens.teatime.faces import Faces
from sleuth.screens.teatime.line_up import LineUp, Undone
from sleuth.screens.teatime.props import Props
from sleuth.screens.teatime.ring import Picker, Roller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleuth.packs.pack import Source
    from sleuth.rules.teatime.game import Event
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice


class TeatimeSitting(Sitting):
    game: Game

    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self.logic = pack.load("logic")
        names = pack.load("names")
        self.suspects: list[list[str]] = names["suspects"]  # each a name and a picture
        self.cards: list[list[str]] = names["cards"]
        self.props = Props(console.art)
        self.faces = Faces(pack, [portrait for _, portrait in self.suspects], console.art)
        self.words = console.words("teatime")
        self.classic = bool(console.store.settings.classic)
        self.hints_given = 0

    @property
    def teaching(self) -> bool:
        """Whether this is the notebook's first case."""
        notebook = self.console.store.notebook()
        return not (sum(notebook.tally) or TEATIME in [result[1] for result in notebook.results])

    def set_up(self) -> None:
        self.console.show(Players(self.console, lambda players: self.begin(self.new_game(players))))

    def new_game(self, players: int) -> Game:
        return Game(self.logic, players, self.console.new_seed())

    def restore(self, state: bytes) -> Game:
        return Game.from_bytes(self.logic, state)

    def show_game(self) -> None:
        console, phase = self.console, self.game.phase
        self.hints_given = 0
        if not self.game.dice.count:
            console.show(
                Reader(console, "case_card", self.pack, self.pack.load("case"), self._after_case_card)
            )
        elif phase == rules.ROLLING:
            self._show_die()
        elif phase == rules.OFFERED:
            console.show(turn.offer(self))
        elif phase == rules.LISTENING:
            turn.listen(self)
        elif phase == rules.CLEARING:
            console.show(LineUp(self, ends_turn=True))
        elif phase == rules.OVER:
            self.open_solution()
        else:
            console.show(Picker(self, lambda choice: turn.move(self, choice)))

    def line_up(self) -> LineUp:
        return LineUp(self, ends_turn=False)

    def menu(self) -> "list[Choice]":
        return aids.choices(self)

    def played(self, events: "list[Event]") -> None:
        """Save a move that was just made."""
        self.hints_given = 0
        self.save(rules.can_undo(events))

    def undo(self) -> None:
        cleared = self.game.cleared
        super().undo()
        if cleared != self.game.cleared:
            self.console.later(lambda: self.console.push(Undone(self, cleared)))

    def end_turn(self) -> None:
        self.played(self.game.end_turn())
        self.console.play("turn")
        heard = len(rules.members(self.game.heard & rules.EVERYONE))
        aids.teach(self, ["menu", "next_door"][heard - 1 : heard], self.carry_on)

    def open_solution(self) -> None:
        Ending(self, self.finish(self.game.score(), self.game.hours)).begin()

    def leave(self) -> None:
        """Where A leads from the score."""
        self.console.go_home()

    def marks(self) -> list[str]:
        """For each witness: a "!" if they have evidence to show, a tick if heard, or else their number."""
        leads, heard = (0, 0) if self.classic else (self.game.leads(), self.game.heard)
        return [
            "!" if leads >> n & 1 else "✓" if heard >> n & 1 else str(n + 1) for n in range(rules.WITNESSES)
        ]

    def with_news(self, places: "Sequence[int]") -> list[int]:
        """Those of these places that show a "!", then those not heard. Classic gives nothing away."""
        marks = self.marks()
        leads = [at for at in places if marks[at % rules.WITNESSES] == "!"]
        return leads + [at for at in places if marks[at % rules.WITNESSES].isdigit()]

    def _after_case_card(self) -> None:
        aids.teach(self, ["goal"], self._show_die)

    def _show_die(self) -> None:
        self.console.show(Roller(self, lambda: turn.roll(self)))


def open_sitting(console: "Console", pack: "Source") -> TeatimeSitting:
    return TeatimeSitting(console, pack)
