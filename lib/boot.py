"""CircuitPython runs this before it starts USB. The build puts it at the top of the drive."""

import sys

import usb_hid
import usb_midi

# Otherwise a computer would take the toy for a keyboard, a mouse and a MIDI instrument as well.
usb_hid.disable()
usb_midi.disable()

# This goes into boot_out.txt, where `sleuth install` reads whether CircuitPython can load the game.
print("mpy version:", sys.implementation._mpy & 0xFF)
