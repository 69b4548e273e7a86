"""Plays a real game, with its own dice, to a chosen ending. This bot knows the whole case."""

from collections.abc import Sequence

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.proposals import prepare, propose
from sleuth_tools.errors import ToolError
from sleuth_tools.expedition.case import Case
from sleuth_tools.expedition.proof.in_time import ATTEMPTS, STEPS
from sleuth_tools.expedition.proof.modelling.board import Team
from sleuth_tools.expedition.proof.modelling.budget import Budget, CutShort
from sleuth_tools.expedition.proof.modelling.model import Model
from sleuth_tools.expedition.proof.modelling.outline import Goal, Outline
from sleuth_tools.expedition.proof.planning.agenda import Agenda
from sleuth_tools.expedition.proof.planning.cautious import Cautious, Do, Order
from sleuth_tools.expedition.proof.planning.planner import Planner
from sleuth_tools.expedition.proof.searching.open_map import is_open
from sleuth_tools.expedition.recorder import Move, record


def moves_to_ending(case: Case, ending: int, team: Sequence[int], seed: int, first: int = 0) -> list[Move]:
    """The moves that follow `Game.begin(team, seed, first)` and end with `case.endings[ending]`."""
    rules = Rules(case.logic())
    outline = Outline(case, Goal(codes.END, ending), is_open(case))
    try:
        agenda = Agenda(Model(outline, Team.of(team), Budget(STEPS)))
        for attempt in range(ATTEMPTS):
            play = Thrifty(rules, team, first, seed=seed)
            moves = record(play.game)
            Planner(agenda, play, attempt).run()
            if play.game.ending == ending:
                return moves
    except CutShort:
        pass
    raise ToolError(f'no way was found to the ending "{case.endings[ending].id}" with this team and seed.')


class Thrifty(Cautious):
    """Pays as a player would, with the dice that the console proposes."""

    def act(self, order: Order) -> None:
        game, figure = self.game, self.game.detective()
        want = game.case.symbols[order.a] if order.do is Do.POINT else codes.CASE
        proposal = propose(game, figure, want)[0]
        prepare(game, proposal)
        if order.do is Do.POINT:
            self.take(game.investigate(figure, order.a, proposal[1]))
        else:
            self.take(game.case_action(figure, proposal[1][0]))
