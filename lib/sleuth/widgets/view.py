"""What a screen shows, as plain data.

A view is a list of items, drawn in order. The stage compares it, place by place, with the view before and
repaints only what differs. So keep each thing at the same place in the list, with None for what is absent.
"""

from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Pictures

    Item = tuple[Any, ...]  # kind, x, y, style, then what the kind needs
    View = list[Item | None]

WIDTH = 128
HEIGHT = 64
CELL = 6  # a letter's width
LINE = 12  # and its height

CAPTION_ROWS = 8  # the display's last page
CAPTION_Y = 54  # where a line of text stands level with a caption

TEXT, CAPTION, BIG, PICTURE, BOX, STROKE, DOTS = range(7)

CLEAR = 0  # lit pixels only: what lies below shows through
SOLID = 1  # dark pixels hide what lies below
INVERSE = 2  # dark on lit
CUT = 3  # lit pixels are drawn dark, and the rest shows through


def text(x: int, y: int, words: str, style: int = CLEAR) -> "Item | None":
    """One line of text, with its top left corner at x, y."""
    return (TEXT, x, y, style, words) if words else None


def caption(x: int, words: str) -> "Item":
    """Words along the bottom edge that change with a cursor. They redraw in half the time of a line of text.

    If the font has no short form of one of their letters, they are drawn as such a line, one row higher.
    """
    return (CAPTION, x, CAPTION_Y, CLEAR, words)


def centred(y: int, words: str, columns: int = 21, x: int = 1, style: int = CLEAR) -> "Item":
    """A line in the middle of `columns`. It is padded, so that a heading's bar is as wide as they are."""
    spare = columns - len(words)
    return (TEXT, x, y, style, " " * (spare // 2) + words + " " * (spare - spare // 2))


def heading(words: str, x: int = 0, y: int = 0) -> "Item":
    """A lit bar from x to the right edge, with dark words on it."""
    return centred(y, words, (WIDTH - x) // CELL, x + (WIDTH - x) % CELL // 2, INVERSE)


def lines(x: int, y: int, rows: "list[str]") -> "View":
    return [text(x, y + LINE * row, words) for row, words in enumerate(rows)]


def big(x: int, y: int, words: str, scale: int = 2) -> "Item":
    """Large letters. They take 12 KB for adafruit_display_text, so keep them out of games."""
    return (BIG, x, y, CLEAR, words, scale)


def picture(x: int, y: int, source: "Pictures", name: str, style: int = SOLID) -> "Item":
    """A pack's picture. It is read from flash when first drawn."""
    return (PICTURE, x, y, style, source, name)


def part(
    x: int,
    y: int,
    source: "Pictures",
    name: str,
    left: int,
    top: int,
    width: int,
    height: int,
    style: int = SOLID,
) -> "Item":
    """A window on a picture: the part that starts `left` and `top` pixels into it."""
    return (PICTURE, x, y, style, source, name, left, top, width, height)


def box(x: int, y: int, width: int, height: int, lit: bool = True) -> "Item":
    return (BOX, x, y, INVERSE if lit else SOLID, width, height)


def frame(x: int, y: int, width: int, height: int) -> "View":
    """An outline as four thin boxes."""
    right, bottom = x + width - 1, y + height - 1
    return [box(x, y, width, 1), box(x, bottom, width, 1), box(x, y, 1, height), box(right, y, 1, height)]


def stroke(x1: int, y1: int, x2: int, y2: int) -> "Item":
    """A straight line, both ends included."""
    return (STROKE, min(x1, x2), min(y1, y2), CLEAR, x2 - x1, y2 - y1)


def dots(count: int, at: int) -> "Item | None":
    """A dot a page along the bottom edge, with a dash for the one on show."""
    return (DOTS, 1, HEIGHT - 2, CLEAR, count, at) if count > 1 else None


@seldom
def written(view: "View") -> "list[Item]":
    """The items that are words, those in a baked picture included."""
    items = []
    for item in view:
        if item and item[0] <= BIG:
            items.append(item)
        elif item and item[0] == PICTURE and isinstance(item[5], list):
            items += item[5]
    return items


@seldom
def readable(view: "View") -> "list[str]":
    """The lines that a player can read, top to bottom."""
    rows: dict[int, str] = {}
    for y, _, words in sorted([(item[2], item[1], item[4]) for item in written(view)]):
        if words.strip():
            rows[y] = (rows.get(y, "") + " " + words.strip()).strip()
    return [rows[y] for y in sorted(rows)]
