"""What a row costs: the dice that it takes, and words where the dice alone would puzzle."""

from sleuth.rules.expedition.codes import CASE, KANGA
from sleuth.rules.expedition.payment import MOVE, is_double, usable_dice
from sleuth.rules.expedition.state import KANGA_DIE, ROO_DIE, SHARED
from sleuth.rules.expedition.ways import CLOVER_COST, spare_shared_die, spent_by
from sleuth.screens.expedition import looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.rules.expedition.game import Game
    from sleuth.rules.expedition.ways import Way


def price(game: "Game", notes: "dict[str, Any]", want: int, way: "Way") -> "tuple[list[int], str]":
    cost, figure, dice, turnings = way
    guest, signs = figure not in game.own_figures(), looks.paid(game.faces, way)
    if cost >= CLOVER_COST:
        return signs, notes["clover"]
    if signs[2:]:
        return [looks.ANY_DIE] * 3, notes["three"]
    if turnings and not is_double(want):
        return signs, notes["no_honey"] if guest else notes["stand_in"][min(3, want >> 1)]
    if signs[1:]:
        return signs, notes["two"][min(spent_by(way)) < SHARED]
    face = game.faces[dice[0]]
    if dice[0] < SHARED or is_double(face):
        return signs, notes["shared" if dice[0] < SHARED else "pair"]
    if face > CASE:
        return signs, notes["own_face"][face >> 5]
    alike = game.detective() == KANGA and game.faces[KANGA_DIE] == game.faces[ROO_DIE]
    return signs, notes["own"][dice[0] == ROO_DIE] if alike else ""


def fare(game: "Game", movers: "list[int]") -> int:
    """For the player's own walk. Where there is a choice it is any die, as that depends on where they go."""
    usable = [die for one in movers for die in usable_dice(game, one, MOVE)]
    dice = [die for die in game.own_dice() + [spare_shared_die(game)] if die in usable]
    return looks.ANY_DIE if dice[1:] else looks.die_sign(game.faces, dice[0])
