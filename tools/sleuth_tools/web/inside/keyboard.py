"""Types on the console's spelling screens, with the presses that a player would make."""

from sleuth_tools.sim.simulator import Simulator

_MOST_TURNS = 200


def is_spelling(simulator: Simulator) -> bool:
    return bool(simulator.awake) and "Speller" in (it.__name__ for it in type(_screen(simulator)).__mro__)


def type_key(simulator: Simulator, key: str) -> None:
    """`key` is a letter, "Backspace" or "Enter". A letter that the screen does not offer changes nothing."""
    if not is_spelling(simulator):
        return
    length = len(simulator.selected or "")
    if key == "Enter":
        for _ in range(length - _place(simulator)):
            simulator.press("right")
        simulator.press("a")
    elif key == "Backspace":
        if _place(simulator):
            simulator.press("left")
            _turn_to(simulator, " ")
    elif _place(simulator) < length and _turn_to(simulator, key):
        simulator.press("right")


def _turn_to(simulator: Simulator, letter: str) -> bool:
    def shown() -> str:
        return (simulator.selected or "")[_place(simulator)].casefold()

    first = shown()
    for _ in range(_MOST_TURNS):
        if shown() == letter.casefold():
            return True
        simulator.press("up")
        if shown() == first:
            break
    return False


def _screen(simulator: Simulator) -> object:
    return simulator.awake and simulator.awake.screen


def _place(simulator: Simulator) -> int:
    return int(getattr(_screen(simulator), "at", 0))
