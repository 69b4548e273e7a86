"""Whether an action is known to fail, so that no die is spent on it."""

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.conditions import holds
from sleuth.rules.expedition.state import FLOOR, NONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.game import Game

ACTION = 254  # the case action, in place of a point's card


def failure(game: "Game", figure: int, card: int) -> "tuple[int, int] | None":
    """If this would only turn the figure away: the item that it lacks, and the card that says so.

    Either may be NONE. A point is known to fail once the team has read its refusal, or holds the item.
    """
    case = game.case
    if card != ACTION and not _only_tells(game, card):
        return None
    program = case.action if card == ACTION else case.programs[card]
    thing = said = NONE
    at, passed, failed = 0, True, card == ACTION
    while at < len(program):
        code, a, b = program[at : at + 3]
        at += 3
        if code >= codes.IF_HAS:
            if passed and not holds(game, code, a, b, figure):
                passed, failed = False, True
                thing = a if thing == NONE and code <= codes.IF_TEAM_HAS else thing
        elif code <= codes.SKIP:
            at += 0 if code == codes.THEN and passed else 3 * a
            passed = True
        elif code == codes.REVEAL and game.journal[a] and not game.is_available(a):
            pass  # it has been read, and will not come again
        elif code == codes.REVEAL and _only_tells(game, a) and not case.programs[a]:
            said = a
        elif code != codes.PLACE_TOKEN or a != card:
            return None
    seen = card == ACTION or game.journal[card if said == NONE else said]
    return (thing, said) if failed and (seen or (thing != NONE and game.holders[thing] < FLOOR)) else None


def hindrance(game: "Game", figure: int, card: int) -> "tuple[int, int] | None":
    """A `failure`, unless the item can be handed over first, which is free."""
    found = failure(game, figure, card)
    if found and found[0] != NONE and game.can_hand(found[0], game.holders[found[0]], figure):
        return None
    return found


def _only_tells(game: "Game", card: int) -> bool:
    case = game.case
    return bool(case.flags[card] & codes.REPEAT) and not (card in case.questions or card in case.effect_cards)
