"""Paints the console's letters. Those of its language stay in RAM, as one strip; others come as pictures."""

from bitmaptools import blit

from sleuth.shedding import seldom
from sleuth.widgets.font_layout import BLOCK
from sleuth.widgets.pictures import bitmap_of, stamp
from sleuth.widgets.view import CELL, CLEAR, CUT, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Bitmap

    from sleuth.packs.pack import Pack
    from sleuth.widgets.pictures import PictureCache

_SPACE = 32
_OTHERS = 127  # the code of the first tile after ASCII
_FAR = 512  # added to the code point of a letter that the strip lacks
_INK = CELL - 1  # a letter's last column is dark


class Font:
    """A letter's code is its tile's number plus 32, so that ASCII is its own code."""

    @seldom
    def __init__(self, pack: "Pack", pictures: "PictureCache") -> None:
        self._pack = pack
        self._pictures = pictures
        self._others = list(map(ord, pack.read("font.others").decode()))
        rows = pack.read("font.tiles")
        self._tiles = len(rows) * 8 // (CELL * LINE)
        self._strips = [bitmap_of(CELL * self._tiles, LINE, rows, dark) for dark in (False, True)]
        # For each tile its first lit row, then for each the row after its last, then a caption's tiles.
        self._table = bytes(pack.read("font.table"))

    def codes(self, text: bytes) -> "list[int]":
        """From UTF-8. A string's own letters would each be looked up among all the names."""
        codes, others = [], self._others
        point = left = 0
        for byte in text:
            if byte < 128:
                codes.append(byte)
            elif byte >= 192:
                left = 1 if byte < 224 else 2 if byte < 240 else 3
                point = byte & 63 >> left
            else:
                point, left = point << 6 | byte & 63, left - 1
                if not left:
                    codes.append(_OTHERS + others.index(point) if point in others else _FAR + point)
        return codes

    def is_short(self, codes: "list[int]") -> bool:
        """Whether each letter has a form for captions."""
        for code in codes:
            if code >= _OTHERS and (code >= _FAR or not self._table[2 * self._tiles + code - _SPACE]):
                return False
        return True

    def glyph(self, code: int, dark: bool = False) -> "tuple[Bitmap, int]":
        """The bitmap that has this letter, and which tile of it that is."""
        if code >= _FAR:
            name = "font." + str((code - _FAR) // BLOCK)
            if self._pack.has(name):
                return self._pictures.get(self._pack, name, CUT * dark), code % BLOCK
            code = _OTHERS
        return self._strips[dark], max(0, code - _SPACE)

    def write(
        self, frame: "Bitmap", x: int, y: int, codes: "Sequence[int]", dark: bool, short: bool,
        left: int, top: int, right: int, bottom: int,
    ) -> None:  # fmt: skip
        """Paint at least the ink in this area. It is most of a page turn, so speed counts."""
        strip, table, ends, copy = self._strips[dark], self._table, self._tiles, blit
        skipped = (left - x) // CELL
        if skipped > 0:
            codes, x = codes[skipped:], x + CELL * skipped
        highest, lowest = top - y, bottom - y
        for code in codes[: (right - x + _INK) // CELL]:
            if code > _SPACE:
                if code < _FAR and x >= 0:
                    tile = table[2 * ends + code - _SPACE] if short else code - _SPACE
                    first, end = table[tile], table[ends + tile]
                    if first < highest:
                        first = highest
                    if end > lowest:
                        end = lowest
                    if first < end:
                        tile *= CELL
                        copy(
                            frame,
                            strip,
                            x,
                            y + first,
                            x1=tile,
                            y1=first,
                            x2=tile + _INK,
                            y2=end,
                            skip_source_index=dark,
                        )
                else:
                    bitmap, tile = self.glyph(code, dark)
                    ink = max(left, x), top, min(right, x + _INK), bottom
                    stamp(frame, bitmap, x - tile * CELL, y, CUT if dark else CLEAR, *ink)
            x += CELL
