"""The pixels that an Expedition keeps. They are claimed at the start: later the heap is in small pieces."""

from displayio import Bitmap

from sleuth.shedding import seldom
from sleuth.widgets.pictures import bitmap_of
from sleuth.widgets.view import HEIGHT, PICTURE, SOLID, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console
    from sleuth.widgets.view import Item, View

_HIGH = HEIGHT - 8  # the bottom band is a caption's
_LINES = 2 * _HIGH  # after the place and the map, eight rows for each place: its bottom line on the map


class Canvas:
    @seldom
    def __init__(self, console: "Console", places: int) -> None:
        data = console.art.read("expedition_signs")
        self.signs = bitmap_of(data[0], data[1], data[2:])
        self._bitmap = Bitmap(WIDTH, _LINES + 8 * places, 2)
        self._bake = console.bake

    def place(self, view: "View") -> "Item":
        """The view as one item, which is drawn in no time. It takes the last place's pixels."""
        return self._bake(view, self._bitmap, 0, _HIGH)

    def map(self, view: "View") -> "Item":
        return self._bake(view, self._bitmap, _HIGH, _HIGH)

    def keep_line(self, view: "View", place: int) -> None:
        self._bake(view, self._bitmap, _LINES + 8 * place, 8, _HIGH)

    def line(self, place: int, words: "View") -> "Item":
        """`words` are those that it was baked with."""
        return PICTURE, 0, _HIGH, SOLID, self._bitmap, words, 0, _LINES + 8 * place, WIDTH, 8
