"""Pays for what a child picked: at once if one way is clearly best, and otherwise after asking."""

from sleuth.rules.expedition.codes import CASE
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.payment import MOVE
from sleuth.rules.expedition.state import NONE
from sleuth.rules.expedition.ways import CLOVER_COST, act, strides, walk, ways_to_pay, ways_to_walk
from sleuth.screens.expedition.moments import show_paid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.screen import Screen


class Deed:
    """A point or ACTION, for one of `figures` to do; or, with no card, a walk for them all."""

    def __init__(
        self, sitting: "Expedition", figures: "list[int]", card: int = NONE, label: str = ""
    ) -> None:
        self.sitting = sitting
        self.figures = figures
        self.card = card
        self.label = label
        self.route: list[int] = []
        self.by_hand = False
        self._known: tuple[list[int], list[tuple[Way, int]]] | None = None  # a route, and its best ways

    def __call__(self, by_hand: bool = False) -> None:
        """`by_hand`, the players pick the dice, and may even spend them in vain."""
        self.by_hand = by_hand
        if self.card == NONE:
            self.sitting.show_map(self)
        else:
            self.offer()

    def ways(self) -> "list[Way]":
        game = self.sitting.game
        if self.card == NONE:
            ways = ways_to_walk(game, self.figures, len(self.route))
            if self.by_hand and not (self.route[1:] or self.figures[1:]):  # then any shared die may be picked
                ways += [way for way in ways_to_pay(game, self.figures[0], MOVE) if way not in ways]
            return ways
        want = CASE if self.card == ACTION else game.case.symbols[self.card]
        figures = self.figures
        if figures[1:] and not self.by_hand:
            figures = [figure for figure in figures if not hindrance(game, figure, self.card)]
        return sorted([way for figure in figures for way in ways_to_pay(game, figure, want)])

    def best(self) -> "list[tuple[Way, int]]":
        """The ways to choose between. The route is cut to what they pay for."""
        sitting, known, movers = self.sitting, self._known, self.figures if self.card == NONE else []
        if known and not self.by_hand and known[0] == self.route:
            return known[1]
        ways = self.ways()
        self.route = self.route[: strides(sitting.game, ways[0], movers)]
        if self.by_hand:
            return [(way, NONE) for way in ways]
        if not (known and known[0] == self.route):
            known = self._known = self.route, sitting.outlook.best_ways(ways, self.card, movers, self.route)
        return known[1]

    def question(self) -> "Screen | None":
        """The screen that asks which dice, unless one way is clearly best."""
        best = self.best()
        asks = self.by_hand or best[1:] or best[0][0][0] >= CLOVER_COST
        return self.sitting.outlook.ask(self, best) if asks else None

    def prepare(self) -> bool:
        """Weigh the dice ahead of the press, as `Screen.prepare` does."""
        if not self.sitting.adviser:
            return bool(self.sitting.outlook)
        screen = self.question()
        if screen:
            screen.console.rehearse(screen.view())
        return False

    def offer(self) -> None:
        screen = self.question()
        if screen:
            screen.console.push(screen)
        else:
            self.pay(self.best()[0][0])

    def pay(self, way: "Way") -> None:
        """A card's instructions take a while, so the dice are shown first."""
        sitting = self.sitting
        game = sitting.game
        faces = game.faces[:]
        if self.card == NONE:
            then = sitting.made(walk(game, way, self.figures, self.route))
            show_paid(sitting, sitting.side(game.where[way[1]]), faces, way, then)
        else:
            moment = show_paid(sitting, self.label, faces, way, sitting.carry_on)
            moment.move = lambda: sitting.made(act(game, way, self.card))
