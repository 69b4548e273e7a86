"""Says that files are damaged, when the firmware cannot. It stands alone."""

import binascii
import os
import time
import traceback

import board
import digitalio
import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.device import Device

_GROUPS = 45  # three minutes


def give_up(error: Exception, device: "Device | None") -> None:
    """A write to the drive ends this, and starts the game again."""
    traceback.print_exception(error)
    if device:
        for part in (device.buzzer.pwm, device.buzzer.amplifier, device.led):
            if part:
                part.deinit()
    beep(_GROUPS)
    try:
        import alarm
    except ImportError:
        return
    alarm.exit_and_deep_sleep_until_alarms()  # spare the cells


def beep(groups: int) -> None:
    outputs = [digitalio.DigitalInOut(getattr(board, name)) for name in _named("LED", "SPEAKER_ENABLE")]
    chosen = str(os.getenv("SLEUTH_PIN_BUZZER")).upper()
    pin = getattr(board, _named("SPEAKER", chosen, "GP" + chosen, "GP18")[0])
    buzzer = pwmio.PWMOut(pin, duty_cycle=0, frequency=4000)
    for _ in range(groups):
        print("sleuth: code 5 files are missing or damaged: run sleuth install")
        for on in (True, False) * 5:
            buzzer.duty_cycle = 0x8000 * on
            for output in outputs:
                output.switch_to_output(on)
            time.sleep(0.2 if on else 0.25)
        time.sleep(1.75)


def is_damaged(drive: str = "") -> bool:
    """Whether an .mpy differs from the build's list. Loading one can crash CircuitPython."""
    with open(drive + "/lib/sleuth/files.txt") as listed:
        for line in listed:
            checksum, _, name = line.strip().partition(" ")
            if name.endswith(".mpy"):
                with open(drive + "/" + name, "rb") as file:
                    if binascii.crc32(file.read()) != int(checksum, 16):
                        return True
    return False


def _named(*names: str) -> "list[str]":
    return [name for name in names if hasattr(board, name)]
