"""Keeps collections of garbage short, and out of a player's way. What frees memory is `care/crossing.py`."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ON_A_BOARD = hasattr(gc, "mem_free")
_GROW_BYTES = 28 * 1024
_PEG_SLOTS = 8  # a piece that holds only its first 16 bytes counts as empty
# zlib works in 1,288 bytes and then frees them, so a piece of just that size can always be taken back.
_SPARE_BYTES = 1288
_SPARE_PIECES = 2  # the second is for what it inflates
_pegs: "list[list[None]]" = []
_rooms: "list[list[None]]" = []
_spare: "list[bytearray]" = []


def grow_heap() -> None:
    """CircuitPython adds to its heap only after a collection has failed, and a small heap collects often.

    Lists too large for the present heap get every piece added now. Each then shrinks in place to a peg, which
    stops its piece being given back.
    """
    try:
        while _ON_A_BOARD:
            _pegs.append([None] * 64 * (_GROW_BYTES // 4 // 64))  # in two steps, which copies faster
    except MemoryError:
        for peg in _pegs:
            _shrink(peg)


def hold_room(room: "list[None]") -> None:
    """Keep a list that code.py made before all else, and that so fills the start of the heap.

    The search for a free place starts there. With code in the way, making a tuple of five takes 0.2 ms and
    not 0.04. So the room stays shut while code loads, and is then opened for what each press makes.
    """
    _rooms[:] = [room]


def open_room() -> bool:
    """False if it is open already."""
    shut = bool(_rooms)
    if shut:
        _shrink(_rooms.pop())  # code.py still has it
    return shut


def _shrink(peg: "list[None]") -> None:
    peg.clear()
    peg.extend([None] * _PEG_SLOTS)


def sweep() -> int:
    """Collect garbage now, so that no press has to wait for it. Returns the free bytes; 0 on a desktop."""
    if _ON_A_BOARD:
        gc.collect()
    _take_spare()
    return int(gc.mem_free()) if _ON_A_BOARD else 0  # type: ignore[attr-defined]


def give_up_spare() -> bool:
    """False if it has gone already. `sweep` takes it back."""
    had = bool(_spare)
    _spare.clear()
    return had


def with_spare(work: "Callable[..., Any]", *arguments: object) -> "Any":  # noqa: ANN401
    """Do something that needs a large piece of a heap that may be cut into small ones."""
    try:
        return work(*arguments)
    except MemoryError:
        if not open_room() | give_up_spare():
            raise
    try:
        return work(*arguments)
    finally:
        _take_spare()  # at once, before something small that lasts comes to lie in the middle of it


def _take_spare() -> None:
    try:
        while len(_spare) < _SPARE_PIECES:
            _spare.append(bytearray(_SPARE_BYTES))
    except MemoryError:
        pass  # once this screen has gone, there will be room again
