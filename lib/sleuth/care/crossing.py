"""The one way that memory is freed: the program starts afresh on entering or leaving a game.

Only a restart frees a module's names, and it leaves a heap in one piece. The panel keeps its picture, the
saves are in flash, and the little else that must cross goes in a note.
"""

import json

from sleuth.device import sleep
from sleuth.screens.games import arrive
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.device import Device
    from sleuth.screens.console import Console

_MARK = b"["  # no bookmark starts with this
_MOST_SPOILT = 5


def is_crossing(note: bytes) -> bool:
    return note.startswith(_MARK)


@seldom
def cross(device: "Device", console: "Console", whatever_is_lost: bool = False) -> None:
    """Go where the console is bound: by a restart, unless that frees nothing, or RAM has an unsaved move."""
    assert console.bound_for
    (place, case), console.bound_for = console.bound_for, None
    device.buzzer.play([])  # loading would draw a note out
    if console.fresh or not sleep.keeps_notes() or not (whatever_is_lost or console.store.journal.safe):
        arrive(console, place, case)
        return
    device.panel.release(dark=False)
    if console.store.journal.behind:  # a tidy may be half done, which only a start with no note looks into
        sleep.restart(b"")
    note = [place, case, console.next_seed, console.named_rejects]
    sleep.restart(json.dumps(note + [console.spoilt[-_MOST_SPOILT:], device.buttons.hand_over()]).encode())


def land(device: "Device", console: "Console", note: bytes) -> None:
    """Carry on, in the new program."""
    fields = json.loads(note)
    place, case, console.next_seed, console.named_rejects, console.spoilt = fields[:5]
    device.buttons.take_over(fields[5])
    arrive(console, place, case)
