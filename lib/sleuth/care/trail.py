"""The way to a screen, as bytes: a landmark, the saves as they were there, and the presses since.

Games are deterministic, so walking the trail again leads to the very same screen. That one idea serves both
waking from deep sleep and the code on the fault screen. docs/save-format.md gives the layout.
"""

import struct

from sleuth.saves.journal import Journal
from sleuth.saves.patch import apply_patch, make_patch
from sleuth.screens.games import arrive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from sleuth.app import App
    from sleuth.screens.console import Console

VERSION = 2
_HEAD = "<BBIIB"  # version, landmark, the file of a case begun there, next seed, number of values
_HEAD_SIZE = 11
_VALUE = "<BH"  # key, length of patch
_VALUE_SIZE = 3
_NO_PRESS = 15  # fills the last byte after an odd number of presses


def write_trail(console: "Console", base: "dict[int, bytes]", keys: "Iterable[int]") -> bytes:
    """Of the saves, it holds those among `keys` that differ from `base`."""
    place, seed, values = console.landmark
    keys = [key for key in keys if values.get(key, b"") != base.get(key, b"")]
    data = struct.pack(_HEAD, VERSION, place, console.landmark_case, seed, len(keys))
    for key in keys:
        patch = make_patch(base.get(key, b""), values.get(key, b""))
        data += struct.pack(_VALUE, key, len(patch)) + patch
    presses = bytes(console.trail) + bytes((_NO_PRESS,))
    return data + bytes([presses[at] << 4 | presses[at + 1] for at in range(0, len(presses) - 1, 2)])


def saves_of(data: bytes, base: "dict[int, bytes]") -> "tuple[Journal, int]":
    """The saves at a trail's landmark, and where its presses start."""
    version, _, _, _, count = struct.unpack_from(_HEAD, data)
    if version != VERSION:
        raise ValueError("a trail from another firmware")
    journal = Journal(None)
    journal.values = base.copy()
    at = _HEAD_SIZE
    for _ in range(count):
        key, size = struct.unpack_from(_VALUE, data, at)
        at += _VALUE_SIZE + size
        journal.values[key] = apply_patch(journal.get(key), data[at - size : at])
    return journal, at


def walk_trail(app: "App", data: bytes, base: "dict[int, bytes]") -> None:
    """Replay without drawing. The console is left with saves in RAM, so that flash is never touched."""
    console = app.console
    journal, at = saves_of(data, base)
    _, place, case, console.next_seed, _ = struct.unpack_from(_HEAD, data)
    console.store.open(journal)
    arrive(console, place, case)
    _run_on(app)
    for pair in data[at:]:
        for press in (pair >> 4, pair & 15):
            if press != _NO_PRESS:
                console.press(press)
                _run_on(app)


def _run_on(app: "App") -> None:
    console = app.console
    while console.actions or console.bound_for or app.screen.frame_ms:
        if console.actions:
            app.settle()
        elif console.bound_for:
            (place, case), console.bound_for = console.bound_for, None
            arrive(console, place, case)
        else:
            app.screen.step()
