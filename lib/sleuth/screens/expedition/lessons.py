"""Which idea to explain next: one at a time, when it first comes up, and once to each notebook."""

from sleuth.rules.expedition.codes import CASE, JOKER, KANGA, PAW, POT
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.payment import is_double
from sleuth.rules.expedition.state import CLOVER, SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition

_BASICS = 7  # the first few of a sitting's `lessons` are for tutorials only


def next_tip(sitting: "Expedition", standing_in: bool) -> str:
    """`standing_in`: the first row takes any two dice, as none has its symbol."""
    game = sitting.game
    detective = game.detective()
    points = game.points(game.where[detective])
    own = [game.faces[die] for die in game.own_dice()]
    held = [thing for one in game.own_figures() for thing in game.held(one)]
    turns = SHARED * (game.event + 1) - game.turns_on_card()
    star = not game.shared_used and CASE in game.faces[:SHARED]
    first = 0 if sitting.listed("about")["tutorial"] else _BASICS
    for tip, due in (
        ("points", points),
        # A die's own tip comes soon, before it is spent.
        ("joker", JOKER in own),
        ("pot", POT in own),
        ("pair", points and [face for face in own if is_double(face)]),
        ("paw", PAW in own),
        ("stand_in", standing_in),
        ("go", any(own) or not game.shared_used),
        ("clock", turns > 2),
        ("double", [card for card in points if is_double(game.case.symbols[card])]),
        ("pockets", [thing for thing in held if thing != CLOVER]),
        ("menu", turns > SHARED),
        ("kanga", detective == KANGA and turns),
        ("clover", CLOVER in held),
        ("case", turns > 1 and star and not hindrance(game, detective, ACTION)),
    ):
        flag = sitting.lessons.index(tip)
        if due and flag >= first and not game.told >> flag & 1 and sitting.is_new(tip):
            return tip
    return ""
