"""Judges the console's choice of dice by brute force: every rest of the turn is tried through the real moves.

Cards are left unread, since a player cannot know them beforehand, and clovers are left in their pockets.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import combinations
from typing import TYPE_CHECKING

from sleuth.rules import Refused
from sleuth.rules.expedition.codes import CASE
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.payment import MOVE, can_turn, pays
from sleuth.rules.expedition.search import ways_to_pay, ways_to_walk
from sleuth.rules.expedition.state import NONE, SHARED
from sleuth.rules.expedition.ways import CLOVER_COST, make_turnings, walk

if TYPE_CHECKING:
    from sleuth.rules.expedition.ways import Way

Done = frozenset[tuple[int, int]]  # each card, or ACTION, with its place


class _Unread(Game):
    def _run(self, program: bytes, figure: int) -> list[tuple[int, ...]]:
        return []

    def twin(self) -> "_Unread":
        twin = copy(self)
        twin.faces, twin.where, twin.marks = self.faces[:], self.where[:], self.marks[:]
        twin.clovers = self.clovers[:]
        return twin


def is_prevented(
    game: Game, card: int, figures: list[int], route: list[int], offered: Sequence["Way"]
) -> bool:
    """Whether other dice, for this card or with NONE this walk, allow something that the offered do not."""
    start = _Unread(game.case)
    start.restore(game.to_bytes())
    if card == NONE:
        ways = ways_to_walk(game, figures, len(route))
        if len(route) == len(figures) == 1:
            ways += ways_to_pay(game, figures[0], MOVE)
    else:
        want = CASE if card == ACTION else game.case.symbols[card]
        ways = [
            way for one in figures if not hindrance(game, one, card) for way in ways_to_pay(game, one, want)
        ]
    known: dict[object, set[Done]] = {}

    def allows(way: "Way") -> set[Done]:
        after = start.twin()
        if card == NONE:
            walk(after, way, figures, route)
        else:
            make_turnings(after, way[3])
            after.case_action(way[1], way[2][0]) if card == ACTION else after.investigate(
                way[1], card, way[2]
            )
        return _futures(after, known)

    allowed = set[Done]().union(*map(allows, offered))
    return any(allows(way) - allowed for way in ways if way[0] < CLOVER_COST and way not in offered)


def _futures(game: _Unread, known: dict[object, set[Done]]) -> set[Done]:
    shared = () if game.shared_used else frozenset(game.faces[:SHARED])
    key = (shared, *(game.faces[die] for die in game.own_dice()), *game.where, *game.marks, game.free_mover)
    if key not in known:
        found = {Done()}
        for done, after in _moves(game):
            later = _futures(after, known)
            found |= later | {done | more for more in later}
        known[key] = found
    return known[key]


def _moves(game: _Unread) -> Iterator[tuple[Done, _Unread]]:
    dice = [die for die in game.own_dice() if game.faces[die]]
    if not game.shared_used:
        dice += [game.faces.index(face) for face in set(game.faces[:SHARED]) if face]
    tries: list[tuple[Done, str, tuple[object, ...]]] = []
    if dice and game.free_mover != NONE:
        tries += [(Done(), "move_free", (place,)) for place in game.exits(game.where[game.free_mover])]
    for figure in game.figures() if dice else ():
        here = game.where[figure]
        for die in dice:
            if dice[1:] and pays(game, figure, MOVE, [die]):
                tries += [(Done(), "move", (figure, place, die)) for place in game.exits(here)]
            if pays(game, figure, CASE, [die]) and not hindrance(game, figure, ACTION):
                tries.append((Done({(ACTION, here)}), "case_action", (figure, die)))
        for card in game.points(here):
            for paid in [*combinations(dice, 1), *combinations(dice, 2)]:
                if pays(game, figure, game.case.symbols[card], paid) and not hindrance(game, figure, card):
                    tries.append((Done({(card, here)}), "investigate", (figure, card, paid)))
    for die in dice:
        for target in [other for other in dice if can_turn(game, die, other)]:
            tries += [(Done(), "turn_die", (die, target, face)) for face in set(game.case.faces(target))]
    for done, name, arguments in tries:
        after = game.twin()
        with suppress(Refused):
            getattr(after, name)(*arguments)
            yield done, after
