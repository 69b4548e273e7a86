"""The moves of Expedition. Each returns its events, or raises Refused and changes nothing."""

import sys

from sleuth import late
from sleuth.rules import Refused
from sleuth.rules.expedition import events
from sleuth.rules.expedition.case import Case
from sleuth.rules.expedition.codes import CASE, KANGA, PAW, REVEAL, ROO
from sleuth.rules.expedition.conditions import passes
from sleuth.rules.expedition.payment import MOVE, can_turn, can_use_clover, pays
from sleuth.rules.expedition.state import (
    CLOSED,
    CLOVER,
    FLOOR,
    FOR_EVER,
    NONE,
    NOTE,
    SHARED,
    TOKEN,
    USED,
)
from sleuth.rules.expedition.table import Table
from sleuth.shedding import seldom

if sys.implementation.name == "cpython":  # once loaded it is never borrowed, and the provers make many moves
    import sleuth.rules.expedition.milestones  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Events = list[tuple[int, ...]]


class Game(Table):
    """Make one from a pack's logic (or a Case, to share it), then `begin` or use `from_bytes`."""

    def __init__(self, logic: "Case | dict[str, Any]") -> None:
        super().__init__(logic if isinstance(logic, Case) else Case(logic))

    @classmethod
    def from_bytes(cls, logic: "Case | dict[str, Any]", data: bytes) -> "Game":
        game = cls(logic)
        game.restore(data)
        return game

    def begin(self, team: "Sequence[int]", seed: int, first: int = 0, players: int = 0) -> "Events":
        """Seat the detectives (`first` is a seat; a player each unless told), and read the opening cards."""
        return self._rare("begin", team, seed, first, players)

    # The five actions. With Pooh's pot, `figure` may be anyone.

    def move(self, figure: int, place: int, die: int) -> "Events":
        _require(self.is_playing() and pays(self, figure, MOVE, [die]))
        _require(place in self.exits(self.where[figure]))
        paw = self.faces[die] == PAW
        self._spend([die])
        self.free_mover = figure if paw else ROO if figure == KANGA else KANGA if figure == ROO else NONE
        return self._enter(figure, place)

    def move_free(self, place: int) -> "Events":
        """Tigger's second bounce, or Kanga or Roo moving along. Spending any die lets the chance go."""
        figure = self.free_mover
        _require(self.is_playing() and figure != NONE and place in self.exits(self.where[figure]))
        self.free_mover = NONE
        return self._enter(figure, place)

    def investigate(self, figure: int, card: int, dice: "Sequence[int]") -> "Events":
        _require(self.is_playing() and figure in self.figures())
        place = self.where[figure]
        _require(card in self.points(place) and self.forbidden_by(card, place) == NONE)
        _require(pays(self, figure, self.case.symbols[card], list(dice)))
        self._spend(dice)
        if self.marks[card] & TOKEN == place + 1:
            self.marks[card] &= ~TOKEN
        if card in self.case.printed(place, self.sides[place]):
            self.marks[card] |= CLOSED
        return self._run(bytes((REVEAL, card, 0)), figure)

    @seldom
    def turn_die(self, die: int, target: int, face: int) -> "Events":
        _require(self.is_playing() and can_turn(self, die, target) and face in self.case.faces(target))
        self._spend([die])
        self.faces[target] = face
        return [(events.TURNED, target, face)]

    @seldom
    def case_action(self, figure: int, die: int) -> "Events":
        _require(self.is_playing() and pays(self, figure, CASE, [die]))
        self._spend([die])
        return self._run(self.case.action, figure)

    # Moves that need no die.

    @seldom
    def use_clover(self, figure: int, target: int, face: int) -> "Events":
        _require(
            self.is_playing() and can_use_clover(self, figure, target) and face in self.case.faces(target)
        )
        self.clovers[figure] -= 1
        self.faces[target] = face
        return [(events.TURNED, target, face)]

    def can_hand(self, thing: int, source: int, target: int) -> bool:
        """Whether an item can change holders: within one place, and by someone whose turn it is."""
        own = self.own_figures()
        figure, other = (source, target) if source in own else (target, source)
        if figure not in own or other == figure:
            return False
        place = self.where[figure]
        near = other == FLOOR + place or (other in self.figures() and self.where[other] == place)
        return (
            near
            and self.is_item(thing)
            and thing in self.held(source)
            and (target >= FLOOR or self.has_room(target))
        )

    @seldom
    def hand(self, thing: int, source: int, target: int) -> "Events":
        """Pick up, leave, give or take an item. A place is the holder FLOOR + place."""
        _require(self.is_playing() and self.can_hand(thing, source, target))
        if thing == CLOVER:
            self.clovers[source] -= 1
            self.clovers[target] += 1
        else:
            self.holders[thing] = target
        return [(events.HANDED, thing, target)]

    @seldom
    def mark(self, card: int) -> "Events":
        """Put a note token on a card in the journal, or take it off."""
        _require(0 <= card < len(self.journal) and self.journal[card] > 0)
        _require(self.journal[card] >= NOTE or self.notes_left() > 0)
        self.journal[card] ^= NOTE
        return []

    # Questions.

    @seldom
    def choices(self) -> list[int]:
        """The answers on offer for `question()`."""
        choices = self.case.questions.get(self.question(), ())
        return [
            index for index, choice in enumerate(choices) if passes(self, self.case.tests[choice], self.asker)
        ]

    def answer(self, choice: int) -> "Events":
        return self._rare("answer", choice)

    def choose_owner(self, figure: int) -> "Events":
        """Say whether the event card in `waiting` falls on Kanga or on Roo."""
        return self._rare("choose_owner", figure)

    # The end of a turn.

    def end_turn(self, discard: int = NONE, reroll: "Sequence[int]" = ()) -> "Events":
        """`discard` is the shared die to give up if none was used; `reroll` names unused personal dice."""
        own = self.own_dice()
        _require(self.is_playing() and not [die for die in reroll if die not in own])
        _require(
            discard == NONE if self.shared_used else 0 <= discard < SHARED and self.faces[discard] != USED
        )
        self._spend([] if self.shared_used else [discard])
        rolled = self.roll([die for die in own if die in reroll or not self.faces[die]])
        timers = self.timers
        due = [slot for slot, timer in enumerate(timers) if timer == 1]
        for slot, timer in enumerate(timers):
            if 1 < timer < FOR_EVER:
                timers[slot] -= 1
        if not due and any(self.faces[:SHARED]):  # most turns, which are spared loading the instructions
            return [rolled, self.pass_on()]
        return [rolled] + self._rare("between_turns", due)

    def is_playing(self) -> bool:
        """False once the game is over, and while it waits for an answer."""
        return self.ending == NONE and self.waiting == NONE and self.question() == NONE

    def pass_on(self) -> tuple[int, ...]:
        """A part of other moves, as `roll` is, and no move by itself."""
        self.shared_used = 0
        self.seat = (self.seat + 1) % len(self.team)
        return events.TURN, self.detective()

    def _enter(self, figure: int, place: int) -> "Events":
        self.where[figure] = place
        happened: Events = [(events.MOVED, figure, place)]
        for slot in [slot for slot, timer in enumerate(self.timers) if timer]:
            if self.timers[slot] and self.case.on_enter[slot]:
                happened += self._run(self.case.on_enter[slot], figure)
        return happened

    def _run(self, program: bytes, figure: int) -> "Events":
        return self._rare("run", program, figure)

    def _rare(self, move: str, *arguments: object) -> "Events":
        happened: Events = getattr(late.borrow(late.EXPEDITION_MILESTONES), move)(self, *arguments)
        return happened

    def _spend(self, dice: "Sequence[int]") -> None:
        self.free_mover = NONE
        for die in dice:
            self.faces[die] = USED
            if die < SHARED:
                self.shared_used = 1

    def roll(self, dice: list[int]) -> tuple[int, ...]:
        for die in dice:
            self.faces[die] = self.case.faces(die)[self.dice.roll(6)]
        return tuple([events.ROLLED] + dice)


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refused
