"""Letters that adafruit_display_text sets: large ones, and words shown without the console's pack."""

from adafruit_display_text.label import Label
from bitmaptools import fill_region
from fontio import Glyph

from sleuth.widgets.view import CELL, HEIGHT, LINE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Bitmap

    from sleuth.widgets.font import Font

_DESCENT = 3


class LabelFont:
    """Our font, in the shape that the library asks for."""

    ascent = LINE - _DESCENT
    descent = _DESCENT

    def __init__(self, font: "Font") -> None:
        self._font = font

    def get_bounding_box(self) -> "tuple[int, int]":
        return CELL, LINE

    def get_glyph(self, codepoint: int) -> Glyph:
        bitmap, tile = self._font.glyph(self._font.codes(chr(codepoint).encode())[0])
        return Glyph(bitmap, tile, CELL, LINE, 0, -_DESCENT, CELL, 0)


def paint_label(frame: "Bitmap", font: "Any", x: int, y: int, words: str, scale: int) -> None:  # noqa: ANN401
    """`font` is any that the library takes. Its label is a group that holds a group of one tile a letter."""
    label: Any = Label(font, text=words, scale=scale, anchor_point=(0, 0), anchored_position=(x, y))
    for letter in label[0]:
        bitmap, width, height = letter.bitmap, letter.tile_width, letter.tile_height
        row, column = divmod(letter[0], bitmap.width // width)
        for down in range(height):
            top = label.y + (letter.y + down) * scale
            start = (row * height + down) * bitmap.width + column * width
            for across in [across for across in range(width) if bitmap[start + across]]:
                left = label.x + (letter.x + across) * scale
                if 0 <= left <= WIDTH - scale and 0 <= top <= HEIGHT - scale:
                    fill_region(frame, left, top, left + scale, top + scale, 1)
