"""A case from choosing the team to the notebook, through the buttons."""

import random
import sys
from unittest.mock import DEFAULT, Mock

import pytest
from host_tests.firmware.screens.expedition.picnic import HILL, LAWN, MILL, POND, SHED, Picnic

from sleuth.rules.expedition.codes import CASE, EXAMINE, KANGA, PIGLET, POOH, POT, TALK, TIGGER, WATCH
from sleuth.rules.expedition.state import CLOVER, FLOOR
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.dice import Dice
from sleuth.screens.expedition.map import Map
from sleuth.widgets.view import CUT, readable, written

KEY, ROPE, CUP, SPOON = range(4)


def test_a_player_alone_picks_two_detectives_and_who_begins(picnic):
    picnic.open_case("Expedition", "The Test Picnic")
    picnic.press("a")
    picnic.choose("Tigger")
    assert picnic.text[0] == "Pick one more"
    with picnic.moments() as seen:
        picnic.choose("Piglet", "Piglet")
        said = picnic.read_on()
    for words in ("The cake is gone.", "How to play Look everywhere.", "map: Shed, Pond, Wood, Hill."):
        assert words in said
    assert readable(seen["cover"]) == ["A job to do", "No Cake"]
    assert readable(seen["turn"]) == ["Your turn, Piglet", "15 turns left"]


def test_the_fifth_child_is_told_to_play_roo(picnic):
    picnic.open_case("Expedition", "The Test Picnic")
    picnic.tap("right right right right a a a a a")
    assert "Player 5, you are Roo! You share a turn with player 2." in picnic.read()
    with picnic.moments() as seen:
        picnic.choose("Kanga")
        picnic.read_on()
    assert readable(seen["turn"])[0] == "Players 2 and 5"


def test_the_place_says_who_where_what_and_the_task(picnic):
    picnic.sit_down().roll([EXAMINE, TALK], [TALK] * 5)
    assert picnic.text == ["Lawn Team", "Pooh", "Rug", "Owl", "▼ Hamper", "□Find out who took t…"]


def test_a_move_and_the_point_at_its_end_take_one_press_each_and_the_move_spares_the_die(picnic):
    picnic.sit_down().roll([WATCH, TALK], [TALK] * 5).aim(POND)
    picnic.tap("a a")
    assert "A cup floats by. Cup Pooh has it!" in picnic.read_on()
    assert picnic.selected == "Go to…"  # not End, as a die is left


def test_where_the_choice_matters_it_is_asked_by_what_each_way_keeps(picnic):
    picnic.sit_down([PIGLET, POOH]).roll([EXAMINE, WATCH], [TALK] * 4 + [0]).game.shared_used = 1
    picnic.roll().aim(SHED)
    picnic.press("a")
    assert picnic.text == ["Pay with which dice?", *["Piglet's dice"] * 2, "Then you can still:", "Sky"]
    assert picnic.signs() == [looks.symbol(EXAMINE)]
    picnic.press("down")
    assert (picnic.signs(), picnic.text[-1]) == ([looks.symbol(WATCH)], "Door")
    picnic.tap("up a")
    assert picnic.selected == "Sky"


def test_a_clue_that_the_dice_would_keep_is_named_by_its_place_if_that_is_another(picnic):
    picnic.sit_down([PIGLET, POOH]).roll([EXAMINE, TALK]).point_at("Owl")
    deed = picnic.awake.screen.choices[picnic.awake.screen.at][2]
    way, cards = deed.best()[0][0], [picnic.game.points(place)[0] for place in (LAWN, SHED)]
    question = Dice(deed, [(way, card) for card in cards])
    assert readable(question.view())[-1] == "Rug"
    question.at = 1
    assert readable(question.view())[-1] == "Do a clue elsewhere"


def test_other_dice_are_one_press_away(picnic):
    picnic.sit_down().roll([TALK, WATCH], [TALK] * 5).point_at("Owl")
    picnic.press("right")
    assert sorted(picnic.offers()[:2]) == ["A team dice", "Pooh's dice"]
    picnic.do("A team dice")
    assert (picnic.game.shared_used, picnic.game.faces[5:7]) == (1, [TALK, WATCH])


def test_no_two_ways_to_pay_look_alike(picnic):
    picnic.sit_down([TIGGER, POOH]).game.clovers[TIGGER] = 1
    picnic.roll([TALK, WATCH], [CASE] * 5).point_at("Rug")
    picnic.press("right")
    rows = [(row[0], *row[1]) for row in picnic.awake.screen.choices]
    assert len(set(rows)) == len(rows) == 6


def test_a_die_is_turned_for_you(picnic):
    said = picnic.sit_down([TIGGER, POOH]).roll([WATCH, WATCH], [WATCH] * 5).do("Rug")
    assert "Key {0} 5%" in said
    assert "Crumbs: 2" in said


@pytest.mark.parametrize(
    ("own", "choice", "lack", "reason"),
    [
        ([WATCH, 0], "Whistle", "Needs star dice", "shows Star"),
        ([WATCH, 0], "Owl", "Needs bubble dice", "shows Bubble"),
        ([TALK, 0], "Hamper", "Needs Lens + Bubble", "two dice at once: Lens + Bubble"),
        ([0, 0], "Owl", "Pooh has no dice", "Pooh has no dice left"),
    ],
)
def test_a_row_that_cannot_be_paid_for_shows_its_lack(picnic, own, choice, lack, reason):
    picnic.sit_down().game.shared_used = 1
    picnic.roll(own, [WATCH] * 4 + [0]).point_at(choice)
    assert picnic.text[-1] == lack
    picnic.press("a")
    assert reason in picnic.read()


def test_a_padlock_is_never_for_a_lack_of_dice(picnic):
    picnic.sit_down().game.shared_used = 1
    picnic.roll([WATCH, 0], [WATCH] * 4 + [0]).point_at("Owl")
    assert picnic.price() == [looks.NO_DIE]


def test_the_map_starts_on_the_nearest_clue_and_prices_each_walk(picnic):
    picnic.sit_down().roll([TALK, TALK]).do("Owl")
    game = picnic.game
    game.where[POOH], game.shared_used, game.faces[0] = MILL, 1, 0
    picnic.roll([TALK, 0]).choose("Go to")
    assert (picnic.text[-1], picnic.awake.screen.deed.reach()) == ("Far: Hill", 1)


def test_what_is_shown_does_not_depend_on_what_was_got_ready(picnic_drive, monkeypatch):
    def frames():
        console = Picnic(picnic_drive).sit_down([KANGA, POOH])
        seen = []
        for button in random.Random(4).choices(["a", "a", "down", "right", "up", "left", "b"], k=80):
            console.press(button)
            while console.awake._preparing:
                console.tick()
            seen.append(console.frame)
        return seen

    ready = frames()
    kind = sys.modules["sleuth.screens.expedition.sitting"].Expedition
    monkeypatch.setattr(kind, "look_ahead", only_the_place(kind.look_ahead))
    monkeypatch.setattr(Map, "prepare", lambda _: False)
    assert frames() == ready
    assert len(set(ready)) > 30


@pytest.mark.parametrize("waits", [False, True])
def test_the_place_lets_go_of_its_rows_under_a_rare_screen_and_comes_back_the_same(picnic, waits):
    picnic.sit_down().roll([EXAMINE, TALK]).point_at("Owl")
    place, frame = picnic.awake.screen, picnic.frame
    picnic.tap("left b")
    assert (picnic.frame, place.choices) == (frame, [])
    while waits and picnic.awake._preparing:
        picnic.tick()
    assert bool(place.choices) == waits
    picnic.press("a")
    assert "jam" in picnic.read()


def test_a_full_heap_while_guessing_ahead_costs_only_the_guess(picnic, monkeypatch):
    sitting = picnic.sit_down().awake.console.sitting
    with monkeypatch.context() as patch:
        patch.setattr(sitting.canvas, "map", Mock(side_effect=MemoryError))
        picnic.roll([TALK, TALK])
        while sitting.look_ahead():
            pass
        assert sitting.canvas.map.called
    picnic.go(SHED)
    assert picnic.place == "Shed"


@pytest.mark.parametrize(("failures", "restarts"), [(1, False), (2, True)])
def test_a_full_heap_while_making_the_place_gets_one_more_try(picnic, monkeypatch, failures, restarts):
    sitting = picnic.sit_down().awake.console.sitting
    errors = [MemoryError] * failures + [DEFAULT]
    monkeypatch.setattr(sitting.canvas, "place", Mock(wraps=sitting.canvas.place, side_effect=errors))
    picnic.choose("End my turn")
    assert (picnic.text[1], picnic.awake.console.sitting is not sitting) == ("Piglet", restarts)


def only_the_place(look_ahead):
    return lambda sitting: not sitting.place and look_ahead(sitting)


def test_a_clover_is_not_spent_without_a_word(picnic):
    picnic.sit_down().game.clovers[POOH] = 1
    assert picnic.roll([0, 0], [WATCH] * 5).selected == "Go to…"
    picnic.choose("Owl")
    assert (picnic.selected, picnic.game.clovers[POOH]) == ("Clover, team", 1)


def test_nothing_is_spent_on_what_has_been_seen_to_fail(picnic):
    picnic.sit_down().roll([EXAMINE, EXAMINE], [CASE] * 5).go(SHED)
    assert picnic.roll([EXAMINE, 0]).selected == "Door"
    picnic.do("Door")
    before = picnic.roll([EXAMINE, 0]).game.to_bytes()
    picnic.point_at("Door")
    assert picnic.text[-1] == "Needs Key {0} 5%"
    picnic.press("a")
    assert "You need this first" in picnic.read()
    assert picnic.game.to_bytes() == before
    picnic.game.holders[KEY] = POOH
    assert "Task done!" in picnic.roll().do("Door")


def test_an_item_that_a_point_needs_is_handed_over_by_a_friend_in_the_same_place(picnic):
    picnic.sit_down().roll([EXAMINE, EXAMINE], [WATCH] * 5).go(SHED)
    picnic.game.holders[KEY], picnic.game.where[PIGLET] = PIGLET, SHED
    assert "Task done!" in picnic.roll([EXAMINE]).do("Door")


def test_the_case_action_and_a_clover(picnic):
    picnic.sit_down().roll([WATCH, WATCH], [CASE] * 5)
    assert "Pooh gets a clover!" in picnic.do("Whistle")
    picnic.menu("Change a dice", "Pooh's dice", "Honey pot", "Pooh's clover")
    assert (picnic.game.faces[5], picnic.game.held(POOH)) == (POT, [])


def test_b_goes_back_through_the_steps_of_changing_a_die(picnic):
    picnic.sit_down().menu("Change a dice", "Pooh's dice", "Honey pot")
    for screen in ("turn_to", "turn_die", "place"):
        picnic.press("b")
        assert picnic.screen == screen


def test_ending_a_turn_keeps_a_useful_die_and_right_lets_the_player_choose(picnic):
    picnic.sit_down().roll([POT, WATCH], [TALK, TALK, TALK, TALK, CASE]).point_at("End my turn")
    picnic.press("right")
    assert picnic.offers()[1:] == ["Throw this away", "✓ Keep  □ Roll", "□ Keep  ✓ Roll"]
    picnic.choose("Throw this away", "✓ Roll", "End my turn")
    assert picnic.game.faces[:7] == [TALK] * 4 + [0, POT, WATCH]
    assert picnic.text[1] == "Piglet"


def test_the_clock_counts_down_to_an_event_and_to_the_end(picnic):
    picnic.sit_down().end_turns(4)
    picnic.point_at("End my turn")
    assert picnic.text[-1] == "11 turns left"
    assert "Luck blows in." in picnic.end_turns()
    assert "No cake today." in picnic.end_turns(10)
    assert picnic.text == ["Too Late", "Out of time", "In your notebook!"]
    assert picnic.app.console.store.notebook().results[0][3:] == (0, 15)


def test_a_far_place_is_confirmed_once_and_walked_to_as_far_as_the_dice_go(picnic):
    picnic.sit_down().roll([TALK, TALK]).do("Owl")
    picnic.aim(MILL)
    assert picnic.text[-1] == "Far: Mill"
    assert "◀" in picnic.words
    picnic.press("a")
    assert (picnic.place, picnic.selected) == ("Hill", "End my turn")


def test_a_lasting_effect_is_explained_in_view_enforced_and_ends(picnic):
    picnic.sit_down().roll([TALK, WATCH]).go(SHED)
    assert "Nobody can go to the Pond. No lens clues at the Lawn." in picnic.do("Sky")
    picnic.choose("See our tasks", "Dark Clouds")
    assert "It lasts one turn." in picnic.read()
    picnic.press("b")
    picnic.end_turns()
    assert picnic.text[-2:] == ["!Dark Clouds: 1 turn", "□Find out who took t…"]
    picnic.choose("Rug")
    assert 'wait until "Dark Clouds" is over.' in picnic.read()
    picnic.aim(POND)
    picnic.press("a")
    assert 'shut until "Dark Clouds" is over.' in picnic.read()
    picnic.press("b")
    assert '"Dark Clouds" is over. Pooh ends up at the Wood.' in picnic.end_turns()


def test_special_tokens_notes_and_special_cards_can_be_looked_at(picnic):
    picnic.sit_down().roll([TALK, TALK]).do("Owl")
    for choice, words in (("Wasp", "It buzzes."), ("Why this X?", "A card put an X here.")):
        picnic.choose(choice)
        assert words in picnic.read()
    picnic.menu("Tasks and time", "Owl")
    assert "jam" in picnic.read()


def test_full_pockets_leaving_picking_up_and_trading(picnic):
    picnic.sit_down().roll([EXAMINE, TALK])
    assert "Pockets are full! You leave the Spoon here." in picnic.do("Hamper")
    picnic.point_at("Get Spoon")
    assert picnic.text[-1] == "Swap your clover"
    picnic.do("Get Spoon")
    assert [picnic.game.held(it) for it in (POOH, FLOOR + LAWN)] == [[ROPE, CUP, SPOON], [CLOVER]]
    picnic.choose("Get Clover")
    assert "Pooh has no empty pocket." in picnic.read()
    picnic.choose("Drop a thing")
    assert picnic.text[-1] == "Drop Spoon ▼▶"
    picnic.tap("b left")
    assert picnic.selected == "Rope to Piglet"
    picnic.press("a")
    picnic.do("Get Clover")
    picnic.tap("left up")
    assert picnic.selected == "Drop Cup"
    picnic.press("a")
    assert [picnic.game.held(it) for it in (POOH, PIGLET, FLOOR + LAWN)] == [[SPOON, CLOVER], [ROPE], [CUP]]
    picnic.tap("left left a")
    assert picnic.game.held(PIGLET) == []


@pytest.mark.parametrize("friend", [PIGLET, TIGGER])
@pytest.mark.parametrize("thing", [KEY, ROPE, CUP])
def test_handing_an_item_over_takes_at_most_four_presses(picnic, thing, friend):
    picnic.sit_down([POOH, PIGLET, TIGGER]).game.holders[:3] = [POOH] * 3
    before = len(picnic.roll().script)
    picnic.player.play([("hand", thing, POOH, friend)])
    assert len(picnic.script) - before <= 4


@pytest.mark.parametrize(
    ("where", "tags"),
    [
        ([LAWN] * 5, ["Po", "Ka", "Pi", "Ro"]),
        ([LAWN, LAWN, SHED, 0, LAWN], ["Po", "Ka", "Ro", "Pi"]),
        ([LAWN, HILL, SHED, 0, SHED], ["Pooh", "Ka", "Pi", "Ro"]),
    ],
)
def test_the_map_names_everyone_as_fully_as_room_allows_and_lights_only_the_player(picnic, where, tags):
    picnic.sit_down([POOH, KANGA, PIGLET]).game.where[:] = where
    picnic.roll().choose("Who is where?")
    assert [it[4] for it in written(picnic.awake.screen.view()) if it[3] == CUT] == ["Pooh"]
    picnic.menu("Map")
    words = written(picnic.awake.screen.picture[5])
    stand_ins = {picnic.awake.screen.sitting.side(place)[:2] for place in range(7)}  # for icons
    assert sorted(it[4] for it in words if it[3] == CUT or it[4] not in stand_ins) == sorted(tags)
    assert [it[4] for it in words if it[3] == CUT] == tags[:1]


def test_the_map_draws_the_route_to_the_chosen_place_alone(picnic):
    picnic.sit_down().roll([TALK, TALK]).do("Owl")
    picnic.aim(LAWN)
    bare, screen = len(picnic.awake.screen.view()), picnic.awake.screen
    for place, steps in ((SHED, 0), (HILL, 2), (LAWN, 0)):
        picnic.tap(" ".join(picnic.player.arrows_to(place)))
        assert len(screen.view()) - bare == steps


def test_any_two_dice_are_explained_when_a_row_in_view_needs_them(picnic):
    picnic.sit_down([TIGGER, POOH]).game.told ^= 1 << 14
    assert picnic.roll([EXAMINE, TALK], [CASE] * 5).screen == "place"
    assert "Any 2 dice can pay" in picnic.roll([EXAMINE, WATCH]).read()


def test_an_item_in_a_pocket_can_be_looked_at(picnic):
    picnic.sit_down().game.holders[ROPE] = POOH
    picnic.roll().tap("left down a")
    assert (picnic.screen, picnic.text[0]) == ("item", "Rope")
    picnic.press("b")
    assert picnic.selected == "See Rope"


def test_the_team_page_has_everyones_place(picnic):
    picnic.sit_down([POOH, PIGLET, TIGGER, KANGA]).game.where[:] = [LAWN, SHED, HILL, POND, SHED]
    picnic.roll().press("left")
    assert picnic.text == [
        "Pooh Lawn",
        "Piglet Hill",
        "Tigger Pond",
        "Kanga Shed",
        "Roo Shed",
        "All pockets are empty",
    ]


def test_a_puzzle_can_be_tried_again(picnic):
    picnic.sit_down().roll([TALK, TALK], [TALK] * 5).go(HILL)
    picnic.do("Hare")
    picnic.do("A hen")
    picnic.roll([TALK]).do("Hare")
    picnic.do("A bottle")
    assert picnic.game.points(POND) == []


def reach_the_final_question(picnic):
    picnic.sit_down().roll([EXAMINE, TALK], [WATCH] * 5).do("Rug")
    picnic.do("Owl")
    picnic.go(SHED)
    assert "Task done! Open the shed." in picnic.roll([EXAMINE]).do("Door")
    assert "Everyone is here." in picnic.roll([TALK]).do("Call everyone")


def test_the_finale_has_the_cards_that_matter_at_hand_and_can_be_put_off(picnic):
    reach_the_final_question(picnic)
    assert picnic.offers() == ["Fox", "Owl", "Not yet"]
    picnic.press("down")
    assert picnic.text == ["What do we know?", "Owl", "All Together"]
    picnic.tap("b left a")
    assert "Call everyone" in picnic.offers()


@pytest.mark.parametrize(("arrows", "title", "stars"), [("", "Cake for All", 3), ("right", "A Muddle", 0)])
def test_the_final_answer_is_confirmed_written_down_at_once_and_its_ending_survives_a_cut(
    picnic, arrows, title, stars
):
    reach_the_final_question(picnic)
    picnic.tap(arrows + " a a a down a")
    picnic.switch_on()
    assert picnic.app.console.store.notebook().results[0][3:] == (stars, 1)
    picnic.choose("Carry on")
    assert title in picnic.read_on()
    assert picnic.text[-1] == "In your notebook!"
    assert picnic.app.console.store.saved_game(2) == b""
