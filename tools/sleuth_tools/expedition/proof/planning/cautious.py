"""Plays by orders that every roll can pay for, with dice that are as unhelpful as they can be.

A turn buys three steps (two for Kanga, who leaves Roo behind); or one step and one single point or case
action; or one step and the turning of a die for later; or, with such a die, a double point.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sleuth.rules.expedition import codes, events
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.payment import is_double
from sleuth.rules.expedition.state import NONE, SHARED

# Gives the face that a die has just been rolled to.
Luck = Callable[[Game, int], int]


class Do(Enum):
    STEP = auto()  # place
    POINT = auto()  # card
    ACTION = auto()
    PREPARE = auto()  # face
    SET_ASIDE = auto()  # face
    HAND = auto()  # thing, source, target: a seat, or FLOOR + a place
    ANSWER = auto()  # choice
    END = auto()


class Order(NamedTuple):
    do: Do
    a: int = 0
    source: int = 0
    target: int = 0


def as_rolled(game: Game, die: int) -> int:
    return game.faces[die]


class Cautious:
    """No order looks at what a die shows before turning it, so `luck` cannot change what happens."""

    def __init__(
        self, rules: Rules, team: Sequence[int], first: int = 0, luck: Luck = as_rolled, seed: int = 0
    ) -> None:
        self.game = Game(rules)
        self.luck = luck
        self.orders: list[Order] = []
        self.happened: list[tuple[int, ...]] = []
        self.turns = 1
        self._seats = [*team[first:], *team[:first]]
        self._kept: dict[int, int] = {}
        self._preparing = False
        self._aside = NONE  # a shared die that was turned for the next detective
        self.take(self.game.begin(team, seed, first))

    def holder(self, figure: int) -> int:
        """How an order names a figure, so that it fits any team with Kanga in the same seat."""
        return figure if figure >= codes.ROO else self._seats.index(figure)

    def kept(self) -> int:
        """The face that this detective turned a die to and has kept, or 0."""
        return self._kept.get(self.game.detective(), 0)

    def aside(self) -> int:
        """The face of the shared die that was set aside, or 0."""
        return 0 if self._aside == NONE else self.game.faces[self._aside]

    def can_set_aside(self) -> bool:
        return self.game.turns_on_card() > 1 and bool(self.game.faces[self.game.own_dice()[1]])

    def can_step(self) -> bool:
        return self._step_die() != NONE

    def can_act(self, want: int) -> bool:
        own, spare = self.game.own_dice()
        ready = bool(self.game.faces[spare]) and not self.game.shared_used
        return ready and (
            not is_double(want) or bool(self.game.faces[own] and (self.kept() | self.aside()) & want)
        )

    def can_prepare(self) -> bool:
        return all(self.game.faces[die] for die in self.game.own_dice())

    def obey(self, order: Order) -> None:
        """Raises Refused if the rules do not allow it."""
        game, figure = self.game, self.game.detective()
        own, spare = game.own_dice()
        if order.do is Do.STEP:
            self.take(game.move(figure, order.a, self._step_die()))
        elif order.do in (Do.POINT, Do.ACTION):
            self.act(order)
        elif order.do is Do.PREPARE:
            self.take(game.turn_die(spare, own, order.a))
            self._kept[figure], self._preparing = order.a, True
        elif order.do is Do.SET_ASIDE:
            self._aside = max(die for die in range(SHARED) if game.faces[die])
            self.take(game.turn_die(spare, self._aside, order.a))
        elif order.do is Do.HAND:
            source, target = (seat if seat >= codes.ROO else self._seats[seat] for seat in order[2:])
            self.take(game.hand(order.a, source, target))
        elif order.do is Do.ANSWER:
            self.take(game.answer(order.a))
        else:
            self.take(game.end_turn(self._shared_die()))
            if game.waiting != NONE:
                self.take(game.choose_owner(codes.KANGA))
            self.turns += 1
            self._preparing = False
        if not game.faces[own]:
            self._kept.pop(figure, None)
        if not self.aside():
            self._aside = NONE
        self.orders.append(order)

    def act(self, order: Order) -> None:
        own, spare = self.game.own_dice()
        game, shared = self.game, self._shared_die()
        want = game.case.symbols[order.a] if order.do is Do.POINT else codes.CASE
        double = is_double(want)
        if double and not self.kept() & want:
            shared = self._aside
            self.take(game.turn_die(spare, own, want & ~self.aside()))
        else:
            self.take(game.turn_die(spare, shared, want & ~self.kept() if double else want))
        if order.do is Do.ACTION:
            self.take(game.case_action(game.detective(), shared))
        else:
            self.take(game.investigate(game.detective(), order.a, [shared, own] if double else [shared]))

    def _shared_die(self) -> int:
        game = self.game
        return NONE if game.shared_used else next(die for die in range(SHARED) if game.faces[die])

    def _step_die(self) -> int:
        """The own die first, which leaves the two that pay for a point; but a die just prepared is kept."""
        game = self.game
        own, spare = game.own_dice()
        if game.faces[own] and not self._preparing:
            return own
        if not game.shared_used:
            return self._shared_die()
        return spare if game.faces[spare] and game.detective() != codes.KANGA else NONE

    def take(self, happened: list[tuple[int, ...]]) -> None:
        self.happened += happened
        for event in happened:
            for die in event[1:] if event[0] == events.ROLLED else ():
                self.game.faces[die] = self.luck(self.game, die)
                self._aside = NONE if die == self._aside else self._aside


def worst_luck(coming: Sequence[Order]) -> Luck:
    """Never a detective's own symbol, and of the plain ones a symbol that the next points do not show."""

    def roll(game: Game, die: int) -> int:
        wanted = [
            game.case.symbols[order.a]
            for order in coming
            if order.do is Do.POINT and not game.journal[order.a]
        ]
        return min(
            (codes.EXAMINE, codes.TALK, codes.WATCH),
            key=lambda face: [bool(face & want) for want in wanted[:3]],
        )

    return roll
