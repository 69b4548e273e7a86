"""What a row costs: one sign for each die or clover that it takes, and words where signs are not enough."""

from sleuth.rules.expedition.codes import CASE
from sleuth.rules.expedition.payment import MOVE, is_double, usable_dice
from sleuth.rules.expedition.state import SHARED
from sleuth.rules.expedition.ways import BY_CLOVER, CLOVER_COST
from sleuth.screens.expedition import looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.rules.expedition.game import Game
    from sleuth.rules.expedition.ways import Way


def price(game: "Game", notes: "dict[str, Any]", want: int, way: "Way") -> "tuple[list[int], str]":
    """A sign never shows a face that no die has: dice that are changed, or change another, are spotty."""
    cost, figure, dice, turnings = way
    guest = figure not in game.own_figures()
    if turnings:
        signs = [looks.LUCK if it[0] >= BY_CLOVER else looks.ANY_DIE for it in turnings]
        signs += [looks.ANY_DIE] * len(dice)
        if cost >= CLOVER_COST:
            return signs, notes["clover"]
        if signs[2:]:
            return signs, notes["three"]
        if guest or is_double(want):
            return signs, notes["no_honey" if guest else "any_two"]
        return signs, notes["stand_in"][min(3, want >> 1)]
    faces = [game.faces[die] for die in dice]
    if dice[1:]:
        signs = [looks.symbol(face) for face in faces if not is_double(face)]
        return signs if signs[1:] else [looks.LIT + one for one in (1, 2, 4) if want & one], notes["two"]
    if want == MOVE and not guest:
        return [looks.ANY_DIE], notes["shared"] if max(usable_dice(game, figure, MOVE)) < SHARED else ""
    if faces[0] > CASE:
        return [looks.symbol(faces[0])], notes["own_face"][faces[0] >> 5]
    return [looks.symbol(want) if faces[0] & want else looks.ANY_DIE], ""
