"""The restart on the way into a game and out of it."""

import zlib
from types import SimpleNamespace

import pytest

from sleuth import memory
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.hands import Hands


def at_first_case(console):
    console.go_home()
    console.choose("Teatime")


def test_a_game_is_entered_and_left_by_a_restart(console):
    console.open_case("Teatime", "Moon")
    assert (console.screen, console.restarts) == ("players", 1)
    console.go_home()
    assert (console.screen, console.restarts) == ("home", 2)


def test_carrying_on_from_the_title_needs_none(console):
    console.open_case("Teatime", "Moon")
    console.press("a")
    console.switch_on()
    console.choose("Carry on")
    assert (console.screen, console.restarts) == ("case_card", 1)
    console.go_home()
    assert console.restarts == 2


def test_the_picture_stays_lit_and_nothing_sounds(console, monkeypatch):
    at_first_case(console)
    console.wait(500)
    console.circuit.tones.clear()
    oled, seen = console.circuit.oled, []
    write = oled.write
    monkeypatch.setattr(oled, "write", lambda data: (write(data), seen.append((oled.on, oled.contrast))))
    contrast = oled.contrast
    console.press("a")
    assert (console.restarts, set(seen), list(console.circuit.tones)) == (1, {(True, contrast)}, [])


def test_a_press_on_the_way_in_counts_once_and_a_held_button_not_again(console):
    at_first_case(console)
    console.set_button("a", True)
    for pressed in (True, False):
        console.set_button("right", pressed)
    console.wait(400)
    console.set_button("a", False)
    console.settle()
    assert console.screen == "players"
    arrived = console.text
    console.press("left")
    assert "Just me" in console.text != arrived


def test_saves_that_are_only_in_ram_are_never_restarted_away(drive):
    console = Hands(drive, Circuit(nvm=None))
    console.open_case("Teatime", "Moon")
    console.press("a")
    restarts = console.restarts
    console.open_case("Teatime", "Moon")
    assert (console.screen, console.restarts) == ("carry_on", restarts)


def test_the_dice_go_on_across_a_restart(console):
    seeds = set()
    for case in ("Moon", "Dragon"):
        console.open_case("Teatime", case)
        if console.screen == "carry_on":
            console.tap("down a")
        console.press("a")
        seeds.add(console.app.console.sitting.game.dice.seed)
    assert len(seeds) == 2


def run_out_of_memory(console, monkeypatch):
    monkeypatch.setattr(console.app.screen, "press", lambda button: bytearray(1 << 60))
    console.press("a")


def test_a_full_heap_in_mid_game_is_mended_by_a_restart(console, monkeypatch):
    console.open_case("Teatime", "Moon")
    console.press("a")
    run_out_of_memory(console, monkeypatch)
    assert (console.screen, console.restarts) == ("case_card", 2)


def test_a_case_that_cannot_fit_is_named_and_the_others_play(console, monkeypatch):
    from sleuth.screens.teatime.table import Table

    with monkeypatch.context() as patch:
        patch.setattr(Table, "lay_out", lambda *_: bytearray(1 << 60))
        console.open_case("Teatime", "Moon")
    assert console.screen == "bad_pack"
    said = console.read().replace(" ", "")
    assert "missing-moon" in said
    assert "toobigforme" in said
    console.open_case("Teatime", "Dragon")
    assert console.screen == "players"


def test_a_piece_is_set_aside_for_inflating_and_taken_back(console, monkeypatch):
    art, decompress = console.app.console.art, zlib.decompress
    words = art.read("font.tiles")
    monkeypatch.setattr(
        zlib, "decompress", lambda *given: decompress(*given) if not memory._spare else full()
    )
    for _ in range(2):
        assert art.read("font.tiles") == words
        assert memory._spare
    monkeypatch.setattr(zlib, "decompress", lambda *_: full())
    with pytest.raises(MemoryError):
        art.read("font.tiles")


def full():
    raise MemoryError


def test_a_sweep_collects_before_it_counts(monkeypatch):
    garbage = [5000]
    board = SimpleNamespace(collect=garbage.clear, mem_free=lambda: 60_000 - sum(garbage))
    monkeypatch.setattr(memory, "gc", board)
    monkeypatch.setattr(memory, "_ON_A_BOARD", True)
    assert memory.sweep() == 60_000


def test_growing_the_heap_keeps_only_a_peg_in_each_piece(monkeypatch):
    class Pegs(list):
        def append(self, peg):
            super().append(peg if len(self) < 3 else full())

    monkeypatch.setattr(memory, "_pegs", Pegs())
    monkeypatch.setattr(memory, "_ON_A_BOARD", True)
    memory.grow_heap()
    assert [len(peg) for peg in memory._pegs] == [8, 8, 8]


@pytest.mark.parametrize("way", ["home", "game"])
def test_the_room_at_the_start_of_the_heap_opens_once_the_code_is_loaded(console, way):
    console.open_case("Teatime", "Moon")
    console.press("a")
    console.switch_on()
    (room,) = memory._rooms
    assert len(room) > 5000
    console.press("b" if way == "home" else "a")
    assert len(room) == 8
