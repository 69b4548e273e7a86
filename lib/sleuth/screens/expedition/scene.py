"""All of the place's screen that stands still: where, who, their dice, and what is going on."""

from sleuth import paging
from sleuth.rules.expedition.codes import KANGA
from sleuth.rules.expedition.state import FOR_EVER, SHARED
from sleuth.screens.expedition import looks
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_DICE_Y = 9
_PILE_X = 110


def scene(sitting: "Expedition", words: "dict[str, str]") -> "tuple[View, int]":
    """With the number of rows that it leaves room for. A running effect takes the third row's line."""
    game = sitting.game
    items = _heading(sitting, words) + _shared_die(sitting)
    running = sorted([it for it in zip(game.timers, game.case.effect_cards) if 0 < it[0] < FOR_EVER])
    if running:
        turns, card = running[0]
        title = sitting.title(card)
        said = words["effects" if running[1:] else "effect" if turns > 1 else "ending"]
        said = said.format(title, turns, len(running) - 1)
        items += [view.text(0, 45, "!"), view.text(8, 45, paging.shortened(title if said[20:] else said, 20))]
    return items + [view.box(0, 45 if running else 55, view.WIDTH, 1)], 2 if running else 3


def _heading(sitting: "Expedition", words: "dict[str, str]") -> "View":
    """The place's name and who else is there, over the detective's name and dice. The picture gives way."""
    game, console = sitting.game, sitting.console
    detective = game.detective()
    place, who = game.where[detective], sitting.name(detective)
    name, _, icon, small = [sitting.side(place, part) for part in range(4)]
    company = [looks.FIGURE + one for one in game.figures() if game.where[one] == place and one != detective]
    if company[1:] and view.CELL * len(name) + looks.width_of(company) > _PILE_X - 20:
        company = [looks.TEAM]
    pair = detective == KANGA
    name_x = _PILE_X - 2 - view.CELL * len(name) - looks.width_of(company)
    x = max(0, min(19 if pair else 38, name_x))
    first, second = [game.faces[die] for die in game.own_dice()]
    items: View = []
    if x > 17 and icon and (x < 26 or not small):
        items.append(view.picture((x - 17) // 2, 4, sitting.pack, icon))
    elif small and x > 9:
        items.append(view.part(0, 2, sitting.pack, small, (40 - x) // 2, 0, x - 2, 20))
    items += looks.draw(console, x + 2 + view.CELL * len(name), 0, company)
    return items + [
        view.text(x + 1, -2, name),
        view.box(x, 11, view.CELL * len(who) + 1, 11),
        view.text(x + 1, 10, who, view.CUT),
        looks.large_die(console, 51 if pair else 76, _DICE_Y, first),
        view.text(67, 10, words["roo"] if pair else ""),
        looks.large_die(console, 92, _DICE_Y, second),
    ]


def _shared_die(sitting: "Expedition") -> "View":
    """One die that shows every face in the pile: any one of them may be spent."""
    game, console = sitting.game, sitting.console
    faces = [] if game.shared_used else sorted({face for face in game.faces[:SHARED] if face})
    if not faces[1:]:
        return [looks.large_die(console, _PILE_X + 2, _DICE_Y, sum(faces))]
    items: View = [view.box(_PILE_X, 6, 18, 18)]
    for at, face in enumerate(faces):
        x, y = _PILE_X + 1 + 9 * (at in (1, 2)), 7 + 9 * (at & 1)
        items.append(view.part(x, y, console.art, "expedition_signs", 10 * face + 1, 11, 7, 7))
    return items
