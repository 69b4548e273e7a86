"""The checker's shortcuts give the same answers as the long way round."""

from itertools import product

import pytest
from host_tests.tools.expedition import tiny
from host_tests.tools.expedition.plain_search import model_verdict, real_game_can_be_won
from host_tests.tools.expedition.tangles import tangle

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.state import SHARED
from sleuth_tools.expedition.proof.dead_ends import prove_no_dead_end
from sleuth_tools.expedition.proof.modelling.board import Team
from sleuth_tools.expedition.proof.modelling.budget import Budget
from sleuth_tools.expedition.proof.modelling.model import Model
from sleuth_tools.expedition.proof.modelling.outline import WIN, Outline
from sleuth_tools.expedition.proof.planning.cautious import Cautious, Do, Order
from sleuth_tools.expedition.proof.searching.open_map import is_open
from sleuth_tools.expedition.proof.searching.search import way_to_dead_end, way_to_goal

# Those whose every position can be listed in a moment.
SMALL_TANGLES = (3, 10, 14, 19, 32, 34, 57, 72, 0, 6, 8, 12, 15, 17, 37, 38, 53, 61, 81)


def test_trying_one_order_finds_what_trying_every_order_finds():
    verdicts = set()
    for seed in SMALL_TANGLES:
        case = tiny.compiled(tangle(seed)).case
        model = Model(Outline(case, WIN, is_open(case)), Team(2, 2), Budget(1_000_000))
        verdict = way_to_goal(model) is not None, way_to_dead_end(model)[0] is None
        assert verdict == model_verdict(model), seed
        verdicts.add(verdict)
    assert verdicts == {(True, True), (True, False), (False, False)}


def test_where_no_dead_end_is_proved_a_real_game_can_be_won_after_random_play():
    proved = 0
    for seed in SMALL_TANGLES[:8]:
        case = tiny.compiled(tangle(seed)).case
        if not prove_no_dead_end(case, Rules(case.logic()), is_open(case)).faults:
            assert real_game_can_be_won(case, seed), seed
            proved += 1
    assert proved >= 3


STEP, END = Order(Do.STEP, 1), Order(Do.END)
SINGLE, DOUBLE = Order(Do.POINT, 1), Order(Do.POINT, 2)
TURNS = [
    [SINGLE, STEP],
    [STEP, Order(Do.ACTION)],
    [Order(Do.PREPARE, codes.TALK), END, END, DOUBLE],
    [END, Order(Do.SET_ASIDE, codes.TALK), STEP, END, DOUBLE],
]


@pytest.mark.parametrize("detective", [codes.POOH, codes.KANGA, codes.PIGLET, codes.TIGGER])
def test_every_roll_pays_for_every_sort_of_cautious_turn(detective):
    text = tiny.source(
        tiny.point(1), tiny.point(2, point="talk + watch"), tiny.card(3), yard=[1, 2], action=["reveal 3"]
    )
    rules = Rules(tiny.compiled(text).case.logic())
    own = SHARED + 2 * detective
    for shared, first, second in product(*(set(rules.faces(die)) for die in (0, own, own + 1))):
        faces = dict.fromkeys(range(SHARED), shared) | {own: first, own + 1: second}
        for orders, read in zip(TURNS, (1, 3, 2, 2), strict=True):
            play = Cautious(
                rules,
                [detective, (detective + 1) % 4],
                0,
                lambda game, die, faces=faces: faces.get(die, game.faces[die]),
            )
            for order in orders:
                play.obey(order)
            assert play.game.cards_read() == [read]
