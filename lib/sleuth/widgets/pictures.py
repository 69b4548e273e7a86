"""Pictures as bitmaps, and copying them into the frame."""

from array import array

from bitmaptools import blit
from displayio import Bitmap

from sleuth.packs.label import DAMAGED, PackError
from sleuth.widgets.view import CLEAR, CUT, INVERSE, PICTURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.pack import Pictures
    from sleuth.widgets.view import View

# With more than this much heap free, that many KB of pictures stay. With less, only those on show do.
_ROOMS = ((54, 13), (47, 7), (44, 2))
_OVERHEAD = 96  # of a Bitmap and its key, in bytes


class PictureCache:
    """Reading a picture from flash takes 2 ms, so those on show stay, and others while there is room."""

    def __init__(self) -> None:
        # Plain and negative. The key is the name alone: a tuple's hash is slow, and is never kept.
        self._tables: list[dict[str, tuple[Pictures, Bitmap]]] = [{}, {}]
        self._added_bytes = 0

    def get(self, source: "Pictures", name: str, style: int) -> Bitmap:
        table = self._tables[style >= INVERSE]
        kept = table.get(name)
        if not kept or kept[0] is not source:
            data = source.read(name)
            if len(data) < 3 or len(data) != 2 + (data[0] + 7) // 8 * data[1]:
                raise PackError(DAMAGED, source.label.path)
            table[name] = kept = source, bitmap_of(data[0], data[1], data[2:], style >= INVERSE)
            self._added_bytes += len(data) + _OVERHEAD
        return kept[1]

    def trim(self, view: "View", free: int) -> bool:
        """`free` is how much heap was left when that was last known, or 0. True if any picture went."""
        kept = sum(map(len, self._tables))
        room = 0 if free else 2
        for heap, kilobytes in _ROOMS:
            if free > heap << 10:
                room = kilobytes
                break
        if self._added_bytes > room << 10:
            shown = [item[5] for item in view if item and item[0] == PICTURE]
            self._tables = [{name: table[name] for name in table if name in shown} for table in self._tables]
            # Those that stay still count, so that a screen of many is let go as soon as it has gone.
            self._added_bytes = 2 * _OVERHEAD * sum(map(len, self._tables))
        return sum(map(len, self._tables)) < kept


def bitmap_of(width: int, height: int, rows: bytes, negative: bool = False) -> Bitmap:
    """Each row is padded to whole bytes, with the leftmost pixel in the top bit. A bitmap pads to four."""
    if negative:
        rows = (int.from_bytes(rows, "big") ^ (1 << 8 * len(rows)) - 1).to_bytes(len(rows), "big")
    bitmap = Bitmap(width, height, 2)
    pixels = memoryview(bitmap)  # type: ignore[arg-type]
    size, stride = (width + 7) // 8, len(pixels) // height
    if size == stride:
        pixels[:] = rows
    elif size < 3:  # each row as a number, widened
        pixels[:] = bytes(array("I", iter(array("BH"[size - 1], rows))))
    else:
        for y in range(height):
            pixels[y * stride : y * stride + size] = rows[y * size : y * size + size]
    return bitmap


def stamp(
    frame: Bitmap, bitmap: Bitmap, x: int, y: int, style: int, left: int, top: int, right: int, bottom: int
) -> None:
    """Copy this part of a bitmap whose corner is at x, y. For a dark style, give its negative."""
    skip = 0 if style == CLEAR else 1 if style == CUT else None
    if left < right and top < bottom:
        blit(
            frame,
            bitmap,
            left,
            top,
            x1=left - x,
            y1=top - y,
            x2=right - x,
            y2=bottom - y,
            skip_source_index=skip,
        )
