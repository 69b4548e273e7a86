"""The conditions that a card, a choice or a hint can test."""

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.state import BACK, DONE, FLOOR, State
from sleuth.shedding import seldom


@seldom
def passes(state: State, test: "bytes | list[int]", figure: int) -> bool:
    """Whether every condition of a test holds for a figure."""
    for at in range(0, len(test), 3):  # noqa: SIM110 - a generator would cost one of the board's few frames
        if not holds(state, test[at], test[at + 1], test[at + 2], figure):
            return False
    return True


def holds(state: State, code: int, a: int, b: int, figure: int) -> bool:
    reverse = code >= codes.NOT
    code &= ~codes.NOT
    here = state.where[figure]
    if a == codes.HERE:
        a = here
    if code == codes.IF_READ:
        fact = state.journal[a] > 0
    elif code == codes.IF_HAS:
        fact = state.holders[a] == figure
    elif code == codes.IF_TEAM_HAS:
        fact = state.holders[a] < FLOOR
    elif code == codes.IF_LIES:
        fact = state.holders[a] == FLOOR + (here if b == codes.HERE else b)
    elif code == codes.IF_AT:
        fact = here == a
    elif code == codes.IF_NOTE:
        fact = state.notes[a] > 0
    elif code == codes.IF_DONE:
        fact = state.tasks[a] == DONE
    elif code == codes.IF_LAID:
        fact = state.sides[a] > 0
    elif code == codes.IF_FLIPPED:
        fact = state.sides[a] == BACK
    elif code == codes.IF_COUNT:
        fact = state.counters[a] >= b
    elif code == codes.IF_ACTIVE:
        cards = state.case.effect_cards
        fact = a in cards and state.timers[cards.index(a)] > 0
    else:
        fact = len(state.team) >= a
    return fact != reverse
