"""Looking at evidence."""

import pytest
from host_tests.firmware.screens.teatime.table import Table

from sleuth.rules.teatime.game import WITNESSES, members


@pytest.fixture
def table(drive):
    """The first case, with the lens just laid on its first piece of evidence."""
    table = Table(drive, title="The Missing Moon")
    keeper, senders = table.sitting.logic["evidence"][0]
    table.visit(members(senders)[0])
    table.call_on(keeper)
    while table.hands.screen not in ("lesson", "lens"):
        table.step()
    assert "Take my lens!" in table.lessons()
    return table


def lens_of(table):
    return table.sitting.clue(WITNESSES)["lens"]


def test_only_the_clue_ends_the_search_and_its_close_up_goes_to_the_line_up(table, looks_like):
    console, lens = table.hands, lens_of(table)
    assert console.words == lens["ask"]
    looks_like(console, "teatime/lens")
    for x, y, _, joke in lens["spots"][1:]:
        table.move_lens(x, y)
        console.press("a")
        assert (console.screen, console.words) == ("lens", joke)
    table.move_lens(*lens["spots"][0][:2])
    looks_like(console, "teatime/lens_found")
    console.press("a")
    table.lessons()
    assert console.screen == "line_up"
    looks_like(console, "teatime/line_up_evidence")


def test_the_lens_shows_something_else_at_each_stop_and_stays_on_the_picture(table):
    console, frames = table.hands, set()
    for arrow in ["left"] * 3 + ["down"] * 2 + ["right"] * 5 + ["up"] * 2 + ["left"] * 2:
        console.press(arrow)
        frames.add(console.frame)
    assert len(frames) == 10


def test_the_hint_says_where_to_look_and_then_tells_the_picture(table):
    table.from_menu("Hint")
    words = " ".join(lens_of(table)["words"].split())
    assert words not in table.hands.words
    assert words[:12] in table.hands.read()
    assert table.hands.screen == "lens"


def test_the_suspects_do_not_give_away_evidence_that_is_still_to_be_found(table):
    table.from_menu("Suspects")
    assert table.sitting.clue(WITNESSES)["short"].split("\n")[0] not in table.hands.text


def test_notes_open_the_lens_again(table):
    table.play_until("line_up")
    table.from_menu("Notes", table.sitting.cards[WITNESSES][0])
    table.play_until("lens")
    table.find_clue()
    assert table.hands.screen == "notes"
