"""Spelling a name or a code with six buttons."""

import pytest

from sleuth.widgets.view import TEXT


def open_speller(console, choice):
    console.go_home()
    console.choose("Notebooks", "Notebook 1", choice)


def test_a_goes_on_to_the_next_letter_and_finishes_only_on_done(console):
    open_speller(console, "name")
    console.tap("up a up up a")
    assert (console.screen, console.selected) == ("name", "AB      ")
    console.press("a")
    assert console.text[-1] == "Done"
    console.press("a")
    assert (console.screen, console.text[0].rstrip(" ▼")) == ("notebook", "Ab")


def test_b_goes_back_a_letter_and_loses_none(console):
    open_speller(console, "name")
    console.tap("up a up a b up")
    assert console.selected == "AB      "


@pytest.mark.parametrize(("answer", "screen"), [("a", "name"), ("b", "name"), ("down a", "notebook")])
def test_leaving_with_letters_spelt_asks_first(console, answer, screen):
    open_speller(console, "name")
    console.tap("up b")
    assert "Stop spelling?" in console.words
    console.tap(answer)
    assert console.screen == screen


def test_leaving_with_nothing_spelt_does_not_ask(console):
    open_speller(console, "name")
    console.press("b")
    assert console.screen == "notebook"


def test_a_code_is_typed_in_two_rows_of_two_groups_of_five_as_it_is_shown(console):
    open_speller(console, "secret code")
    shown = [[len(group) for group in line.split()] for line in console.text[1:3]]
    console.press("b")
    console.choose("Type")
    places = [
        item[1:3] for item in console.awake.screen.view() if item and item[0] == TEXT and item[4] == "0"
    ]
    rows = [[x for x, y in places if y == row] for row in sorted({y for _, y in places})]
    pitch = rows[0][1] - rows[0][0]
    typed = ["".join("0" if x in row else " " for x in range(row[0], row[-1] + 1, pitch)) for row in rows]
    assert [[len(group) for group in line.split()] for line in typed] == shown == [[5, 5], [5, 5]]
