"""Paints the console's letters. ASCII and the signs stay in RAM, as one strip; others come as pictures."""

from bitmaptools import blit

from sleuth.widgets.font_layout import BLOCK, TILES, UNKNOWN
from sleuth.widgets.pictures import bitmap_of, stamp
from sleuth.widgets.view import CELL, CLEAR, CUT, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from sleuth.packs.pack import Pack
    from sleuth.widgets.pictures import PictureCache

_SPACE = 32
_ASCII = 95
_INK = CELL - 1  # a letter's last column is dark


class Font:
    def __init__(self, pack: "Pack", pictures: "PictureCache") -> None:
        self._pack = pack
        self._pictures = pictures
        self._signs: str = pack.load("font.signs")
        rows = pack.read("font.tiles")
        self._strips = [bitmap_of(CELL * TILES, LINE, rows, dark) for dark in (False, True)]
        # For each tile its first lit row, then for each the row after its last, then a caption's tiles.
        self._table = bytes(pack.read("font.table"))

    def glyph(self, code: int, dark: bool = False) -> "tuple[Bitmap, int]":
        """The bitmap that has this letter, and which tile of it that is."""
        tile = max(0, code - _SPACE)
        if tile >= _ASCII:
            at = self._signs.find(chr(code))
            if at < 0:
                name = "font." + str(code // BLOCK)
                if self._pack.has(name):
                    return self._pictures.get(self._pack, name, CUT * dark), code % BLOCK
                at = self._signs.find(UNKNOWN)
            tile = _ASCII + at
        return self._strips[dark], tile

    def write(
        self, frame: "Bitmap", x: int, y: int, words: str, dark: bool, short: bool,
        left: int, top: int, right: int, bottom: int,
    ) -> None:  # fmt: skip
        """Paint at least the ink in this area. It is most of a page turn, so speed counts."""
        strip, table, copy, before = self._strips[dark], self._table, blit, left - _INK
        codes = words.encode()  # a string's own letters would each be looked up among all the names
        for code in codes if len(codes) == len(words) else map(ord, words):
            if x >= right:
                return
            if code > _SPACE and x > before:
                if code < _SPACE + _ASCII and x >= 0:
                    tile = table[2 * TILES + code - _SPACE] if short else code - _SPACE
                    first, end = table[tile], table[TILES + tile]
                    if y + first < top:
                        first = top - y
                    if y + end > bottom:
                        end = bottom - y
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
