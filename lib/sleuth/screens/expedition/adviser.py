"""Works out how deeds can be paid for. It is in RAM only while the sitting keeps an `Adviser`."""

from sleuth.rules.expedition.codes import CASE, POOH
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.foresight import Outlook
from sleuth.rules.expedition.payment import MOVE
from sleuth.rules.expedition.search import ways_to_pay, ways_to_walk
from sleuth.rules.expedition.state import NONE
from sleuth.rules.expedition.ways import spent_by, strides
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.paying import FARE, Deed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from sleuth.rules.expedition.game import Game
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.sitting import Expedition

    # The cheapest ways, by 16 * figure + want; and the player's own deeds, weighed, by 256 * figure + card.
    Prices = tuple[dict[int, Way], dict[int, Deed]]

_FURTHEST = 9  # more steps than any dice pay for


class Adviser:
    """It holds until the game's next move."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._outlook: Outlook | None = None

    def price(self, sitting: "Expedition", friends: "list[int] | None" = None) -> "Iterator[None]":
        """In steps, give the sitting the prices of all that is on offer, or only of these friends' rows."""
        game, ways, deeds = self._game, {}, {}
        own = game.own_figures()
        for figure in friends or (game.figures() if game.detective() == POOH else own):
            for want in {game.case.symbols[card] for card in game.points(game.where[figure])} | {CASE, MOVE}:
                for way in ways_to_pay(game, figure, want, True)[:1]:
                    ways[16 * figure + want] = way
            yield
        # A row shows the very dice that A would spend. For a friend there is no choice.
        for figures in [own] if game.where[own[0]] == game.where[own[-1]] else [own[:1], own[1:]]:
            for card in game.points(game.where[figures[0]]) + [ACTION] if friends in (None, figures) else []:
                want = CASE if card == ACTION else game.case.symbols[card]
                if [1 for one in figures if 16 * one + want in ways and not hindrance(game, one, card)]:
                    deeds[256 * figures[0] + card] = deed = Deed(sitting, figures, card)
                    deed.best(self)
                    yield
        sitting.cheapest = ways, deeds

    def walk(self, deed: "Deed") -> "Iterator[None]":
        """In steps, give a walk its `fare`."""
        game, figures = self._game, deed.figures
        self._outlook = outlook = self._outlook or Outlook(game)
        reach = strides(game, ways_to_walk(game, figures, _FURTHEST)[0], figures)
        fare = bytearray(FARE * len(game.sides)) + bytes([reach])
        seen = [game.where[figures[0]]]
        routes: list[list[int]] = [[]]
        for route in routes:  # grows as it goes
            for place in outlook.roads[(seen[:1] + route)[-1]] if len(route) < reach else []:
                if place not in seen:
                    seen.append(place)
                    routes.append(route + [place])
                    ways = ways_to_walk(game, figures, len(route) + 1)
                    best = outlook.best_ways(ways, NONE, figures, routes[-1])
                    signs = [len(best)] + looks.paid(game.faces, best[0][0])[: FARE - 1]
                    fare[FARE * place : FARE * place + len(signs)] = bytes(signs)
                    yield
        deed.fare = fare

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
