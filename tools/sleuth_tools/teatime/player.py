"""Plays Teatime through the six buttons. It decides as a simulated team does, and acts only by pressing.

Afterwards `hands.script` holds the presses, which repeat the game wherever the seed is the same.
"""

from typing import TYPE_CHECKING, Any, cast

from sleuth.rules.dice import Dice
from sleuth.rules.teatime.game import CLEARING, SUSPECTS, WITNESSES, Game, members
from sleuth.rules.teatime.reasons import believed
from sleuth.screens.teatime.lens import cell_of
from sleuth.screens.teatime.table import LEAD, UNHEARD
from sleuth_tools.sim.hands import Hands, Stuck
from sleuth_tools.teatime.teams import CAREFUL, Team, next_move

if TYPE_CHECKING:
    from sleuth.screens.teatime.sitting import TeatimeSitting

MOST_STEPS = 3000


class Player:
    """With `blames`, the team hears what it would need to win, and then accuses that suspect all the same."""

    def __init__(self, hands: Hands, team: Team = CAREFUL, blames: int | None = None, seed: int = 0) -> None:
        self.hands = hands
        self.team = team
        self.blames = blames
        self._whims = Dice(seed)

    @property
    def sitting(self) -> "TeatimeSitting":
        app = self.hands.awake
        if not app or not app.console.sitting:
            raise Stuck(f"no case is open on {self.hands.screen}")
        return cast("TeatimeSitting", app.console.sitting)

    @property
    def game(self) -> Game:
        return self.sitting.game

    def start(self, title: str, players: int = 1) -> None:
        """From anywhere to the case card."""
        self.hands.open_case("Teatime", title)
        while self.hands.screen == "players" and self._screen.count > 1:
            self.hands.press("left")
        self.hands.tap("right " * (players - 1) + "a")

    def play_until(self, screen: str = "score") -> None:
        for _ in range(MOST_STEPS):
            if self.hands.screen == screen:
                return
            self.step()
        raise Stuck(f"never came to {screen}; now on {self.hands.screen}")

    def step(self) -> None:
        """Make one decision, or turn one page."""
        hands = self.hands
        if hands.screen == "file":
            hands.press("b")
        elif hands.screen in ("accuse", "second_chance"):
            hands.tap("down a")
        elif hands.screen == "lens":
            self.find_clue()
        elif hands.screen == "line_up" and self.game.phase != CLEARING:
            hands.press("b")  # it does its thinking once it has seen all that the visit brings
        elif hands.screen in ("walk", "choose") and self.team == CAREFUL and self._points_at_news():
            hands.press("a")
        elif hands.screen in ("walk", "choose", "offer", "line_up"):
            name, *arguments = next_move(self.game, self.team, self._whims)
            self._do(name, arguments[0] if arguments else 0)
        elif hands.screen == "score":
            raise Stuck("the case is over")
        else:
            hands.press("a")

    def find_clue(self) -> None:
        """Move the lens straight to the clue, and take it."""
        self.move_lens(*self._screen.lens["spots"][0][:2])
        self.hands.press("a")

    def move_lens(self, x: int, y: int) -> None:
        """To this pixel of the scene."""
        column, row = cell_of(x, y)
        across, down = column - self._screen.at[0], row - self._screen.at[1]
        self.hands.tap("right " * across + "left " * -across + "down " * down + "up " * -down)

    def pick(self, witness: int) -> None:
        """After Watch + ?, go along the street to a witness."""
        self._slide(witness - self.game.place - self._screen.way, WITNESSES)
        self.hands.press("a")

    def point_at(self, suspect: int) -> None:
        """In the line-up."""
        self._slide(self._screen.order.index(suspect) - self._screen.at, SUSPECTS)

    def open_file(self, suspect: int) -> None:
        """From the line-up."""
        self.point_at(suspect)
        self.hands.press("down")

    def toggle(self, suspect: int) -> None:
        """Clear a suspect or bring one back. Clearing the seventh stops at the question."""
        self.point_at(suspect)
        self.hands.press("a")

    def accuse(self, suspect: int) -> None:
        """From the line-up to the question."""
        if suspect not in self.game.standing():
            self.toggle(suspect)
        for other in self.game.standing():
            if other != suspect:
                self.toggle(other)

    @property
    def _screen(self) -> Any:  # noqa: ANN401 - each caller knows which screen it is on
        return self.sitting.console.stack[-1]

    def _points_at_news(self) -> bool:
        return self.sitting.mark(self.game.place + self._screen.way) in (UNHEARD, LEAD)

    def _slide(self, steps: int, places: int) -> None:
        """The shorter way round."""
        steps %= places
        self.hands.tap("right " * steps if 2 * steps <= places else "left " * (places - steps))

    def _take(self, way: int) -> None:
        """A neighbour with nothing new is not on offer, so a team that wanted one stays."""
        picker = self._screen
        if self.hands.screen == "offer":
            self._slide(picker.ways.index(way if way in picker.ways else 0) - picker.at, len(picker.ways))
        elif way != picker.way:
            self.hands.press("left" if way < picker.way else "right")
        self.hands.press("a")

    def _do(self, move: str, argument: int) -> None:
        if move == "walk":
            self._take(argument * self.game.face)
        elif move == "go_to":
            self.pick(argument)
        elif move in ("pay", "hear_again"):
            self._take(argument)
        elif move == "accuse":
            self.accuse(argument if self.blames is None else self.blames)
        elif move == "end_turn":
            self.hands.press("b")
        else:
            self.toggle(self._nearest(argument) if move == "clear" else argument)

    def _nearest(self, suspect: int) -> int:
        """Whom a team crosses out first, of all whom it could: the closest to the cursor."""
        game, line_up = self.game, self._screen
        innocent = members(believed(game.logic, game.heard) & ~game.cleared)
        steps = {who: (line_up.order.index(who) - line_up.at) % SUSPECTS for who in innocent}
        return min(steps, key=lambda who: min(steps[who], SUSPECTS - steps[who]), default=suspect)
