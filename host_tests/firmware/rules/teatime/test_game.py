"""Teatime's rules, one at a time."""

from collections import Counter
from pathlib import Path

import pytest
from host_tests.firmware.rules.teatime.tiny import (
    LOGIC,
    NOTE,
    accuse,
    cards,
    finish_turn,
    new_game,
    roll,
    step,
    visit,
)

from sleuth.rules import Refused
from sleuth.rules.teatime import game as rules
from sleuth.rules.teatime.game import ANYWHERE, HOUR, LEFT, MOVED, RIGHT, ROLLED, SHOWN, TURN, WATCH, Game


def back_at_a_heard_witness():
    game = new_game()
    visit(game, 1, 0)
    step(game)
    return game


def test_charlie_starts_at_the_first_witness_unheard_at_twelve():
    game = new_game()
    assert (game.place, game.heard, game.hours, game.standing()) == (0, 0, 0, list(range(8)))


@pytest.mark.parametrize("players", [0, 6])
def test_one_to_five_can_play(players):
    with pytest.raises(ValueError, match="players"):
        new_game(players)


def test_players_take_turns_with_one_roll_each():
    game = new_game(players=3)
    turns = []
    for _ in range(4):
        step(game)
        with pytest.raises(Refused):
            game.roll()
        turns += finish_turn(game)
    assert turns == [(TURN, 1), (TURN, 2), (TURN, 0), (TURN, 1)]


@pytest.mark.parametrize(("face", "way", "place"), [(1, RIGHT, 1), (2, RIGHT, 2), (1, LEFT, 7), (2, LEFT, 6)])
def test_a_number_walks_exactly_that_far_either_way_and_hears_that_witness(face, way, place):
    game = new_game()
    assert step(game, face, way) == [(MOVED, place), (SHOWN, place)]
    assert (game.heard, game.hours) == (cards(place), 0)


def test_a_number_cannot_be_stretched_or_swapped_for_a_free_choice():
    game = new_game()
    roll(game, 1)
    for cheat in (lambda: game.walk(2), lambda: game.walk(0), lambda: game.go_to(4), game.end_turn):
        with pytest.raises(Refused):
            cheat()


def test_the_watch_costs_an_hour_and_ends_the_turn():
    game = new_game(players=2)
    assert roll(game, WATCH) == [(ROLLED, WATCH), (HOUR, 1), (TURN, 1)]
    assert game.heard == 0


@pytest.mark.parametrize("witness", range(8))
def test_watch_and_question_costs_an_hour_and_reaches_anyone_even_where_charlie_stands(witness):
    game = new_game()
    assert roll(game, ANYWHERE) == [(ROLLED, ANYWHERE), (HOUR, 1)]
    assert game.go_to(witness) == [(MOVED, witness), (SHOWN, witness)]


@pytest.mark.parametrize(("way", "neighbour"), [(LEFT, 0), (RIGHT, 2)])
def test_at_a_heard_witness_an_hour_buys_a_neighbour_and_charlie_stays(way, neighbour):
    game = back_at_a_heard_witness()
    assert game.pay(way)[:2] == [(HOUR, 3), (SHOWN, neighbour)]
    assert game.place == 1


def test_paying_is_optional():
    game = back_at_a_heard_witness()
    assert game.hear_again() == [(SHOWN, 1)]
    assert game.hours == 2


def test_paying_may_happen_again_and_again_but_once_a_landing():
    game = back_at_a_heard_witness()
    for way in (LEFT, RIGHT, LEFT):
        game.pay(RIGHT)
        with pytest.raises(Refused):
            game.pay(LEFT)
        finish_turn(game)
        step(game, 1, way)
    assert game.hours == 5


def test_there_is_no_offer_at_a_new_witness():
    game = new_game()
    step(game)
    with pytest.raises(Refused):
        game.pay(RIGHT)


def test_evidence_shows_only_on_visits_after_the_account_that_points_to_it():
    game = new_game()
    assert (SHOWN, NOTE) not in visit(game, 2)
    visit(game, 1)
    assert game.leads() == cards(2)
    assert visit(game, 2)[1:] == [(SHOWN, 2), (SHOWN, NOTE)]
    assert game.leads() == 0
    assert (SHOWN, NOTE) in visit(game, 2)


def test_a_first_visit_or_a_paid_one_shows_evidence_too():
    assert back_at_a_heard_witness().pay(RIGHT)[1:] == [(SHOWN, 2), (SHOWN, NOTE)]


def test_nobody_can_be_cleared_before_an_account():
    with pytest.raises(Refused):
        new_game().clear(0)


def test_the_game_never_clears_anyone_itself():
    game = new_game()
    visit(game, *range(8), 2, 5)
    assert len(game.standing()) == 8


def test_clearing_is_free_at_any_moment_right_or_wrong_and_can_be_taken_back():
    game = new_game()
    visit(game, 0)
    assert game.clear(0) == [(rules.CLEARED, 0)]
    roll(game, 1)
    assert game.clear(7) == [(rules.CLEARED, 7)]
    game.restore(0)
    assert (game.cleared, game.hours, game.phase) == (cards(7), 1, rules.WALKING)


def test_the_seventh_is_cleared_only_by_accusing_the_last():
    game = new_game()
    visit(game, 0)
    for suspect in range(6):
        with pytest.raises(Refused):
            game.accuse(7)
        game.clear(suspect)
    for move in (lambda: game.clear(6), lambda: game.accuse(0)):
        with pytest.raises(Refused):
            move()
    assert game.accuse(7) == [(rules.CLEARED, 6), (rules.ACCUSED, 7)]
    for move in (game.roll, lambda: game.restore(0)):
        with pytest.raises(Refused):
            move()


@pytest.mark.parametrize(
    ("hours", "score"), [(0, 5), (5, 5), (6, 4), (7, 3), (8, 2), (11, 2), (12, 1), (13, 1), (300, 1)]
)
def test_the_score_goes_by_hours_which_never_wrap_and_never_end_the_game(hours, score):
    game = new_game()
    for _ in range(hours):
        roll(game, WATCH)
    step(game)
    accuse(game, 7)
    game = Game.from_bytes(LOGIC, game.to_bytes())
    assert (game.hours, game.score()) == (hours, score)


def test_the_wrong_culprit_scores_nothing():
    game = new_game()
    step(game)
    accuse(game, 3)
    assert game.score() == 0


def test_the_die_has_two_ones_two_twos_and_each_watch_once():
    faces = Counter(Game(LOGIC, 1, seed).roll()[0][1] for seed in range(3000))
    assert [round(faces[face] / 500) for face in (1, 2, WATCH, ANYWHERE)] == [2, 2, 1, 1]


def test_switching_off_and_on_gives_the_same_roll():
    for seed in range(20):
        game = Game(LOGIC, 1, seed)
        assert Game.from_bytes(LOGIC, game.to_bytes()).roll() == game.roll()


def test_only_a_choice_that_rolled_and_showed_nothing_can_be_undone():
    game = new_game()
    assert not rules.can_undo(roll(game, 1))
    assert not rules.can_undo(game.walk(RIGHT))
    assert rules.can_undo(game.clear(0))
    assert rules.can_undo(finish_turn(game))
    visit(game, 0)
    assert rules.can_undo(step(game)), "landing at a heard witness shows nothing yet"
    assert not rules.can_undo(game.pay(LEFT))
    assert not rules.can_undo(accuse(game, 7))


def test_a_team_that_thinks_again_keeps_all_but_its_last_cross_and_can_solve_it_for_nothing():
    game = new_game()
    visit(game, 0)
    accuse(game, 2)
    game.think_again()
    assert (game.standing(), game.phase) == ([0, 2], rules.CLEARING)
    game.restore(7)
    accuse(game, 7)
    assert (game.solved(), game.score()) == (True, 0)
    with pytest.raises(Refused):
        game.think_again()


def test_there_is_no_thinking_again_once_the_solution_is_open():
    game = new_game()
    visit(game, 0)
    accuse(game, 2)
    game.outcome |= rules.OPENED
    with pytest.raises(Refused):
        game.think_again()


def test_moving_on_from_a_heard_witness_is_free_and_ends_the_turn():
    game = back_at_a_heard_witness()
    assert (game.move_on(), game.hours) == ([(TURN, 0)], 2)


def test_a_version_2_save_opens_at_its_second_chance():
    saved = bytes.fromhex((Path(__file__).parents[3] / "samples" / "teatime-save-2.hex").read_text())
    game = Game.from_bytes(LOGIC, saved)
    assert (game.outcome, game.cleared, game.hours) == (rules.MISSED | rules.COUNTED, cards(2), 1)
    assert game.to_bytes() == saved


def test_a_version_3_save_remembers_the_last_cross():
    saved = bytes.fromhex((Path(__file__).parents[3] / "samples" / "teatime-save-3.hex").read_text())
    game = Game.from_bytes(LOGIC, saved)
    assert (game.to_bytes(), game.standing()) == (saved, [2])
    game.think_again()
    assert game.standing() == [0, 2]


def test_an_accusation_saved_without_its_last_cross_brings_all_seven_back():
    game = new_game()
    visit(game, 0)
    accuse(game, 2)
    game = Game.from_bytes(LOGIC, b"\x01" + game.to_bytes()[1:21])
    game.think_again()
    assert game.cleared == cards(2)


def test_a_game_can_still_be_saved_after_any_number_of_hours():
    game = new_game()
    game.hours = rules._MAX_HOURS
    roll(game, WATCH)
    assert Game.from_bytes(game.logic, game.to_bytes()).hours == rules._MAX_HOURS
