"""Watches the cells. The RP2040 reports no brownout, so this is the only warning there is."""

from adafruit_debouncer import Debouncer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn
    from digitalio import DigitalInOut

LOW_MV = 3300  # 1.1 V a cell: an hour or two of play is left
FLAT_MV = 2900  # below this the cells may sag in mid-erase; the Pico itself runs down to 1.8 V
_LEAST_MV = 1500  # no Pico runs on less, so the pin is not watching the cells, as on a Pico W
_DIODE_MV = 250
_FULL_SCALE_MV = 3 * 3300  # the monitor pin sees a third of VSYS
_SETTLE_SECONDS = 1.5  # a bright page or a note makes tired cells dip for a moment


class Battery:
    """A board with no monitor pin runs from USB."""

    def __init__(self, monitor: "AnalogIn | None" = None, usb_sense: "DigitalInOut | None" = None) -> None:
        self._monitor = monitor
        self.usb_sense = usb_sense
        self._low = Debouncer(lambda: self._below(LOW_MV), _SETTLE_SECONDS)

    @property
    def on_usb(self) -> bool:
        return self.usb_sense is None or self.usb_sense.value

    @property
    def on_cells(self) -> bool:
        """Neither this nor `on_usb` is true of a board that cannot tell."""
        return not self.on_usb and self.millivolts >= _LEAST_MV

    @property
    def millivolts(self) -> int:
        """At the cells. It means nothing on USB."""
        return self._monitor.value * _FULL_SCALE_MV // 65535 + _DIODE_MV if self._monitor else 0

    @property
    def flat(self) -> bool:
        return self._below(FLAT_MV)

    def is_low(self) -> bool:
        """Call it regularly: only a lasting drop counts."""
        self._low.update()
        return self._low.value

    def _below(self, millivolts: int) -> bool:
        return not self.on_usb and _LEAST_MV <= self.millivolts < millivolts
