"""The shape of a drawing without its detail, for what has not been earned yet."""

from sleuth_tools.art.picture import Picture

Dots = set[tuple[int, int]]

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def dots_of(picture: Picture) -> Dots:
    return {(x, y) for y, row in enumerate(picture.pixels) for x, lit in enumerate(row) if lit}


def silhouette(picture: Picture, faint: bool = False) -> Dots:
    """The shape in grey: every second dot, or if `faint` every fourth."""
    shape = _shape(picture)
    if faint:
        return {(x, y) for x, y in shape if x % 2 == y % 2 == 0}
    return {(x, y) for x, y in shape if (x + y) % 2 == 0}


def _shape(picture: Picture) -> Dots:
    """Close the thin dark lines, and fill whatever is then enclosed."""
    lit = dots_of(picture)
    walls = lit | {
        (x + right, y + down)
        for x, y in lit
        for right, down in _SIDES
        if (x + 2 * right, y + 2 * down) in lit
    }
    shape = {(x, y) for x in range(-1, picture.width + 1) for y in range(-1, picture.height + 1)}
    outside = [(-1, -1)]
    while outside:
        x, y = dot = outside.pop()
        if dot in shape and dot not in walls:
            shape.remove(dot)
            outside += [(x + right, y + down) for right, down in _SIDES]
    return shape
