"""Whether a careful team can reach the best ending in time, having read what the answer rests on."""

from contextlib import suppress

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.game import Game
from sleuth_tools.expedition.bots.bot import random_team
from sleuth_tools.expedition.bots.endings import Thrifty
from sleuth_tools.expedition.bots.thorough import ThoroughBot
from sleuth_tools.expedition.case import TEAM_SIZES, TURNS_PER_EVENT, Case
from sleuth_tools.expedition.proof.modelling.board import Team
from sleuth_tools.expedition.proof.modelling.budget import Budget, CutShort
from sleuth_tools.expedition.proof.modelling.model import Model
from sleuth_tools.expedition.proof.modelling.outline import Goal, Outline, Terms
from sleuth_tools.expedition.proof.planning.agenda import Agenda
from sleuth_tools.expedition.proof.planning.planner import Planner
from sleuth_tools.expedition.proof.searching.telling import MOVES_TOLD, tell_moves
from sleuth_tools.expedition.proof.verdict import Verdict

STEPS = 1_000_000
GAMES = 20  # of each kind, for each size of team


def reach_best_ending(case: Case, rules: Rules, open_map: bool, clues: frozenset[int]) -> Verdict:
    """Any ending with the most stars will do. One real game that gets there is proof that a team can."""
    top = case.endings[0]
    best = [index for index, ending in enumerate(case.endings) if ending.stars == top.stars]
    budget, left = Budget(STEPS), list[list[str]]()
    late = [
        size
        for size in TEAM_SIZES
        if not _by_searching(rules, size, best, clues)
        and not any(_by_knowing(case, rules, open_map, size, end, clues, budget, left) for end in best)
    ]
    reading = ", having read what the answer rests on" * bool(clues)
    teams = " or ".join(
        f"{size} detectives ({TURNS_PER_EVENT * len(case.stack(size))} turns)" for size in late
    )
    nearest = "; then ".join(min(left, key=len, default=[])[:MOVES_TOLD])
    message = (
        f'Unfair: no careful team of {teams} reached the best ending, "{top.id}", in time{reading}. '
        + f"The best try had still to do: {nearest}. " * bool(nearest)
        + "Add an event, or shorten the way."
    )
    return Verdict.unless(
        [(top.line, message)] * bool(late), f"a careful team of any size can reach the best ending{reading}"
    )


def _by_searching(rules: Rules, size: int, endings: list[int], clues: frozenset[int]) -> bool:
    """A team that knows nothing beforehand, and wastes no dice."""
    for seed in range(GAMES):
        game = Game(rules)
        game.begin(random_team(size, seed), seed)
        bot = ThoroughBot(game, seed, endings, clues)
        bot.play_to_the_end()
        if bot.is_content():
            return True
    return False


def _by_knowing(
    case: Case,
    rules: Rules,
    open_map: bool,
    size: int,
    ending: int,
    clues: frozenset[int],
    budget: Budget,
    left: list[list[str]],
) -> bool:
    """A team that takes every hint in the story, which no bot can read. Adds what was not done to `left`."""
    terms = None if case.endings[ending].out_of_time else Terms(read=clues)
    outline = Outline(case, Goal(codes.END, ending), open_map, terms)
    agendas: dict[Team, Agenda] = {}
    undone = []
    with suppress(CutShort):
        for seed in range(GAMES):
            detectives = random_team(size, seed)
            team = Team.of(detectives)
            agenda = agendas.get(team) or agendas.setdefault(team, Agenda(Model(outline, team, budget)))
            planner = Planner(agenda, Thrifty(rules, detectives, seed=seed), seed)
            planner.run()
            if agenda.is_done(planner.game):
                return True
            undone.append(tell_moves(agenda.model, planner.path or []))
    left += filter(None, undone)
    return False
