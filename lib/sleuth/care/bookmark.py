"""Brings back the same screen after deep sleep or a reload, both of which start the program again."""

import binascii

from sleuth.care.trail import VERSION, walk_trail, write_trail
from sleuth.device import sleep
from sleuth.saves.journal import KEYS
from sleuth.screens.console import HOME, MOST_PRESSES
from sleuth.widgets.view import readable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.app import App
    from sleuth.screens.console import Console

_LEAD = 5  # where to go if the trail cannot be followed, then a checksum of where it should end


def leave_bookmark(console: "Console") -> None:
    sitting = console.sitting
    note = bytes((sitting.pack.label.game if sitting and sitting.playing else HOME,))
    if console.stack and not console.bound_for and len(console.trail) <= MOST_PRESSES:
        whole = note + _likeness(console) + write_trail(console, console.store.journal.values, range(KEYS))
        note = whole if len(whole) <= sleep.MOST_NOTE_BYTES else note
    sleep.leave_note(note)


def follow_bookmark(app: "App", note: bytes) -> None:
    """If the trail ends anywhere else, as it may once packs have changed, carry on from the save instead."""
    console = app.console
    journal, seed = console.store.journal, console.next_seed
    arrived = False
    try:
        if note[_LEAD : _LEAD + 1] == bytes((VERSION,)):
            walk_trail(app, note[_LEAD:], journal.values)
            walked = console.store.journal
            same_saves = all(walked.get(key) == journal.get(key) for key in range(KEYS))
            arrived = same_saves and _likeness(console) == note[1:_LEAD]
    finally:
        console.store.open(journal)
        console.tune = ""
    if not arrived:
        console.next_seed = seed
        console.cross(note[0])
    app.device.buttons.discard()  # the waking press only wakes


def _likeness(console: "Console") -> bytes:
    screen = console.stack[-1]
    return binascii.crc32("\n".join([screen.name] + readable(screen.view())).encode()).to_bytes(4, "little")
