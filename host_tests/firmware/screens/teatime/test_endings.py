"""From the accusation to the notebook."""

import pytest
from host_tests.firmware.screens.teatime.table import BEA, BRUNO, GRAN, MINA, OTTO, PERCY, REX, Table

from sleuth.rules.teatime.game import WATCH, members
from sleuth_tools.cases import shipped_sources
from sleuth_tools.source.document import read_document
from sleuth_tools.teatime.player import Player

SHIPPED = shipped_sources("teatime")
TITLES = [read_document(source).root.string("title") for source in SHIPPED]


def results(console):
    return [result[3:] for result in console.awake.console.store.notebook().results]


@pytest.mark.parametrize("title", TITLES)
def test_each_shipped_case_is_won_and_then_lost_through_the_buttons(console, title):
    winner = Player(console)
    winner.start(title, players=2)
    winner.play_until("solution")
    culprit = winner.sitting.logic["culprit"]
    name = winner.sitting.suspects[culprit][0]
    assert console.text[0] == name
    winner.play_until("score")
    won = results(console)
    assert won == [(winner.game.score(), winner.game.hours)]
    console.press("a")

    loser = Player(console, blames=(culprit + 3) % 8)
    loser.start(title)
    loser.play_until("line_up")
    loser.accuse(loser.blames)
    loser.play_until("explanation")
    assert console.text[0] == loser.sitting.suspects[loser.blames][0]
    loser.play_until("score")
    assert "A replay: no stars" in console.words
    assert results(console) == won


@pytest.mark.parametrize(
    ("hours", "accused", "score", "caption"),
    [
        (5, OTTO, 5, "In time for tea!"),
        (6, OTTO, 4, "Brrr! Cold tea."),
        (7, OTTO, 3, "Only crumbs!"),
        (8, OTTO, 2, "Cake, just for you!"),
        (13, OTTO, 1, "Zzzz..."),
        (1, MINA, 0, "The wrong lead!"),
    ],
)
def test_each_result_has_its_own_closing_scene(pie_drive, looks_like, hours, accused, score, caption):
    table = Table(pie_drive)
    console = table.hands
    for _ in range(hours - 1):
        table.roll(WATCH)
    table.visit(REX)
    table.close_case(accused)
    table.play_until("closing")
    assert console.text == [caption]
    looks_like(console, f"teatime/closing_{score}")
    console.read()
    assert (f"{score} star" if score else "No stars") in console.words
    assert results(console) == [(score, hours)]
    if score == 4:
        looks_like(console, "teatime/score")


@pytest.mark.parametrize(("hours", "words"), [(1, "time for a picnic"), (5, "Hot tea!")])
def test_the_best_ending_suits_its_hour(pie_drive, hours, words):
    table = Table(pie_drive)
    for _ in range(hours - 1):
        table.roll(WATCH)
    table.visit(REX)
    table.close_case(OTTO)
    table.play_until("score")
    assert words in table.hands.words


def accused(drive, suspect, *heard, classic=False):
    table = Table(drive, classic=classic)
    table.hear(*heard or [REX])
    table.close_case(suspect)
    return table


def test_the_accused_steps_up_to_a_drum_roll_and_is_named_before_speaking(pie_drive):
    table = Table(pie_drive)
    console = table.hands
    table.visit(REX)
    table.accuse(OTTO)
    console.press("down")
    console.set_button("a", True)
    console.wait(60)
    console.set_button("a", False)
    console.wait(1000)
    assert console.words == "We think it was..."
    console.wait(1600)
    assert console.words == "YOU, Otto!"
    assert len(console.circuit.tones) > 20
    console.settle()
    assert (console.screen, console.text[0]) == ("solution", "Otto")


def test_a_wrong_accusation_is_answered_with_the_account_that_clears_and_keeps_the_secret(pie_drive):
    console = accused(pie_drive, BRUNO).hands
    told = console.read()
    assert "you heard why" in told
    assert "shorter than the hatch" in told
    assert "Otto" not in told
    console.choose("Show me")
    assert "Otto You crossed me out. But no clue said to!" in console.read()


def test_it_also_shows_what_was_never_heard_and_who_misled_the_team(pie_drive):
    console = accused(pie_drive, MINA, BEA, GRAN).hands
    assert "what you did not hear... Olive" in console.read()
    console.choose("Show me")
    assert "Otto Bea made you cross me out." in console.read()


def test_a_team_may_think_again_and_solve_it_for_no_stars(pie_drive, looks_like):
    table = accused(pie_drive, BRUNO)
    console = table.hands
    console.read()
    looks_like(console, "teatime/second_chance")
    console.choose("Think again")
    table.cut()
    table.lessons()
    assert (console.screen, table.game.standing()) == ("line_up", [BRUNO, PERCY]), "the other crosses stay"
    table.close_case(OTTO)
    table.play_until("closing")
    assert console.read() == "Solved after all!"
    assert "No stars this time" in console.words
    assert results(console) == [(0, 1)]
    label = table.sitting.pack.label
    assert console.awake.console.store.notebook().best((label.key, label.game)), "the album has its page"


def test_classic_gives_no_second_chance(pie_drive):
    console = accused(pie_drive, BRUNO, classic=True).hands
    console.read()
    assert "It was Otto" in console.read()


def test_switching_off_neither_takes_an_accusation_back_nor_loses_the_ending(pie_drive):
    table = accused(pie_drive, MINA)
    console = table.hands
    first_page = console.frame
    table.cut()
    assert (console.frame, results(console)) == (first_page, [(0, 1)])
    console.read()
    console.choose("Show me")
    table.cut()
    assert "It was Otto" in console.read(), "and there is no second chance once that was seen"
    table.play_until("score")
    assert "No stars this time" in console.words
    console.switch_on()
    assert "Carry on" not in console.words


def test_a_case_given_up_and_begun_again_still_scores(pie_drive):
    table = Table(pie_drive)
    table.hear(REX, BEA)
    table.from_menu("Begin case again", "Yes")
    table.play_until("ring")
    assert (table.game.hours, table.game.heard) == (0, 0)
    table.visit(REX)
    table.close_case(OTTO)
    assert results(table.hands) == [(5, 1)]


def test_lessons_come_two_pages_at_most_and_once_a_notebook(console):
    def lessons(title):
        player, told, screens = Player(console), [], ""
        player.start(title)
        while console.screen != "score":
            screens += "L" if console.screen == "lesson" else "."
            told += [console.words] * (console.screen == "lesson")
            player.step()
        console.press("a")
        assert "LLL" not in screens
        return told

    told = lessons(TITLES[0]) + lessons(TITLES[1])
    for taught in ("Press A to cross out", '"!" has a clue', "ANY house", "ask me for a hint"):
        assert sum(taught in page for page in told) == 1


def test_the_recap_cites_only_what_the_team_heard(drive, looks_like):
    table = Table(drive, title=TITLES[0])
    console, sitting = table.hands, table.sitting
    recaps = {
        card: sitting.clue(card).get("recap", "").replace("\n", " ") for card in range(len(sitting.cards))
    }
    witness = next(card for card in range(8) if recaps[card])
    table.visit(witness)
    assert members(table.game.heard) == [witness]
    table.close_case(sitting.logic["culprit"])
    table.play_until("case_closed")
    console.choose("How did we know?")
    looks_like(console, "teatime/recap")
    told = console.read()
    assert console.screen == "closing", "A turned every leaf, and then went on"
    assert [card for card, recap in recaps.items() if recap and recap in told] == [witness]
    assert "Granny Baa knew it was not:" in told
    assert "That leaves only Rory!" in told
