"""Which idea to explain next: one at a time, when it first comes up, and once to each notebook."""

from sleuth.rules.expedition.codes import CASE, JOKER, KANGA, PAW, POT
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.payment import is_double
from sleuth.rules.expedition.state import CLOVER, SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition

_BASICS = 7  # these are for tutorials only
_ORDER = (0, 8, 9, 10, 11, 14, 1, 3, 4, 5, 6, 7, 12, 13)  # a die's own tip soon, before it is spent


def next_tip(sitting: "Expedition", standing_in: bool) -> str:
    """`standing_in`: one of the first rows takes any two dice, as none has its symbol."""
    game = sitting.game
    detective = game.detective()
    points = game.points(game.where[detective])
    own = [game.faces[die] for die in game.own_dice()]
    held = [thing for one in game.own_figures() for thing in game.held(one)]
    turns = SHARED * (game.event + 1) - game.turns_on_card()
    due = (
        points,
        any(own) or not game.shared_used,
        False,  # only in How to play
        turns > 2,
        [card for card in points if is_double(game.case.symbols[card])],
        [thing for thing in held if thing != CLOVER],
        turns > SHARED,
        detective == KANGA and turns,
        JOKER in own,
        POT in own,
        points and [face for face in own if is_double(face)],
        PAW in own,
        CLOVER in held,
        turns > 1
        and not game.shared_used
        and CASE in game.faces[:SHARED]
        and not hindrance(game, detective, ACTION),
        standing_in,
    )
    first = 0 if sitting.listed("about")["tutorial"] else _BASICS
    for flag in _ORDER:
        if (
            flag >= first
            and due[flag]
            and not game.told >> flag & 1
            and sitting.is_new(sitting.lessons[flag])
        ):
            return sitting.lessons[flag]
    return ""
