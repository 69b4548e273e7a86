"""Paints views into one 1-bit frame, and only where they differ from the view before.

The display takes rows eight at a time, in a band. For each band the stage finds the columns that a changed
item covers or covered, and paints every item that touches them. The rest of the frame is scratch.

Every press waits for this file. On the board a call of `min` or `max` costs as much as six comparisons.
"""

import sys

from bitmaptools import draw_line, fill_region
from displayio import Bitmap

from sleuth.late import BIG_LETTERS, load
from sleuth.widgets.font import Font
from sleuth.widgets.pictures import PictureCache, stamp
from sleuth.widgets.view import (
    BIG,
    BOX,
    CAPTION,
    CAPTION_ROWS,
    CELL,
    HEIGHT,
    INVERSE,
    LINE,
    PICTURE,
    SOLID,
    STROKE,
    TEXT,
    WIDTH,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from sleuth.packs.pack import Pack
    from sleuth.widgets.view import Item, View

    # Takes the frame, and each band's first column and the one after its last.
    Show = Callable[[Bitmap, list[int], list[int]], None]
    # What an item can change: left, top, right, bottom. Then the item, its bitmap or words, and x, y.
    Area = tuple[int, int, int, int, Item, Any, int, int]

_BAND = 8
_BANDS = HEIGHT // _BAND
_ROW = WIDTH // 8  # bytes
_NEARLY_ALL = _BANDS * WIDTH * 7 // 8  # columns
_DOT_PITCH = 5
_DOT = 2
_DASH = 8
_MOST_DOTS = (WIDTH - 14 - _DASH) // _DOT_PITCH


class Stage:
    def __init__(self, pack: "Pack", show: "Show") -> None:
        self.view: View = []  # what is on the display
        self.pictures = PictureCache()
        self._areas: list[Area | None] = []
        self._known = False  # what the display shows
        self._rehearsed: tuple[View, list[Area | None], list[int], list[int]] | None = None
        self._show = show
        self._frame = Bitmap(WIDTH, HEIGHT, 2)
        self.read_font(pack)

    def read_font(self, pack: "Pack") -> None:
        """Each language has its own letters in the strip, so all is then painted afresh."""
        self._font = Font(pack, self.pictures)
        self.view, self._areas, self._rehearsed, self._known = [], [], None, False

    def draw(self, view: "View") -> None:
        if not self._rehearsed or self._rehearsed[0] != view:
            self.rehearse(view)
        assert self._rehearsed
        (self.view, self._areas, lefts, rights), self._rehearsed = self._rehearsed, None
        self._show(self._frame, lefts, rights)
        self._known = True

    def bake(self, view: "View", bitmap: Bitmap, top: int = 0, rows: int = HEIGHT, first: int = 0) -> "Item":
        """Keep a view's rows from `first` on in a bitmap as wide, at `top`: one item, painted in no time.

        The caller has the bitmap from the start: in a game the heap may have no kilobyte in one piece.
        """
        self._rehearsed = None
        self._frame.fill(0)
        for item in view:
            if area := item and self._area_of(item):
                self._paint(area, area[0], area[1], area[2], area[3])
        kept = memoryview(self._frame)[first * _ROW : (first + rows) * _ROW]  # type: ignore[arg-type]
        memoryview(bitmap)[top * _ROW : (top + rows) * _ROW] = kept  # type: ignore[arg-type]
        # Only a computer reads a picture's words back. On the board they would take up to 1 KB.
        words = [item for item in view if item and item[0] <= BIG and sys.implementation.name == "cpython"]
        # The last part makes it unlike any item before.
        return PICTURE, 0, first, SOLID, bitmap, words, 0, top, WIDTH, rows, object()

    def rehearse(self, view: "View") -> None:
        """Paint a view without showing it. If it is the next to be drawn, only the sending is left."""
        self._rehearsed = None
        more = [None] * (len(view) - len(self.view))
        shown, areas = self.view + more, self._areas + more
        spoilt = areas[len(view) :]
        at = 0
        for item in view:
            if item != shown[at]:
                spoilt.append(areas[at])
                areas[at] = area = self._area_of(item) if item else None
                spoilt.append(area)
            at += 1
        areas = areas[:at]
        lefts, rights = _columns_of(spoilt) if self._known else ([0] * _BANDS, [WIDTH] * _BANDS)
        self._frame.fill(0)
        above = 0  # the rows over the first band to paint. For a cursor, most items lie wholly there
        while above < HEIGHT and not rights[above >> 3]:
            above += _BAND
        nearly_all = sum(rights) - sum(lefts) > _NEARLY_ALL  # then cutting each item to size saves nothing
        for area in areas:
            if area and nearly_all:
                self._paint(area, area[0], area[1], area[2], area[3])
            elif area and area[3] > above:
                left, top, right, bottom, _, _, _, _ = area
                top = top if top > above else above
                band, low, high, first, end = top >> 3, right, left, 0, 0
                while band * _BAND < bottom:
                    if lefts[band] < right and rights[band] > left:
                        first, end = first if end else band * _BAND, band * _BAND + _BAND
                        low = lefts[band] if lefts[band] < low else low
                        high = rights[band] if rights[band] > high else high
                    band += 1
                if end:
                    left, top = low if low > left else left, first if first > top else top
                    right, bottom = high if high < right else right, end if end < bottom else bottom
                    self._paint(area, left, top, right, bottom)
        self._rehearsed = view[:], areas, lefts, rights

    def _area_of(self, item: "Item") -> "Area | None":
        """None if the item is off the screen."""
        kind, x, y, style, content = item[0], item[1], item[2], item[3], item[4]
        left = top = 0
        if kind == PICTURE:
            if type(content) is not Bitmap:  # which it is once baked
                content = self.pictures.get(content, item[5], style)
            width, height = content.width, content.height
            if len(item) > 6:
                left, top = item[6], item[7]
                width, height = min(item[8], width - left), min(item[9], height - top)
        elif kind <= CAPTION:
            codes = content.encode()  # each new string is looked up among all the names, and bytes are not
            plain, height = len(codes) == len(content), LINE
            if style != SOLID and style != INVERSE:  # spaces paint nothing, nor does a letter's last row
                inked = codes.lstrip(b" ")
                x += CELL * (len(codes) - len(inked))
                codes, height = inked.rstrip(b" "), LINE - 1
            content = codes if plain else self._font.codes(codes)
            width = CELL * len(content)
            if kind == CAPTION:
                if plain or self._font.is_short(content):
                    top, y = HEIGHT - CAPTION_ROWS - y, HEIGHT - CAPTION_ROWS
                else:
                    item, y = (TEXT, x, y, style), y - 1
        elif kind == BOX:
            width, height = content, item[5]
        elif kind == STROKE:
            width, height = abs(content) + 1, abs(item[5]) + 1
        elif kind == BIG:
            width, height = CELL * len(content) * item[5], LINE * item[5]
        else:
            width, height = min(content, _MOST_DOTS) * _DOT_PITCH + _DASH, _DOT
        right, bottom = x + width, y + height
        if right <= 0 or bottom <= 0 or x >= WIDTH or y >= HEIGHT or width <= 0 or height <= 0:
            return None
        right, bottom = right if right < WIDTH else WIDTH, bottom if bottom < HEIGHT else HEIGHT
        return x if x > 0 else 0, y if y > 0 else 0, right, bottom, item, content, x - left, y - top

    def _paint(self, area: "Area", left: int, top: int, right: int, bottom: int) -> None:
        frame = self._frame
        _, _, _, _, item, content, x, y = area
        kind, style = item[0], item[3]
        if kind == PICTURE:
            if not x and area[2] - area[0] == content.width == WIDTH and style in (SOLID, INVERSE):
                # Whole rows copy in no time, where a blit takes 2 microseconds a pixel.
                rows = memoryview(content)[(top - y) * _ROW : (bottom - y) * _ROW]
                memoryview(frame)[top * _ROW : bottom * _ROW] = rows  # type: ignore[arg-type]
            else:
                stamp(frame, content, x, y, style, left, top, right, bottom)
        elif kind == STROKE:
            x, y = x + max(0, -content), y + max(0, -item[5])
            draw_line(frame, x, y, x + content, y + item[5], 1)
        elif kind == BIG:
            letters = load(BIG_LETTERS)
            letters.paint_label(frame, letters.LabelFont(self._font), x, y, content, item[5])
        elif kind > STROKE:
            _paint_dots(frame, x, y, content, item[5])
        else:
            if style == SOLID or style == INVERSE:  # noqa: SIM109 - quicker than `in`
                fill_region(frame, left, top, right, bottom, style == INVERSE)
            if kind != BOX:
                self._font.write(
                    frame, x, y, content, style >= INVERSE, kind == CAPTION, left, top, right, bottom
                )


def _columns_of(areas: "list[Area | None]") -> "tuple[list[int], list[int]]":
    lefts, rights = [WIDTH] * _BANDS, [0] * _BANDS
    for area in areas:
        if area:
            left, band, right, end = area[0], area[1] >> 3, area[2], area[3] + _BAND - 1 >> 3
            while band < end:
                if left < lefts[band]:
                    lefts[band] = left
                if right > rights[band]:
                    rights[band] = right
                band += 1
    return lefts, rights


def _paint_dots(frame: Bitmap, x: int, y: int, count: int, at: int) -> None:
    if count > _MOST_DOTS:
        count, at = _MOST_DOTS, at * (_MOST_DOTS - 1) // (count - 1)
    for page in range(count):
        width = _DASH if page == at else _DOT
        fill_region(frame, x, y, x + width, y + _DOT, 1)
        x += width + _DOT_PITCH - _DOT
