"""The menu: journal, tasks, hints, undo, giving up, and coming back later."""

import pytest
from host_tests.firmware.screens.expedition.picnic import POND, SHED

from sleuth.rules.expedition.codes import EXAMINE, KANGA, POOH, TALK, WATCH
from sleuth.widgets.view import readable


def carry_on(picnic):
    picnic.switch_on()
    picnic.open_case("Expedition", "The Test Picnic")
    picnic.press("a")


def test_the_journal_keeps_cards_and_note_marks(picnic):
    picnic.sit_down().roll([EXAMINE, TALK]).do("Rug")
    picnic.do("Owl")
    picnic.menu("Journal")
    picnic.tap("down down right")
    carry_on(picnic)
    picnic.menu("Journal")
    assert picnic.text[1:] == ["Owl", "The Rug", "★No Cake"]
    picnic.tap("left a")
    assert "The cake is gone." in picnic.read()


def test_tasks_counters_and_time_can_be_looked_up(picnic):
    picnic.sit_down().roll([EXAMINE]).do("Rug")
    picnic.menu("Tasks and time")
    assert picnic.offers() == [
        "□Find out who took the cake.",
        "□Open the shed.",
        "Event in 5 turns",
        "15 turns left",
        "Team dice",
        "Crumbs: 2",
    ]


def test_the_hint_follows_what_has_been_read(picnic):
    picnic.sit_down().roll([EXAMINE]).menu("Hint")
    assert picnic.read() == "What is under the rug?"
    picnic.press("b")
    picnic.do("Rug")
    picnic.menu("Hint")
    assert picnic.read() == "Who looked sticky?"


def test_every_lesson_can_be_read_again(picnic):
    picnic.sit_down().menu("How to play")
    said = ""
    for _ in picnic.awake.screen.choices:
        picnic.press("a")
        said += picnic.read()
        picnic.press("down")
    assert "Whistle for luck." in said
    assert "Piglet's pair" in said
    assert "Tigger" not in said


def test_a_move_can_be_undone_but_not_a_card(picnic):
    picnic.sit_down().roll([EXAMINE, TALK]).go(POND)
    picnic.menu("Undo")
    assert picnic.place == "Lawn"
    picnic.do("Rug")
    picnic.menu("Undo")
    assert picnic.screen == "no_undo"


def test_no_move_can_be_made_from_the_menu_in_the_middle_of_a_card(picnic):
    picnic.sit_down().roll([EXAMINE]).choose("Rug")
    picnic.open_menu()
    assert "Team and pockets" not in [choice[0] for choice in picnic.awake.screen.choices]


@pytest.mark.parametrize("pages", [0, 1])
def test_switching_off_in_the_middle_of_a_card_gives_the_same_pages(picnic, pages):
    picnic.sit_down().roll([TALK, WATCH]).go(SHED)
    picnic.choose("Sky")
    dice = picnic.game.faces[:]
    picnic.tap("a " * pages)
    carry_on(picnic)
    assert picnic.read_on() == (
        "Dark Clouds Rain is coming. Nobody can go to the Pond. No lens clues at the Lawn. It lasts one turn."
    )
    assert picnic.game.faces == dice


def test_switching_off_on_an_event_still_says_what_it_did_and_whose_turn_it_is(picnic):
    picnic.sit_down().end_turns(4)
    picnic.choose("End my turn")
    carry_on(picnic)
    with picnic.moments() as seen:
        assert picnic.read_on() == "A Gift Luck blows in. News Pooh gets a clover!"
    assert readable(seen["turn"])[0] == "Pass to Piglet!"


def test_sleep_wakes_to_the_same_screen(picnic):
    picnic.sit_down([KANGA, POOH]).end_turns(2)
    picnic.point_at("Move Roo")
    picnic.tap("right down a")
    frame = picnic.frame
    picnic.reload()
    assert (picnic.screen, picnic.frame) == ("dice", frame)


@pytest.mark.parametrize("second", ["Map", "Team and pockets"])
@pytest.mark.parametrize("first", ["Go to…", "Who is where?"])
def test_a_map_and_the_team_never_spoil_each_others_picture(picnic, first, second):
    picnic.sit_down().point_at(first)
    frames = {"place": picnic.frame}
    picnic.press("a")
    frames[picnic.screen] = picnic.frame
    picnic.menu(second)
    picnic.tap("" if picnic.screen == "map" and "map" in frames else "b")
    picnic.tap("b" if picnic.screen == "menu" else "")
    assert picnic.frame == frames[picnic.screen]


def test_giving_up_starts_again_with_a_new_team(picnic):
    picnic.sit_down().menu("again")
    picnic.tap("down a")
    assert picnic.screen == "players"
    assert picnic.app.console.store.notebook().results == []
