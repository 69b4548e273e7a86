"""Puts stand-ins for CircuitPython's hardware modules where `import` finds them."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType, SimpleNamespace

from sleuth_tools.sim import chips
from sleuth_tools.sim.chips import Pin, Socket
from sleuth_tools.sim.circuit import MACROPAD

_PICO_PINS = {*(f"GP{number}" for number in range(29)), "LED", "VOLTAGE_MONITOR", "VBUS_SENSE"}
_MACROPAD_PINS = {*(f"KEY{number}" for number in range(1, 13)), "LED", "SPEAKER", "SPEAKER_ENABLE"}
_MACROPAD_PINS |= {"SCK", "MOSI", "OLED_RESET", "OLED_CS", "OLED_DC"}


@cache
def install() -> None:
    """Must come before any import of displayio or of the firmware's device, widgets or app."""
    _add("board", _board_attribute)
    _add(
        "microcontroller",
        _live(nvm=lambda: Socket.circuit.nvm),
        cpu=SimpleNamespace(reset_reason="POWER_ON"),
        ResetReason=SimpleNamespace(WATCHDOG="WATCHDOG"),
        watchdog=SimpleNamespace(timeout=0, mode=None),
        Pin=Pin,
        disable_interrupts=lambda: None,
        enable_interrupts=lambda: None,
    )
    _add("watchdog", WatchDogMode=SimpleNamespace(RESET="RESET"))
    _add(
        "supervisor",
        ticks_ms=lambda: Socket.circuit.ticks,
        reload=chips.reload,
        runtime=SimpleNamespace(run_reason="STARTUP"),
        RunReason=SimpleNamespace(STARTUP="STARTUP"),
    )
    _add("micropython", const=lambda value: value)
    _add("busio", I2C=chips.I2C, SPI=chips.SPI)
    _add("digitalio", DigitalInOut=chips.DigitalInOut)
    _add("analogio", AnalogIn=chips.AnalogIn)
    _add("pwmio", PWMOut=chips.PWMOut)
    _add("memorymap", AddressRange=chips.address_range)
    _add(
        "storage",
        getmount=lambda path: Socket.circuit.disk,
        remount=lambda path, readonly: Socket.circuit.disk.remount(readonly),
    )
    _add("keypad", Keys=chips.Keys, Event=chips.Event)
    _add(
        "alarm",
        _live(
            sleep_memory=lambda: Socket.circuit.sleep_memory, wake_alarm=lambda: Socket.circuit.woken or None
        ),
        pin=SimpleNamespace(PinAlarm=chips.PinAlarm),
        exit_and_deep_sleep_until_alarms=chips.exit_and_deep_sleep_until_alarms,
    )
    import_module("sleuth_tools.sim.blinka").match_the_board()
    _add("bitops", bit_transpose=import_module("sleuth_tools.sim.bitmaps").bit_transpose)


def _add(name: str, look_up: Callable[[str], object] | None = None, **members: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members, **({"__getattr__": look_up} if look_up else {}))


def _live(**getters: Callable[[], object]) -> Callable[[str], object]:
    def look_up(name: str) -> object:
        if name not in getters:
            raise AttributeError(name)
        return getters[name]()

    return look_up


def _board_attribute(name: str) -> object:
    board = Socket.circuit.board
    if name == "board_id":
        return board
    if board == MACROPAD and name == "DISPLAY":
        return import_module("sleuth_tools.sim.blinka").built_in_display()
    if name not in (_MACROPAD_PINS if board == MACROPAD else _PICO_PINS):
        raise AttributeError(name)
    return Pin(name)
