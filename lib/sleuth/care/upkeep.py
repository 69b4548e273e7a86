"""The chores between presses."""

from adafruit_ticks import ticks_diff, ticks_ms

from sleuth import late
from sleuth.screens.reader import Reader, pages_of
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.device import Device
    from sleuth.screens.console import Console
    from sleuth.widgets.stage import Stage

DIM_AFTER_MS = 30_000
SLEEP_AFTER_MS = 180_000
PAUSE_MS = 2000  # by now a child is reading, and not about to press
REDRAW_MS = 4000
WARN_AGAIN_MS = 600_000
_ROUND_MS = 250
_LULL_MS = 500  # chores take a few milliseconds, which a run of presses should not wait for
_SAVING_MS = 400  # long enough to read
_BRIGHTNESS = (12, 63, 140, 255)
_DIM = 2  # not 0, at which some modules show nothing at all


class Upkeep:
    """Time is added up round by round, so that no timer minds the tick counter's wrap."""

    def __init__(self, device: "Device", console: "Console", stage: "Stage") -> None:
        self.idle_ms = 0
        self.wants_redraw = False
        self.warning: Reader | None = None  # to be shown until the next press
        self._device = device
        self._console = console
        self._stage = stage
        self._last_round = ticks_ms()
        self._redrawn_ms = 0
        self._banner_ms = 0
        self._warned = False
        self._warned_ms = 0
        self._put_off = False  # a computer has the drive, or the heap is full: wait until room runs out
        self._connected = True  # the screen answered when last asked

    @property
    def sleepy(self) -> bool:
        return self.idle_ms >= SLEEP_AFTER_MS

    def pressed(self) -> None:
        self.idle_ms = self._redrawn_ms = self._banner_ms = 0

    def do_round(self) -> bool:
        """Do the chores if they are due. False if they were not."""
        elapsed = ticks_diff(ticks_ms(), self._last_round)
        if elapsed < _ROUND_MS:
            return False
        self._last_round = ticks_ms()
        self.idle_ms = min(self.idle_ms + elapsed, SLEEP_AFTER_MS)
        if self.idle_ms >= _LULL_MS and not self.sleepy:
            self._watch_wire(elapsed)
            self._watch_cells(elapsed)
            self._watch_flash(elapsed)
            self.set_brightness()
        return True

    def set_brightness(self) -> None:
        level = _DIM if self.idle_ms >= DIM_AFTER_MS else _BRIGHTNESS[self._console.store.settings.brightness]
        self._device.panel.set_contrast(level)

    def tidy(self) -> None:
        """Erase and rewrite nvm, with a word on the screen, unless the cells might fail half-way."""
        device, journal = self._device, self._console.store.journal
        try:
            if not device.battery.flat:
                self._put_off = not late.borrow(late.TIDYING).tidy(device, journal, self._announce)
        except MemoryError:
            if journal.behind:
                raise
            self._put_off = True

    def catch_up(self) -> "Reader | None":
        """Save a move that found no room. If that cannot be done, the screen to show in place of the move."""
        self.tidy()
        if not self._console.store.journal.behind:
            return None
        return self._notice("taken" if self._put_off else "unsaved")

    def _announce(self) -> None:
        stage = self._stage
        self._device.buzzer.play([])
        words = self._console.words("shell.care")["saving"]
        stage.draw(stage.view + [view.heading(words, 0, view.HEIGHT - view.LINE)])
        self._banner_ms = _SAVING_MS

    def _watch_flash(self, elapsed: int) -> None:
        journal = self._console.store.journal
        if self._banner_ms > 0:
            self._banner_ms -= elapsed
            self.wants_redraw |= self._banner_ms <= 0
        elif self._put_off:
            return
        elif journal.behind:
            self.wants_redraw |= not self._device.battery.flat  # which catches up
        elif self.idle_ms >= PAUSE_MS and journal.untidy:
            self.tidy()

    def _watch_wire(self, elapsed: int) -> None:
        """A blink of the screen's supply leaves it dark and cannot be detected, so pauses also revive it."""
        self._redrawn_ms += elapsed
        was_connected, self._connected = self._connected, self._device.panel.answers()
        if self._connected and (not was_connected or self._redrawn_ms >= REDRAW_MS):
            self._redrawn_ms = 0
            self._device.panel.revive()

    def _watch_cells(self, elapsed: int) -> None:
        journal = self._console.store.journal
        if not self._device.battery.is_low() or journal.behind:
            return
        self._warned_ms += elapsed
        if not self._warned or self._warned_ms >= WARN_AGAIN_MS:
            if not self._warned and journal.worth_tidying:
                self.tidy()  # now, while it is safe, to leave the most room for the cells' last hours
            self.warning = self._notice("low")
            self._warned = self.wants_redraw = True
            self._warned_ms = 0

    def _notice(self, words: str) -> Reader:
        console = self._console
        pages = pages_of(console.words("shell.care")[words], "", "battery_low", "low_battery")
        return Reader(console, "battery", console.art, pages)
