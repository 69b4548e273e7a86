"""Says a path of the model in the story's terms."""

from sleuth_tools.expedition.proof.modelling.facts import Fact
from sleuth_tools.expedition.proof.modelling.model import Model
from sleuth_tools.expedition.proof.modelling.moves import Kind
from sleuth_tools.expedition.proof.searching.search import Link, Path

MOVES_TOLD = 3


def tell(model: Model, path: Path) -> str:
    return "; then ".join(tell_moves(model, path)) or "the opening"


def tell_the_end(model: Model, path: Path) -> str:
    """The last few moves, for when the way there is no news."""
    told = tell_moves(model, path)
    return "; then ".join(["..."] * (len(told) > MOVES_TOLD) + told[-MOVES_TOLD:]) or "the opening"


def tell_moves(model: Model, path: Path) -> list[str]:
    return [told for link in path if (told := tell_move(model, link))]


def line_of(model: Model, link: Link) -> int:
    """The line of the card that a move plays, or 0."""
    move, case = model.moves[link.move], model.board.case
    if move.kind in (Kind.POINT, Kind.TIMER, Kind.EVENT):
        return case.cards[move.subject].line
    if move.kind is Kind.WALK and not _is_plain(model, link):
        return case.places[move.place or 0].line
    return case.action[0].line if move.kind is Kind.ACTION else 0


def tell_move(model: Model, link: Link) -> str:
    """Empty for mere walking and fetching."""
    move, case = model.moves[link.move], model.board.case
    places = link.outcome.places.get(link.outcome.actor, 0)
    at = f' at "{case.places[places.bit_length() - 1].id}"' if places.bit_count() == 1 else ""
    match move.kind:
        case Kind.POINT:
            deed = f"investigate {case.cards[move.subject]}"
        case Kind.ACTION:
            deed = f"use the case action{at}"
        case Kind.TIMER:
            deed = f"let {case.cards[move.subject]} run out{at}"
        case Kind.EVENT:
            deed = f"{case.cards[move.subject]} comes{at and ' while a detective is'}{at}"
        case Kind.WALK if not _is_plain(model, link):
            deed = f'walk into "{case.places[move.place or 0].id}"'
        case Kind.STRAND:
            deed = f"everyone is{at}"
        case _:
            deed = ""
    return ", ".join(filter(None, [deed, *_circumstances(model, link)]))


def _circumstances(model: Model, link: Link) -> list[str]:
    case, outcome = model.board.case, link.outcome
    told = [
        f'{"with" if holders >> outcome.actor & 1 else "without"} "{case.things[item].id}"'
        for item, holders in outcome.holders.items()
    ]
    told += ["with full pockets"] * outcome.full_pockets
    told += [f'answering "{case.cards[card].choices[choice].text}"' for card, choice in outcome.answers]
    gained = [key for key, bit in model.facts.bits.items() if bit & outcome.gains]
    told += [f'cut off from "{case.places[a].id}"' for fact, a, _ in gained if fact is Fact.LEFT]
    return told + [
        f'having left "{case.things[a].id}" behind' for fact, a, _ in gained if fact is Fact.MISLAID
    ]


def _is_plain(model: Model, link: Link) -> bool:
    return not (link.outcome.gains & ~model.facts.of_places(Fact.REACHED) or link.outcome.losses)
