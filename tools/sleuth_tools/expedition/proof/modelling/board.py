"""What never changes in one model: the outline, the team, and what the lasting rules do to the map."""

from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import TEAM_SIZES, Step
from sleuth_tools.expedition.proof.modelling.facts import Fact, Facts
from sleuth_tools.expedition.proof.modelling.outline import Group, Outline, parts
from sleuth_tools.expedition.structure import beside, steps_of_move

_COUNTING = (codes.ADD, codes.TAKE, codes.REVEAL, codes.PUT_NOTE, codes.REMOVE_NOTE)


class Team(NamedTuple):
    """Kanga brings Roo, so there may be one more figure than detectives."""

    size: int
    figures: int

    @classmethod
    def of(cls, detectives: Collection[int]) -> "Team":
        return cls(len(detectives), len(detectives) + (codes.KANGA in detectives))


class Way(NamedTuple):
    """A step from one place to the next, which needs `link` to hold."""

    source: int
    target: int
    link: int
    lasts: bool


class Board:
    def __init__(self, outline: Outline, team: Team) -> None:
        self.outline = outline
        self.case = case = outline.case
        self.scripts = outline.scripts
        self.effects = outline.effects
        self.team = team
        self.open_map = outline.open_map
        # Unless a card counts heads, "I" and "someone else" are all the figures there need be.
        self.figures = team.figures if _counts_heads(outline) else 2
        self.facts = facts = Facts(outline)
        self.clues, self.warnings = (
            union(facts.bit(Fact.READ, card) for card in sorted(cards))
            for cards in (outline.terms.read, outline.terms.unread)
        )
        self.rules: list[tuple[int, bool, Step]] = [
            (facts.bit(Fact.ACTIVE, card), not effect.turns, rule)
            for card, effect in self.effects.items()
            for rule in effect.lasting
        ]
        self.ways = [Way(place, other, 0, True) for place in facts.places for other in beside(case, place)]
        for active, lasts, rule in self.rules:
            if rule.code == codes.LINK:
                self.ways += [Way(rule.a, rule.b, active, lasts), Way(rule.b, rule.a, active, lasts)]
        self.watchers = [card for card in sorted(self.scripts) if self.scripts[card].on_enter]
        self.gates = [card for card in self.watchers if self._is_gate(card)]

    def blocks(self, place: int, only_lasting: bool = False) -> int:
        """The facts that shut a place."""
        return union(
            active
            for active, lasts, rule in self.rules
            if rule[:2] == (codes.BLOCK, place) and (lasts or not only_lasting)
        )

    def forbids(self, card: int, place: int) -> int:
        symbols = self.case.cards[card].symbols
        return union(
            active
            for active, _, rule in self.rules
            if rule.code == codes.FORBID and rule.a & symbols and rule.b in (place, codes.ANYWHERE)
        )

    def unsettles(self, card: int, starting: bool) -> bool:
        """Whether the start or the end of a card's effect may take a way from the team for good."""
        effect = self.effects.get(card)
        if effect is None or self.open_map or (starting and effect.turns):
            return False
        return any(rule.code == (codes.BLOCK if starting else codes.LINK) for rule in effect.lasting)

    def foregone(self, step: Step, place: int | None) -> bool | None:
        """How a condition comes out for a figure in `place`, if no fact is needed to tell."""
        code, reverse = step.code & ~codes.NOT, step.code >= codes.NOT
        if code == codes.IF_TEAM:
            return (self.team.size >= step.a) != reverse
        if code == codes.IF_AT and place is not None:
            return (step.a in (place, codes.HERE)) != reverse
        return None

    def _is_gate(self, card: int) -> bool:
        """Whether its effect may turn walkers back, and cannot be waited out."""
        effect = self.effects.get(card)
        steps = steps_of_move(self.case, [effect.on_enter]) if effect and not effect.turns else []
        return any(step.code == codes.SEND for step in steps)


def distinct_teams(outline: Outline) -> list[Team]:
    """One team of each sort that the outline can tell apart."""
    tested = [step.a for step in outline.steps() if step.code & ~codes.NOT == codes.IF_TEAM]
    counts = _counts_heads(outline)
    teams: dict[object, Team] = {}
    for size in TEAM_SIZES:
        stack = tuple(card for card in outline.case.stack(size) if card in outline.scripts)
        for figures in (size, size + 1) if size < TEAM_SIZES[-1] else (size + 1,):
            sort = stack, tuple(size >= least for least in tested), figures * counts
            teams.setdefault(sort, Team(size, figures))
    return list(teams.values())


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _counts_heads(outline: Outline) -> bool:
    groups = [part for body in outline.bodies() for part in parts(body) if isinstance(part, Group)]
    return any(isinstance(step, Step) and step.code in _COUNTING for group in groups for step in group.body)
