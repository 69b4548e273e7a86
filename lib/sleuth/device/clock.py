"""Slows the processor to 25 MHz, at which it draws well under half as much.

Setting `cpu.frequency` takes over 10 ms each way. The clock's divider changes at once, and leaves alone the
timer that ticks and key scans follow. I2C, PWM and USB do slow down, so none may be in use.
"""

import sys

import memorymap

from sleuth.shedding import seldom

# Each chip's CLK_SYS_DIV register, and what its clock is divided by.
_CHIPS = {"RP2040": (0x40008040, 5), "RP2350": (0x40010040, 6)}


@seldom
def divider_and_settings() -> "tuple[memorymap.AddressRange | bytearray, bytearray, bytearray]":
    """The register, and what to write to it for the full clock and for the slow one."""
    address, divisor = _CHIPS.get(sys.platform, (0, 1))
    divider = memorymap.AddressRange(start=address, length=4) if address else bytearray(4)
    full = divider[0:4]
    # A bytearray, because memorymap reads it as a word, and only those are sure to be aligned.
    return divider, full, bytearray((int.from_bytes(full, "little") * divisor).to_bytes(4, "little"))
