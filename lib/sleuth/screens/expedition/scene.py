"""All of the place's screen that stands still: where, who, their dice, and what is going on."""

from sleuth import paging
from sleuth.rules.expedition.codes import KANGA, ROO
from sleuth.rules.expedition.state import FOR_EVER, SHARED
from sleuth.screens.expedition import looks
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_DICE_Y = 9
_PILE_X = 110


def scene(sitting: "Expedition", words: "dict[str, Any]") -> "tuple[View, int]":
    """With the number of rows that it leaves room for. An effect, or where Roo is, takes the third's line."""
    game, console = sitting.game, sitting.console
    items = _heading(sitting, words) + _shared_die(sitting)
    running = sorted([it for it in zip(game.timers, game.case.effect_cards) if 0 < it[0] < FOR_EVER])
    line: View = []
    if running:
        count = len(running) - 1 or running[0][0]
        said = console.count(words["effects" if running[1:] else "effect"], count)
        title, room = sitting.title(running[0][1]), 20 - len(said.format(title="", count=count))
        if running[1:] or len(title) <= room:
            title = said.format(title=paging.shortened(title, room), count=count)
        line = [view.text(0, 45, "!"), view.text(8, 45, title)]
    elif game.detective() == KANGA and game.where[KANGA] != game.where[ROO]:
        said = paging.shortened(words["away"].format(place=sitting.side(game.where[ROO])), 19)
        line = looks.draw(sitting, 0, 46, [looks.FIGURE + ROO]) + [view.text(11, 45, said)]
    items += line + [view.box(0, 45 if line else 55, view.WIDTH, 1)]
    return [sitting.canvas.place(items)], 2 if line else 3


def _heading(sitting: "Expedition", words: "dict[str, Any]") -> "View":
    """The place's name and who else is there, over the detective's name and dice. The picture gives way."""
    game, console = sitting.game, sitting.console
    detective = game.detective()
    place, who = game.where[detective], sitting.name(detective)
    name, _, icon, small = [sitting.side(place, part) for part in range(4)]
    company = [looks.FIGURE + one for one in game.figures() if game.where[one] == place and one != detective]
    shared_x = view.WIDTH + 1 - view.CELL * len(words["shared"])
    room = shared_x - 4 - view.CELL * len(name)
    if looks.width_of(company) > room - 18 * len(company[1:2]):
        company = [looks.TEAM]
    pair = detective == KANGA
    x = max(0, min((49 if pair else 74) - view.CELL * len(who), 38, room - looks.width_of(company)))
    first, second = [game.faces[die] for die in game.own_dice()]
    items: View = []
    if x > 17 and icon and (x < 26 or not small):
        items.append(view.picture((x - 17) // 2, 4, sitting.pack, icon))
    elif small and x > 9:
        items.append(view.part(0, 2, sitting.pack, small, (40 - x) // 2, 0, x - 2, 20))
    items += looks.draw(sitting, x + 2 + view.CELL * len(name), 0, company)
    return items + [
        view.text(x + 1, -2, name),
        view.text(shared_x, -2, words["shared"] if room - x > 2 or company else ""),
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
    items: View = [view.box(_PILE_X + 1, 8, 17, 17)]
    for at, face in enumerate(faces):
        x, y = _PILE_X + 2 + 8 * (at in (1, 2)), 9 + 8 * (at & 1)
        items.append((view.PICTURE, x, y, view.SOLID, sitting.canvas.signs, "", 10 * face + 1, 11, 7, 7))
    return items
