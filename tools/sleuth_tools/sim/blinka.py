"""Makes Blinka's displayio behave as the board's does."""

import sys
import threading
from collections.abc import Callable
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from sleuth_tools.sim.chips import I2C, Pin, Socket


class Drawing:
    """For programs that let frames wait. None does: each is painted and sent at once."""

    lazy = False
    owed: Callable[[], object] = staticmethod(lambda: None)

    @classmethod
    def catch_up(cls) -> None:
        """There is never anything to do."""


def match_the_board() -> None:
    # Importing displayio starts a thread to refresh by itself, which we never want and a browser cannot give.
    thread: Any = threading.Thread  # not with unittest.mock, which takes a browser 0.4 s to import
    start, thread.start = thread.start, lambda _: None
    try:
        displayio: Any = import_module("displayio")
    finally:
        thread.start = start
    busdisplay: Any = import_module("busdisplay")
    bus: Any = import_module("i2cdisplaybus")
    busdisplay.time = bus.time = SimpleNamespace(
        sleep=_pass_time, monotonic=lambda: Socket.circuit.now_ms / 1000
    )
    bitmaps = import_module("sleuth_tools.sim.bitmaps")
    bitmaptools: Any = import_module("bitmaptools")
    displayio.Bitmap = bitmaps.Bitmap
    bitmaptools.blit, bitmaptools.fill_region = bitmaps.blit, bitmaps.fill_region


def built_in_display() -> object:
    """The MacroPad's SH1106, which CircuitPython has set up before code.py runs."""
    displayio: Any = sys.modules["displayio"]
    if not displayio.displays:
        wiring = Socket.circuit.wiring
        i2c = I2C(Pin(wiring["SCL"]), Pin(wiring["SDA"]))
        bus = sys.modules["i2cdisplaybus"].I2CDisplayBus(i2c, device_address=Socket.circuit.address)
        import_module("adafruit_displayio_sh1106").SH1106(
            bus, width=128, height=64, colstart=2, auto_refresh=False
        )
    return displayio.displays[0]


def _pass_time(seconds: float) -> None:
    Socket.circuit.now_ms += round(seconds * 1000)
