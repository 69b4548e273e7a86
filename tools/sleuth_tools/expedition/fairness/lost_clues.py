"""Cards that an answer rests on, and that a team can lose without having read them."""

from collections.abc import Iterator
from copy import deepcopy

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import Case, Choice, Program, Step
from sleuth_tools.expedition.fairness.surprises import find_surprise
from sleuth_tools.expedition.proof.dead_ends import blunder
from sleuth_tools.expedition.proof.modelling.board import distinct_teams
from sleuth_tools.expedition.proof.modelling.budget import STEPS_A_CARD, Budget, CutShort
from sleuth_tools.expedition.proof.modelling.model import Model
from sleuth_tools.expedition.proof.modelling.moves import Kind, Move
from sleuth_tools.expedition.proof.modelling.outline import Goal, Outline, Terms
from sleuth_tools.expedition.proof.searching.search import Path, way_to_dead_end, way_to_goal
from sleuth_tools.expedition.proof.searching.telling import line_of, tell_the_end
from sleuth_tools.expedition.proof.verdict import SIMPLIFY, Verdict
from sleuth_tools.expedition.structure import Finding, revealed_by, steps_of_move

STEPS = 2_000_000
_REMOVING = (codes.REMOVE_CARD, codes.REMOVE_TOKEN, codes.CLOSE)


def final_clues(case: Case) -> frozenset[int]:
    """The cards that the final question rests on, or any question that follows it."""
    finals = [[Step(codes.REVEAL, at)] for at, card in enumerate(case.cards) if card.flags & codes.FINAL]
    return frozenset(clue for card in revealed_by(case, finals) for clue in case.cards[card].rests_on)


def find_lost_clues(case: Case, open_map: bool, steps: int = STEPS) -> Verdict:
    clues = _Clues(case, open_map, Budget(steps))
    found: list[Finding] = []
    try:
        for asker, card in enumerate(case.cards):
            found += clues.named(asker) if card.rests_on else ()
        found += () if final_clues(case) else clues.unnamed()
    except CutShort:
        found.append((clues.line, f"The search for a way to lose this card was cut short. {SIMPLIFY}"))
    subject = "card that an answer rests on" if final_clues(case) else "point's card"
    return Verdict.unless(found, f"no {subject} can be lost unread")


class _Clues:
    """`line` is that of the card being looked into."""

    def __init__(self, case: Case, open_map: bool, budget: Budget) -> None:
        self.case = case
        self.open_map = open_map
        self.budget = budget
        self.line = 1

    def named(self, asker: int) -> Iterator[Finding]:
        """Once a question is answered for good, it no longer matters what becomes of its clues."""
        case, question = deepcopy(self.case), self.case.cards[asker]
        settling = [choice for choice in case.cards[asker].choices if not _puts_off(case, choice)]
        for choice in settling:
            choice.program = [Step(codes.END, len(case.endings) - 1)]
        for clue in question.rests_on:
            named = f"{case.cards[clue]}, which the answer to {question} rests on,"
            for who, model, path in self._losses(case, clue):
                if path is None:
                    yield question.line, f"Unfair{who}: {named} cannot be read before that answer is given."
                else:
                    yield (
                        _line_of_loss(model, path, clue),
                        f"Unfair{who}: {named} can be lost unread, after: {tell_the_end(model, path)}. "
                        f'Keep it in play, or take it away only "if read {case.cards[clue].number}".',
                    )
                break
            else:
                if len(settling) == len(question.choices):
                    yield from self._rushed(asker, clue, named)

    def unnamed(self) -> Iterator[Finding]:
        """With no clue named, any point's card may be one."""
        for clue, card in enumerate(self.case.cards):
            losses = self._losses(self.case, clue) if card.symbols and self._may_vanish(clue) else ()
            for who, model, path in losses:
                if path is not None:
                    yield (
                        _line_of_loss(model, path, clue),
                        f"Perhaps unfair{who}: {card} can vanish unread, after: {tell_the_end(model, path)}. "
                        "If the answer needs it, keep it in play. If not, list the cards it does need in "
                        '"rests_on", beside the final question.',
                    )
                    break

    def _losses(self, case: Case, clue: int) -> Iterator[tuple[str, Model, Path | None]]:
        """For each team that can lose it, how. Without a path, that team can never read it."""
        self.line = case.cards[clue].line
        self.budget.spend(STEPS_A_CARD * len(case.cards))
        outline = Outline(case, Goal(codes.REVEAL, clue), self.open_map, Terms())
        teams = distinct_teams(outline)
        for team in teams:
            model = Model(outline, team, self.budget)
            who = f" with {team.size} detectives" * (len(teams) > 1)
            if way_to_goal(model) is None:
                yield who, model, None
            elif (path := way_to_dead_end(model)[0]) is not None:
                yield who, model, blunder(model, path)

    def _rushed(self, asker: int, clue: int, named: str) -> Iterator[Finding]:
        """A question that cannot be put off takes away every clue that is unread when it comes."""
        case = self.case
        if clue in revealed_by(case, [[Step(codes.REVEAL, asker)]]):
            return
        terms = Terms(unread=frozenset([clue]), unasked=True, clock=frozenset(range(len(case.cards))))
        if surprise := find_surprise(case, Goal(codes.REVEAL, asker), self.open_map, terms, self.budget):
            yield (
                case.cards[asker].line,
                f"Unfair: {named} may be unread when the question has to be answered, after: {surprise}. "
                'Add a choice such as { text = "Not yet", do = ["retry"] }.',
            )

    def _may_vanish(self, card: int) -> bool:
        """Whether anything takes its point away, or may keep the team from it for good."""
        case = self.case
        lasting = [each.effect.lasting for each in case.cards if each.effect and not each.effect.turns]
        forbidden = any(
            rule.code == codes.FORBID and rule.a & case.cards[card].symbols
            for each in lasting
            for rule in each
        )
        return forbidden or not self.open_map or any(_takes_away(case, step, card) for step in case.steps())


def _puts_off(case: Case, choice: Choice) -> bool:
    """Whether the question may come again: the answer puts back a point that repeats, or does nothing."""
    steps = steps_of_move(case, [choice.program])
    again = (step.code == codes.PLACE_TOKEN and case.cards[step.a].flags & codes.REPEAT for step in steps)
    return not steps or any(again)


def _takes_away(case: Case, step: Step, card: int) -> bool:
    if step.code in (codes.FLIP, codes.UNFLIP):
        place = case.places[step.a]
        hidden, shown = (place.front, place.back) if step.code == codes.FLIP else (place.back, place.front)
        return card in hidden and card not in shown
    return step.code in _REMOVING and step.a == card


def _line_of_loss(model: Model, path: Path, card: int) -> int:
    """The instruction that takes the card away, or else the last card played."""
    case = model.board.case
    for link in reversed(path):
        steps = steps_of_move(case, _programs(case, model.moves[link.move]))
        if line := next((step.line for step in steps if _takes_away(case, step, card)), line_of(model, link)):
            return line
    return case.cards[card].line


def _programs(case: Case, move: Move) -> list[Program]:
    effects = {index: card.effect for index, card in enumerate(case.cards) if card.effect}
    match move.kind:
        case Kind.POINT | Kind.EVENT:
            return [[Step(codes.REVEAL, move.subject)]]
        case Kind.TIMER:
            return [effects[move.subject].then]
        case Kind.WALK:
            return [effect.on_enter for effect in effects.values()]
    return [case.action] if move.kind is Kind.ACTION else []
