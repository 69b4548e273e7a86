"""A Raspberry Pi Pico, wired as the pin table or settings.toml says."""

import analogio
import board
import digitalio

from sleuth.device.battery import Battery
from sleuth.device.buttons import Buttons
from sleuth.device.buzzer import Buzzer
from sleuth.device.config import board_pin
from sleuth.device.panel import WiredPanel
from sleuth.device.pins import BUTTONS
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.config import Config
    from sleuth.device.device import Parts


@seldom
def parts(config: "Config") -> "Parts":
    return (
        Buttons([config.pin(name) for name in BUTTONS]),
        Buzzer(config.pin("BUZZER")),
        WiredPanel(config),
        _battery(),
    )


@seldom
def _battery() -> Battery:
    if not hasattr(board, "VOLTAGE_MONITOR") or not hasattr(board, "VBUS_SENSE"):
        return Battery()
    return Battery(analogio.AnalogIn(board.VOLTAGE_MONITOR), digitalio.DigitalInOut(board_pin("VBUS_SENSE")))
