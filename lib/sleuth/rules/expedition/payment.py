"""Which dice pay for which action. The four detectives' abilities are mostly here."""

from sleuth.rules.expedition.codes import CASE, EASY, JOKER, KANGA, POT, ROO, SYMBOLS
from sleuth.rules.expedition.state import KANGA_DIE, NONE, ROO_DIE, SHARED
from sleuth.rules.expedition.table import Table
from sleuth.shedding import seldom

# What is wanted: a move, CASE for the case action, or a point's symbols.
MOVE = 0


def is_double(want: int) -> bool:
    return want & (want - 1) != 0


def usable_dice(table: Table, figure: int, want: int) -> list[int]:
    """The unused dice that a figure may spend on such an action, whatever they show."""
    if figure not in table.own_figures():  # only Pooh's pot reaches a friend, and never for a double point
        dice = [] if is_double(want) else [die for die in table.own_dice() if POT in table.case.faces(die)]
    else:
        dice = table.own_dice()
        if figure in (KANGA, ROO) and not (is_double(want) and table.where[KANGA] == table.where[ROO]):
            dice = [KANGA_DIE if figure == KANGA else ROO_DIE]
        if not table.shared_used:
            dice = dice + list(range(SHARED))
    return [die for die in dice if table.faces[die]]


def paying_faces(table: Table, figure: int, want: int) -> list[int]:
    """The faces with which one die pays alone, plainest first."""
    if figure not in table.own_figures():
        return [] if is_double(want) else [POT]
    if is_double(want):
        return [want]  # Piglet's pair
    if want == CASE:
        return [CASE, POT]
    if want == MOVE or table.ruled_by(EASY, want, table.where[figure]) != NONE:
        return [1, 2, 3, 4, 5, 6, 8, 16, 32, 64]
    return [want, POT, JOKER] + [want | other for other in (1, 2, 4) if other != want]


def covers(face: int, symbol: int) -> bool:
    """Whether a face can be one half of a double point. Piglet's pairs cannot: they pay alone."""
    return face in (POT, JOKER) or (face & symbol & SYMBOLS != 0 and not is_double(face))


def joins(one: int, other: int, want: int) -> bool:
    """Whether two faces together make a double point."""
    low = want & -want
    high = want - low
    return not one == other == POT and (
        (covers(one, low) and covers(other, high)) or (covers(one, high) and covers(other, low))
    )


def pays(table: Table, figure: int, want: int, dice: "list[int] | tuple[int, ...]") -> bool:
    usable = usable_dice(table, figure, want)
    if figure not in table.figures() or [die for die in dice if die not in usable]:
        return False
    faces = [table.faces[die] for die in dice]
    if len(dice) == 1:
        return faces[0] in paying_faces(table, figure, want)
    if len(dice) != 2 or not is_double(want) or dice[0] == dice[1] or max(dice) < SHARED:
        return False
    if (ROO_DIE if figure == KANGA else KANGA_DIE) in dice and min(dice) < SHARED:
        return False  # they may join their own two dice, but one cannot simply borrow the other's
    return joins(faces[0], faces[1], want)


@seldom
def can_turn(table: Table, die: int, target: int) -> bool:
    """Whether a personal die may be spent to turn another die."""
    own = table.own_dice()
    if die not in own or die == target or not (0 <= target < len(table.faces) and table.faces[target]):
        return False
    # With the pot, a friend does the turning, and so may turn a die of their own.
    return bool(table.faces[die]) and (target < SHARED or target in own or table.faces[die] == POT)


def can_use_clover(table: Table, figure: int, target: int) -> bool:
    if figure not in table.own_figures() or not table.clovers[figure]:
        return False
    own = [KANGA_DIE] if figure == KANGA else [ROO_DIE] if figure == ROO else table.own_dice()
    return (0 <= target < SHARED or target in own) and bool(table.faces[target])
