"""Most maps are open: whatever is laid can be walked to, now or after a wait. Proofs are then far shorter."""

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import Case
from sleuth_tools.expedition.proof.modelling.board import distinct_teams
from sleuth_tools.expedition.proof.modelling.budget import Budget, CutShort
from sleuth_tools.expedition.proof.modelling.facts import Fact
from sleuth_tools.expedition.proof.modelling.model import OPENING, START, Model
from sleuth_tools.expedition.proof.modelling.outline import ISLAND, Goal, Outline
from sleuth_tools.expedition.proof.searching.search import way_to_goal
from sleuth_tools.expedition.structure import beside, steps_of_move

STEPS = 300_000


def is_open(case: Case) -> bool:
    """True only if nothing bars a place for good, and no place is ever laid apart from the rest."""
    for effect in (card.effect for card in case.cards if card.effect and not card.effect.turns):
        steps = [*effect.lasting, *steps_of_move(case, [effect.on_enter])]
        if any(step.code in (codes.BLOCK, codes.SEND) for step in steps):
            return False
    # Up to the first island the map is open, so a model that takes it to be open will find that island.
    budget = Budget(STEPS)
    try:
        return not any(_can_be_an_island(case, place, budget) for place in range(len(case.places)))
    except CutShort:
        return False


def _can_be_an_island(case: Case, place: int, budget: Budget) -> bool:
    outline = Outline(case, Goal(ISLAND, place), open_map=True)
    for team in distinct_teams(outline):
        model = Model(outline, team, budget)
        around = sum(model.facts.bit(Fact.LAID, other) for other in beside(case, place))
        openings = [outcome.gains for outcome in model.prospect(OPENING, START).outcomes]
        if not all(gains & around for gains in openings) and way_to_goal(model) is not None:
            return True
    return False
