"""Turns shades of grey into lit and dark dots: a drawing is traced, and a photo dithered."""

from itertools import compress
from operator import getitem
from statistics import median_high

from sleuth_tools.art.grey import MIDDLE, WHITE, Grey, clipped
from sleuth_tools.art.picture import Picture, Size

WORKING_SIDE = 1024  # larger pictures are shrunk to this first, to keep the rest quick
PHOTO_SHARE = 0.3  # a picture with more than this share of middle greys is dithered
BACKDROP_SHADES = range(48, 160)  # too middling for paper: things both lighter and darker stand before it
NEARLY_CLEAR = 0.03  # less transparency than this is rounded corners, not a cut-out
LINE_LEVEL = 56  # a thin line covers little of a dot, and must still light it
SOLID_SHARE = 0.25  # a drawing with more ink than this is shapes, not lines


def fit(grey: Grey, alpha: bytes, size: Size) -> Picture | None:
    """The picture inside `size`, keeping its shape, or None if it is all one shade.

    A drawing's ink is lit, whatever its paper. `alpha` may be empty if nothing is transparent.
    """
    if alpha.strip(b"\xff"):
        grey = _flattened(grey, alpha)
    if max(grey.width, grey.height) > WORKING_SIDE:
        grey = grey.resized(_fitted(grey, (WORKING_SIDE, WORKING_SIDE)))
    if min(grey.shades) == max(grey.shades):
        return None
    grey = grey.stretched()
    dots = _dithered(grey, size) if _is_photo(grey) else _traced(grey, size)
    left, top = (size[0] - dots.width) // 2, (size[1] - dots.height) // 2
    rows = [*[b""] * top, *dots.rows, *[b""] * (size[1] - top - dots.height)]
    return Picture.from_rows(map(bool, (bytes(left) + row).ljust(size[0], b"\0")) for row in rows)


def _flattened(grey: Grey, alpha: bytes) -> Grey:
    """Anything transparent is made to contrast with what is drawn."""
    clear = 1 - sum(alpha) / len(alpha) / WHITE
    drawn = bytes(compress(grey.shades, alpha))
    paper = WHITE if clear > NEARLY_CLEAR and sum(drawn) < MIDDLE * len(drawn) else 0
    every = range(WHITE + 1)
    blends = [bytes(round(paper + (shade - paper) * share / WHITE) for shade in every) for share in every]
    return Grey(grey.width, grey.height, bytes(map(getitem, map(blends.__getitem__, alpha), grey.shades)))


def _paper(grey: Grey) -> int:
    """The usual shade round the edge."""
    rows = grey.rows
    return median_high(b"".join([rows[0], rows[-1], *(row[:1] + row[-1:] for row in rows[1:-1])]))


def _is_photo(grey: Grey) -> bool:
    """Photos have many middle greys; a drawing has few, and its paper is plainly light or dark."""
    paper = _paper(grey)
    middles = grey.changed(lambda shade: 48 <= shade < 208 and abs(shade - paper) > 32)
    return paper in BACKDROP_SHADES or middles.mean > PHOTO_SHARE


def _fitted(grey: Grey, size: Size) -> Size:
    scale = min(size[0] / grey.width, size[1] / grey.height)
    if scale > 1:
        scale = int(scale)  # pixel art stays even only when enlarged a whole number of times
    return max(1, round(grey.width * scale)), max(1, round(grey.height * scale))


def _traced(grey: Grey, size: Size) -> Grey:
    # A picture made dot for dot at the right size is meant as it is, unless it is mostly white paper.
    exact = (grey.width, grey.height) == size
    if _paper(grey) >= MIDDLE and (grey.mean > MIDDLE or not exact):
        grey = grey.changed(lambda shade: WHITE - shade)
    cut = MIDDLE if exact else (min(_paper(grey), MIDDLE) + MIDDLE * 3 // 2) // 2
    ink = grey.changed(lambda shade: WHITE * (shade >= cut))
    if ink.width > size[0] or ink.height > size[1]:
        ink = ink.trimmed()  # empty margins would waste the few dots there are
    level = MIDDLE if ink.mean > SOLID_SHARE * WHITE else LINE_LEVEL
    return ink.resized(_fitted(ink, size)).stretched().changed(lambda shade: shade >= level)


def _dithered(grey: Grey, size: Size) -> Grey:
    """Floyd and Steinberg's way. Errors are kept in sixteenths, with a spare place at each end of a row."""
    small = _sharpened(grey.resized(_fitted(grey, size))).stretched(0.04)
    dots, below = bytearray(), [0] * (small.width + 2)
    for row in small.rows:
        errors, below = below, [0] * len(below)
        for x, shade in enumerate(row, 1):
            wanted = clipped(shade + int(errors[x] / 16))
            dots.append(WHITE * (wanted > MIDDLE))
            errors[x + 1] += 7 * (wanted - dots[-1])
            for at, share in enumerate((3, 5, 1), x - 1):
                below[at] += share * (wanted - dots[-1])
    return Grey(small.width, small.height, bytes(dots))


def _sharpened(grey: Grey) -> Grey:
    """Twice a shade, less the mean of its neighbours. The edge stays as it is."""
    rows, sharp = grey.rows, bytearray(grey.shades)
    for y in range(1, grey.height - 1):
        for x in range(1, grey.width - 1):
            nine = sum(sum(row[x - 1 : x + 2]) for row in rows[y - 1 : y + 2])
            sharp[y * grey.width + x] = clipped((17 * rows[y][x] - nine + 4) // 8)
    return Grey(grey.width, grey.height, bytes(sharp))
