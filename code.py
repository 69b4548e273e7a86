"""Pocket Sleuth. CircuitPython runs this file at power-on; the simulator runs it too, and calls `tick`."""

from microcontroller import ResetReason, cpu, watchdog
from supervisor import RunReason, runtime
from watchdog import WatchDogMode

LANGUAGE = ""  # such as "es". With none, a new console asks

room = [None] * 64 * 88  # 22 KB at the very start of the heap: see `hold_room`

assert watchdog
device = None
try:
    # CircuitPython never ends loading a file that is cut short, so the watchdog restarts the board.
    if cpu.reset_reason == ResetReason.WATCHDOG and runtime.run_reason == RunReason.STARTUP:
        raise ImportError("a file is cut short")
    watchdog.timeout = 5
    watchdog.mode = WatchDogMode.RESET

    from sleuth.device.device import Device

    device = Device(__file__)  # first, so that no press is missed while the rest loads

    from sleuth.app import App

    watchdog.mode = None
    app = App(device, LANGUAGE, room)
    if __name__ == "__main__":
        app.run()
except Exception as error:
    watchdog.mode = None
    if __name__ != "__main__":
        raise
    from five_beeps import give_up

    give_up(error, device)
