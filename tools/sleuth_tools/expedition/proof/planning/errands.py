"""Turns a move of the model into something that one detective can go and do."""

from dataclasses import dataclass

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import FLOOR, NONE
from sleuth.rules.expedition.table import POCKETS
from sleuth_tools.expedition.proof.modelling.model import Outcome
from sleuth_tools.expedition.proof.modelling.moves import Kind, Move

_POCKET_BITS = (1 << FLOOR) - 1


@dataclass(frozen=True)
class Errand:
    """Go to `place`. There take the item `take`, or leave the item `leave`, or else make the move."""

    move: Move
    outcome: Outcome
    place: int
    take: int = NONE
    leave: int = NONE

    @property
    def is_direct(self) -> bool:
        return self.take == self.leave == NONE


def errand_for(game: Game, figure: int, move: Move, outcome: Outcome) -> Errand | None:
    """None if it is for the clock to do, or this detective cannot."""
    if move.kind not in (Kind.POINT, Kind.ACTION, Kind.WALK):
        return None
    here = game.where[figure]
    carried = to_carry(outcome)
    if len(carried) > POCKETS[figure]:
        return None
    for item, wanted in outcome.holders.items():
        holder = game.holders[item]
        if holder >= FLOOR + len(game.sides):
            return None
        if _suits(holder, wanted, figure, outcome.actor):
            continue
        if holder != figure:
            return Errand(move, outcome, game.where[holder] if holder < FLOOR else holder - FLOOR, take=item)
        floors = wanted >> FLOOR
        if not floors:
            return None
        return Errand(move, outcome, here if floors >> here & 1 else floors.bit_length() - 1, leave=item)
    place = move.subject if move.kind is Kind.WALK else here if move.place is None else move.place
    return Errand(move, outcome, place)


def to_carry(outcome: Outcome) -> list[int]:
    return [item for item, wanted in outcome.holders.items() if wanted == 1 << outcome.actor]


def symbols_for(game: Game, move: Move) -> int:
    return game.case.symbols[move.subject] if move.kind is Kind.POINT else codes.CASE


def _suits(holder: int, wanted: int, figure: int, actor: int) -> bool:
    if holder >= FLOOR:
        return bool(wanted >> holder & 1)
    return bool(wanted & (1 << actor if holder == figure else _POCKET_BITS & ~(1 << actor)))
