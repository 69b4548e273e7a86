"""What a row costs: the dice that it takes, and words where the dice alone would puzzle."""

from sleuth.rules.expedition.codes import CASE
from sleuth.rules.expedition.payment import MOVE, is_double
from sleuth.rules.expedition.state import SHARED
from sleuth.rules.expedition.ways import CLOVER_COST, spent_by
from sleuth.screens.expedition import looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.rules.expedition.game import Game
    from sleuth.rules.expedition.ways import Way


def price(game: "Game", notes: "dict[str, Any]", want: int, way: "Way") -> "tuple[list[int], str]":
    """A spotty die is any die: which one a walk takes depends on where it leads."""
    cost, figure, dice, turnings = way
    guest, signs = figure not in game.own_figures(), looks.spent(game.faces, way)
    if cost >= CLOVER_COST:
        return signs, notes["clover"]
    if signs[2:]:
        return [looks.ANY_DIE] * 3, notes["three"]
    if turnings and not is_double(want):
        return signs, notes["no_honey"] if guest else notes["stand_in"][min(3, want >> 1)]
    if signs[1:]:
        return signs, notes["two"][min(spent_by(way)) < SHARED]
    if want == MOVE and not guest:
        return [looks.ANY_DIE], ""
    face = game.faces[dice[0]]
    if dice[0] < SHARED or is_double(face):
        return signs, notes["shared" if dice[0] < SHARED else "pair"]
    return signs, notes["own_face"][face >> 5] if face > CASE else ""
