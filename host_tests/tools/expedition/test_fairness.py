"""Cases that can be won, but not fairly, get a warning at the line to blame. Their fair twins get none."""

import pytest
from host_tests.tools.command_line import sleuth
from host_tests.tools.expedition import tiny
from host_tests.tools.expedition.tiny import card, event, item, place, point, table

from sleuth_tools import cases
from sleuth_tools.expedition.fairness.lost_clues import find_lost_clues
from sleuth_tools.expedition.fairness.traps import find_traps

TEMPLATE = cases.new_source("expedition", "Bell")
LOST = table("ending", id="lost", title="Lost", stars=0, text="Oh.")
SO_SO = table("ending", id="so-so", title="So-so", stars=1, text="Hm.")
NOT_YET = {"text": "Not yet", "do": ["retry"]}
RIGHT = {"text": "Owl", "do": ["complete solve, end won"]}


def warnings(text):
    result = tiny.checked(text)
    assert result.faults == []
    return result.warnings


def warning_at(text, words):
    [warning] = warnings(text)
    assert warning.line == tiny.line_of(text, words)
    return warning.message


def case(*parts, **keys):
    """Card 1, in the barn, calls the final question."""
    return tiny.source(point(1, "place 99 at yard"), *parts, barn=[1], **keys)


def final(*clues, choices=(NOT_YET, RIGHT)):
    return point(99, point="talk", ask="Who?", final=True, rests_on=list(clues), choice=list(choices))


def question(number, *answers, **keys):
    choices = [{"text": f"Answer {at}", "do": [answer]} for at, answer in enumerate(answers)]
    return point(number, ask="Sure?", choice=choices, **keys)


def test_the_template_is_fair_and_the_report_says_so():
    result = tiny.checked(TEMPLATE)
    assert (result.faults, result.warnings) == ([], [])
    assert "no card that an answer rests on can be lost unread" in result.report


def test_a_chat_that_loses_the_game_is_a_warning_and_the_case_still_builds(tmp_path):
    text = TEMPLATE.replace("number = 10\n", 'number = 10\ndo = ["end wrong"]\n')
    path = tmp_path / "bell.toml"
    path.write_text(text)
    status, said = sleuth("check", path)
    line = text.splitlines().index('do = ["end wrong"]') + 1
    assert status == 0
    assert (
        f'bell.toml:{line}: warning: Unfair: the game is lost ("wrong") with no question or warning first, '
        'after: investigate card 10 "The Teacher".'
    ) in said
    assert "no action loses the game" not in said
    assert cases.pack_of(path)


@pytest.mark.parametrize(
    ("parts", "keys"),
    [
        pytest.param([point(2, "reveal 3"), card(3, "end lost")], {"yard": [2]}, id="through a reveal"),
        pytest.param([point(2, "if not read 1: end lost")], {"yard": [2]}, id="only when tried early"),
        pytest.param([], {"action": ["if at shed: end lost"]}, id="the case action"),
        pytest.param([point(2, on_enter=["if at shed: end lost"], turns=2)], {"yard": [2]}, id="walking in"),
        pytest.param([question(2, "end lost", "end lost")], {"yard": [2]}, id="no answer is safe"),
        pytest.param([point(2, turns=1, then=["end lost"])], {"yard": [2]}, id="a short countdown"),
    ],
)
def test_a_loss_with_no_question_first(parts, keys):
    message = warning_at(case(*parts, LOST, **keys), "end lost")
    assert message.startswith("Unfair: ")
    assert "with no question or warning first" in message


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param([question(2, "retry", "end lost")], id="asked"),
        pytest.param([question(2, "retry", "reveal 3"), card(3, "end lost")], id="asked a card earlier"),
        pytest.param([point(2, "place 3 here"), point(3, "end lost", warned_by=[2])], id="warned"),
        pytest.param([point(2, turns=12, then=["end lost"])], id="a countdown with time to win"),
    ],
)
def test_a_loss_that_the_team_chose_is_fair(parts):
    assert warnings(case(*parts, LOST, yard=[2])) == []


def test_a_warning_that_may_be_unread_does_not_count():
    text = case(point(2), point(3, "end lost", warned_by=[2]), LOST, yard=[2, 3])
    assert 'before card 2 "Card 2" has warned of it' in warning_at(text, "end lost")


def test_a_lesser_win_that_comes_before_the_question_cuts_the_game_short():
    text = case(point(2, "complete solve, end so-so"), SO_SO, yard=[2])
    assert 'the game is cut short ("so-so")' in warning_at(text, "end so-so")


@pytest.mark.parametrize(
    ("rule", "turns", "harm"),
    [("forbid watch", 6, "nobody may watch for 6 turns"), ("block shed", 8, '"shed" is shut for 8 turns')],
)
def test_a_ban_of_more_than_five_turns(rule, turns, harm):
    assert harm in warning_at(case(point(2, lasting=[rule], turns=turns), yard=[2]), rule)
    assert warnings(case(point(2, lasting=[rule], turns=5), yard=[2])) == []


def test_short_bans_that_follow_each_other_add_up():
    ban = {"lasting": ["forbid watch"], "turns": 4}
    text = case(point(2, then=["reveal 3"], **ban), card(3, **ban), yard=[2])
    assert "nobody may watch for 8 turns" in warning_at(text, "forbid watch")


def test_a_ban_that_the_team_can_lift_or_that_the_clock_brings_is_fair():
    ban = {"lasting": ["forbid watch"], "turns": 10}
    assert warnings(case(point(2, "place 3 here", **ban), point(3, "stop 2"), yard=[2])) == []
    assert warnings(case(event(**ban))) == []


def test_a_notice_that_bans_talking_in_a_shipped_case():
    compiled = cases.shipped_cases("expedition")[0]
    text = compiled.path.read_text("utf-8")
    text = text.replace("number = 12\n", 'number = 12\nlasting = ["forbid talk"]\nturns = 40\n')
    [(line, message)] = find_traps(tiny.compiled(text, compiled.path).case, True).warnings
    assert line == tiny.line_of(text, "forbid talk")
    assert "nobody may talk for 40 turns" in message
    assert 'after: investigate card 12 "The Ship List"' in message


def test_the_only_card_that_says_who_knits_must_not_vanish():
    text = TEMPLATE.replace('["give key"]', '["give key, remove 10"]')
    assert warning_at(text, "remove 10").startswith(
        'Unfair: card 10 "The Teacher", which the answer to card 20 "All Together" rests on, can be lost '
        'unread, after: investigate card 11 "Under a Pot".'
    )
    unnamed = text.replace("rests_on", "# rests_on")
    assert 'card 10 "The Teacher" can vanish unread' in warning_at(unnamed, "remove 10")
    assert warnings(text.replace("[10, 14]", "[14]")) == []
    assert warnings(text.replace('"give key, remove 10"', '"give key", "if read 10: remove 10"')) == []


@pytest.mark.parametrize(
    ("thief", "words"),
    [
        (point(3, "close 2"), "close 2"),
        (point(3, "flip shed"), "flip shed"),
        (point(3, turns=2, then=["remove 2"]), "remove 2"),
        (point(3) + event("remove 2"), "remove 2"),
    ],
)
@pytest.mark.parametrize("clues", [[2], []])
def test_each_way_to_take_a_clue_away(thief, words, clues):
    shed = place("shed", [2, 1], 2, back={"points": []})
    places = [place("yard", [1, 1], 3), shed, place("barn", [3, 1], 1)]
    text = case(point(2), thief, places=places, final=final(*clues))
    assert 'card 2 "Card 2"' in warning_at(text, words)


@pytest.mark.parametrize(("otherwise", "count"), [([], 1), (["else: retry"], 0)])
def test_a_clue_behind_a_point_that_closes(otherwise, count):
    door = point(2, "if has key: reveal 4", *otherwise)
    text = case(door, point(3, "give key"), card(4), item("key"), yard=[2, 3], final=final(4))
    assert ["can be lost unread" in each.message for each in warnings(text)] == [True] * count


def test_a_question_that_cannot_be_put_off_may_come_before_its_clue():
    hasty = final(2, choices=[{"text": "Cat", "do": ["end lost"]}, RIGHT])
    message = warning_at(case(point(2), LOST, yard=[2], final=hasty), "[[card]]\nnumber = 99")
    assert "may be unread when the question has to be answered" in message


def side_quest(length, events):
    """One star comes at once. Three need a chain of points, one a turn."""
    chain = [point(10 + at, f"place {11 + at} at {('barn', 'yard')[at % 2]}") for at in range(length)]
    answer = {"text": "Owl", "do": ["complete solve", f"if read {10 + length}: end won", "else: end so-so"]}
    parts = [*chain, point(10 + length), SO_SO]
    return case(*parts, yard=[10], events=events, final=final(choices=[NOT_YET, answer]))


def test_a_best_ending_that_takes_too_long():
    message = warning_at(side_quest(14, events=1), '[[ending]]\nid = "won"')
    assert "no careful team of 2 detectives (10 turns) or 3" in message
    assert "The best try had still to do: investigate card" in message
    assert warnings(side_quest(14, events=5)) == []


def test_a_search_that_is_cut_short_is_a_warning_and_claims_nothing():
    fair = tiny.compiled(case(point(2, "if read 99 and not read 1: end lost"), LOST, final=final(2))).case
    for search in (find_traps, find_lost_clues):
        verdict = search(fair, True, steps=1)
        assert verdict.report == []
        assert ["cut short" in message for _, message in verdict.warnings] == [True]


@pytest.mark.parametrize(
    ("parts", "keys", "message"),
    [
        ([], {"final": final(7)}, "There is no card 7."),
        ([card(2, rests_on=[1])], {}, 'Put it beside the "ask".'),
        ([card(2, warned_by=[8])], {}, "There is no card 8."),
        (map(card, range(2, 15)), {"final": final(*range(2, 15))}, "names 13 cards, and the limit is 12"),
    ],
)
def test_the_keys_are_checked(parts, keys, message):
    [fault] = tiny.compiled(case(*parts, **keys)).faults
    assert message in fault.message
