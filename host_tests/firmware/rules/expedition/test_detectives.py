"""Every clause of the four abilities."""

import pytest
from host_tests.firmware.rules.expedition.tiny import (
    HALL,
    KEY,
    LAMP,
    MAP,
    POND,
    ROPE,
    STUDY,
    TOWER,
    YARD,
    E,
    T,
    W,
    card,
    pass_turn,
    play,
    read,
)

from sleuth.rules import Refused
from sleuth.rules.expedition import codes as c
from sleuth.rules.expedition.codes import CASE, JOKER, KANGA, PAW, PIGLET, POOH, POT, ROO, TIGGER
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.payment import pays
from sleuth.rules.expedition.state import CLOVER, FLOOR, KANGA_DIE, NONE, ROO_DIE


def test_the_pot_lets_a_friend_far_away_investigate_any_single_point_and_keep_the_find():
    game = play(card((c.GIVE, KEY), point=W, at=YARD), own=[POT, POT], shared=[W])
    with pytest.raises(Refused):
        game.move(PIGLET, YARD, 0)
    game.move(PIGLET, YARD, 5)
    game.investigate(PIGLET, 0, [6])
    assert (game.held(PIGLET), game.where[POOH], game.detective()) == ([KEY], HALL, POOH)


def test_the_pot_pays_for_pooh_himself_and_for_the_case_action():
    game = play(card(point=W, at=HALL), own=[POT, POT], action=[(c.GIVE, KEY)])
    game.investigate(POOH, 0, [5])
    game.case_action(PIGLET, 6)
    assert game.held(PIGLET) == [KEY]


def test_the_pot_lets_a_friend_turn_their_own_die():
    game = play(own=[POT, E])
    game.turn_die(5, 9, E + T)
    assert game.faces[9] == E + T


def test_the_pot_is_half_a_double_point_only_where_pooh_does_it():
    game = play(card(point=E + W, at=HALL), own=[POT, POT], shared=[W, T])
    for figure, dice in ((PIGLET, [5, 0]), (PIGLET, [5]), (POOH, [5]), (POOH, [5, 6]), (POOH, [5, 1])):
        with pytest.raises(Refused):
            game.investigate(figure, 0, dice)
    assert read(game.investigate(POOH, 0, [5, 0])) == [0]


def test_the_pot_gives_tigger_one_move_but_lets_roo_follow_kanga():
    game = play(team=(POOH, TIGGER, KANGA), own=[POT, POT])
    game.move(TIGGER, YARD, 5)
    assert game.free_mover == NONE
    game.move(KANGA, YARD, 6)
    game.move_free(STUDY)
    assert game.where[ROO] == STUDY


def kanga(*cards, **parts):
    return play(*cards, team=(KANGA, POOH), **parts)


def test_kanga_and_roo_have_a_die_each_and_either_may_use_the_shared_one():
    game = kanga()
    for figure, die in ((KANGA, ROO_DIE), (ROO, KANGA_DIE)):
        with pytest.raises(Refused):
            game.move(figure, YARD, die)
    game.move(ROO, YARD, 0)
    with pytest.raises(Refused):
        game.move(KANGA, YARD, 1)


def test_when_one_moves_the_other_may_move_once_for_free():
    game = kanga()
    game.move(ROO, YARD, ROO_DIE)
    game.move_free(STUDY)
    assert (game.where[KANGA], game.where[ROO]) == (STUDY, YARD)
    with pytest.raises(Refused):
        game.move_free(POND)


def test_they_join_dice_for_a_double_point_only_when_together():
    game = kanga(card(point=E + T, at=HALL), own=[E, T], shared=[W, E])
    with pytest.raises(Refused):
        game.investigate(KANGA, 0, [1, ROO_DIE])
    assert pays(game, KANGA, E + T, [KANGA_DIE, ROO_DIE])
    game.move(ROO, YARD, 0)
    assert not pays(game, KANGA, E + T, [KANGA_DIE, ROO_DIE])


def test_either_die_turns_the_others_but_a_clover_only_its_holders():
    game = kanga(opening=[(c.GIVE_CLOVER,)])
    game.hand(CLOVER, KANGA, ROO)
    for figure, target in ((ROO, KANGA_DIE), (KANGA, KANGA_DIE)):
        with pytest.raises(Refused):
            game.use_clover(figure, target, E)
    game.use_clover(ROO, ROO_DIE, E)
    game.turn_die(KANGA_DIE, ROO_DIE, JOKER)
    assert game.faces[ROO_DIE] == JOKER


def test_kanga_has_two_pockets_and_roo_one():
    game = kanga(opening=[(c.GIVE, thing) for thing in (KEY, ROPE, LAMP, MAP)])
    game.hand(LAMP, FLOOR + HALL, ROO)
    assert (game.held(KANGA), game.held(ROO)) == ([KEY, ROPE], [LAMP])
    assert not game.can_hand(MAP, FLOOR + HALL, ROO)


def test_roos_symbol_is_any_one_symbol_where_roo_is():
    game = kanga(own=[E, JOKER], shared=[T])
    assert all(pays(game, ROO, symbol, [ROO_DIE]) for symbol in (E, T, W))
    assert pays(game, ROO, T + W, [ROO_DIE, 0])
    assert pays(game, ROO, E + W, [ROO_DIE, KANGA_DIE])
    assert not pays(game, ROO, E + W, [ROO_DIE])
    assert not pays(game, ROO, E + W, [ROO_DIE, ROO_DIE])
    assert not pays(game, ROO, CASE, [ROO_DIE])
    assert not pays(game, KANGA, E, [ROO_DIE])


def test_an_effect_on_everyone_in_a_place_hits_both():
    game = kanga(card((c.EVERYONE, c.HERE, 1), (c.SEND, POND), (c.GIVE, KEY), point=E, at=YARD), own=[E, E])
    game.move(KANGA, YARD, 0)
    game.move_free(YARD)
    game.investigate(ROO, 0, [ROO_DIE])
    assert (game.where[KANGA], game.where[ROO], game.where[POOH], game.held(ROO)) == (POND, POND, HALL, [KEY])


def test_an_event_of_unclear_owner_goes_to_either_by_choice():
    game = kanga(stack=[card((c.GIVE, KEY)), card()])
    pass_turn(game, 5)
    game = Game.from_bytes(game.case, game.to_bytes())
    assert not game.is_playing()
    assert read(game.choose_owner(ROO)) == [0]
    assert (game.held(ROO), game.detective(), game.turns_left()) == ([KEY], POOH, 5)


def test_nobody_is_asked_when_it_makes_no_difference():
    game = kanga(stack=[card((c.EVERYONE, c.ANYWHERE, 1), (c.GIVE_CLOVER,)), card()])
    assert read(pass_turn(game, 5)) == [0]


def test_piglets_pair_pays_for_its_double_point_or_either_symbol():
    game = play(team=(PIGLET, POOH), own=[E + T, W])
    assert [want for want in range(1, 9) if pays(game, PIGLET, want, [9])] == [E, T, E + T]


def test_piglets_pair_is_never_half_of_a_double_point():
    game = play(team=(PIGLET, POOH), own=[T + W, E], shared=[E] * 5)
    assert not pays(game, PIGLET, E + W, [9, 10])
    assert not pays(game, PIGLET, E + W, [0, 9])


def test_tigger_bounces_twice_with_effects_and_items_on_the_way():
    trap = card(on_enter=[(c.IF_AT, STUDY), (c.THEN, 1), (c.GIVE, ROPE)])
    game = play(trap, team=(TIGGER, POOH), own=[PAW, E], opening=[(c.REVEAL, 0), (c.PUT, KEY, STUDY)])
    game.move(TIGGER, STUDY, 11)
    game.hand(KEY, FLOOR + STUDY, TIGGER)
    game.move_free(TOWER)
    assert (game.where[TIGGER], game.held(TIGGER)) == (TOWER, [KEY, ROPE])


def test_no_other_die_comes_between_tiggers_bounces():
    game = play(team=(TIGGER, POOH), own=[PAW, E])
    game.move(TIGGER, STUDY, 11)
    game.turn_die(12, 0, E)
    with pytest.raises(Refused):
        game.move_free(TOWER)
