"""Finds out which board this is, and holds its parts."""

import os

import board
import microcontroller

from sleuth import late
from sleuth.device import pico
from sleuth.device.clock import divider_and_settings
from sleuth.device.config import Config, output_pin
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.battery import Battery
    from sleuth.device.buttons import Buttons
    from sleuth.device.buzzer import Buzzer
    from sleuth.device.panel import Panel

    Parts = tuple[Buttons, Buzzer, Panel, Battery]

# Each board's file, by CircuitPython's name for it. Any other is taken to be wired as a Pico.
_BOARDS = {"adafruit_macropad_rp2040": "sleuth.device.macropad"}
_SLOW_NAP_SECONDS = 0.009  # the most that it delays a press. CircuitPython 10 spins through the end of each
_SLOW_RESTS = 9  # a round of chores is then due


class Device:
    @seldom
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
        self._clock = divider_and_settings()

    def rest(self, still: bool) -> None:
        """Wait a little for a press. While the picture is `still`, wait longer, on a slow clock."""
        buttons = self.buttons
        if not still or self.buzzer.playing or buttons.timing or not self.battery.on_cells:
            buttons.rest()
            return
        divider, full, slow = self._clock
        try:
            divider[0:4] = slow
            for _ in range(_SLOW_RESTS):
                if buttons.rest(_SLOW_NAP_SECONDS) or self.battery.on_usb:  # USB needs the full clock
                    break
        finally:
            divider[0:4] = full

    def first_seed(self) -> int:
        return self.config.seed if self.config.seed >= 0 else int.from_bytes(os.urandom(4), "little") >> 2


@seldom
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
