"""Proves that every card, place, item, task and ending can be reached, by reaching it in the real rules."""

from collections.abc import Iterator

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth_tools.expedition.case import Case
from sleuth_tools.expedition.proof.modelling.board import distinct_teams
from sleuth_tools.expedition.proof.modelling.budget import STEPS_A_CARD, Budget, CutShort
from sleuth_tools.expedition.proof.modelling.model import START, Model
from sleuth_tools.expedition.proof.modelling.outline import Goal, Outline
from sleuth_tools.expedition.proof.searching.search import shortened, way_to_goal
from sleuth_tools.expedition.proof.searching.staging import Staging
from sleuth_tools.expedition.proof.verdict import DISAGREEMENT, SIMPLIFY, Verdict

STEPS = 1_000_000


def prove_all_reachable(
    case: Case, rules: Rules, open_map: bool, seen: set[tuple[int, int]], steps: int = STEPS
) -> Verdict:
    """`seen` has the goals that real games have reached already."""
    budget = Budget(steps)
    seen = seen | {(codes.LAY, case.start)}
    faults = []
    unlaid = [place for at, place in enumerate(case.places) if not _is_laid(case, at)]
    # Their cards would only echo the fault of such places.
    seen |= {(codes.REVEAL, card) for place in unlaid for card in place.front + place.back}
    for goal, line, name in _goals(case):
        try:
            problem = "" if goal in seen else _reach(case, rules, open_map, goal, seen, budget)
        except CutShort:
            faults.append((line, f"Not proved: the search for a way to {name} was cut short. {SIMPLIFY}"))
            break
        if problem:
            faults.append((line, problem.replace("NAME", name, 1)))
    return Verdict(faults, [] if faults else ["every card, place, item, task and ending can be reached"])


def _goals(case: Case) -> Iterator[tuple[Goal, int, str]]:
    """Late things first: the way to them passes through the early ones."""
    for index, ending in enumerate(case.endings):
        yield Goal(codes.END, index), ending.line, f'the ending "{ending.id}"'
    for index, card in reversed(list(enumerate(case.cards))):
        yield Goal(codes.REVEAL, index), card.line, str(card)
    for index, thing in enumerate(case.things):
        yield (
            Goal(codes.GIVE, index),
            thing.line,
            f'the {"item" if index < case.items else "token"} "{thing.id}"',
        )
    for index, task in enumerate(case.tasks):
        yield Goal(codes.SET_TASK, index), task.line, f'"task {task.id}"'
        yield Goal(codes.COMPLETE, index), task.line, f'"complete {task.id}"'
    for index, place in enumerate(case.places):
        yield Goal(codes.LAY, index), place.line, f'the place "{place.id}"'


def _reach(
    case: Case, rules: Rules, open_map: bool, goal: Goal, seen: set[tuple[int, int]], budget: Budget
) -> str:
    """What is wrong, if anything."""
    if not _is_mentioned(case, goal):
        return f"There is no way to NAME: {_UNMENTIONED[goal.code]}.{_advice(case, goal)}"
    budget.spend(STEPS_A_CARD * len(case.cards))
    outline = Outline(case, goal, open_map)
    doubt = ""
    for team in distinct_teams(outline):
        model = Model(outline, team, budget)
        if (path := way_to_goal(model)) is not None:
            staging = Staging(model, rules)
            if staging.replay(shortened(model, START, path)) and goal in (reached := staging.reached()):
                seen |= reached
                return ""
            doubt = f"Not proved: the checker found a way to NAME. {DISAGREEMENT}"
    return doubt or "There is no way to NAME: whatever leads there can never happen."


_UNMENTIONED = {
    codes.REVEAL: "no place prints its point, and nothing reveals it or places its token",
    codes.END: 'nothing says "end" with its id',
    codes.GIVE: "nothing gives it or puts it in a place",
    codes.SET_TASK: "no instruction says so",
    codes.COMPLETE: "no instruction says so",
    codes.LAY: "nothing lays it",
}


def _advice(case: Case, goal: Goal) -> str:
    """The instruction that is missing, ready to copy."""
    if goal.code == codes.LAY:
        return f' Write do = ["lay {case.places[goal.a].id}"] on the card that puts it on the map.'
    if goal.code == codes.GIVE:
        thing = case.things[goal.a].id
        effect = f"give {thing}" if goal.a < case.items else f"put {thing} here"
        return f' Write do = ["{effect}"] on the card where it is found.'
    return ""


def _is_laid(case: Case, place: int) -> bool:
    return place == case.start or _is_mentioned(case, Goal(codes.LAY, place))


def _is_mentioned(case: Case, goal: Goal) -> bool:
    also = {codes.REVEAL: codes.PLACE_TOKEN, codes.GIVE: codes.PUT}.get(goal.code)
    if goal.code == codes.REVEAL and (
        case.cards[goal.a].teams or any(goal.a in place.front + place.back for place in case.places)
    ):
        return True
    return any(step.code in (goal.code, also) and step.a == goal.a for step in case.steps())
