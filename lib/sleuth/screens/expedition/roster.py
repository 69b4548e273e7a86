"""Draws the team's page once: a row for each figure, with its dice, its place and its pockets."""

from displayio import Bitmap

from sleuth import paging
from sleuth.memory import with_spare
from sleuth.rules.expedition.state import CLOVER, SHARED
from sleuth.rules.expedition.ways import owner_of
from sleuth.screens.expedition import looks
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import Item, View

    Thing = tuple[int, int, str, tuple[int, int, int, int]]  # with its holder, its name and a frame round it

_HIGH = view.HEIGHT - view.CAPTION_ROWS


def draw(sitting: "Expedition") -> "tuple[Item, list[Thing]]":
    """The page as one picture, since its forty items would take 5 KB, and all that is carried."""
    game = sitting.game
    own = game.own_figures()
    figures = own + [one for one in game.figures() if one not in own]
    pitch = min(18, 55 // len(figures))
    high = min(16, pitch - 1)
    initials = sitting.console.words("expedition.tags")["initials"]
    things: list[Thing] = []
    items: View = []
    after = 4 + view.CELL * max(6, max([len(sitting.name(one)) for one in figures]))  # the names
    for line, figure in enumerate(figures):
        y = pitch * line
        held = game.held(figure)
        middle = y + (high - 9) // 2
        dice = [
            looks.symbol(game.faces[die])
            for die in range(SHARED, 13)
            if owner_of(die) == figure and game.faces[die]
        ]
        left = view.WIDTH - sum([_width(thing) for thing in held])
        name, place = sitting.name(figure), sitting.side(game.where[figure])
        if pitch < 18:  # one line. A name gives way to its first letters before a place is cut short
            end = left - looks.width_of(dice)
            name, x = (
                (name, after) if end - after >= view.CELL * min(9, len(place)) else (initials[figure], 16)
            )
            items += looks.tag(0, middle - 1, name, figure in own) + looks.draw(sitting, end, middle, dice)
        else:
            items += looks.draw(sitting, 0, middle, [looks.FIGURE + figure])
            items += looks.tag(10, y - 2, name, figure in own) + looks.draw(sitting, 10 + after, y, dice)
            x, end, middle = 11, left, y + 8
        items.append(view.text(x, middle - 1, paging.shortened(place, (end - x) // view.CELL)))
        for thing in held:
            name, icon = sitting.thing(thing)
            things.append((thing, figure, name, (left, y - 1, _width(thing), high + 2)))
            if icon:
                items.append(view.part(left + 1, y, sitting.pack, icon, 0, (16 - high) // 2, 16, high))
            else:
                items += looks.draw(
                    sitting,
                    left + (_width(thing) - 9) // 2,
                    y + (high - 9) // 2,
                    [looks.LUCK if thing == CLOVER else looks.PARCEL],
                )
            left += _width(thing)
    if "map" not in [screen.name for screen in sitting.console.stack]:  # so its pixels are not in use
        return sitting.canvas.map(items), things
    return sitting.console.bake(items, with_spare(Bitmap, view.WIDTH, _HIGH, 2), 0, _HIGH), things


def _width(thing: int) -> int:
    return 13 if thing == CLOVER else 18
