"""Paints views into one 1-bit frame, and only where they differ from the view before.

The display takes rows eight at a time, in a band. For each band the stage finds the columns that a changed
item covers or covered, and paints every item that touches them. The rest of the frame is scratch.
"""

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

    from sleuth.packs.pack import Pack
    from sleuth.widgets.pictures import Area
    from sleuth.widgets.view import Item, View

    # Takes the frame, and each band's first column and the one after its last.
    Show = Callable[[Bitmap, list[int], list[int]], None]

_BAND = 8
_BANDS = HEIGHT // _BAND
_DOT_PITCH = 5
_DOT = 2
_DASH = 8
_MOST_DOTS = (WIDTH - 14 - _DASH) // _DOT_PITCH


class Stage:
    def __init__(self, pack: "Pack", show: "Show") -> None:
        self.view: View = []  # what is on the display
        self._areas: list[Area | None] = []
        self._unknown: list[Area | None] = [(0, 0, WIDTH, HEIGHT)]  # until the first draw
        self._show = show
        self._frame = Bitmap(WIDTH, HEIGHT, 2)
        self._pictures = PictureCache()
        self._font = Font(pack, self._pictures)

    def draw(self, view: "View") -> None:
        shown = self.view + [None] * (len(view) - len(self.view))
        areas = self._areas + [None] * (len(view) - len(self._areas))
        spoilt = self._unknown + areas[len(view) :]
        for at, item in enumerate(view):
            if item != shown[at]:
                spoilt.append(areas[at])
                areas[at] = self._area_of(item) if item else None
                spoilt.append(areas[at])
        lefts, rights = _columns_of(spoilt)
        self._frame.fill(0)
        for item, area in zip(view, areas):
            if item and area:
                first, last = area[1] // _BAND, (area[3] + _BAND - 1) // _BAND
                left, right = max(area[0], min(lefts[first:last])), min(area[2], max(rights[first:last]))
                if left < right:
                    while not rights[first]:
                        first += 1
                    while not rights[last - 1]:
                        last -= 1
                    self._paint(item, (left, max(area[1], first * _BAND), right, min(area[3], last * _BAND)))
        self._show(self._frame, lefts, rights)
        self.view, self._areas, self._unknown = view[:], areas[: len(view)], []
        self._pictures.trim(view)

    def _area_of(self, item: "Item") -> "Area | None":
        """What an item can change of the screen, or None if that is nothing."""
        kind, x, y, style = item[:4]
        if kind == TEXT:
            words, height = item[4], LINE
            if style not in (SOLID, INVERSE):  # spaces paint nothing, and neither does a letter's last row
                x += CELL * (len(words) - len(words.lstrip()))
                words, height = words.strip(), LINE - 1
            width = CELL * len(words)
        elif kind == CAPTION:
            y, width, height = HEIGHT - CAPTION_ROWS, CELL * min(len(item[4]), (WIDTH - x) // CELL), LINE
        elif kind == PICTURE:
            bitmap = self._pictures.get(item[4], item[5], style)
            left, top, width, height = item[6:] or (0, 0, bitmap.width, bitmap.height)
            width, height = min(width, bitmap.width - left), min(height, bitmap.height - top)
        elif kind == BOX:
            width, height = item[4:]
        elif kind == STROKE:
            width, height = abs(item[4]) + 1, abs(item[5]) + 1
        elif kind == BIG:
            width, height = CELL * len(item[4]) * item[5], LINE * item[5]
        else:
            width, height = min(item[4], _MOST_DOTS) * _DOT_PITCH + _DASH, _DOT
        area = (max(0, x), max(0, y), min(WIDTH, x + width), min(HEIGHT, y + height))
        return area if area[0] < area[2] and area[1] < area[3] else None

    def _paint(self, item: "Item", area: "Area") -> None:
        frame = self._frame
        kind, x, y, style = item[:4]
        if kind == PICTURE:
            left, top = item[6:8] or (0, 0)
            stamp(frame, self._pictures.get(item[4], item[5], style), x - left, y - top, style, area)
        elif kind == STROKE:
            x, y = x + max(0, -item[4]), y + max(0, -item[5])
            draw_line(frame, x, y, x + item[4], y + item[5], 1)
        elif kind == BIG:
            letters = load(BIG_LETTERS)
            letters.paint_label(frame, letters.LabelFont(self._font), x, y, item[4], item[5])
        elif kind > STROKE:
            _paint_dots(frame, x, y, item[4], item[5])
        else:
            if style in (SOLID, INVERSE):
                fill_region(frame, area[0], area[1], area[2], area[3], style == INVERSE)
            if kind != BOX:
                self._font.write(frame, x, y, item[4], style >= INVERSE, kind == CAPTION, area)


def _columns_of(areas: "list[Area | None]") -> "tuple[list[int], list[int]]":
    lefts, rights = [WIDTH] * _BANDS, [0] * _BANDS
    for area in areas:
        if area:
            left, top, right, bottom = area
            for band in range(top // _BAND, (bottom + _BAND - 1) // _BAND):
                if left < lefts[band]:
                    lefts[band] = left
                if right > rights[band]:
                    rights[band] = right
    return lefts, rights


def _paint_dots(frame: Bitmap, x: int, y: int, count: int, at: int) -> None:
    if count > _MOST_DOTS:
        count, at = _MOST_DOTS, at * (_MOST_DOTS - 1) // (count - 1)
    for page in range(count):
        width = _DASH if page == at else _DOT
        fill_region(frame, x, y, x + width, y + _DOT, 1)
        x += width + _DOT_PITCH - _DOT
