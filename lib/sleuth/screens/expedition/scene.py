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
_PILE_X = 108


def scene(sitting: "Expedition", words: "dict[str, Any]", running: "list[str]") -> "tuple[View, int]":
    """With the number of rows that it leaves room for. An effect, or where Roo is, takes the third's line."""
    items = _heading(sitting, words) + _shared_die(sitting)
    line = [view.text(0, 45, running[0])] if running else []
    items += line + [view.box(0, 45 if line else 55, view.WIDTH, 1)]
    return [sitting.canvas.place(items)], 2 if line else 3


def countdowns(sitting: "Expedition", words: "dict[str, Any]") -> "list[str]":
    """Where Roo is, if not with Kanga; then each timed effect, soonest first, with its turns."""
    game, lines = sitting.game, []
    if game.detective() == KANGA and game.where[KANGA] != game.where[ROO]:
        said = words["away"].format(name=sitting.name(ROO), place=sitting.side(game.where[ROO]))
        lines.append(paging.shortened(said, 21))
    for turns, card in sorted(
        [it for it in zip(game.timers, game.case.effect_cards) if 0 < it[0] < FOR_EVER]
    ):
        said = sitting.console.count(words["effect"], turns)
        title = paging.shortened(sitting.title(card), 20 - len(said.format(title="", count=turns)))
        lines.append("!" + said.format(title=title, count=turns))
    return lines


def _heading(sitting: "Expedition", words: "dict[str, Any]") -> "View":
    """The place's name, over each of the player's figures and its dice. The picture has what room is left."""
    game, console = sitting.game, sitting.console
    shared_x = view.WIDTH + 1 - view.CELL * len(words["shared"])
    items: View = [view.text(shared_x, -2, words["shared"]), view.box(shared_x - 3, 0, 1, 24)]
    x, own = shared_x - 3, game.own_figures()
    for at in (1, 0):
        x -= 16
        items += looks.large_die(console, x, _DICE_Y, game.faces[game.own_dice()[at]])
        if own[at:]:
            who = paging.shortened(sitting.name(own[at]), 4 if at else (x - 2) // view.CELL)
            x -= view.CELL * len(who) + 2
            items += [view.box(x, 11, view.CELL * len(who) + 1, 11), view.text(x + 1, 10, who, view.CUT)]
    name, _, icon, small = [sitting.side(game.where[own[0]], part) for part in range(4)]
    x = max(0, min(x, 40, shared_x - 5 - view.CELL * len(name)))
    if x > 16 and icon and (x < 26 or not small):
        items.append(view.picture((x - 16) // 2, 4, sitting.pack, icon))
    elif small and x > 9:
        items.append(view.part(0, 2, sitting.pack, small, (40 - x) // 2, 0, x - 2, 20))
    return items + [view.text(x + 1, -2, name)]


def _shared_die(sitting: "Expedition") -> "View":
    """One die that shows every face in the pile: any one of them may be spent."""
    game, console = sitting.game, sitting.console
    faces = [] if game.shared_used else sorted({face for face in game.faces[:SHARED] if face})
    if not faces[1:]:
        return looks.large_die(console, _PILE_X + 3, _DICE_Y, sum(faces), True)
    items = view.frame(_PILE_X, 8, 20, 16)
    for at, face in enumerate(faces):
        x, y = _PILE_X + 2 + 9 * (at in (1, 2)), 10 + 7 * (at & 1)
        left = 112 + 12 * min(3, face >> 1)
        items.append((view.PICTURE, x, y, view.SOLID, sitting.canvas.signs, "", left, 22, 7, 5))
    return items
