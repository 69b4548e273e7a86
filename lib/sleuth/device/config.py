"""A maker's choices. docs/settings.md lists them."""

import board
import digitalio

from sleuth.device.pins import PINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Config:
    def __init__(self) -> None:
        self.display = "SSD1306"
        self.rotation = 0
        self.report = 0  # print each screen's name and the free heap on serial
        self.seed = -1  # of the first game after power-on
        self.pins = PINS
        # The kind, key and value of each wrong line in settings.toml. It leaves its default in force.
        self.mistakes: list[tuple[str, str, str]] = []

    def pin(self, part: str) -> "Pin":
        return board_pin(self.pins[part])


def board_pin(name: str) -> "Pin":
    pin: Pin = getattr(board, name)
    return pin


def output_pin(name: str, high: bool) -> digitalio.DigitalInOut:
    pin = digitalio.DigitalInOut(board_pin(name))
    pin.switch_to_output(high)
    return pin
