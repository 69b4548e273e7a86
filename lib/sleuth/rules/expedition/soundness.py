"""Whether restored bytes make sense."""

from sleuth.rules.expedition.state import State


def is_sound(state: State) -> bool:
    return state.is_sound()
