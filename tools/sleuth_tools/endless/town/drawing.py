"""Draws evidence: close-ups for the lens, and the two puzzles that fill a scene."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageDraw, ImageOps

from sleuth.rules.dice import Dice
from sleuth_tools.art.font import glyphs
from sleuth_tools.art.picture import PORTRAIT, SCENE, Picture, read_art
from sleuth_tools.art.sheet import to_image

T = TypeVar("T")
Point = tuple[int, int]

ICON = 20
CORNERS = ((2, 1), (106, 1), (2, 27), (106, 27))  # of the map's four places
SHELF_XS = (3, 28, 54, 80, 105)  # one for each stop of the lens
SHELF_BELOW = ((15, 26), (41, 26), (67, 26), (93, 26))
_COLUMNS, _ROWS = 7, 4  # of the map's crossings
_SHORTEST_WAY = 5
_HEAP = ((16, 16), (9, 6), (22, 6), (4, 16), (27, 16), (9, 25), (22, 25))
_SWEETS = ((16, 4), (9, 12), (23, 12), (9, 20), (23, 20), (16, 28))
_HANDS = {3: (1, 0), 6: (0, 1), 9: (-1, 0)}  # the hours with a number on the clock's face


def shuffled(dice: Dice, items: Sequence[T]) -> list[T]:
    deck = list(items)
    return [deck.pop(dice.roll(len(deck))) for _ in items]


def heap(art: Path, thing: str, count: int, dice: Dice) -> Picture:
    """So many buttons or sweets, none touching."""
    image, one = Image.new("1", PORTRAIT), to_image(read_art(art / f"{thing}.txt"))
    for x, y in shuffled(dice, _SWEETS if thing == "sweet" else _HEAP)[:count]:
        image.paste(one, (x - one.width // 2, y - one.height // 2), one)
    return _picture(image)


def clock(art: Path, hour: int) -> Picture:
    image = to_image(read_art(art / "clock-face.txt"))
    pen, (across, down) = ImageDraw.Draw(image), _HANDS[hour]
    pen.line((15, 15, 15, 2), 1)
    pen.line((13, 4, 15, 2, 17, 4), 1)
    xs, ys = sorted((15, 15 + 5 * across)), sorted((15, 15 + 4 * down))
    pen.rectangle((xs[0] - 1, ys[0] - 1, xs[1] + 1, ys[1] + 1), 1)
    pen.point((15 + 7 * across, 15 + 6 * down), 1)
    return _picture(image)


def note(text: str, pitch: int, mirrored: bool = False) -> Picture:
    """Up to four letters, between the torn edges of a scrap of paper."""
    image = Image.new("1", PORTRAIT)
    left = (PORTRAIT[0] - pitch * (len(text) - 1) - 5) // 2
    for at, letter in enumerate(text):
        image.paste(Image.frombytes("1", (5, 12), glyphs()[letter]), (left + pitch * at, 10))
    for y in (6, 24):
        ImageDraw.Draw(image).line([(x, y + x // 2 % 2) for x in range(5, 27)], 1)
    return _picture(ImageOps.mirror(image) if mirrored else image)


def shelf(before: list[Picture], after: list[Picture]) -> Picture:
    image = Image.new("1", SCENE)
    for thing, at in zip(before + after, [(x, 0) for x in SHELF_XS] + list(SHELF_BELOW), strict=True):
        image.paste(icon(thing), at)
    for y in (21, 47):
        ImageDraw.Draw(image).line((0, y, SCENE[0], y), 1)
    return _picture(image)


def maze(art: Path, goal: Picture, others: list[Picture], dice: Dice) -> tuple[Picture, list[int]]:
    """Four paths that never meet, with a star on the goal's. Also each place's corner, the goal's first."""
    starts = [(0, 0), (_COLUMNS - 1, 0), (0, _ROWS - 1), (_COLUMNS - 1, _ROWS - 1)]
    while True:
        ways = _grow(starts, dice)
        star = (2 + dice.roll(3), 1 + dice.roll(2))
        ends_there = not any(way[-2:-1] == [star] for way in ways.values())
        if len(ways[star]) > _SHORTEST_WAY and ends_there:
            break
    image = Image.new("1", SCENE)
    pen = ImageDraw.Draw(image)
    for way in ways.values():
        x, y = _crossing(way[-1])
        to_x, to_y = _crossing(way[-2]) if way[1:] else (24 if x < SCENE[0] // 2 else 102, y)
        pen.rectangle((min(x, to_x), min(y, to_y), max(x, to_x) + 1, max(y, to_y) + 1), 1)
    corner = starts.index(ways[star][0])
    corners = [corner] + [other for other in range(len(CORNERS)) if other != corner]
    for place, at in zip([goal, *others], corners, strict=True):
        image.paste(icon(place), CORNERS[at])
    mark, (x, y) = to_image(read_art(art / "star.txt")), _crossing(star)
    image.paste(mark, (x - mark.width // 2, y - mark.height // 2), mark)
    return _picture(image), corners


@cache
def icon(picture: Picture) -> Image.Image:
    small = to_image(picture).convert("L").resize((ICON, ICON), Image.Resampling.BOX)
    return small.point(lambda grey: 255 * (grey > 140)).convert("1")


def _grow(starts: list[Point], dice: Dice) -> dict[Point, list[Point]]:
    """The way to each crossing from its corner. The four wander in turn, and step back from a dead end."""
    ways = {start: [start] for start in starts}
    walks = [[start] for start in starts]
    while any(walks):
        for walk in filter(None, walks):
            x, y = walk[-1]
            near = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
            free = [
                to for to in near if to not in ways and to[0] in range(_COLUMNS) and to[1] in range(_ROWS)
            ]
            if free:
                walk.append(free[dice.roll(len(free))])
                ways[walk[-1]] = walk[:]
            else:
                walk.pop()
    return ways


def _crossing(at: Point) -> Point:
    return 30 + 11 * at[0], 8 + 10 * at[1]


def _picture(image: Image.Image) -> Picture:
    dots = image.convert("L").tobytes()
    return Picture.from_rows(
        map(bool, dots[at : at + image.width]) for at in range(0, len(dots), image.width)
    )
