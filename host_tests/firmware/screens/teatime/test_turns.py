"""A turn, as players see it."""

import pytest
from host_tests.firmware.screens.teatime.table import BEA, GRAN, MAX, OLIVE, PIE, REX, Table

from sleuth.rules.teatime.game import ANYWHERE, CLEARING, WATCH, members
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player
from sleuth_tools.teatime.teams import CHILD_LIKE


def test_the_case_card_comes_first_and_then_the_town_at_twelve(pie_drive, looks_like):
    console = Hands(pie_drive)
    Player(console).start(PIE, players=2)
    assert "The hatch is 90 cm high." in console.read()
    assert "Player 1 goes first" in console.words
    assert "12:00" in console.words
    looks_like(console, "teatime/ring")


def test_a_two_shows_the_witness_two_places_either_way(pie_drive, looks_like):
    table = Table(pie_drive)
    console = table.hands
    table.roll(2)
    assert (console.selected, console.text[-1]) == ("Bea", "Tom Bea")
    console.press("right")
    assert console.selected == "Bea", "she is the one on the right already"
    console.tap("left left")
    assert console.selected == "Tom"
    looks_like(console, "teatime/walk")
    console.press("a")
    assert console.words == "Tom Percy swam from 14:00 to 15:30."
    looks_like(console, "teatime/account")


@pytest.mark.parametrize(("heard", "start"), [((GRAN, BEA), "Rex"), ((REX, BEA), "Gran")])
def test_the_cursor_starts_on_the_way_with_news(pie_drive, heard, start):
    table = Table(pie_drive)
    table.hear(*heard)
    table.roll(1)
    assert table.hands.selected == start


def test_the_watch_passes_an_hour_and_the_console_in_one_press(pie_drive, looks_like):
    table = Table(pie_drive, players=2)
    console = table.hands
    assert "We lose an hour" in table.roll(WATCH)
    assert "Pass to player 2" in console.words
    console.press("a")
    assert (console.screen, table.game.hours) == ("ring", 2)
    assert "2:00" in console.words
    assert "Pass to player 1" in console.words
    looks_like(console, "teatime/hour")


def test_each_player_is_told_to_read_and_the_team_is_asked_what_it_thinks(pie_drive):
    table = Table(pie_drive, players=2)
    console = table.hands
    for witness, number in ((BEA, 1), (REX, 2)):
        table.roll(ANYWHERE)
        table.pick(witness)
        assert f"Player {number}, you read this one!" in console.read()
        console.read()
    table.lessons()
    table.point_at(7)
    console.press("b")
    assert console.text[-2:] == ["Go see Max!", "Pass to player 1"]
    table.call_on(OLIVE)
    console.read()
    assert "Who do you each think" in console.words


def test_choosing_anyone_goes_round_the_street(pie_drive, looks_like):
    table = Table(pie_drive)
    console = table.hands
    table.hear(OLIVE)
    table.roll(ANYWHERE)
    looks_like(console, "teatime/choose")
    trail = []
    for _ in range(8):
        trail.append(console.selected)
        console.press("right")
    assert trail == ["Rex", "Bea", "Gran", "Max", "Lily", "Tom", "Nell", "Olive"]
    console.press("left")
    assert console.text[:3] == ["An hour gone! 2:00", "Olive", "Nothing new"]


def land_on_rex(table, *heard):
    table.hear(*heard, REX, OLIVE)
    table.roll(1)
    table.hands.tap("right a")


def test_the_offer_starts_on_staying_and_an_hour_calls_the_neighbour_over(pie_drive, looks_like):
    table = Table(pie_drive)
    console = table.hands
    land_on_rex(table)
    assert console.words == "No news. Call a pal over? 2:00 Just roll the dice ▼ Bea: 1 hour"
    assert console.selected == "Just roll the dice"
    console.press("down")
    looks_like(console, "teatime/offer")
    console.press("a")
    assert console.text[0] == "Bea"
    assert (table.game.hours, table.game.place) == (3, REX)


def test_a_witness_with_no_news_says_so_and_one_press_rolls_again(pie_drive):
    table = Table(pie_drive)
    land_on_rex(table, BEA)
    assert table.hands.words == "Rex has no news. 3:00 Just roll the dice"
    table.hands.press("a")
    assert (table.hands.screen, table.game.hours, table.game.place) == ("walk", 3, REX)


def test_the_offer_says_that_the_witness_here_has_a_clue(pie_drive):
    table = Table(pie_drive)
    table.hear(REX, MAX, OLIVE)
    table.roll(1)
    table.hands.tap("right a")
    assert table.hands.text[0] == "Has a clue!"
    table.hands.choose("See the clue")
    assert (table.hands.text[0], table.game.hours) == ("Rex", 3)


def test_a_piece_of_a_clue_gets_its_line_up_only_with_the_last_piece(drive):
    table = Table(drive, title="The Walking Snowman")
    granny, madam_moo, snooze = 0, 2, 3
    console, prickles, dr_hoot = table.hands, 6, 7
    table.call_on(granny)
    console.read()
    assert "That is a piece of a clue!" in console.read()
    assert (console.screen, console.text[-2]) == ("ring", "Find the next piece!")
    table.hear(prickles, dr_hoot)
    table.call_on(snooze)
    console.read()
    assert "still more to find" in console.read()
    table.call_on(madam_moo)
    table.play_until("line_up")
    console.press("up")
    assert console.words.startswith("Granny's helper did not do it.")
    while "Now the pieces fit together!" not in console.words:
        assert table.game.latest >> madam_moo & 1
        table.step()
    console.press("up")
    assert console.screen == "line_up"
    assert "high note came" in console.words, "the last piece is not skipped"
    console.press("up")
    assert "high note came" not in console.words


def test_the_town_says_when_a_lead_goes_back_and_when_it_was_already_followed(drive):
    table = Table(drive, title="The Dragon Haircut")
    prickles, mrs_cluck, dash = 0, 4, 7
    table.hear(prickles, mrs_cluck)
    assert "Back to Prickles!" in table.hands.text
    table.hear(prickles, dash)
    assert "We saw that already!" in table.hands.text


def test_of_two_leads_the_town_names_the_one_just_given(drive):
    table = Table(drive, title="The Dragon Haircut", players=2)
    mrs_cluck, rory = 4, 6
    table.hear(mrs_cluck, rory)
    table.point_at(7)
    table.hands.press("b")
    assert table.game.leads().bit_count() == 2
    assert "Go see Chef Oink!" in table.hands.text


def test_classic_offers_both_neighbours_and_reads_the_account_again(pie_drive):
    table = Table(pie_drive, classic=True)
    console = table.hands
    land_on_rex(table, BEA)
    assert console.text[-3:] == ["Hear it again", "▼ Olive: 1 hour", "▼ Bea: 1 hour"]
    console.press("a")
    assert "shorter than the hatch" in console.read()


@pytest.mark.parametrize(
    ("heard", "classic", "start"),
    [((REX, OLIVE), False, "Nell"), ((MAX,), False, "Rex"), ((REX, OLIVE), True, "Olive")],
)
def test_choosing_anyone_starts_on_a_witness_with_news_except_in_classic(pie_drive, heard, classic, start):
    table = Table(pie_drive, classic=classic)
    table.hear(*heard)
    table.roll(ANYWHERE)
    assert table.hands.selected == start


def test_each_kind_of_watch_has_its_own_lesson_and_the_hour_to_beat_is_always_five(pie_drive):
    table = Table(pie_drive)
    assert "go to ANY house" in table.roll(ANYWHERE)
    table.pick(OLIVE)
    table.play_until("line_up")
    table.point_at(7)
    said = [table.roll(WATCH) for _ in range(4)]
    assert "by 5 o'clock" in said[0]
    assert "5 o'clock!" in said[3]
    assert "6" not in "".join(said)


def test_charlie_explains_the_watch_once_and_remarks_on_teatime_and_on_being_late(pie_drive):
    table = Table(pie_drive)
    said = {hour: words for hour in range(1, 8) if (words := table.roll(WATCH))}
    assert list(said) == [1, 5, 6]
    assert "thinking is free" in said[5]
    assert "late for tea" in said[6]


def test_a_witness_shows_evidence_once_the_team_is_sent_back(pie_drive):
    table = Table(pie_drive)
    assert "A note" not in table.visit(REX)
    table.hear(MAX)
    assert table.visit(REX) == "Rex Ah, you came! Take a look at this. A note I have no glasses. Привет!"


def test_a_visit_that_brings_two_clues_gives_each_its_line_up(pie_drive):
    table = Table(pie_drive)
    console = table.hands
    table.hear(MAX)
    table.call_on(REX)
    console.read()
    table.lessons()
    assert "than the hatch" in console.words
    console.press("b")
    assert "A note" in console.read()
    table.lessons()
    assert (console.screen, console.text[0]) == ("line_up", "I have no glasses.")


@pytest.mark.parametrize(
    ("face", "presses", "frames"), [(2, "a", "tumble"), (2, "aa", "hop"), (WATCH, "a", "ticking")]
)
def test_animations_never_stand_still_and_any_press_skips_them(pie_drive, face, presses, frames):
    table = Table(pie_drive)
    console = table.hands
    table.sitting.logic["die"] = [face]
    console.tap(" ".join(presses[1:]))
    console.set_button("a", True)
    console.wait(60)
    console.set_button("a", False)
    while console.screen != frames:
        assert console.moving
        console.wait(30)
    seen = set()
    for _ in range(4):
        seen.add(console.frame)
        console.wait(90)
    assert (len(seen), console.screen) == (4, frames)
    console.set_button("down", True)
    console.wait(30)
    assert console.screen != frames


def test_switching_off_at_any_move_carries_on_from_that_very_move(pie_drive):
    console = Hands(pie_drive, seed=4)
    player = Player(console, CHILD_LIKE)
    player.start(PIE, players=2)
    while len(members(player.game.heard)) < 3:
        player.step()
    resumed = set()
    while console.screen != "accuse":
        before = console.screen, player.game.to_bytes()
        settled = console.screen != "line_up" or player.game.phase == CLEARING
        if settled and console.screen in {"ring", "walk", "choose", "offer", "account", "line_up"} - resumed:
            resumed.add(console.screen)
            console.switch_on()
            console.choose("Carry on")
            while console.screen in ("lesson", "huddle", "reader"):
                console.press("a")
            assert (console.screen, player.game.to_bytes()) == before
        player.step()
    assert len(resumed) == 6


def test_waking_from_a_reload_shows_the_same_file(pie_drive):
    console = Hands(pie_drive)
    player = Player(console)
    player.start(PIE)
    player.play_until("line_up")
    console.tap("right a down right")
    before = console.frame
    console.reload()
    assert (console.screen, console.frame) == ("file", before)
