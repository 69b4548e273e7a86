"""Deep sleep and restarts, which end the program, and the 256 bytes that outlive it."""

import binascii

import supervisor

from sleuth import late

try:
    import alarm
except ImportError:  # the Pico 2's CircuitPython has none, so there the screen goes off and the clock slows
    _HAS_ALARM = False
else:
    _HAS_ALARM = True

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.device import Device

_LEAD = 5  # the note's length, then its CRC-32
MOST_NOTE_BYTES = 256 - _LEAD


def woken() -> bool:
    """Whether a button or USB started the program, and not the power switch."""
    return _HAS_ALARM and alarm.wake_alarm is not None


def keeps_notes() -> bool:
    """A board that cannot, as the Pico 2, has RAM for every game at once."""
    return _HAS_ALARM


def restart(note: bytes) -> None:
    """Start code.py again, with an empty heap."""
    leave_note(note)
    supervisor.reload()


def leave_note(note: bytes) -> None:
    if _HAS_ALARM and len(note) <= MOST_NOTE_BYTES:
        alarm.sleep_memory[0 : _LEAD + len(note)] = bytes((len(note),)) + _checksum(note) + note


def take_note() -> bytes:
    """The note left before sleep or a reload, once. At power-on that memory holds noise."""
    if not _HAS_ALARM:
        return b""
    memory = bytes(alarm.sleep_memory[0:256])
    note = memory[_LEAD : _LEAD + memory[0]]
    alarm.sleep_memory[0] = 0
    return note if memory[1:_LEAD] == _checksum(note) else b""


def can_sleep(device: "Device") -> bool:
    """On USB CircuitPython would only pretend to, and with every button down nothing could wake it."""
    return _HAS_ALARM and not device.battery.on_usb and not all(device.buttons.down)


def sleep_deeply(device: "Device") -> None:
    """Does not return: a button, or plugging in USB, starts code.py again."""
    late.load(late.DEEP_SLEEP).fall_asleep(device)


def _checksum(note: bytes) -> bytes:
    return binascii.crc32(note).to_bytes(4, "little")
