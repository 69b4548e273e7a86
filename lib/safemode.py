"""CircuitPython runs this in place of code.py after a crash of its own. Safe mode looks dead, so restart.

The build puts this file at the top of the drive. CircuitPython skips it when BOOTSEL asked for safe mode.
"""

import time

import microcontroller
import supervisor

if supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.PROGRAMMATIC:  # as asked for at the REPL
    try:
        from five_beeps import beep, is_damaged

        damaged = is_damaged()
    except Exception:  # nothing else may stand in the way of the restart
        damaged = False
    if damaged:
        beep(2)  # it would only crash again, and in safe mode a computer can mend the drive
    else:
        time.sleep(0.5)  # tired cells recover a little, and a lasting fault does not spin
        microcontroller.reset()
