"""Lists the ways in which dice could pay for something."""

from sleuth.rules.expedition.codes import CASE, KANGA, PAW, POT, SYMBOLS
from sleuth.rules.expedition.payment import MOVE, can_use_clover, covers, is_double, paying_faces, usable_dice
from sleuth.rules.expedition.state import KANGA_DIE, ROO_DIE, SHARED
from sleuth.rules.expedition.ways import BY_CLOVER, CLOVER_COST, DIE_COST, spare_shared_die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.game import Game
    from sleuth.rules.expedition.ways import Turning, Way

_ABILITY = 8
_SHARED = 6  # up to five to choose from, so it is the best one to have left


def ways_to_pay(game: "Game", figure: int, want: int, plain_will_do: bool = False) -> "list[Way]":
    """For MOVE, CASE or a point's symbols, cheapest first. Given `plain_will_do`, one die ends the search."""
    faces = game.faces
    # One of each shared face is enough.
    dice = [die for die in usable_dice(game, figure, want) if die >= SHARED or faces.index(faces[die]) == die]
    paying = paying_faces(game, figure, want)
    found: list[Way] = [(_worth(faces, die), figure, [die], []) for die in dice if faces[die] in paying]
    if dice and not (found and plain_will_do):
        spare = spare_shared_die(game)
        # Dice, and the faces that some must be turned to.
        plans = _pairs(faces, figure, want, dice, spare) if is_double(want) else []
        for die in dice:
            if faces[die] not in paying and (die >= SHARED or die == spare):
                own = game.case.faces(die)
                plans += [([die], [(die, face)]) for face in paying if face in own][:1]
        for spent, changes in plans:
            for turnings in _turnings(game, spent, changes):
                cost = sum([_worth(faces, die) for die in spent + [turning[0] for turning in turnings]])
                found.append((cost, figure, spent, turnings))
    found.sort()
    return found


def ways_to_walk(game: "Game", movers: list[int], steps: int) -> "list[Way]":
    """The dice, in order, for that many steps; or all, if they fall short. Kanga and Roo may go together."""
    figure, faces = movers[0], game.faces
    free = movers == [game.free_mover]
    if figure not in game.own_figures():
        return [(0, figure, [], [])] if free else ways_to_pay(game, figure, MOVE, True)
    usable = [die for mover in movers for die in usable_dice(game, mover, MOVE)]
    dice = [die for die in game.own_dice() + [spare_shared_die(game)] if die in usable]
    # The paw comes last, so that a bounce to spare is not lost. The board's sort is not stable.
    dice = [die for die in dice if faces[die] != PAW] + [die for die in dice if faces[die] == PAW]
    handfuls: list[tuple[list[int], int]] = [([], free)]
    for die in dice:
        handfuls += [(taken + [die], far + 1 + (faces[die] == PAW)) for taken, far in handfuls if far < steps]
    enough = [taken for taken, far in handfuls if far >= steps] or [dice]
    return sorted(
        [(sum([_worth(faces, die) for die in taken]), figure, taken, []) for taken in enough if taken or free]
    )


def _worth(faces: list[int], die: int) -> int:
    if die >= BY_CLOVER:
        return CLOVER_COST
    face = faces[die]
    if die < SHARED:
        return DIE_COST + _SHARED - faces[:SHARED].count(face) + (face == CASE)
    # A paw is good only for moving, and then it is the best.
    return DIE_COST + (0 if face == PAW else _ABILITY if face > SYMBOLS or is_double(face) else 1)


def _pairs(
    faces: list[int], figure: int, want: int, dice: list[int], spare: int
) -> list[tuple[list[int], list[tuple[int, int]]]]:
    """Each personal die with each other die, either way round."""
    low = want & -want
    borrowed = ROO_DIE if figure == KANGA else KANGA_DIE
    plans: list[tuple[list[int], list[tuple[int, int]]]] = []
    for first in dice:
        for second in dice:
            if first < SHARED or second >= first or (second < SHARED and first == borrowed):
                continue
            for one, other in ((low, want - low), (want - low, low)):
                changes = [] if covers(faces[first], one) else [(first, one)]
                if not covers(faces[second], other) or (not changes and faces[first] == faces[second] == POT):
                    if second < SHARED and second != spare:
                        continue
                    changes.append((second, other))
                if ([first, second], changes) not in plans:
                    plans.append(([first, second], changes))
    return [plan for plan in plans if not plan[1] or (plan[0], []) not in plans]


def _turnings(game: "Game", spent: list[int], changes: list[tuple[int, int]]) -> "list[list[Turning]]":
    """Each way to make at most two changes with the personal dice and clovers that are left over."""
    ways: list[list[Turning]] = [[]]
    for target, face in changes:
        payers = [die for die in game.own_dice() if game.faces[die] and die not in spent]
        payers += [BY_CLOVER + one for one in game.own_figures() if can_use_clover(game, one, target)]
        ways = [
            way + [(payer, target, face)]
            for way in ways
            for payer in payers
            if not way or way[0][0] != payer or (payer >= BY_CLOVER and game.clovers[payer - BY_CLOVER] > 1)
        ]
    return ways
