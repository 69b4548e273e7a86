"""The screen as a part: finding it, sending it what changed, and bringing it back after a loose wire.

Adafruit's driver sets the controller up, and is then let go. A display that displayio still held would show
CircuitPython's console during a restart, and its refresh takes three times as long as the wire does.
"""

import time
from struct import pack_into

import busio
import displayio
from bitops import bit_transpose
from i2cdisplaybus import I2CDisplayBus

from sleuth.device.config import output_pin
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from digitalio import DigitalInOut

    from sleuth.device.config import Config

# Why there is no picture, as the number of beeps that say so.
NO_PULL_UPS = 2
NO_ANSWER = 3
WRONG_SETTING = 4
FILES_MISSING = 5

COLUMNS = 128
BANDS = 8  # of eight rows, which the datasheets call pages
LEAD = 7  # bytes kept free before a band's columns, for the commands that say where they go
_ADDRESSES = (0x3C, 0x3D)
_BUS_HZ = 400_000  # the SSD1306's limit
_OFF, _ON = b"\xae", b"\xaf"
_UPRIGHT, _TURNED = b"\xa1\xc8", b"\xa0\xc0"
_SSD1306_SETUP = b"\x20\x02\x8d\x14"  # addressing by bands, and its own high voltage


class Panel:
    """An SSD1306 or SH1106. A subclass supplies the wires; or give a `display` whose SPI bus will do."""

    margin = 0  # columns of the controller's RAM that lie left of the glass
    setup = b""  # what the controller forgets when its supply blinks

    def __init__(self, display: "BusDisplay | None" = None) -> None:
        self.display = display
        self.address = 0
        self.ready = False
        self._contrast = 0
        self._band = memoryview(bytearray(LEAD + COLUMNS))
        self._columns = self._band[LEAD:]
        self._shown: list[bytearray] = []  # each band, as the controller has it

    def open(self, warm: bool = False) -> int:
        """Become `ready` and return 0, or else return why not. A `warm` panel keeps its picture meanwhile."""
        self.ready = True
        self._shown = []
        return 0

    def answers(self) -> bool:
        return True

    def show(self, frame: displayio.Bitmap, lefts: "list[int]", rights: "list[int]") -> None:
        """Send what is new between these columns of each band. The first frame must be whole."""
        rows, columns = memoryview(frame), self._columns  # type: ignore[arg-type]
        fresh = not self._shown
        for band in range(BANDS):
            left, right = lefts[band], rights[band]
            if left < right:
                bit_transpose(rows[band * COLUMNS : band * COLUMNS + COLUMNS], columns)
                if fresh:
                    self._shown.append(bytearray(columns))
                    continue
                shown = self._shown[band]
                new = columns[left:right]
                if shown[left:right] != new:
                    while shown[left] == columns[left]:
                        left += 1
                    while shown[right - 1] == columns[right - 1]:
                        right -= 1
                    shown[lefts[band] : rights[band]] = new
                    self.send_band(band, self.margin + left, self._band[left : LEAD + right])
        if fresh:
            self.revive()

    def revive(self) -> None:
        """Set the controller up and send the picture again. It does no harm to one that never failed."""
        self.send(self.setup + bytes((0x81, self._contrast)))
        for band, shown in enumerate(self._shown):
            self._band[LEAD:] = shown
            self.send_band(band, self.margin, self._band)
        self.switch(True)

    def set_contrast(self, contrast: int) -> None:
        if contrast != self._contrast:
            self._contrast = contrast
            self.send(bytes((0x81, contrast)))

    def switch(self, on: bool) -> None:
        self.send(_ON if on else _OFF)

    def release(self, dark: bool = True) -> None:
        """Let go of the pins."""
        if dark and self.ready:
            self.switch(False)
        self.ready = False

    def send(self, commands: bytes, data: "bytes | memoryview" = b"") -> None:
        if self.display:
            for at, command in enumerate(commands, 1):
                self.display.bus.send(command, data if at == len(commands) else b"")

    def send_band(self, band: int, column: int, buffer: memoryview) -> None:
        """The columns start `LEAD` bytes into the buffer."""
        self.send(bytes((0xB0 | band, column & 15, 0x10 | column >> 4)), buffer[LEAD:])

    def choose(self, controller: str, rotation: int) -> None:
        sh1106 = controller == "SH1106"
        self.margin = 2 if sh1106 else 0
        self.setup = (_TURNED if rotation else _UPRIGHT) + (b"" if sh1106 else _SSD1306_SETUP)


class WiredPanel(Panel):
    """An OLED module on I2C."""

    def __init__(self, config: "Config") -> None:
        super().__init__()
        self.choose(config.display, config.rotation)
        self._config = config
        self._i2c: busio.I2C | None = None
        self._reset: DigitalInOut | None = None
        self._connected = False

    @seldom
    def open(self, warm: bool = False) -> int:
        config = self._config
        self.release()
        if config.display == "SSD1309" and not self._reset:  # it answers only after a reset pulse
            self._reset = output_pin(config.pins["RESET"], warm)
            time.sleep(0.001)
            self._reset.value = True
        try:
            self._i2c = i2c = busio.I2C(config.pin("SCL"), config.pin("SDA"), frequency=_BUS_HZ)
        except RuntimeError:
            return NO_PULL_UPS
        except ValueError:
            config.mistakes.append(("bus", config.pins["SDA"], config.pins["SCL"]))
            return WRONG_SETTING
        for self.address in _ADDRESSES:
            if self.answers():
                if not warm:
                    self._run_driver(i2c)
                return Panel.open(self)
        return NO_ANSWER

    def answers(self) -> bool:
        self._connected = True
        self._write(b"")
        return self._connected

    def revive(self) -> None:
        if self.answers():
            super().revive()

    def release(self, dark: bool = True) -> None:
        super().release(dark)
        displayio.release_displays()
        if self._i2c:
            self._i2c.deinit()
        self._i2c = None

    def send(self, commands: bytes, data: "bytes | memoryview" = b"") -> None:
        self._write(b"\0" + commands)

    def send_band(self, band: int, column: int, buffer: memoryview) -> None:
        # In one transfer: 0x80 leads a single command, and 0x40 all the data that follows.
        pack_into("7B", buffer, 0, 0x80, 0xB0 | band, 0x80, column & 15, 0x80, 0x10 | column >> 4, 0x40)
        self._write(buffer)

    def _write(self, data: "bytes | memoryview") -> None:
        """After a failure nothing is sent until the panel `answers` again: a stuck bus is slow to say so."""
        i2c = self._i2c
        if i2c and self._connected and i2c.try_lock():
            try:
                i2c.writeto(self.address, data)
            except (OSError, RuntimeError):
                self._connected = False
            finally:
                i2c.unlock()

    @seldom
    def _run_driver(self, i2c: busio.I2C) -> None:
        if self.margin:
            from adafruit_displayio_sh1106 import SH1106 as Driver
        else:  # the SSD1309 takes the SSD1306's commands
            from adafruit_displayio_ssd1306 import SSD1306 as Driver  # type: ignore[assignment]

        # Without auto_refresh=False, CircuitPython's own console would flash up.
        Driver(I2CDisplayBus(i2c, device_address=self.address), width=COLUMNS, height=64, auto_refresh=False)
        displayio.release_displays()
        self.switch(False)  # its RAM holds noise until the first frame
