"""Turns six switches into presses.

`keypad` scans from an interrupt, so a tap in the middle of a redraw still counts. A press counts on its first
edge, for speed, and bounce is told from a new press by how long the switch was open.
"""

import time

import keypad
import microcontroller
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from sleuth.presses import MENU, A, B
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

NONE = -1
_SCAN_SECONDS = 0.001
_NAP_SECONDS = 0.002  # CircuitPython 10 spins through anything shorter
_NAPS = 3  # notes and animations are timed to within this many
_BOUNCE_MS = 20
_HOLD_SECONDS = 0.6
_REPEAT_AFTER_MS = 500
_REPEAT_MS = 140
_MOST_HANDED = 8
_MOST_REPEATS = 60  # then it is a pillow, not a finger


class Buttons:
    @seldom
    def __init__(self, pins: "list[Pin]") -> None:
        self.pins = pins
        self.down = [False] * len(pins)
        self._keys = keypad.Keys(pins, value_when_pressed=False, interval=_SCAN_SECONDS)
        self._made_at = ticks_ms()
        self._keys.reset()  # or a button that is down already would never be told of
        self._waiting: list[int] = []  # presses that the program before this one left
        self._event = keypad.Event()
        self._changed_at = [ticks_add(ticks_ms(), -1000)] * len(pins)
        # While B is down and is neither a tap nor a hold yet. Each press gets its own: one that is polled
        # between redraws can miss a release, and would take two taps for one hold.
        self._b_hold: Debouncer | None = None
        self._repeating = NONE
        self._repeats = 0
        self._repeat_at = 0

    @property
    def timing(self) -> bool:
        """Whether a press may come with no new edge: a repeat, a hold, or one that was handed over."""
        return bool(self._waiting or self._b_hold) or (self._repeating != NONE and self.down[self._repeating])

    def poll(self) -> int:
        """The next press, or NONE."""
        if self._waiting:
            return self._waiting.pop(0)
        event, events = self._event, self._keys.events
        while events:
            # keypad's queue has no lock. A bounce in mid-read would leave it an event behind for good.
            microcontroller.disable_interrupts()
            events.get_into(event)
            microcontroller.enable_interrupts()
            press = self._take(event.key_number, event.pressed, event.timestamp)
            if press != NONE:
                return press
        if self._b_hold and self.down[B]:
            self._b_hold.update()
            if self._b_hold.rose:
                self._b_hold = None
                return MENU
        return NONE if self._repeating == NONE else self._repeat()

    def rest(self, seconds: float = _NAP_SECONDS) -> bool:
        """Let the processor idle for a few naps this long. True as soon as a button has moved."""
        events = self._keys.events
        for _ in range(_NAPS):
            if events:
                return True
            time.sleep(seconds)
        return False

    def discard(self) -> bool:
        """Forget presses so far, such as the one that woke the console. True if a button is still down."""
        while self.poll() != NONE:
            pass
        self._b_hold = None
        self._repeating = NONE
        return any(self.down)

    @seldom
    def hand_over(self) -> "list[list[int]]":
        """For `take_over`: the presses that nobody has taken, and the buttons that are still down."""
        presses = []
        while (press := self.poll()) != NONE:
            presses.append(press)
        presses += [B] if self._b_hold else []
        return [presses[:_MOST_HANDED], [key for key, down in enumerate(self.down) if down]]

    def take_over(self, handed: "list[list[int]]") -> None:
        """Carry on from before a restart. A button that was down then is no new press; any other is."""
        self._waiting = handed[0]
        for key in handed[1]:
            self._changed_at[key] = self._made_at

    def release(self) -> None:
        self._keys.deinit()

    def _take(self, key: int, pressed: bool, now: int) -> int:
        # After days of stillness the difference can wrap and look negative.
        steady = not 0 <= ticks_diff(now, self._changed_at[key]) < _BOUNCE_MS
        self._changed_at[key] = now
        self.down[key] = pressed
        if not steady:
            return NONE
        if key == B:
            tapped = self._b_hold is not None and not pressed
            self.down[B] = False  # a debouncer takes its first reading as settled
            self._b_hold = Debouncer(lambda: self.down[B], _HOLD_SECONDS) if pressed else None
            self.down[B] = pressed
            return B if tapped else NONE
        if not pressed:
            return NONE
        self._repeating = NONE if key == A else key
        self._repeats = 0
        self._repeat_at = ticks_add(now, _REPEAT_AFTER_MS)
        return key

    def _repeat(self) -> int:
        if ticks_diff(ticks_ms(), self._repeat_at) >= 0:
            self._repeat_at = ticks_add(ticks_ms(), _REPEAT_MS)
            self._repeats += 1
            if self.down[self._repeating] and self._repeats <= _MOST_REPEATS:
                return self._repeating
            self._repeating = NONE
        return NONE
