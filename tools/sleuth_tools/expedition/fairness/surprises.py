"""Finds play in which something befalls a team that was neither asked nor warned."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.game import Game
from sleuth_tools.expedition.bots.bot import Bot, Events
from sleuth_tools.expedition.case import TEAM_SIZES, Case, Step
from sleuth_tools.expedition.proof.modelling.board import distinct_teams
from sleuth_tools.expedition.proof.modelling.budget import STEPS_A_CARD, Budget
from sleuth_tools.expedition.proof.modelling.model import START, Model
from sleuth_tools.expedition.proof.modelling.moves import Kind
from sleuth_tools.expedition.proof.modelling.outline import Goal, Outline, Terms
from sleuth_tools.expedition.proof.planning.agenda import Agenda
from sleuth_tools.expedition.proof.searching.search import Path, shortened, way_to_goal
from sleuth_tools.expedition.proof.searching.staging import Staging, seen_in
from sleuth_tools.expedition.proof.searching.telling import tell_the_end
from sleuth_tools.expedition.structure import is_sure, named_reveals, sure_cards


class Surprise(NamedTuple):
    """A path of a model, whose last move springs it."""

    model: Model
    path: Path

    def __str__(self) -> str:
        return tell_the_end(self.model, self.path)

    def deeds_to(self, goal: Goal) -> int | None:
        """How many points and case actions take the team on from there to a goal. None if none do."""
        board, budget = self.model.board, self.model.budget
        staging = Staging(self.model, Rules(board.case.logic()))
        if not staging.replay(self.path):
            return None
        budget.spend(STEPS_A_CARD * len(board.case.cards))
        model = Model(Outline(board.case, goal, board.open_map), board.team, budget)
        start = Agenda(model).position(staging.game)
        path = way_to_goal(model, start, without=(Kind.TIMER, Kind.EVENT))
        if path is None:
            return None
        deeds = model.of_kind(Kind.POINT, Kind.ACTION)
        return sum(deeds >> link.move & 1 for link in shortened(model, start, path))


def find_surprise(case: Case, goal: Goal, open_map: bool, terms: Terms, budget: Budget) -> Surprise | None:
    """What comes even to a team that does nothing is the clock's doing, so then only actions count."""
    if terms.clock and goal in _come_anyway(case):
        terms = replace(terms, clock=frozenset())
    budget.spend(STEPS_A_CARD * len(case.cards))
    outline = Outline(case, goal, open_map, terms)
    for team in distinct_teams(outline):
        model = Model(outline, team, budget)
        if (path := way_to_goal(model)) is not None:
            return Surprise(model, shortened(model, START, path))
    return None


def hollow_questions(case: Case, harm: Callable[[Step], bool]) -> frozenset[int]:
    """The cards whose question is no protection, since every answer does the harm."""
    sure = sure_cards(case, harm)
    return frozenset(
        index
        for index, card in enumerate(case.cards)
        if card.choices and all(is_sure(choice.program, harm, sure) for choice in card.choices)
    )


def unasked_cards(case: Case, hollow: frozenset[int]) -> list[int]:
    """The cards that may be read before the last event with no question first, taking every `if` to hold."""
    entering = [card.effect.on_enter for card in case.cards if card.effect]
    found = [index for index, card in enumerate(case.cards[:-1]) if card.symbols or card.teams]
    found += [card for card in named_reveals([case.opening, case.action, *entering]) if card not in found]
    for index in found:
        card = case.cards[index]
        programs = [card.program, card.effect.then if card.effect else []]
        programs += [choice.program for choice in card.choices if index in hollow]
        found += [other for other in named_reveals(programs) if other not in found]
    return found


class _IdleBot(Bot):
    def __init__(self, rules: Rules, size: int) -> None:
        super().__init__(Game(rules))
        self.happened = self.game.begin(range(size), 0)

    def act(self) -> bool:
        return False

    def answer(self) -> int:
        return self.game.choices()[0]

    def rerolls(self) -> list[int]:
        return []

    def note(self, happened: Events) -> None:
        self.happened += happened


def _come_anyway(case: Case) -> set[tuple[int, int]]:
    rules = Rules(case.logic())
    bots = [_IdleBot(rules, size) for size in TEAM_SIZES]
    for bot in bots:
        bot.play_to_the_end()
    return seen_in([event for bot in bots for event in bot.happened])
