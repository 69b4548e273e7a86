"""Whether restored bytes make sense."""

from sleuth.rules.expedition.state import ASKING, BACK, BOX, FLOOR, NONE, ORDER, SHARED, TOKEN, State


def is_sound(state: State) -> bool:
    """Whether every number names something that this case and team have."""
    case = state.case
    places = len(state.sides)
    figures = state.figures()
    stack = case.stack(len(state.team))
    for card, mark in enumerate(state.marks):
        if places < mark & TOKEN < TOKEN or (mark & ASKING and card not in case.questions):
            return False
    for die, face in enumerate(state.faces):
        if face and face not in case.faces(die):
            return False
    for slot, timer in enumerate(state.timers):
        if timer and state.owners[slot] not in figures:
            return False
    read = sorted([entry & ORDER for entry in state.journal if entry])
    return (
        read == list(range(1, len(read) + 1))
        and max(state.sides + state.tasks) <= BACK
        and all(state.where[figure] < places and state.sides[state.where[figure]] for figure in figures)
        and all(held in figures or FLOOR <= held < FLOOR + places or held >= BOX for held in state.holders)
        and state.asker in figures
        and state.free_mover in figures + [NONE]
        and state.waiting in stack + [NONE]
        and (
            state.ending < len(case.stars)
            or (state.ending == NONE and state.event < len(stack) + (state.waiting != NONE))
        )
        and bool(state.shared_used or any(state.faces[:SHARED]))
    )
