"""A child says what to do, and a way says how dice pay for it. `search` lists them; this file follows one.

A way is (cost, figure, dice, turnings): first make each turning, then the figure pays with the dice. A
turning is (payer, target, face), and its payer is a personal die, or BY_CLOVER + the figure that holds one.
"""

from sleuth.rules.expedition.codes import CASE, PAW, ROO
from sleuth.rules.expedition.events import MOVED
from sleuth.rules.expedition.failures import ACTION, failure
from sleuth.rules.expedition.state import NONE, ROO_DIE, SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleuth.rules.expedition.game import Events, Game

    Turning = tuple[int, int, int]
    Way = tuple[int, int, list[int], list[Turning]]

BY_CLOVER = 16

# Fewer dice always cost less, and a clover, which would keep, more than all three.
DIE_COST = 100
CLOVER_COST = 400


def strides(game: "Game", way: "Way", movers: list[int]) -> int:
    """How many steps a way pays for."""
    return sum([1 + (game.faces[die] == PAW) for die in way[2]]) + (movers == [game.free_mover])


def spent_by(way: "Way") -> list[int]:
    return [turning[0] for turning in way[3]] + way[2]


def act(game: "Game", way: "Way", card: int) -> "Events":
    """Pay for a point or the case action. Trading is free, so an item that it needs is handed over first."""
    figure = way[1]
    happened = make_turnings(game, way[3])
    thing = (failure(game, figure, card) or (NONE,))[0]
    if thing != NONE and game.can_hand(thing, game.holders[thing], figure):
        happened += game.hand(thing, game.holders[thing], figure)
    if card == ACTION:
        return happened + game.case_action(figure, way[2][0])
    return happened + game.investigate(figure, card, way[2])


def walk(game: "Game", way: "Way", movers: list[int], route: list[int]) -> "Events":
    """Follow a route that the way pays for, but stop where something happens."""
    happened = make_turnings(game, way[3])
    dice = way[2][:]
    for step in route:
        if movers == [game.free_mover] and (route[1:] or not dice):
            moved = game.move_free(step)
        else:
            die = dice.pop(0)
            moved = game.move(owner_of(die) if movers[1:] and die >= SHARED else movers[0], step, die)
            if movers[1:] and not moved[1:]:
                moved += game.move_free(step)
        happened += moved
        if [event for event in moved if event[0] != MOVED]:
            break
    return happened


def make_turnings(game: "Game", turnings: "Sequence[Turning]") -> "Events":
    events: Events = []
    for payer, target, face in turnings:
        if payer >= BY_CLOVER:
            events += game.use_clover(payer - BY_CLOVER, target, face)
        else:
            events += game.turn_die(payer, target, face)
    return events


def spare_shared_die(game: "Game") -> int:
    """The shared die that will be missed least: one of the commonest face. NONE if all are used."""
    shown = game.faces[:SHARED]
    ranked = [(-shown.count(face), face == CASE, die) for die, face in enumerate(shown) if face]
    return min(ranked)[2] if ranked else NONE


def owner_of(die: int) -> int:
    """The figure that a personal die belongs to."""
    return ROO if die == ROO_DIE else (die - SHARED) // 2
