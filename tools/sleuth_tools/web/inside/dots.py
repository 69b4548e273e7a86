"""The picture studio's arithmetic: shades of grey, one for each dot, become lit and dark."""

from collections.abc import Sequence
from itertools import accumulate

from sleuth_tools.art.picture import Picture, Size

FACE_ANCHORS = {"lip": "15 21", "neck": "15 28", "chest": "25 27"}  # a person's chin is lower than a cat's
_CUT_OFF = 0.02  # the share at either end that is let go when the contrast is stretched
_FACE_DETAIL = 1.6
_HAIRLINE = 0.6  # the share of a face's height, from the top, in which hair is looked for
_STRAND_GAP = 4
_INK_MARGIN = 0.12
_OVAL = (0.44, 0.52)  # half its width and height, as shares of the picture's
_SPREAD = (
    (1, 0),
    (2, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (0, 2),
)  # Atkinson's: an eighth each, and the rest is lost


def to_dots(grey: Sequence[int], size: Size, style: str, light: float) -> Picture:
    """`style` is "face", "bold", "shaded" or "drawing". `light` runs from -1 to 1, dark to light."""
    width, height = size
    places = [(x, y) for y in range(height) for x in range(width)]
    inside = [style != "face" or _in_oval(x, y, size) for x, y in places]
    ranked = sorted(shade for shade, counts in zip(grey, inside, strict=True) if counts)
    cut = 0 if style == "drawing" else int(len(ranked) * _CUT_OFF)
    low, high = ranked[cut], ranked[-1 - cut]
    shades = [min(1.0, max(0.0, (shade - low) / max(high - low, 1))) for shade in grey]
    if style == "shaded":
        lit = _dithered([shade + light / 2 for shade in shades], size)
    elif style == "drawing":
        # Against the paper nearby, since a photographed page is never evenly lit.
        paper = _blurred(shades, size, height // 5)
        margin = _INK_MARGIN * (1 - light * 0.9)
        lit = [shade < near - margin or shade < 0.15 for shade, near in zip(shades, paper, strict=True)]
    else:
        # Eyes and mouth are darker than the skin beside them, whatever the skin's own shade.
        around = _blurred(shades, size, 3)
        level = (ranked[len(ranked) // 2] - low) / max(high - low, 1) * 0.6 + 0.08 - light / 2
        lit = [
            shown and shade + _FACE_DETAIL * (shade - near) > level
            for shade, near, shown in zip(shades, around, inside, strict=True)
        ]
        if style == "face":
            for x, y in _hair_lines(
                {at for at, shown, on in zip(places, inside, lit, strict=True) if shown and not on}, size
            ):
                lit[y * width + x] = True
    return Picture.from_rows(lit[at : at + width] for at in range(0, len(lit), width))


def from_encoded(encoded: bytes) -> Picture:
    """The opposite of `Picture.encode`."""
    width, height = encoded[:2]
    stride = (width + 7) // 8
    return Picture.from_rows(
        (bool(encoded[2 + y * stride + x // 8] << x % 8 & 0x80) for x in range(width)) for y in range(height)
    )


def _hair_lines(dark: set[tuple[int, int]], size: Size) -> set[tuple[int, int]]:
    """Dark hair would be lost against the dark screen, so it gets a lit rim and some strands."""
    dark = {(x, y) for x, y in dark if y < size[1] * _HAIRLINE}

    def is_rim(x: int, y: int) -> bool:
        return y == 0 or not all(_in_oval(*at, size) for at in ((x - 1, y), (x + 1, y), (x, y - 1)))

    hair = {at for at in dark if is_rim(*at)}
    rim, edge = set(hair), set(hair)
    while edge := {at for x, y in edge for at in _around(x, y)} & dark - hair:
        hair |= edge
    return rim | {(x, y) for x, y in hair if (x + y) % _STRAND_GAP == 0 and _around(x, y) <= hair - rim}


def _around(x: int, y: int) -> set[tuple[int, int]]:
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def _in_oval(x: int, y: int, size: Size) -> bool:
    return (
        sum(
            (((at + 0.5) / side - 0.5) / half) ** 2
            for at, side, half in zip((x, y), size, _OVAL, strict=True)
        )
        <= 1
    )


def _blurred(shades: list[float], size: Size, reach: int) -> list[float]:
    def along(line: Sequence[float]) -> list[float]:
        sums = [0.0, *accumulate(line)]
        spans = ((max(0, at - reach), min(len(line), at + reach + 1)) for at in range(len(line)))
        return [(sums[end] - sums[start]) / (end - start) for start, end in spans]

    rows = [along(shades[at : at + size[0]]) for at in range(0, len(shades), size[0])]
    columns = [along(column) for column in zip(*rows, strict=True)]
    return [shade for row in zip(*columns, strict=True) for shade in row]


def _dithered(shades: list[float], size: Size) -> list[bool]:
    width, height = size
    for at, shade in enumerate(shades):
        error = (shade - (shade > 0.5)) / 8
        for right, down in _SPREAD:
            if 0 <= at % width + right < width and at // width + down < height:
                shades[at + right + down * width] += error
    return [shade > 0.5 for shade in shades]
