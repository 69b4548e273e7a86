"""The pictures that every Expedition screen shares. They lie on two sheets, as a read is slow."""

from sleuth.rules.expedition.codes import CASE
from sleuth.rules.expedition.payment import is_double
from sleuth.rules.expedition.state import SHARED
from sleuth.rules.expedition.ways import BY_CLOVER, owner_of, spent_by
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.console import Console
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

PREFIX = "expedition_"

# Parts of a place's side.
PICTURE = 1
ICON = 2
THUMBNAIL = 3

# Signs are 9 pixels high, and numbered along the rows of their sheet, 16 to a row. See also `symbol`.
PRESS_A = 0
TEAM = 3
SHARED_DICE = 5
LIST = 6
GO = 7
ANY_DIE = 28
LUCK = 13
TICK = 14
LOCK = 15
NO_DIE = 16
FREE = 23  # no picture: the place writes the word
LIT = 16  # added to a symbol: as a die
SPARKLE = 19
HOURGLASS = 21
PARCEL = 22
HOP = 29
SHUT = 30
CROSS = 31
FIGURE = 32  # + the figure
KIND = 37  # + the card's kind
_TEAM_DICE = 43  # lens, bubble, eye and star, as dark dice. These are 11 wide
_PAIRS = 48  # these are twice as wide

# Large dice are 15 pixels square, and numbered as symbols are.
_LARGE_CLOVER = 12


def symbol(face: int, lit: int = LIT) -> int:
    """The sign for a face or a point. A die is a lit tile; a point is the bare symbol."""
    if is_double(face):
        return _PAIRS + (face - 3) * 2 // 3 + 3 * (lit > 0)
    return lit + (face if face <= CASE else 9 + face // 32)


def paid(faces: "list[int]", way: "Way") -> "list[int]":
    """The very dice that a way spends, in the order in which the place shows them."""
    return [die_sign(faces, die) for die in sorted(spent_by(way), key=lambda die: die + 99 * (die < SHARED))]


def die_sign(faces: "list[int]", die: int) -> int:
    """A player's own dice are lit, and the team's are dark. It may be a clover."""
    if die >= BY_CLOVER:
        return LUCK
    return _TEAM_DICE + min(3, faces[die] >> 1) if die < SHARED else symbol(faces[die])


def width_of(signs: "Sequence[int]") -> int:
    return sum([10 if one < _TEAM_DICE else 12 if one < _PAIRS else 18 for one in signs])


def draw(sitting: "Expedition", x: int, y: int, signs: "Sequence[int]") -> "View":
    """Signs side by side."""
    items: View = []
    sheet = sitting.canvas.signs
    for one in signs:
        left, width = 10 * (one & 15), 9
        if one >= _TEAM_DICE:
            left, width = (left * 2, 17) if one >= _PAIRS else (left + 2 * (one - _TEAM_DICE), 11)
        items.append((view.PICTURE, x, y, view.SOLID, sheet, "", left, 10 * (one >> 4), width, 9))
        x += width + 1
    return items


def large_die(console: "Console", x: int, y: int, face: int, shared: bool = False) -> "View":
    """The team's is dark, in a frame."""
    left, art = 16 * (face if face < 16 else 9 + face // 32), console.art
    if shared and face:
        return [
            view.box(x, y, 15, 15),
            view.part(x + 1, y + 1, art, "expedition_dice", left + 1, 1, 13, 13, view.CUT),
        ]
    return [view.part(x, y, art, "expedition_dice", left, 0, 15, 15, view.CLEAR)]


def tag(x: int, y: int, name: str, lit: bool) -> "View":
    """A name, placed as by `view.text`. As on the place's screen, lit means that it is their turn."""
    under = view.box(x, y + 1, view.CELL * len(name) + 1, 9, lit)
    return [under, view.text(x + 1, y, name, view.CUT if lit else view.CLEAR)]


def dice_taken(sitting: "Expedition", faces: "list[int]", way: "Way") -> "View":
    """At the right edge: each die that a way spends, under its owner's face."""
    dice = spent_by(way)[-3:]
    items: View = []
    for at, die in enumerate(dice):
        x = 129 - 16 * (len(dice) - at)
        owner = FIGURE + (die - BY_CLOVER if die >= BY_CLOVER else owner_of(die))
        items += draw(sitting, x + 3, 20, [SHARED_DICE if die < SHARED else owner])
        face = _LARGE_CLOVER if die >= BY_CLOVER else faces[die]
        items += large_die(sitting.console, x, 30, face, die < SHARED)
    return items


def name_dice(console: "Console", dice: "list[int]") -> str:
    words = console.words("expedition.paid")
    if len(dice) != 1:
        return str(words["many" if dice else "free"])
    die = dice[0]
    if die < SHARED:
        return str(words["shared"])
    return str(words["own"][owner_of(die)] if die < BY_CLOVER else words["clovers"][die - BY_CLOVER])


def portrait(figure: int) -> str:
    return "expedition_portrait_" + "pooh kanga piglet tigger roo".split()[figure]  # noqa: SIM905 - one name
