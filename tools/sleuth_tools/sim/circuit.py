"""The console's parts and wires, which outlast any one run of the firmware."""

from collections import deque
from dataclasses import dataclass, field

from sleuth.device.pins import BUTTONS, PINS
from sleuth_tools.sim.disk import Disk
from sleuth_tools.sim.flash import Nvm
from sleuth_tools.sim.oled import Oled

PICO = "raspberry_pi_pico"
MACROPAD = "adafruit_macropad_rp2040"
TICKS_PERIOD = 1 << 29
FIRST_TICK = TICKS_PERIOD - 65_536  # as on the board, where the counter wraps about a minute after power-on
_KEPT_TONES = 500


@dataclass
class Circuit:
    board: str = PICO
    wiring: dict[str, str] = field(default_factory=lambda: dict(PINS))
    oled: Oled = field(default_factory=Oled)
    address: int = 0x3C
    screen_plugged: bool = True  # unplugging it takes the bus's pull-ups away too
    nvm: Nvm | None = field(default_factory=Nvm)
    volts: float | None = None  # at VSYS; None means USB

    now_ms: int = 0
    grounded: set[str] = field(default_factory=set)
    edges: deque[tuple[str, bool, int]] = field(default_factory=deque)  # for keypad: pin, pressed, ticks
    hertz: int = 0
    tones: deque[int] = field(default_factory=lambda: deque(maxlen=_KEPT_TONES))
    blinks: int = 0
    sleep_memory: bytearray = field(default_factory=lambda: bytearray(256))
    wake_pins: list[str] | None = None  # set while in deep sleep
    woken: bool = False
    levels: dict[str, bool] = field(default_factory=dict)  # of the pins that are outputs
    disk: Disk = field(default_factory=Disk)
    piezo: bool = False  # a computer has a speaker, on which tunes sound best as they are written
    loudness: float = 0  # of the note that sounds, from 0 to 1

    @property
    def ticks(self) -> int:
        return (FIRST_TICK + self.now_ms) % TICKS_PERIOD

    def pin_of(self, button: str) -> str:
        if button.upper() not in BUTTONS:
            raise ValueError(f'no such button: "{button}"')
        return self.wiring[button.upper()]

    def set_button(self, button: str, pressed: bool) -> None:
        pin = self.pin_of(button)
        if pressed != (pin in self.grounded):
            self.grounded ^= {pin}
            self.edges.append((pin, pressed, self.ticks))
