"""Reads evidence back from its dots, as a player must, so that a picture cannot disagree with its words."""

from functools import cache

from sleuth_tools.art.font import glyphs
from sleuth_tools.art.picture import Picture
from sleuth_tools.endless.town.ciphers import spelt
from sleuth_tools.endless.town.drawing import CORNERS, ICON, SHELF_BELOW, SHELF_XS, Point, icon
from sleuth_tools.endless.town.parts import Trick

Dots = frozenset[Point]

_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
_PATHS = range(24, 104)  # the columns of a map that lie between its places


def read_evidence(trick: Trick, picture: bytes) -> str:
    """The value that this close-up or puzzle shows, or "" if it shows none or several."""
    return _read(trick.draw, tuple(trick.values), trick.letters, tuple(trick.pictures), picture)


@cache
def _read(
    draw: str, values: tuple[str, ...], letters: str, pictures: tuple[Picture, ...], picture: bytes
) -> str:
    dots, named = _dots(picture), dict(zip(values, pictures, strict=False))
    found: list[str]
    match draw:
        case "art":
            found = [value for value, art in named.items() if art.encode() == picture]
        case "buttons" | "sweets":
            found = [str(len(_blobs(dots)))]
        case "clock":  # the short hand is the fat one
            fat = {"3": (19, 14), "6": (14, 18), "9": (11, 14)}
            found = [hour for hour, at in fat.items() if at in dots]
        case "mirror":
            turned = _letters(frozenset((picture[0] - 1 - x, y) for x, y in dots), "".join(values).upper())
            found = [value for value in values if value.upper() == turned]
        case "code":
            found = [spelt(_letters(dots, "123456789"), letters, values)]
        case "shelf":
            below = [_thing_at(dots, at, named) for at in SHELF_BELOW]
            found = [it for it in (_thing_at(dots, (x, 0), named) for x in SHELF_XS) if it not in below]
        case _:
            paths = _blobs(frozenset(dot for dot in dots if dot[0] in _PATHS))
            ends = [
                (x, y) for path in paths if _has_star(path) for x, y in path if x in (_PATHS[0], _PATHS[-1])
            ]
            corners = {CORNERS[(x > _PATHS[0]) + 2 * (y > CORNERS[-1][1])] for x, y in ends}
            found = [_thing_at(dots, corner, named) for corner in corners]
    return found[0] if len(found) == 1 else ""


def _dots(picture: bytes) -> Dots:
    stride = (picture[0] + 7) // 8
    every = ((x, y) for x in range(picture[0]) for y in range(picture[1]))
    return frozenset((x, y) for x, y in every if picture[2 + stride * y + x // 8] << x % 8 & 0x80)


def _blobs(dots: Dots) -> list[Dots]:
    left, blobs = set(dots), []
    while left:
        blob = [left.pop()]
        for x, y in blob:
            near = left & {(x + across, y + down) for across, down in _AROUND}
            left -= near
            blob += near
        blobs.append(frozenset(blob))
    return blobs


def _has_star(path: Dots) -> bool:
    """A path is two dots wide, and only the star is wider both ways."""
    return any(all((x + across, y + down) in path for across, down in _AROUND) for x, y in path)


def _thing_at(dots: Dots, at: Point, named: dict[str, Picture]) -> str:
    seen = [(at[0] + x, at[1] + y) in dots for y in range(ICON) for x in range(ICON)]
    icons = {name: [*map(bool, icon(art).convert("L").tobytes())] for name, art in named.items()}
    return next((name for name, inked in icons.items() if seen == inked), "")


def _letters(dots: Dots, known: str) -> str:
    shapes = {glyphs()[letter]: letter for letter in known}
    cells = [
        bytes(sum(0x80 >> x for x in range(5) if (left + x, 10 + y) in dots) for y in range(12))
        for left in range(28)
    ]
    return "".join(shapes.get(cell, "") for cell in cells)
