"""Who is in a place, written beside its icon on the map."""

from sleuth.screens.expedition import looks
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View


def label(
    sitting: "Expedition",
    initials: "list[str]",
    crowd: "list[int]",
    lit: "list[int]",
    x: int,
    y: int,
    end: int,
    marked: bool,
) -> "tuple[View, list[tuple[int, int]]]":
    """Between the icon at x, y and `end`; with the spots that are left for the place's marks.

    Names are whole where they fit, else two letters each, else one and a number.
    """
    room = (end - x - 15) // view.CELL
    crowd.sort(key=lambda one: one - 9 * (one in lit))
    names = [sitting.name(one) for one in crowd]
    if len(crowd) + marked > 2 or max(map(len, names)) > room:
        names = [initials[one] for one in crowd]
    if len(crowd) > 2 + 2 * (room > 3):
        names[1:], lit = ["+" + str(len(crowd) - 1)], lit[:1]
    wide = 26 if names[2:] else view.CELL * max(map(len, names)) + 1
    left = x + max(15, min(19, end - x - wide))  # clear of the icon, if it can be
    items: View = [
        view.part(left - 4, y + 4 * (len(names) > 1), sitting.console.art, "expedition_map", 10, 7, 4, 7)
    ]
    for at, name in enumerate(names):
        items += looks.tag(left + 13 * (at >> 1), y - 2 + 9 * (at & 1), name, crowd[at] in lit)
    if not names[1:]:
        return items, [(left + 2, y + 9)] + [(left + 10, y + 9)] * (left + 17 <= end)
    left += wide
    return items, [(left, y + 8), (left, y - 1)] if left + 7 <= end else [(x - 2, y + 7)]
