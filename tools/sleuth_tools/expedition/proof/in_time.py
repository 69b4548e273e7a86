"""Proves that every team can win before the last event, whatever the dice do."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from sleuth.rules import Refused
from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth_tools.expedition.case import TEAM_SIZES, TURNS_PER_EVENT, Case
from sleuth_tools.expedition.proof.modelling.board import Team, distinct_teams
from sleuth_tools.expedition.proof.modelling.budget import Budget, CutShort
from sleuth_tools.expedition.proof.modelling.model import Model
from sleuth_tools.expedition.proof.modelling.outline import WIN, Outline
from sleuth_tools.expedition.proof.planning.agenda import Agenda
from sleuth_tools.expedition.proof.planning.cautious import Cautious, Order, worst_luck
from sleuth_tools.expedition.proof.planning.planner import Planner
from sleuth_tools.expedition.proof.searching.staging import seen_in
from sleuth_tools.expedition.proof.searching.telling import MOVES_TOLD, tell_moves
from sleuth_tools.expedition.proof.verdict import SIMPLIFY, Verdict

STEPS = 1_000_000
ATTEMPTS = 24
NAMES = ("Pooh", "Kanga", "Piglet", "Tigger")


class Seating(NamedTuple):
    team: tuple[int, ...]
    first: int

    @property
    def in_order(self) -> tuple[int, ...]:
        return self.team[self.first :] + self.team[: self.first]

    @property
    def sort(self) -> tuple[bool, ...]:
        """Cautious orders use no ability, so only Kanga, with fewer pockets and steps, differs."""
        return tuple(detective == codes.KANGA for detective in self.in_order)


class Lost(Exception):
    """No plan was found. The argument says how far the best attempt came."""


class InTime:
    """`seen` collects what the winning games reached on their way."""

    def __init__(self, case: Case, rules: Rules, open_map: bool, steps: int = STEPS) -> None:
        self.case = case
        self.rules = rules
        self.seen: set[tuple[int, int]] = set()
        self._outline = Outline(case, WIN, open_map)
        self._alike = len(distinct_teams(self._outline)) == 1
        self._budget = Budget(steps)
        self._agendas: dict[Team, Agenda] = {}
        self._plans: dict[tuple[bool, ...], list[list[Order]]] = {}

    def prove(self) -> Verdict:
        longest = dict.fromkeys(TEAM_SIZES, 0)
        line = self.case.cards[-1].line
        seatings = list(self._seatings())
        for seating in seatings:
            size = len(seating.team)
            try:
                longest[size] = max(longest[size], self.winning_play(seating).turns)
            except CutShort:
                return Verdict.fault(
                    line, f"Not proved: the search for a way to win in time was cut short. {SIMPLIFY}"
                )
            except Lost as lost:
                who = ", ".join(NAMES[detective] for detective in seating.in_order)
                return Verdict.fault(
                    line,
                    f"Not proved: no way was found for {who} to win within {self._turns(size)} turns "
                    f"whatever the dice do. {lost}",
                )
        needed = ", ".join(f"{longest[size]} of {self._turns(size)} turns with {size}" for size in TEAM_SIZES)
        return Verdict([], [f"won whatever the dice do by all {len(seatings)} seatings, in at most {needed}"])

    def winning_play(self, seating: Seating) -> Cautious:
        """A game won from its start through the rules, under the worst dice. Raises Lost or CutShort."""
        plans = self._plans.setdefault(seating.sort, [])
        for orders in plans:
            if play := self._replay(seating, orders):
                return play
        plans.append(self._plan(seating))
        if play := self._replay(seating, plans[-1]):
            return play
        raise Lost("A plan was found, but it failed when played again.")

    def _turns(self, size: int) -> int:
        return TURNS_PER_EVENT * len(self.case.stack(size))

    def _seatings(self) -> Iterator[Seating]:
        """Seats matter apart from the order of play only to "everyone", which goes round by seat."""
        grouped = any(step.code == codes.EVERYONE for step in self._outline.case.steps())
        for size in TEAM_SIZES:
            for team in permutations(range(len(NAMES)), size):
                yield from (Seating(team, first) for first in range(size if grouped else 1))

    def _agenda(self, seating: Seating) -> Agenda:
        team = Team(2, 2) if self._alike else Team.of(seating.team)
        if team not in self._agendas:
            self._agendas[team] = Agenda(Model(self._outline, team, self._budget))
        return self._agendas[team]

    def _plan(self, seating: Seating) -> list[Order]:
        agenda, left = self._agenda(seating), []
        for seed in range(ATTEMPTS):
            planner = Planner(agenda, Cautious(self.rules, *seating), seed)
            planner.run()
            if agenda.is_done(planner.game):
                return planner.play.orders
            left += [planner.path] if planner.path else []
        if not left:
            raise Lost("Every attempt came to a dead end.")
        path = min(left, key=len)
        told = tell_moves(agenda.model, path)
        raise Lost(
            f"The best try had {len(told)} more to do, starting with: {'; '.join(told[:MOVES_TOLD])}. "
            "Add an event, or shorten the way."
        )

    def _replay(self, seating: Seating, orders: list[Order]) -> Cautious | None:
        play = Cautious(self.rules, *seating, worst_luck(orders))
        try:
            for order in orders:
                play.obey(order)
        except Refused:
            return None
        self.seen |= seen_in(play.happened)
        return play if self._agenda(seating).is_done(play.game) else None
