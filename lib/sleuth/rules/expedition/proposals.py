"""The console's choice of dice, for programs that play. The console itself uses `search` and `foresight`.

A proposal is (cost, dice, turnings): a way without its figure.
"""

from sleuth.rules.expedition.codes import CASE, POT
from sleuth.rules.expedition.failures import ACTION
from sleuth.rules.expedition.foresight import Outlook
from sleuth.rules.expedition.payment import MOVE, is_double, usable_dice
from sleuth.rules.expedition.search import ways_to_pay
from sleuth.rules.expedition.state import NONE
from sleuth.rules.expedition.ways import BY_CLOVER as BY_CLOVER
from sleuth.rules.expedition.ways import CLOVER_COST as CLOVER_COST
from sleuth.rules.expedition.ways import make_turnings
from sleuth.rules.expedition.ways import spare_shared_die as spare_shared_die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.game import Events, Game
    from sleuth.rules.expedition.ways import Turning

    Proposal = tuple[int, list[int], list[Turning]]

MOST = 8


def propose(game: "Game", figure: int, want: int, place: int = NONE) -> "list[Proposal]":
    """Ways to pay for MOVE, CASE or a point's symbols, best first. For a move, `place` is where to."""
    ways = ways_to_pay(game, figure, want)
    if ways[1:]:
        cards = [card for card in game.points(game.where[figure]) if game.case.symbols[card] == want]
        card = ACTION if want == CASE else cards[0] if cards else NONE
        movers = [figure] if want == MOVE and place != NONE else []
        best = Outlook(game).best_ways(ways, card, movers, [place])[0][0]
        ways = [best] + [way for way in ways if way is not best]  # the board's sort is not stable
    return [(way[0], way[2], way[3]) for way in ways[:MOST]]


def prepare(game: "Game", proposal: "Proposal") -> "Events":
    """Make a proposal's turnings, after which its dice pay."""
    return make_turnings(game, proposal[2])


def missing(game: "Game", figure: int, want: int) -> int:
    """For an action with no proposal: the symbols (or POT, or CASE) that no die shows. 0 means any die."""
    if figure not in game.own_figures():
        return POT
    if not is_double(want):
        return want
    lacking = want
    for die in usable_dice(game, figure, want):
        lacking &= ~game.faces[die]
    return lacking or want
