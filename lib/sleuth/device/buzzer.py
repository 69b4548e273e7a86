"""Plays tunes without ever making anything wait."""

import pwmio
from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut
    from microcontroller import Pin

_HALF = 0x8000
_QUIET = 0x0A00  # pulses this narrow are about 18 dB down
_PIEZO_HZ = 4200  # it is loudest at 4 kHz, and far quieter where tunes are written
_MOST_LIFT = 4  # two octaves: more would make a low voice and a high one alike
_LOWEST_HZ = 100
_HIGHEST_HZ = 5000


class Buzzer:
    @seldom
    def __init__(self, pin: "Pin", amplifier: "DigitalInOut | None" = None) -> None:
        self.playing = False
        self.sounding = False  # playing a note, not a rest
        self.piezo = amplifier is None  # a speaker plays tunes as they are written
        self.pwm = pwmio.PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)
        self.amplifier = amplifier
        self._tune: list[int] = []
        self._next = 0
        self._due = 0
        self._lift = 1
        self._duty = _HALF

    def play(self, tune: "list[int]", quiet: bool = False) -> None:
        """Start a tune of hertz and milliseconds in turn, in place of any other. [] is silence."""
        self._tune = tune
        self._next = 0
        self._duty = _QUIET if quiet else _HALF
        top = max(tune[::2]) if tune and self.piezo else _PIEZO_HZ
        self._lift = _MOST_LIFT if top * _MOST_LIFT <= _PIEZO_HZ else 2 if top * 2 <= _PIEZO_HZ else 1
        self._advance()

    def update(self) -> None:
        if self.playing and ticks_diff(ticks_ms(), self._due) >= 0:
            self._advance()

    def _advance(self) -> None:
        at = self._next
        self.playing = at + 1 < len(self._tune)
        self.sounding = self.playing and _LOWEST_HZ <= self._tune[at] <= _HIGHEST_HZ
        self.pwm.duty_cycle = 0
        if self.sounding:
            self.pwm.frequency = self._tune[at] * self._lift
            self.pwm.duty_cycle = self._duty
        if self.playing:
            self._due = ticks_add(ticks_ms(), self._tune[at + 1])
            self._next += 2
        if self.amplifier:
            self.amplifier.value = self.playing
