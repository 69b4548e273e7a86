"""The shape of a drawing without its detail, for what has not been earned yet."""

from sleuth_tools.art.picture import Picture

Dots = set[tuple[int, int]]

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def dots_of(picture: Picture) -> Dots:
    return {(x, y) for y, row in enumerate(picture.pixels) for x, lit in enumerate(row) if lit}


def silhouette(picture: Picture, faint: bool = False) -> Dots:
    """The shape's outline, filled with grey unless it is `faint`. Dots alone blur a small shape."""
    shape = _shape(picture)
    edge = {(x, y) for x, y in shape if any((x + right, y + down) not in shape for right, down in _SIDES)}
    return edge if faint else edge | {(x, y) for x, y in shape if (x + y) % 2 == 0}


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
