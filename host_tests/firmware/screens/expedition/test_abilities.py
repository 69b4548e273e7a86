"""Each detective's ability, through the buttons."""

import pytest
from host_tests.firmware.screens.expedition.picnic import HILL, POND, SHED, WOOD

from sleuth.rules.expedition.codes import (
    EXAMINE,
    JOKER,
    KANGA,
    PAW,
    PIGLET,
    POOH,
    POT,
    ROO,
    TALK,
    TIGGER,
    WATCH,
)
from sleuth.rules.expedition.state import FLOOR
from sleuth.screens.expedition import looks


def test_pooh_shares_honey_with_a_friend_far_away(picnic):
    picnic.sit_down().roll([POT, POT]).go(POND, "Move Piglet")
    picnic.choose("Clue for Piglet")
    assert picnic.text == ["Clue for Piglet", "Pond", "Ripples", "Whistle", "Costs the honey dice"]
    assert "Piglet has it!" in picnic.do("Ripples")
    assert picnic.place == "Lawn"
    assert "Move Piglet" not in picnic.offers()


def test_lending_without_honey_says_that_it_takes_both_dice(picnic):
    picnic.sit_down().game.where[PIGLET] = POND
    picnic.roll([TALK, TALK]).point_at("Clue for Piglet")
    assert (picnic.price(), picnic.text[-1]) == ([looks.symbol(TALK)] * 2, "You pick which clue")
    picnic.press("a")
    assert picnic.text[-1] == "No honey? Pay 2 dice"
    picnic.press("b")
    assert (picnic.place, picnic.selected) == ("Lawn", "Clue for Piglet")


def test_honey_turns_a_friends_die_but_never_pays_for_their_double_point(picnic):
    picnic.sit_down().game.where[POOH] = WOOD
    picnic.game.faces[9] = WATCH
    picnic.roll([POT, POT]).choose("Clue for Piglet")
    assert picnic.offers() == ["Rug", "Owl", "Whistle"]
    picnic.press("b")
    picnic.menu("Change a dice", "Piglet's dice", "Lens + Bubble", "Pooh's dice")
    assert picnic.game.faces[9] == EXAMINE + TALK


def test_friends_in_one_place_share_their_rows_which_come_after_poohs_own(picnic):
    picnic.sit_down([POOH, KANGA]).game.where[POOH] = WOOD
    offers = picnic.roll([POT, POT]).offers()
    assert (offers[0], [it for it in offers if "Clue for" in it]) == ("Go to…", ["Clue for Kanga"])


@pytest.mark.parametrize(("choice", "cost"), [("Rug", 2), ("Hamper", 3)])
def test_a_row_shows_every_die_that_it_takes(picnic, choice, cost):
    game = picnic.sit_down([TIGGER, POOH]).roll([TALK, WATCH], [WATCH] * 5).game
    picnic.point_at(choice)
    assert len(picnic.price()) == cost
    assert picnic.text[-1] == {2: "No lens? Pay 2 dice", 3: "No match? Pay 3 dice"}[cost]
    before = game.faces.count(0)
    picnic.do(choice)
    assert game.faces.count(0) - before == cost


@pytest.mark.parametrize(
    ("detective", "own", "choice", "faces", "note"),
    [
        (POOH, [POT, 0], "Rug", [POT], "Costs the honey dice"),
        (KANGA, [0, JOKER], "Rug", [JOKER], "Costs Roo's ? dice"),
        (PIGLET, [WATCH, WATCH], "Hamper", [WATCH, WATCH], "Costs both your dice"),
        (POOH, [POT, TALK], "Hamper", [POT, TALK], "Costs both your dice"),
    ],
)
def test_a_row_shows_only_faces_that_the_dice_have(picnic, detective, own, choice, faces, note):
    picnic.sit_down([detective, TIGGER]).roll(own, [WATCH] * 5).point_at(choice)
    signs = [looks.symbol(face) for face in faces]
    assert (sorted(picnic.price()), picnic.text[-1]) == (sorted(signs), note)


def test_the_pot_is_half_of_poohs_own_double_point(picnic):
    assert "full of things" in picnic.sit_down().roll([POT, 0], [TALK] * 5).do("Hamper")


def test_roo_hops_along_by_himself_or_goes_his_own_way(picnic):
    game = picnic.sit_down([KANGA, POOH]).game
    picnic.go(SHED)
    assert game.where[KANGA] == game.where[ROO] == SHED
    picnic.point_at("Move Kanga")
    assert picnic.text[-1] == "Roo stays here"
    picnic.go(HILL, "Move Kanga")
    assert picnic.price() == [looks.FREE]
    assert (picnic.selected, picnic.text[-2]) == ("Move Roo", "Roo: Shed")
    picnic.go(WOOD, "Move Roo")
    assert (game.where[KANGA], game.where[ROO]) == (HILL, WOOD)


def test_roos_clues_are_offered_when_he_is_apart_and_his_symbol_is_anything(picnic):
    picnic.sit_down([KANGA, POOH]).game.where[KANGA] = WOOD
    assert "Roo has it!" in picnic.roll([TALK, JOKER], [TALK] * 5).do("Clue for Roo", "Rug")


def test_together_they_join_dice_and_each_die_has_its_owners_name(picnic):
    picnic.sit_down([KANGA, POOH]).roll([EXAMINE, TALK], [WATCH] * 5)
    assert picnic.text[1] == "Kanga Roo"
    picnic.point_at("Owl")
    picnic.press("right")
    assert picnic.selected == "Roo's dice"
    picnic.press("b")
    assert "full of things" in picnic.do("Hamper")


@pytest.mark.parametrize("roos_pocket", [ROO, FLOOR])
def test_of_the_two_one_who_can_have_the_item_for_a_clue_does_it(picnic, roos_pocket):
    game = picnic.sit_down([KANGA, POOH]).game
    picnic.go(SHED)
    game.holders[0], game.holders[1] = KANGA, roos_pocket
    assert "Task done!" in picnic.roll([EXAMINE, EXAMINE]).do("Door")


def test_the_cursor_does_not_end_the_turn_while_roo_can_move(picnic):
    game = picnic.sit_down([KANGA, POOH]).game
    game.where[KANGA] = game.where[ROO] = WOOD
    game.faces[0], game.shared_used = 0, 1
    assert picnic.roll([0, TALK]).selected == "Go to…"
    game.where[KANGA] = SHED
    assert picnic.roll().selected == "Move Roo"


def test_an_event_asks_kanga_or_roo(picnic):
    picnic.sit_down([KANGA, POOH]).end_turns(5)
    assert picnic.screen == "owner"
    assert "Roo gets a clover!" in picnic.do("Roo")


def test_piglet_pays_for_a_double_point_with_one_die(picnic):
    game = picnic.sit_down([PIGLET, POOH]).game
    assert "full of things" in picnic.roll([EXAMINE + TALK, WATCH]).do("Hamper")
    assert (game.faces[9:11], game.shared_used) == ([0, WATCH], 0)


@pytest.mark.parametrize("stops", [False, True])
def test_tigger_bounces_twice_and_may_leave_something_on_the_way(picnic, stops):
    picnic.sit_down([TIGGER, POOH]).roll([EXAMINE, PAW], [WATCH] * 5).do("Rug")
    if stops:
        picnic.go(SHED)
        picnic.tap("left up a")
    picnic.go(HILL, "Move again" if stops else "Go to…")
    assert (picnic.game.where[TIGGER], picnic.game.held(FLOOR + SHED)) == (HILL, [0] * stops)
    assert not picnic.game.shared_used


@pytest.mark.parametrize(
    ("detective", "own", "flag", "words"),
    [
        (POOH, [POT], 9, "a friend far away"),
        (KANGA, [], 7, "hops for free"),
        (KANGA, [TALK, JOKER], 8, "wherever Roo is"),
        (PIGLET, [EXAMINE + TALK], 10, "a row with both"),
        (TIGGER, [PAW], 11, "two places"),
    ],
)
def test_an_ability_is_explained_once_when_first_useful(picnic, detective, own, flag, words):
    picnic.sit_down([(detective + 1) % 4, detective]).end_turns()
    picnic.game.told ^= 1 << flag
    assert words in picnic.roll(own).read()
    assert picnic.roll(own).screen == "place"


def test_a_friends_only_clue_is_done_at_once(picnic):
    game = picnic.sit_down([KANGA, POOH]).game
    game.where[KANGA], game.where[ROO] = WOOD, POND
    game.shared_used = 1
    picnic.roll([0, WATCH], [TALK] * 4 + [0]).point_at("Clue for Roo")
    assert picnic.text[-2:] == ["Roo: Pond", "Do: Ripples"]
    assert "Roo has it!" in picnic.do("Clue for Roo")
