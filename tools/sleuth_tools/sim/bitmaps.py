"""CircuitPython's 1-bit Bitmap, with its bytes where the board has them, and the tools that work on it.

Each refuses what CircuitPython 9 or 10 would. Blinka's own accept more, and take a call for each pixel.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    _Blinkas = object
else:
    from displayio import Bitmap as _Blinkas

_STRANDS = 8
_REMEMBERED = 4096  # the same letters and bands come again and again
_SPREAD = [int.from_bytes(bytes(byte >> 7 - bit & 1 for bit in range(8))) for byte in range(256)]


class Bitmap(bytearray, _Blinkas):
    """Each row is padded to four bytes, with its leftmost pixel in the top bit."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if value_count > 2:
            raise ValueError("the simulator's bitmaps have two colours")
        self._bmp_width, self._bmp_height = width, height
        self.stride = (width + 31) // 32 * 4
        bytearray.__init__(self, self.stride * height)

    @property
    def width(self) -> int:
        return self._bmp_width

    @property
    def height(self) -> int:
        return self._bmp_height

    def __getitem__(self, at: int | tuple[int, int]) -> int:  # type: ignore[override]
        byte, bit = self._place(at)
        return int(bool(memoryview(self)[byte] & bit))

    def __setitem__(self, at: int | tuple[int, int], value: int) -> None:  # type: ignore[override]
        byte, bit = self._place(at)
        _within(value, 0, 1, "value")
        memoryview(self)[byte] = memoryview(self)[byte] & ~bit | bit * value

    def fill(self, value: int) -> None:
        memoryview(self)[:] = bytes([0xFF * value]) * len(self)

    def _place(self, at: int | tuple[int, int]) -> tuple[int, int]:
        y, x = divmod(at, self.width) if isinstance(at, int) else at[::-1]
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("pixel coordinates out of bounds")
        return y * self.stride + x // 8, 0x80 >> x % 8


def blit(
    target: Bitmap,
    source: Bitmap,
    x: int,
    y: int,
    *,
    x1: int,
    y1: int,
    x2: int,
    y2: int,
    skip_source_index: int | None = None,
) -> None:
    _check_area(target, x, y, x, y)
    _check_area(source, x1, y1, x2, y2)
    width, height = min(x2 - x1, target.width - x), min(y2 - y1, target.height - y)
    rows = bytes(memoryview(source)[y1 * source.stride : (y1 + height) * source.stride])
    bits = _columns(rows, source.stride, x1, width, target.stride)
    _paint(target, x, y, width, height, bits, skip_source_index)


@lru_cache(_REMEMBERED)
def _columns(rows: bytes, stride: int, left: int, width: int, new_stride: int) -> int:
    first, end = left // 8, (left + width + 7) // 8
    spare, ones = 8 * end - left - width, (1 << width) - 1
    bits = 0
    for row in range(0, len(rows), stride):
        bits = bits << 8 * new_stride | int.from_bytes(rows[row + first : row + end]) >> spare & ones
    return bits


def fill_region(target: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check_area(target, x1, y1, x2, y2)
    _paint(target, x1, y1, x2 - x1, y2 - y1, -value, None)


def bit_transpose(strands: memoryview, output: memoryview) -> None:
    """Eight rows in, and out a byte for each column, with the first row in its lowest bit."""
    output[: len(strands)] = _transposed(bytes(strands))


@lru_cache(_REMEMBERED)
def _transposed(strands: bytes) -> bytes:
    size = len(strands) // _STRANDS
    columns = [
        sum([_SPREAD[byte] << row for row, byte in enumerate(strands[at::size])]) for at in range(size)
    ]
    return b"".join([eight.to_bytes(8) for eight in columns])


def _paint(target: Bitmap, x: int, y: int, width: int, height: int, bits: int, skip: int | None) -> None:
    """`bits` has the rows one after another, each as long as the target's and with its pixels at the end."""
    rows = memoryview(target)[y * target.stride : (y + height) * target.stride]
    mask = int.from_bytes(((1 << width) - 1).to_bytes(target.stride) * height)
    mask &= -1 if skip is None else ~bits if skip else bits
    shift = 8 * target.stride - x - width
    rows[:] = (int.from_bytes(rows) & ~(mask << shift) | (bits & mask) << shift).to_bytes(len(rows))


def _check_area(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    if not (0 <= x1 <= x2 <= bitmap._bmp_width and 0 <= y1 <= y2 <= bitmap._bmp_height):
        raise ValueError(f"{x1, y1, x2, y2} is not within {bitmap.width} by {bitmap.height}")


def _within(value: int, low: int, high: int, name: str) -> None:
    if not low <= value <= high:
        raise ValueError(f"{name} must be {low}-{high}")
