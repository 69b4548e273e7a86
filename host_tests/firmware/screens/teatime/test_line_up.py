"""Crossing suspects out, and what helps with it."""

import tomllib

from host_tests.firmware.screens.teatime.table import (
    BEA,
    BRUNO,
    MAX,
    MINA,
    OLIVE,
    OTTO,
    PIP,
    REX,
    TOM,
    Table,
)

from sleuth import paging
from sleuth_tools import paths


def test_the_clue_stays_over_the_faces_with_the_trait_under_each(fresh_pie_drive, looks_like):
    table = Table(fresh_pie_drive)
    console = table.hands
    table.visit(REX)
    assert "hatch" in " ".join(console.text[:2]) or "90" in " ".join(console.text[:2])
    assert console.text[-1] == "60 150 70 20"
    console.tap("right a right")
    assert table.game.cleared == 1 << BRUNO
    looks_like(console, "teatime/line_up")


def test_a_released_pack_gets_the_gist_of_its_clue_and_up_reads_it_whole(pie_drive):
    table = Table(pie_drive)
    console = table.hands
    table.visit(REX)
    assert "shorter than the hatch." in console.words
    assert "150" in console.text[-1]
    console.press("up")
    assert console.read() == "Rex The thief is shorter than the hatch."
    assert console.screen == "line_up"


def test_up_brings_back_each_earlier_clue_and_the_facts(fresh_pie_drive):
    table = Table(fresh_pie_drive)
    table.hear(TOM, REX)
    clues = []
    for _ in range(4):
        clues.append(" ".join(table.hands.text[:2]))
        table.hands.press("up")
    assert len(set(clues)) == 3
    assert clues[3] == clues[0]
    assert "90" in clues[1]
    assert "Percy" in clues[2]


def test_those_still_standing_come_first_next_time(pie_drive):
    table = Table(pie_drive)
    table.visit(REX)
    table.toggle(MINA)
    table.toggle(BRUNO)
    assert table.hands.selected == "Bruno"
    table.visit(OLIVE)
    assert table.hands.selected == "Otto"
    table.hands.press("left")
    assert table.hands.selected == "Bruno"


def test_a_file_shows_the_traits_and_can_cross_out(pie_drive, looks_like):
    table = Table(pie_drive)
    console = table.hands
    table.visit(REX)
    table.open_file(BRUNO)
    assert console.text[1:4] == ["150 cm tall", "Likes: jam", "Wears: hat"]
    looks_like(console, "teatime/file")
    console.press("a")
    assert (table.game.cleared, console.text[-1]) == (1 << BRUNO, "Put back")
    console.tap("right b")
    assert (console.screen, console.selected) == ("line_up", "Otto")


def test_right_and_wrong_clearings_sound_alike(pie_drive):
    table = Table(pie_drive)
    console = table.hands
    table.visit(REX)
    answers = []
    for suspect in (BRUNO, OTTO):
        table.point_at(suspect)
        console.wait(2000)
        console.circuit.tones.clear()
        console.press("a")
        console.wait(2000)
        answers.append((console.screen, list(console.circuit.tones)))
    assert answers[0] == answers[1]
    assert answers[0][1]


def test_a_cleared_suspect_is_brought_back_by_a_second_press_or_by_undo(pie_drive):
    table = Table(pie_drive)
    table.visit(REX)
    for suspect in (MINA, PIP, MINA):
        table.toggle(suspect)
    assert table.game.cleared == 1 << PIP
    shown = []
    for _ in range(3):
        table.from_menu("Undo")
        shown.append(table.hands.selected)
    assert shown == ["Mina", "Pip", "Mina"]
    assert (table.hands.screen, table.game.cleared) == ("line_up", 0)
    table.from_menu("Undo")
    assert table.hands.screen == "no_undo"


def test_undo_gives_the_true_reason_after_a_roll_and_after_switching_off(pie_drive):
    table = Table(pie_drive)
    table.visit(REX)
    table.toggle(MINA)
    table.cut()
    table.lessons()
    table.from_menu("Undo")
    assert "switching off" in table.hands.words
    table.cut()
    table.lessons()
    table.toggle(MINA)
    table.roll(1)
    table.from_menu("Undo")
    assert "a roll" in table.hands.words


def test_a_hint_names_the_witness_who_has_something_to_show(pie_drive):
    table = Table(pie_drive)
    table.hear(MAX)
    asked = ""
    for _ in range(3):
        table.from_menu("Hint")
        asked += table.hands.read()
    assert "Rex has a thing to show us." in asked


def test_nobody_can_be_cleared_before_any_account(pie_drive):
    table = Table(pie_drive)
    table.hands.tap("b a")
    assert "hear a witness first" in table.hands.words
    assert not table.game.cleared


def test_suspects_can_be_cleared_in_mid_turn_without_ending_it(pie_drive):
    table = Table(pie_drive)
    table.hear(REX)
    table.roll(2)
    table.from_menu("Suspects")
    table.toggle(BRUNO)
    table.hands.press("b")
    assert (table.hands.screen, table.game.cleared) == ("walk", 1 << BRUNO)


def test_clearing_the_seventh_asks_first_and_a_stray_press_says_no(pie_drive, looks_like):
    table = Table(pie_drive)
    table.visit(REX)
    table.accuse(OTTO)
    assert "Accuse Otto? No ★ if wrong! Not yet" in table.hands.words
    looks_like(table.hands, "teatime/accuse")
    table.hands.press("a")
    assert (table.hands.screen, len(table.game.standing())) == ("line_up", 2)


def test_a_hint_asks_about_what_was_heard_and_asking_again_gives_the_next(pie_drive):
    table = Table(pie_drive)
    table.hear(OLIVE, REX)
    before = table.game.to_bytes()
    asked = []
    for _ in range(3):
        table.from_menu("Hint")
        asked.append(table.hands.read())
    assert "Who has a bare head?" in asked[0]
    assert "what Rex told us" in asked[1]
    assert "not talked to yet?" in asked[2]
    assert (table.hands.screen, table.game.to_bytes()) == ("line_up", before)


def test_notes_keep_what_was_said(pie_drive, looks_like):
    table = Table(pie_drive)
    table.hear(REX, BEA)
    table.from_menu("Notes")
    assert table.hands.text == ["Notes", "· Rex", "· Bea"]
    looks_like(table.hands, "teatime/notes")
    table.hands.choose("Rex")
    assert "shorter than the hatch" in table.hands.read()
    assert table.hands.screen == "notes"


def test_classic_hides_marks_notes_and_old_clues_but_keeps_the_case_card(pie_drive):
    table = Table(pie_drive, players=2, classic=True)
    console = table.hands
    street = console.pixels[: 128 * 16]
    table.hear(REX, BEA, OLIVE)
    console.press("b")
    assert console.pixels[: 128 * 16] == street
    console.tap("b up")
    assert console.text[0] == "One of these eight", "the account went face down when the turn ended"
    console.open_menu()
    assert "Notes" not in console.words
    console.choose("The case")
    assert "90 cm" in console.read()


def test_a_new_team_that_never_looks_past_the_first_faces_is_told_of_the_others_once(pie_drive):
    table = Table(pie_drive, players=2)
    console = table.hands
    table.visit(REX)
    console.press("b")
    assert "There are more suspects." in console.read()
    assert console.screen == "line_up"
    console.press("b")
    assert console.screen == "ring"


def test_the_cursor_waits_until_a_is_no_longer_tapped(fresh_pie_drive):
    table = Table(fresh_pie_drive)
    console = table.hands
    table.hear(REX)
    table.roll(2)
    for button in "baaaa":
        for pressed in (True, False):
            console.set_button(button, pressed)
            console.wait(150)
    assert (console.screen, table.game.cleared) == ("line_up", 0)
    without_cursor = bytes(console.pixels)
    console.settle()
    assert bytes(console.pixels) != without_cursor
    console.press("a")
    assert table.game.cleared == 1 << MINA


def test_with_no_clue_on_top_no_key_is_shown_that_does_nothing(fresh_pie_drive):
    def up_arrow():
        return any(any(console.pixels[128 * y + 112 : 128 * y + 128]) for y in range(9))

    table = Table(fresh_pie_drive)
    console = table.hands
    console.press("b")
    assert not up_arrow()
    console.press("b")
    table.visit(REX)
    assert up_arrow()


def test_it_opens_on_the_page_of_the_suspect_whom_the_clue_names(drive):
    table = Table(drive, title="The Dragon Haircut")
    rory = 6
    table.call_on(rory)
    table.play_until("line_up")
    assert table.hands.text[0] == "It was not Digby."
    assert "Digby" in table.hands.text[-1]
    assert table.hands.selected != "Digby"


def test_b_shows_the_die_only_where_it_ends_the_turn(fresh_pie_drive):
    def key():
        return [console.pixels[128 * y + 112 : 128 * y + 128] for y in range(11, 20)]

    table = Table(fresh_pie_drive)
    console = table.hands
    table.visit(REX)
    ending = key()
    table.roll(2)
    console.press("b")
    assert console.screen == "line_up"
    assert key() != ending


def test_an_arrow_that_a_lesson_shows_works_at_once(pie_drive):
    table = Table(pie_drive, players=2)
    console = table.hands
    table.visit(REX)
    console.tap("b left")
    assert "Keep pressing ▶" in console.words
    console.press("right")
    assert (console.screen, console.selected) == ("line_up", "Bruno")


def test_the_tab_counts_those_still_standing_out_of_sight(fresh_pie_drive):
    table = Table(fresh_pie_drive)
    table.visit(REX)
    counts = []
    for suspect in (6, 7):
        table.toggle(suspect)
        table.point_at(MINA)
        counts.append(table.hands.text[2])
    assert counts == ["3", "2"]


def test_the_last_suspect_is_not_left_alone_on_a_page(drive):
    table = Table(drive, title="The Dragon Haircut")
    table.visit(1)
    table.point_at(7)
    assert table.hands.text[-1] == "Mitzi Digby"


def test_charlies_set_speeches_fit_their_pages():
    words = tomllib.loads((paths.CASES / "console/teatime.toml").read_text(encoding="utf-8"))
    pages = [page for name in words if name.startswith("says.") for page in words[name]["pages"]]
    assert len(pages) > 10
    assert [page for page in pages if paging.paginate(page, paging.BESIDE) != [page]] == []


def test_b_after_up_comes_back_to_this_turns_clue_before_it_rolls(fresh_pie_drive):
    table = Table(fresh_pie_drive)
    table.hear(TOM, REX)
    clue, rolls = table.hands.text[:2], table.game.dice.count
    table.hands.tap("up b")
    assert (table.hands.text[:2], table.game.dice.count) == (clue, rolls)


def test_the_cursor_does_not_start_on_a_named_suspect_who_is_first_on_the_page(drive):
    table = Table(drive, title="The Wobbly Pool")
    momo = 3
    table.visit(momo)
    assert "Mitzi" in table.hands.text[-1]
    assert table.hands.selected != "Mitzi"


def test_a_correction_opens_on_a_cross(drive):
    table = Table(drive, title="The Teatime Ghost")
    scoop, flip, mitzi = 0, 2, 1
    table.visit(flip)
    table.toggle(mitzi)
    table.visit(scoop)
    assert table.hands.selected == "Mitzi"
