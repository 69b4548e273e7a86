"""Paints the console's letters. ASCII and the signs stay in RAM, as one strip; others come as pictures."""

from bitmaptools import blit

from sleuth.widgets.font_layout import BLOCK, TILES, UNKNOWN
from sleuth.widgets.pictures import bitmap_of, stamp
from sleuth.widgets.view import CELL, CLEAR, CUT, HEIGHT, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from sleuth.packs.pack import Pack
    from sleuth.widgets.pictures import Area, PictureCache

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
        self, frame: "Bitmap", x: int, y: int, words: str, dark: bool, short: bool, area: "Area"
    ) -> None:
        """Paint at least the ink that falls in `area`. It is most of a page turn, so speed counts."""
        left, top, right, bottom = area
        strip, table = self._strips[dark], self._table
        whole = short or 0 <= y <= HEIGHT - LINE + 1  # a letter never lights its last row
        codes = words.encode()  # a string's own letters would each be looked up among all the names
        for code in codes if len(codes) == len(words) else map(ord, words):
            if code > _SPACE and left - _INK < x < right:
                if code < _SPACE + _ASCII and x >= 0 and whole:
                    tile = table[2 * TILES + code - _SPACE] if short else code - _SPACE
                    first, at = table[tile], tile * CELL
                    blit(
                        frame, strip, x, y + first, x1=at, y1=first, x2=at + _INK, y2=table[TILES + tile],
                        skip_source_index=dark,
                    )  # fmt: skip
                else:
                    bitmap, tile = self.glyph(code, dark)
                    part = (max(left, x), top, min(right, x + _INK), bottom)
                    stamp(frame, bitmap, x - tile * CELL, y, CUT if dark else CLEAR, part)
            x += CELL
