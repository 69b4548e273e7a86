"""Finds words that a player could not read, in what a screen shows."""

import re
from typing import TYPE_CHECKING

from sleuth.widgets.view import BIG, BOX, CELL, CLEAR, HEIGHT, INVERSE, PICTURE, SOLID, TEXT, WIDTH, written

if TYPE_CHECKING:
    from sleuth.widgets.view import Item, View

Area = tuple[int, int, int, int]  # left, top, and just past the right and the bottom

_CAPITALS = (2, 9)  # the rows of a line that they stand in
_CURSOR_WIDTH = 12
_BUTTONS = ("button_a", "button_b")  # words may not be drawn over these either
_WINDOW = slice(8, 10)  # the size of a part of a picture
_BANNER_LETTERS = 10  # words on a bar this long are meant to lie over others


def off_the_edge(view: "View") -> str:
    """The first words that are not wholly on the screen, or ""."""
    for item in written(view):
        for left, top, right, bottom in _words_of(item):
            if left < 0 or top < 0 or right > WIDTH or bottom > HEIGHT:
                return str(item[4])
    return ""


def collision(view: "View") -> str:
    """The first words that others lie over, or a solid picture, and what that is. Else ""."""
    seen: list[tuple[Area, str]] = []
    for item in (it for whole in view if whole for it in written([whole]) or [whole]):
        if cover := _cover_of(item):
            seen = [(area, name) for area, name in seen if not _meet(area, cover)]
        is_words = item[0] <= BIG
        areas = _words_of(item) if is_words else _picture_of(item)
        name = repr(item[4].strip()) if is_words else f"the picture {item[5]}" if areas else ""
        for area, other in seen:
            if other != name and any(_meet(area, ours) for ours in areas):
                return f"{other} and {name}"
        seen += [(area, name) for area in areas if is_words or item[5] in _BUTTONS]
    return ""


def _picture_of(item: "Item") -> list[Area]:
    if item[0] != PICTURE or item[3] not in (SOLID, INVERSE):
        return []
    x, y, source = item[1], item[2], item[4]
    if len(item) > _WINDOW.start:
        width, height = item[_WINDOW]
    else:
        width, height = source.read(item[5])[:2] if hasattr(source, "read") else (source.width, source.height)
    return [(x, y, x + width, y + height)]


def _words_of(item: "Item") -> list[Area]:
    x, y, scale = item[1], item[2], item[5] if item[0] == BIG else 1
    top, bottom = (y + scale * row for row in _CAPITALS)
    return [
        (x + scale * CELL * word.start(), top, x + scale * (CELL * word.end() - 1), bottom)
        for word in re.finditer(r"\S+", item[4])
    ]


def _cover_of(item: "Item") -> Area | None:
    """What an item hides on purpose, as a lesson does that lies over a screen."""
    kind, x, y, style = item[:4]
    if kind == PICTURE and not x:  # a cursor hides its row's mark
        return next((area for area in _picture_of(item) if area[2] <= _CURSOR_WIDTH), None)
    if kind == BOX:
        return x, y, x + item[4], y + item[5]
    if kind == TEXT and style != CLEAR and len(item[4]) >= _BANNER_LETTERS:
        return x, y, x + CELL * len(item[4]), y + sum(_CAPITALS)
    return None


def _meet(one: Area, other: Area) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
