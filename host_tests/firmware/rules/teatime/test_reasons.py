"""Hints, and the explanation of a wrong accusation."""

from host_tests.firmware.rules.teatime.tiny import LOGIC, NOTE, PHOTO, cards, new_game, visit

from sleuth.rules.teatime.reasons import (
    CHECK,
    DOUBT,
    LEAD,
    QUESTION,
    UNHEARD,
    believed,
    grounds,
    hints,
    misled_by,
    retraced,
)


def test_before_any_account_the_hint_is_to_hear_someone():
    assert hints(new_game()) == [(UNHEARD, 0)]


def test_a_chains_hint_waits_for_all_its_accounts():
    game = new_game()
    visit(game, 4)
    assert (QUESTION, 4) not in hints(game)
    visit(game, 3)
    assert hints(game)[0] == (QUESTION, 4)


def test_hints_that_would_clear_someone_standing_come_first_then_leads():
    game = new_game()
    visit(game, 0, 1)
    game.clear(0)
    game.clear(1)
    assert hints(game) == [(QUESTION, 1), (LEAD, 2), (UNHEARD, 0)]


def test_with_every_clue_used_up_the_hint_is_to_check_the_crosses():
    game = new_game()
    visit(game, 0, 1, 2, 3, 4, 6, 5, 7)
    game.cleared = cards(0, 1, 2, 3, 4, 5, 6)
    assert hints(game) == [(CHECK, 0)]


def test_a_hint_costs_nothing():
    game = new_game()
    visit(game, 0)
    before = game.to_bytes()
    hints(game)
    assert game.to_bytes() == before


def test_no_hint_leads_on_from_a_mistake_and_the_evidence_against_it_comes_first():
    game = new_game()
    visit(game, 0, 6)
    assert (QUESTION, 6) not in hints(game)
    game.clear(7)
    assert hints(game)[0] == (DOUBT, 5)
    visit(game, 5)
    assert hints(game)[0] == (QUESTION, PHOTO)


def test_a_mistaken_witness_is_believed_until_the_evidence_is_seen():
    assert believed(LOGIC, cards(6)) == cards(7)
    assert believed(LOGIC, cards(6, 5, PHOTO)) == cards(5, 6)


def test_the_grounds_for_innocence_are_accounts_the_team_heard_if_there_are_any():
    assert grounds(LOGIC, 3, heard=cards(3, 4)) == cards(3, 4)
    assert grounds(LOGIC, 3, heard=cards(0)) == cards(NOTE)


def test_a_mistake_is_blamed_only_if_it_was_heard():
    assert misled_by(LOGIC, cards(0, 6)) == (6, PHOTO)
    assert misled_by(LOGIC, cards(0)) is None


def test_retracing_uses_only_what_was_heard_and_puts_a_chains_links_first():
    assert retraced(LOGIC, cards(0, 3)) == [(0, cards(0, 1))]
    assert retraced(LOGIC, cards(3, 4, NOTE)) == [(3, 0), (4, cards(3)), (NOTE, cards(4))]
    assert retraced(LOGIC, cards(6, PHOTO)) == [(6, 0), (PHOTO, cards(5, 6))]
