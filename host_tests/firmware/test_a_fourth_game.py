"""A game is one row in the table, a sitting, a word and a picture. docs/extending.md follows this."""

import sys
from types import SimpleNamespace

import pytest

from sleuth.games import GAMES, Game
from sleuth.saves.journal import KEYS
from sleuth.screens.screen import Screen
from sleuth.screens.sitting import Sitting
from sleuth.widgets import view
from sleuth_tools.drive import CONSOLE_PACK, console_languages
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.sim.hands import Hands


class Tally(SimpleNamespace):
    def to_bytes(self):
        return bytes([self.count])


class Counter(Screen):
    name = "counter"

    def view(self):
        return [view.text(0, 0, f"Count {self.console.sitting.game.count}")]

    def press(self, button):
        sitting = self.console.sitting
        sitting.game.count += sitting.pack.load("logic")["step"]
        sitting.save(undoable=True)


class Counting(Sitting):
    def set_up(self):
        self.begin(Tally(count=0))

    def restore(self, state):
        return Tally(count=state[0])

    def show_game(self):
        self.console.show(Counter(self.console))

    def menu(self):
        return []


@pytest.fixture
def console(own_drive, monkeypatch):
    monkeypatch.setitem(GAMES, 4, Game(4, "counting", "counting", (29, 30, 31)))
    monkeypatch.setitem(sys.modules, "counting", SimpleNamespace(open_sitting=Counting))
    case = PackWriter(4, "twos", "Twos")
    case.add_logic({"step": 2})
    (own_drive / "twos.case").write_bytes(case.to_bytes())
    add = PackWriter.add_json

    def with_its_word_and_picture(writer, name, value):
        if name == "words.shell.home":
            value |= {"counting": "Counting"}
            writer.add("menu_counting", bytes([8, 1, 255]))
        add(writer, name, value)

    monkeypatch.setattr(PackWriter, "add_json", with_its_word_and_picture)
    (own_drive / CONSOLE_PACK).write_bytes(console_languages.build())
    return Hands(own_drive)


def test_it_is_listed_played_saved_and_undone_beside_the_others(console):
    console.open_case("Teatime", "Moon")
    console.press("a")
    console.go_home()
    console.choose("Counting")
    console.tap("a a a")
    console.open_menu()
    console.choose("Undo")
    assert console.text == ["Count 4"]
    console.switch_on()
    console.choose("Carry on")
    assert console.text == ["Count 4"]
    console.open_case("Teatime", "Moon")
    assert console.screen == "carry_on"


def test_the_released_games_keep_their_keys_and_none_is_shared():
    assert [GAMES[kind].keys for kind in (1, 2, 3)] == [(4, 7, 10), (5, 8, 11), (6, 9, 12)]
    keys = [key for game in GAMES.values() for key in game.keys]
    assert len(keys) == len(set(keys) & set(range(4, KEYS)) - {13, 14, 15})
