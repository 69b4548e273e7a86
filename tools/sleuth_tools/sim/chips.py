"""The classes of CircuitPython's hardware modules, acting on whichever circuit is switched on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.disk import Handle

_USB_VOLTS = 4.7


class DeepSleep(BaseException):
    """Ends the program, as deep sleep does on the board."""


class Restart(BaseException):
    """Ends the program, which CircuitPython then starts again."""


class Socket:
    """Modules are imported once, so they reach the circuit through here. One console runs at a time."""

    circuit = Circuit()


class Pin(str):
    __slots__ = ()


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0


class Keys:
    def __init__(self, pins: Sequence[Pin], *, value_when_pressed: bool, interval: float) -> None:
        self.events = self
        self._pins = list(pins)
        Socket.circuit.edges.clear()

    def reset(self) -> None:
        """Only this tells of a key that was down from the start."""
        circuit = Socket.circuit
        circuit.edges.extend((pin, True, circuit.ticks) for pin in sorted(circuit.grounded))

    def __bool__(self) -> bool:
        """Whether an event waits. Edges on pins that are not ours are never seen."""
        edges = Socket.circuit.edges
        while edges and edges[0][0] not in self._pins:
            edges.popleft()
        return bool(edges)

    def get_into(self, event: Event) -> bool:
        if not self:
            return False
        pin, event.pressed, event.timestamp = Socket.circuit.edges.popleft()
        event.key_number = self._pins.index(Pin(pin))
        return True

    def deinit(self) -> None:
        self._pins = []


class I2C:
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        circuit = Socket.circuit
        # On the RP2040 each bus has its SDA on every fourth pin, and its SCL on the pins after those.
        if int(sda[2:]) % 2 or (int(scl[2:]) - int(sda[2:])) % 4 != 1:
            raise ValueError("Invalid pins")
        if not circuit.screen_plugged or {scl, sda} != {circuit.wiring["SCL"], circuit.wiring["SDA"]}:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._crossed = scl != circuit.wiring["SCL"]
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def probe(self, address: int) -> bool:
        return Socket.circuit.screen_plugged and address == Socket.circuit.address and not self._crossed

    def writeto(self, address: int, buffer: bytes) -> None:
        if not self.probe(address):
            raise OSError(19, "No such device")
        Socket.circuit.oled.write(bytes(buffer))

    def deinit(self) -> None:
        self.unlock()


class SPI:
    """The MacroPad's, which leads to its screen."""

    def __init__(self, clock: Pin, mosi: Pin) -> None:
        self._locked = False

    def try_lock(self) -> bool:
        self._locked = True
        return True

    def configure(self, *, baudrate: int) -> None:
        self._baudrate = baudrate

    def write(self, buffer: bytes) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        levels = Socket.circuit.levels
        if levels["OLED_RESET"] and not levels["OLED_CS"]:
            Socket.circuit.oled.write((b"\x40" if levels["OLED_DC"] else b"\0") + buffer)


class PWMOut:
    def __init__(
        self, pin: Pin, *, duty_cycle: int, frequency: int, variable_frequency: bool = False
    ) -> None:
        self.frequency = frequency
        self._wired = pin == Socket.circuit.wiring["BUZZER"]
        self.duty_cycle = duty_cycle

    def deinit(self) -> None:
        self.duty_cycle = 0

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, value: int) -> None:
        circuit = Socket.circuit
        self._duty_cycle = value
        circuit.hertz = self.frequency if value and self._wired else 0
        circuit.loudness = math.sin(math.pi * value / 0x10000)
        if circuit.hertz:
            circuit.tones.append(circuit.hertz)


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self._pin = pin
        self._value = False

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value

    @property
    def value(self) -> bool:
        return Socket.circuit.volts is None if self._pin == "VBUS_SENSE" else self._value

    @value.setter
    def value(self, value: bool) -> None:
        Socket.circuit.blinks += self._pin == "LED" and value and not self._value
        self._value = Socket.circuit.levels[self._pin] = value

    def deinit(self) -> None:
        self._value = False


@dataclass
class AnalogIn:
    pin: Pin

    @property
    def value(self) -> int:
        volts = Socket.circuit.volts
        return round((_USB_VOLTS if volts is None else volts) / 3 / 3.3 * 65535)


@dataclass
class PinAlarm:
    pin: Pin
    value: bool
    pull: bool


def address_range(*, start: int, length: int) -> Handle:
    """Of all the chip's memory, only open files are modelled."""
    return Socket.circuit.disk.handles[start]


def reload() -> NoReturn:
    raise Restart


def exit_and_deep_sleep_until_alarms(*alarms: PinAlarm) -> NoReturn:
    Socket.circuit.wake_pins = [alarm.pin for alarm in alarms]
    raise DeepSleep
