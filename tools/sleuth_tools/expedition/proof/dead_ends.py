"""Proves that the main task stays possible, whatever the team does, until the game says that it is over."""

from contextlib import suppress

from sleuth.rules.expedition.case import Case as Rules
from sleuth_tools.expedition.case import Case
from sleuth_tools.expedition.proof.modelling.board import distinct_teams
from sleuth_tools.expedition.proof.modelling.budget import Budget, CutShort
from sleuth_tools.expedition.proof.modelling.model import START, Model
from sleuth_tools.expedition.proof.modelling.outline import WIN, Outline
from sleuth_tools.expedition.proof.searching.search import Path, follow, way_to_dead_end, way_to_goal
from sleuth_tools.expedition.proof.searching.staging import Staging
from sleuth_tools.expedition.proof.searching.telling import line_of, tell
from sleuth_tools.expedition.proof.verdict import DISAGREEMENT, SIMPLIFY, Verdict

STEPS = 2_000_000


def prove_no_dead_end(case: Case, rules: Rules, open_map: bool, steps: int = STEPS) -> Verdict:
    outline, budget, positions = Outline(case, WIN, open_map), Budget(steps), 0
    teams = distinct_teams(outline)
    line = case.tasks[case.main].line
    try:
        for team in teams:
            model = Model(outline, team, budget)
            who = f" with {team.size} detectives" * (len(teams) > 1)
            if way_to_goal(model) is None:
                return Verdict.fault(
                    line,
                    f"The case cannot be won{who}: no moves before the last event both complete "
                    f'"{case.tasks[case.main].id}" and lead to an ending with stars.',
                )
            path, searched = way_to_dead_end(model)
            positions += searched
            if path is not None:
                return _dead_end(model, rules, blunder(model, path), who)
    except CutShort:
        return Verdict.fault(line, f"Not proved: the search for dead ends was cut short. {SIMPLIFY}")
    return Verdict(
        [], [f"no dead end, in {positions:,} positions of the {len(outline.scripts)} cards that matter"]
    )


def blunder(model: Model, path: Path) -> Path:
    """A way to a dead end, without the moves that play no part. Its last move is the one to blame."""
    with suppress(CutShort):  # a longer story is still a true one
        path = _up_to_the_blunder(model, path)
        for at in reversed(range(1, len(path) - 1)):
            shorter, end = follow(model, START, path[:at] + path[at + 1 :])
            if way_to_goal(model, end) is None:
                path = shorter
    return path


def _dead_end(model: Model, rules: Rules, path: Path, who: str) -> Verdict:
    case = model.board.case
    line = next(filter(None, (line_of(model, link) for link in reversed(path))), case.tasks[case.main].line)
    if not Staging(model, rules).replay(path):
        return Verdict.fault(
            line, f"Not proved: there may be a dead end after: {tell(model, path)}. {DISAGREEMENT}"
        )
    return Verdict.fault(
        line,
        f"Dead end{who}: the main task becomes impossible, and no ending says so, "
        f"after: {tell(model, path)}.",
    )


def _up_to_the_blunder(model: Model, path: Path) -> Path:
    """The start of the path, to the first move after which the case cannot be won."""
    state = START
    for at, link in enumerate(path):
        state = link.outcome.after(state)
        if way_to_goal(model, state) is None:
            return path[: at + 1]
    return path
