"""Pays for what a child picked: at once if one way is clearly best, and otherwise after asking."""

from sleuth import late
from sleuth.paging import COLUMNS, shortened
from sleuth.rules.expedition.state import NONE
from sleuth.rules.expedition.ways import CLOVER_COST, act, walk
from sleuth.screens.expedition.moments import show_paid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.adviser import Adviser
    from sleuth.screens.expedition.dice import Dice
    from sleuth.screens.expedition.map import Map
    from sleuth.screens.expedition.sitting import Expedition

# A walk's fare has these bytes for each place: how many ways to pay are offered, and the first one's signs.
FARE = 4


class Deed:
    """A point or ACTION, for one of `figures` to do; or, with no card, a walk for them all."""

    # A place has a dozen deeds, and most never change these. So they share them.
    route: "list[int]" = []  # only ever replaced
    label = ""
    by_hand = False
    fare: "bytes | bytearray" = b""  # of a walk: see FARE. The last byte is how many steps the dice pay for
    _asked: "tuple[bool, list[int]] | None" = None  # `by_hand` and `route`, when `ways` was found
    ways: "list[tuple[Way, int]]" = []

    def __init__(self, sitting: "Expedition", figures: "list[int]", card: int = NONE) -> None:
        self.sitting = sitting
        self.figures = figures
        self.card = card

    def __call__(self, by_hand: bool = False) -> None:
        """`by_hand`, the players pick the dice, and may even spend them in vain."""
        self.by_hand = by_hand
        if self.card == NONE:
            self.sitting.show_map(self)
        else:
            self.offer()
            self.by_hand = False

    def reach(self) -> int:
        """How many steps of a walk the dice pay for."""
        for _ in [] if self.fare else self.sitting.advice().walk(self):
            pass
        return self.fare[-1]

    def best(self, adviser: "Adviser | None" = None) -> "list[tuple[Way, int]]":
        """The ways to choose between. The route is cut to what they pay for."""
        if not self._is_known():
            self.ways = (adviser or self.sitting.advice()).best(self)
            self._asked = self.by_hand, self.route
        return self.ways

    def prepare(self) -> bool:
        """Weigh the dice ahead of the press, as `Screen.prepare` does."""
        sitting = self.sitting
        if not self._is_known():
            if sitting.adviser:
                self.best()
            return bool(sitting.advice())
        self._ask()
        return False

    def offer(self) -> None:
        best = self.best()
        question = self._ask()
        self.sitting.make_room()
        if question:
            self.sitting.console.push(question)
        else:
            self.pay(best[0][0])

    def _is_known(self) -> bool:
        if self.route:
            self.route = self.route[: self.reach()]
        return self._asked == (self.by_hand, self.route)

    def _ask(self) -> "Map | Dice | None":
        """The screen that asks which dice, unless one way is clearly best. The sitting keeps it `ready`."""
        sitting, best = self.sitting, self.ways
        sitting.adviser = None
        if getattr(sitting.ready, "ways", None) is not best:
            sitting.ready = None
            if self.by_hand or best[1:] or best[0][0][0] >= CLOVER_COST:
                sitting.ready = late.borrow(late.EXPEDITION_DICE).Dice(self, best)
        return sitting.ready

    def pay(self, way: "Way") -> None:
        """A card's instructions take a while, so the dice are shown first."""
        sitting = self.sitting
        game = sitting.game
        faces = game.faces[:]
        if self.card == NONE:
            then = sitting.made(walk(game, way, self.figures, self.route))
            heading = sitting.side(game.where[way[1]])
            if self.figures[0] != game.detective():
                said = sitting.console.words("expedition.paid")["arrives"]
                heading = shortened(said.format(name=sitting.name(way[1]), place=heading), COLUMNS)
            show_paid(sitting, heading, faces, way, then)
        else:
            moment = show_paid(sitting, self.label, faces, way, sitting.carry_on)
            moment.move = lambda: sitting.made(act(game, way, self.card))
