"""Works out how deeds can be paid for. It is in RAM only while the sitting keeps an `Adviser`."""

from sleuth.rules.expedition.codes import CASE, POOH
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.foresight import Outlook
from sleuth.rules.expedition.payment import MOVE
from sleuth.rules.expedition.search import ways_to_pay, ways_to_walk
from sleuth.rules.expedition.state import NONE
from sleuth.rules.expedition.ways import spent_by, strides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from sleuth.rules.expedition.game import Game
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.paying import Deed
    from sleuth.screens.expedition.sitting import Expedition

_FURTHEST = 9  # more steps than any dice pay for


class Adviser:
    """It holds until the game's next move."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._outlook: Outlook | None = None

    def price(self, sitting: "Expedition") -> "Iterator[None]":
        """In steps, give the sitting the cheapest way to each thing on offer, by 16 * figure + want."""
        game, found = self._game, {}
        for figure in game.figures() if game.detective() == POOH else game.own_figures():
            for want in {game.case.symbols[card] for card in game.points(game.where[figure])} | {CASE, MOVE}:
                for way in ways_to_pay(game, figure, want, True)[:1]:
                    found[16 * figure + want] = way
            yield
        sitting.cheapest = found

    def walk_costs(self, figures: "list[int]") -> bytes:
        """How many dice a walk of each length takes, from no step to the most that they pay for."""
        game = self._game
        reach = strides(game, ways_to_walk(game, figures, _FURTHEST)[0], figures)
        return bytes([0] + [len(ways_to_walk(game, figures, far + 1)[0][2]) for far in range(reach)])

    def best(self, deed: "Deed") -> "list[tuple[Way, int]]":
        """The ways to choose between."""
        game, figures, card = self._game, deed.figures, deed.card
        if card == NONE:
            ways = ways_to_walk(game, figures, len(deed.route))
            if deed.by_hand and not (deed.route[1:] or figures[1:]):  # then any shared die may be picked
                ways += [way for way in ways_to_pay(game, figures[0], MOVE) if way not in ways]
        else:
            want = CASE if card == ACTION else game.case.symbols[card]
            if figures[1:] and not deed.by_hand:
                figures = [figure for figure in figures if not hindrance(game, figure, card)]
            ways = sorted([way for figure in figures for way in ways_to_pay(game, figure, want)])
        if deed.by_hand:
            # Which die changes which makes no difference, once all are spent.
            costs = [(way[1], sorted(spent_by(way))) for way in ways]
            return [(way, NONE) for at, way in enumerate(ways) if costs.index(costs[at]) == at]
        self._outlook = self._outlook or Outlook(game)
        return self._outlook.best_ways(ways, card, figures if card == NONE else [], deed.route)
