"""Endless Teatime through the buttons."""

from pathlib import Path

import pytest

from sleuth.packs.label import ENDLESS
from sleuth.rules.endless.numbers import number_of
from sleuth.saves.store import STATE_FROM
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player

SAVE = Path(__file__).parents[3] / "samples" / "endless-1" / "save.hex"
PANTS = "201036"  # The Flying Pants, which Skipper did
SHELLY = 0


def to_levels(console):
    console.go_home()
    console.choose("Endless")


def start(console, level):
    to_levels(console)
    console.choose(level)
    console.press("a")
    return Player(console)


def type_in(console, digits):
    to_levels(console)
    console.choose("Type")
    console.spell(digits)


def start_pants(console, **team):
    type_in(console, PANTS)
    console.press("a")
    return Player(console, **team)


def store(console):
    return console.app.console.store


def resume(console):
    console.switch_on()
    to_levels(console)
    console.press("a")


@pytest.mark.parametrize(("level", "name"), list(enumerate(["Easy", "Tricky", "Hard"])))
def test_a_case_is_won_and_tallied_at_its_level(console, level, name):
    player = start(console, name)
    number = player.sitting.number
    assert number // 100_000 == 4 + level
    assert f"Case {number}" in console.read()
    player.play_until("solution")
    assert console.text[0] == player.sitting.suspects[player.sitting.logic["culprit"]][0]
    player.play_until("score")
    assert "Speed:" in console.words
    assert store(console).notebook().tally == [int(column == level) for column in range(4)]
    console.press("a")
    assert f"{name} case {number}: {level + 1} star" in console.words
    console.choose("Another")
    assert console.selected == name
    console.tap("a a")
    assert player.sitting.number != number


def test_a_wrong_accusation_is_explained_and_tallied_as_missed(console):
    player = start_pants(console, blames=SHELLY)
    player.play_until("explanation")
    assert "does NOT wear a scarf" in console.read()
    player.play_until("case_closed")
    console.choose("How did we know?")
    assert "only Skipper!" in console.read()
    player.play_until("score")
    assert store(console).notebook().tally == [0, 0, 0, 1]
    assert not store(console).saved_game(ENDLESS)


def test_solving_the_same_number_again_is_only_for_fun(console):
    start_pants(console).play_until("score")
    start_pants(console).play_until("score")
    assert "A replay" in console.words
    assert store(console).notebook().tally == [0, 1, 0, 0]


def test_a_friend_who_types_the_number_gets_the_same_case(drive):
    def first_sight(console):
        story = console.read()
        console.press("b")
        assert console.screen == "line_up"
        return story, console.frame

    mine = Hands(drive, seed=4321)
    number = start(mine, "Hard").sitting.number
    seen = first_sight(mine)
    friends = Hands(drive, seed=99)
    type_in(friends, str(number))
    friends.press("a")
    assert first_sight(friends) == seen


@pytest.mark.parametrize(
    ("digits", "answer"),
    [
        ("201035", "No case has that number"),
        ("000000", "No case has"),
        (str(number_of(0, 12, 3)), "too new for me"),
    ],
)
def test_a_number_that_is_wrong_or_newer_gets_a_kind_word_and_stays_to_be_mended(console, digits, answer):
    type_in(console, digits)
    assert answer in console.read()
    assert console.selected == digits
    console.spell(PANTS)
    assert console.screen == "players"


def test_switching_off_loses_nothing_and_undo_still_works(console):
    player = start_pants(console)
    player.play_until("line_up")
    player.toggle(SHELLY)
    state = player.game.to_bytes()
    resume(console)
    player.play_until("line_up")
    assert player.game.to_bytes() == state
    player.toggle(SHELLY)
    console.open_menu()
    console.choose("Undo")
    assert player.game.to_bytes() == state
    player.play_until("score")
    assert store(console).notebook().tally == [0, 1, 0, 0]


def test_a_save_from_the_first_release_is_played_to_its_end(console):
    label = start(console, "Easy").sitting.pack.label
    saved = bytes.fromhex(SAVE.read_text())
    assert saved[:STATE_FROM] == label.key + label.logic_key
    store(console).save_game(label, saved[STATE_FROM:])
    resume(console)
    player = Player(console)
    player.play_until("line_up")
    assert player.game.cleared == 1 << SHELLY
    player.play_until("solution")
    assert console.text[0] == "Skipper"


def test_a_save_that_names_no_case_offers_a_fresh_start(console):
    label = start(console, "Easy").sitting.pack.label
    store(console).save_game(label, bytes(26))
    resume(console)
    assert console.screen == "case_changed"
    console.press("a")
    assert console.screen == "levels"


def test_the_menu_has_the_number_a_hint_and_the_same_case_afresh(console):
    player = start_pants(console)
    player.play_until("line_up")
    console.open_menu()
    console.choose("Hint")
    assert console.read().endswith("?")
    console.open_menu()
    console.choose(f"Case {PANTS}")
    assert f"{PANTS}. Tricky!" in console.read()
    console.choose(console.app.console.words("shell.menu")["again"])
    console.tap("down a a")
    assert "The Flying Pants" in console.words
    assert not player.game.heard


def test_the_screens_look_as_reviewed(console, looks_like):
    to_levels(console)
    looks_like(console, "endless/levels")
    console.press("b")
    assert console.screen == "home"
    player = start_pants(console)
    looks_like(console, "endless/case_card")
    player.play_until("line_up")
    looks_like(console, "endless/line_up")
