"""Finds out which board this is, and holds its parts."""

import os

import board
import microcontroller

from sleuth import late
from sleuth.device import pico
from sleuth.device.config import Config, output_pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.battery import Battery
    from sleuth.device.buttons import Buttons
    from sleuth.device.buzzer import Buzzer
    from sleuth.device.panel import Panel

    Parts = tuple[Buttons, Buzzer, Panel, Battery]

# Each board's file, by CircuitPython's name for it. Any other is taken to be wired as a Pico.
_BOARDS = {"adafruit_macropad_rp2040": "sleuth.device.macropad"}


class Device:
    def __init__(self, code_path: str) -> None:
        """The drive is the folder that code.py lies in."""
        self.drive = code_path.rpartition("/")[0]
        self.config = _config(self.drive)
        self.board_name: str = board.board_id
        parts = late.load(_BOARDS[self.board_name]).parts if self.board_name in _BOARDS else pico.parts
        own: Parts = parts(self.config)
        self.buttons, self.buzzer, self.panel, self.battery = own
        self.nvm = microcontroller.nvm
        self.led = output_pin("LED", False)

    def first_seed(self) -> int:
        return self.config.seed if self.config.seed >= 0 else int.from_bytes(os.urandom(4), "little") >> 2


def _config(drive: str) -> Config:
    config = Config()
    try:
        with open(drive + "/settings.toml", "rb") as file:
            if file.seek(0, 2):  # CircuitPython makes an empty one
                file.seek(0)
                late.borrow(late.SETTINGS_FILE).read_settings(file, config)
    except OSError:
        pass  # no file, no choices
    return config
