"""The console's choice of dice, held to a search of every rest of the turn."""

import random

import pytest
from host_tests.firmware.rules.expedition import tiny
from host_tests.firmware.rules.expedition.tiny import YARD, E, T, card, play

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case
from sleuth.rules.expedition.codes import POOH
from sleuth.rules.expedition.failures import ACTION, failure, hindrance
from sleuth.rules.expedition.foresight import Outlook
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.search import ways_to_pay, ways_to_walk
from sleuth.rules.expedition.state import NONE
from sleuth_tools.cases import shipped_cases
from sleuth_tools.expedition.hindsight import is_prevented


def lighthouse(team, seed):
    game = Game(Case(shipped_cases("expedition")[0].case.logic()))
    game.begin(team, seed)
    return game


def test_the_search_sees_a_move_that_spends_the_die_for_the_point_at_its_end():
    game = play(card(point=T, at=YARD), shared=[E] * 5, own=[T, 0])
    verdicts = {
        way[2][0] == 5: is_prevented(game, NONE, [POOH], [YARD], [way])
        for way in ways_to_walk(game, [POOH], 1)
    }
    assert verdicts == {True: True, False: False}


@pytest.mark.parametrize("own", [[T, E], [E, T]])
def test_a_walk_keeps_the_die_that_pays_alone_though_two_others_could_stand_in(own):
    game = play(card(point=T, at=YARD), shared=[codes.CASE] * 5, own=own)
    best = Outlook(game).best_ways(ways_to_walk(game, [POOH], 1), NONE, [POOH], [YARD])
    assert [T in [game.faces[die] for die in way[2]] for way, _ in best] == [False]


def test_a_walk_first_offers_to_keep_the_die_for_its_end_though_other_dice_reach_more():
    cards = card(point=E, at=YARD), card(point=T, at=tiny.POND), card(point=tiny.W, at=tiny.POND)
    game = play(*cards, shared=[T] * 5, own=[tiny.W, E])
    best = Outlook(game).best_ways(ways_to_walk(game, [POOH], 1), NONE, [POOH], [YARD])
    assert [game.faces[way[2][0]] for way, _ in best] == [T, tiny.W, E]


def test_a_point_is_known_to_fail_once_another_has_shown_its_refusal():
    game = Game(Case(shipped_cases("expedition")[1].case.logic()))
    game.begin([POOH, codes.PIGLET], 1)
    numbers = [one.number for one in shipped_cases("expedition")[1].case.cards]
    duck, refusal = numbers.index(62), numbers.index(67)
    assert failure(game, POOH, duck) is None
    game.journal[refusal] = 1
    assert failure(game, POOH, duck)[1] == refusal


def test_no_other_dice_allow_more_than_those_offered():
    chance = random.Random(1)
    judged = 0
    for seed in range(120):
        game = lighthouse(chance.sample(range(4), 2), seed)
        game.sides[:] = [1] * len(game.sides)
        for figure in game.figures():
            game.where[figure] = chance.randrange(4)
        kept = chance.choice([1, 2, 5])
        game.faces[kept:5] = [0] * (5 - kept)
        figure, outlook = game.detective(), Outlook(game)
        point = chance.choice([NONE, NONE, *game.points(game.where[figure])])
        route = [chance.choice(outlook.roads[game.where[figure]])] if point == NONE else []
        ways = (
            ways_to_walk(game, [figure], 1) if route else ways_to_pay(game, figure, game.case.symbols[point])
        )
        if ways:
            best = [way for way, _ in outlook.best_ways(ways, point, [figure] * len(route), route)]
            assert not is_prevented(game, point, [figure], route, best), seed
            judged += 1
    assert judged > 100


def test_the_roads_are_the_tables_exits():
    game = lighthouse([0, 1], 1)
    game.sides[:] = [1] * len(game.sides)
    game.timers[:] = [1] * len(game.timers)
    assert [sorted(set(road)) for road in Outlook(game).roads] == list(
        map(game.exits, range(len(game.sides)))
    )


def test_lifting_a_lantern_without_one_is_known_to_fail():
    thing, said = hindrance(lighthouse([0, 1], 1), POOH, ACTION)
    assert (thing, shipped_cases("expedition")[0].case.cards[said].number) == (NONE, 80)


def test_an_action_whose_card_has_been_read_is_known_to_do_nothing():
    game = tiny.play(tiny.card(), action=[(codes.REVEAL, 0)], shared=[codes.CASE])
    assert failure(game, codes.POOH, ACTION) is None
    game.case_action(codes.POOH, 0)
    assert failure(game, codes.POOH, ACTION) is not None
