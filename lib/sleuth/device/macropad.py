"""The Adafruit MacroPad RP2040, held upright. It has everything on board, and runs from USB."""

import busio
import displayio

from sleuth.device.battery import Battery
from sleuth.device.buttons import Buttons
from sleuth.device.buzzer import Buzzer
from sleuth.device.config import board_pin, output_pin
from sleuth.device.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.config import Config
    from sleuth.device.device import Parts

KEYS = ("KEY2", "KEY5", "KEY4", "KEY6", "KEY12", "KEY10")  # up, down, left, right, A, B
_SPI_HZ = 4_000_000  # the SH1106's limit


def parts(config: "Config") -> "Parts":
    return (
        Buttons([board_pin(key) for key in KEYS]),
        Buzzer(board_pin("SPEAKER"), output_pin("SPEAKER_ENABLE", False)),
        _BuiltInPanel(config),
        Battery(),
    )


class _BuiltInPanel(Panel):
    """An SH1106 on SPI, which CircuitPython has set up. We take its pins over."""

    def __init__(self, config: "Config") -> None:
        super().__init__()
        self.choose("SH1106", config.rotation)
        displayio.release_displays()
        self._pins = [output_pin(name, True) for name in ("OLED_RESET", "OLED_CS", "OLED_DC")]
        self._spi = busio.SPI(board_pin("SCK"), board_pin("MOSI"))
        self._spi.try_lock()
        self._spi.configure(baudrate=_SPI_HZ)

    def send(self, commands: bytes, data: "bytes | memoryview" = b"") -> None:
        _, idle, is_data = self._pins
        idle.value = is_data.value = False
        self._spi.write(commands)
        is_data.value = True
        self._spi.write(data)
        idle.value = True
