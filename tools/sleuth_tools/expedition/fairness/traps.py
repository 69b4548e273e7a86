"""Ordinary actions that lose the game, or ban something for long, with no question or warning first."""

from collections.abc import Iterator
from math import inf

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import TURNS_PER_EVENT, Case, Effect, Program, Step
from sleuth_tools.expedition.faces import symbol_names
from sleuth_tools.expedition.fairness.surprises import (
    Surprise,
    find_surprise,
    hollow_questions,
    unasked_cards,
)
from sleuth_tools.expedition.proof.modelling.budget import Budget, CutShort
from sleuth_tools.expedition.proof.modelling.outline import WIN, Goal, Terms
from sleuth_tools.expedition.proof.verdict import SIMPLIFY, Verdict
from sleuth_tools.expedition.structure import Finding, is_sure, revealed_by, steps_of_move, sure_cards

STEPS = 1_000_000
LONGEST_BAN = TURNS_PER_EVENT
_ASK_FIRST = 'ask first with a choice that is safe, or name the card that warns of it in "warned_by".'


def find_traps(case: Case, open_map: bool, steps: int = STEPS) -> Verdict:
    traps = _Traps(case, open_map, Budget(steps))
    found: list[Finding] = []
    try:
        for search in (traps.losses, traps.countdowns, traps.bans):
            found += search()
    except CutShort:
        found.append((traps.line, f"The search for a way to this with no warning was cut short. {SIMPLIFY}"))
    return Verdict.unless(found, "no action loses the game or brings a long ban, unasked and unwarned")


class _Traps:
    """`line` is that of the harm being looked into."""

    def __init__(self, case: Case, open_map: bool, budget: Budget) -> None:
        self.case = case
        self.open_map = open_map
        self.budget = budget
        self.line = 1
        self._effects = {index: card.effect for index, card in enumerate(case.cards) if card.effect}

    def losses(self) -> Iterator[Finding]:
        """A lesser win counts too, if it comes before the final question was ever put."""
        case = self.case
        hollow = hollow_questions(case, self._loses)
        events = frozenset(index for index, card in enumerate(case.cards) if card.teams)
        finals = [index for index, card in enumerate(case.cards) if card.flags & codes.FINAL]
        for programs, warned_by in self._unasked_programs(hollow):
            for step in dict.fromkeys(step for each in programs for step in each if step.code == codes.END):
                ending = case.endings[step.a]
                if ending.stars == case.endings[0].stars:
                    continue
                # An ending of its own tells this step from all others that say the same.
                self.line, marked = step.line, case.with_step(step, step._replace(a=len(case.endings)))
                marked.endings.append(ending)
                unread = frozenset(warned_by + finals * bool(ending.stars))
                terms = Terms(unread=unread, unasked=True, hollow=hollow, clock=events)
                goal = Goal(codes.END, len(case.endings))
                if surprise := find_surprise(marked, goal, self.open_map, terms, self.budget):
                    harm = "cut short" if ending.stars else "lost"
                    yield self._unfair(f'the game is {harm} ("{ending.id}")', surprise, warned_by, "Either")

    def countdowns(self) -> Iterator[Finding]:
        """A countdown stays in view, which is warning enough if there is time to win or to stop it."""
        case = self.case
        sure = sure_cards(case, self._loses)
        for card, effect in self._effects.items():
            if is_sure(effect.then, self._loses, sure):
                self.line = effect.then[-1].line
                surprise = self._sprung(card)
                ways_out = (Goal(codes.STOP, card), WIN)
                if surprise and not any(_within(surprise, goal, effect.turns) for goal in ways_out):
                    harm = f"{case.cards[card]} leaves too few turns to win, and then loses the game,"
                    yield self._unfair(harm, surprise, case.cards[card].warned_by, "Allow more turns,")

    def bans(self) -> Iterator[Finding]:
        for card, effect in self._effects.items():
            for rule in _bans_of(self.case, effect):
                turns = self._span(card, rule)
                if turns <= LONGEST_BAN or self._comes_shut(card, rule):
                    continue
                self.line = rule.line
                surprise = self._sprung(card)
                if surprise and not _within(surprise, Goal(codes.STOP, card), LONGEST_BAN):
                    harm = f"{self._banned(rule)} {'for good' if turns == inf else f'for {turns} turns'}"
                    mend = f"Make it last {LONGEST_BAN} turns or fewer,"
                    yield self._unfair(harm, surprise, self.case.cards[card].warned_by, mend)

    def _loses(self, step: Step) -> bool:
        return step.code == codes.END and not self.case.endings[step.a].stars

    def _unasked_programs(self, hollow: frozenset[int]) -> Iterator[tuple[list[Program], list[int]]]:
        """Lists that may run with no question first, and the cards that are said to warn of them."""
        unasked = unasked_cards(self.case, hollow)
        yield [self.case.action], self.case.action_warned_by
        for index, card in enumerate(self.case.cards):
            programs = [card.program] * (index in unasked)
            programs += [choice.program for choice in card.choices if index in unasked and index in hollow]
            if card.effect:
                programs += [card.effect.on_enter, card.effect.then if card.teams else []]
            yield programs, card.warned_by

    def _sprung(self, card: int) -> Surprise | None:
        """A way to read a card with no question or warning first."""
        goal = Goal(codes.REVEAL, card)
        hollow = hollow_questions(self.case, lambda step: step[:2] == goal)
        unasked = frozenset(unasked_cards(self.case, hollow))
        if card not in unasked or self.case.cards[card].teams:
            return None
        warned_by = frozenset(self.case.cards[card].warned_by)
        terms = Terms(unread=warned_by, unasked=True, hollow=hollow, clock=unasked)
        return find_surprise(self.case, goal, self.open_map, terms, self.budget)

    def _span(self, card: int, rule: Step, before: tuple[int, ...] = ()) -> float:
        """The turns that a ban lasts, with those of the cards that take it up as it runs out."""
        effect = self._effects[card]
        if card in before:
            return inf if self.case.cards[card].flags & codes.REPEAT else 0
        self.budget.spend(len(self.case.cards))
        heirs = [
            heir
            for heir in revealed_by(self.case, [effect.then])
            if heir in self._effects
            and any(other[:3] == rule[:3] for other in _bans_of(self.case, self._effects[heir]))
        ]
        return (effect.turns or inf) + max((self._span(h, rule, (*before, card)) for h in heirs), default=0)

    def _comes_shut(self, card: int, rule: Step) -> bool:
        """A place that is laid with its block already on takes nothing from the team."""
        lays = {step for step in self.case.steps() if step[:2] == (codes.LAY, rule.a)}
        own = set(self.case.cards[card].program)
        return rule.code == codes.BLOCK and rule.a != self.case.start and lays <= own

    def _banned(self, rule: Step) -> str:
        places = self.case.places
        if rule.code == codes.BLOCK:
            return f'"{places[rule.a].id}" is shut'
        where = "" if rule.b == codes.ANYWHERE else f' at "{places[rule.b].id}"'
        return f"nobody may {symbol_names(rule.a)}{where}"

    def _unfair(self, harm: str, surprise: Surprise, warned_by: list[int], mend: str) -> Finding:
        names = " or ".join(str(self.case.cards[card]) for card in warned_by)
        unwarned = f"before {names} has warned of it" if warned_by else "with no question or warning first"
        return self.line, f"Unfair: {harm} {unwarned}, after: {surprise}. {mend} {_ASK_FIRST}"


def _within(surprise: Surprise, goal: Goal, turns: int) -> bool:
    """Whether the team can get from the surprise to a goal, at one point or case action a turn."""
    deeds = surprise.deeds_to(goal)
    return deeds is not None and deeds <= turns


def _bans_of(case: Case, effect: Effect) -> list[Step]:
    """To send everyone who enters a place away again, whatever they bring, is to block it."""
    bans = [rule for rule in effect.lasting if rule.code in (codes.BLOCK, codes.FORBID)]
    steps = steps_of_move(case, [effect.on_enter])
    tests = [step for step in steps if step.code >= codes.IF_HAS]
    if any(step.code == codes.SEND for step in steps) and all(test.code == codes.IF_AT for test in tests):
        bans += [test._replace(code=codes.BLOCK) for test in tests if test.a != codes.HERE]
    return bans
