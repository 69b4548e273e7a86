"""With no picture to show, beep and blink why. docs/settings.md lists the codes."""

import terminalio
from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from displayio import Bitmap

from sleuth import late
from sleuth.care.upkeep import SLEEP_AFTER_MS
from sleuth.device import sleep
from sleuth.device.panel import BANDS, FILES_MISSING
from sleuth.widgets.view import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.device import Device

_BEEP = [2000, 200, 0, 250]
_GROUP_MS = 4000
_CONTRAST = 140
# These cannot come from the console's pack: it may be the very file that is missing.
_CAUSES = {
    2: "no pull-ups on the screen's wires",
    3: "no screen answers",
    4: "a wrong value in settings.toml",
    5: "files are missing or damaged: run sleuth install",
}
_ON_SCREEN = "Some of my files\nare missing. Run\nsleuth install"


class Distress:
    def __init__(self, device: "Device", trouble: int) -> None:
        self.trouble = trouble
        self._device = device
        self._groups = 0
        self._retried = True
        self._due = ticks_ms()

    def tick(self) -> bool:
        """True when it is time to try starting again."""
        device = self._device
        device.buttons.discard()
        device.buzzer.update()
        device.led.value = device.buzzer.sounding
        if ticks_diff(ticks_ms(), self._due) < 0:
            return False
        # A wire may have been mended. Files change only through a computer, which restarts us by itself.
        if not self._retried and self.trouble != FILES_MISSING:
            self._retried = True
            return True
        self._retried = False
        self._due = ticks_add(ticks_ms(), _GROUP_MS)
        self._groups += 1
        if self._groups * _GROUP_MS > SLEEP_AFTER_MS:
            self._give_up()
        else:
            self._signal()
        return False

    def _signal(self) -> None:
        device = self._device
        print("sleuth: code", self.trouble, _CAUSES[self.trouble], *device.config.mistakes[:1])
        if self._groups == 1 and device.panel.ready:
            frame = Bitmap(WIDTH, HEIGHT, 2)
            late.load(late.BIG_LETTERS).paint_label(frame, terminalio.FONT, 4, 6, _ON_SCREEN, 1)
            device.panel.set_contrast(_CONTRAST)
            device.panel.show(frame, [0] * BANDS, [WIDTH] * BANDS)
        device.buzzer.play(_BEEP * self.trouble)

    def _give_up(self) -> None:
        device = self._device
        device.panel.release()
        if sleep.can_sleep(device):
            sleep.sleep_deeply(device)
