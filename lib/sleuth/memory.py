"""Keeps collections of garbage short, and out of a player's way. What frees memory is `care/crossing.py`."""

import gc

_ON_A_BOARD = hasattr(gc, "mem_free")
_GROW_BYTES = 28 * 1024
_PEG_SLOTS = 8  # a piece that holds only its first 16 bytes counts as empty
_pegs: "list[list[None]]" = []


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
            peg.clear()
            peg.extend([None] * _PEG_SLOTS)


def sweep() -> int:
    """Collect garbage now, so that no press has to wait for it. Returns the free bytes; 0 on a desktop."""
    if not _ON_A_BOARD:
        return 0
    gc.collect()
    return int(gc.mem_free())  # type: ignore[attr-defined]
