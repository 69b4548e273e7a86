"""Left alone, low on cells, or with a loose wire."""

import random
import sys
import time

import pytest

from sleuth.saves.journal import Journal
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player

ASLEEP_MS = 185_000


@pytest.fixture
def on_cells(drive):
    return Hands(drive, Circuit(volts=4.2))


def fill_journal(console, room):
    journal = console.app.console.store.journal
    while journal.room > room:
        journal.put(31, b"" if journal.get(31) else b"x")
    return journal


def test_it_dims_then_sleeps_deeply(on_cells):
    oled = on_cells.circuit.oled
    bright = oled.contrast
    on_cells.wait(29_000)
    assert oled.contrast == bright
    on_cells.wait(2000)
    assert oled.on
    assert oled.contrast < bright
    on_cells.wait(150_000)
    assert not oled.on
    assert on_cells.circuit.wake_pins


def test_a_press_on_a_dim_screen_counts_and_brightens_it(on_cells):
    bright = on_cells.circuit.oled.contrast
    on_cells.wait(40_000)
    on_cells.press("a")
    assert (on_cells.screen, on_cells.circuit.oled.contrast) == ("home", bright)


@pytest.mark.parametrize("game", ["Teatime", "Expedition", "Notebooks"])
def test_a_button_brings_back_the_very_screen_and_does_nothing_else(on_cells, game):
    rng = random.Random(1)
    on_cells.go_home()
    on_cells.choose(game)
    for _ in range(8):
        on_cells.tap(" ".join(rng.choices(["a", "down", "right"], [6, 1, 1], k=rng.randrange(1, 25))))
        before = (on_cells.screen, on_cells.selected, on_cells.pixels)
        on_cells.wait(ASLEEP_MS)
        assert on_cells.app is None
        on_cells.press(rng.choice(["a", "b", "down"]), 900)
        assert (on_cells.screen, on_cells.selected, on_cells.pixels) == before


def test_under_a_pillow_it_sleeps_and_the_other_buttons_wake_it(on_cells):
    on_cells.set_button("down", True)
    on_cells.wait(ASLEEP_MS + 10_000)
    assert on_cells.screen == "asleep"
    on_cells.set_button("down", False)
    on_cells.press("a")
    assert on_cells.screen == "title"


def test_on_usb_the_screen_goes_off_and_a_press_only_wakes_it(console):
    picture = console.pixels
    console.wait(ASLEEP_MS)
    assert not any(console.pixels)
    console.press("a")
    assert console.pixels == picture


def test_a_computer_writing_to_the_drive_loses_nothing(console):
    player = Player(console)
    player.start("The Missing Moon")
    player.play_until("line_up")
    console.tap("right a")
    before = console.pixels
    console.reload()
    assert console.pixels == before


def test_flash_is_tidied_at_a_pause_with_a_word_on_the_screen(console):
    console.press("a")
    before = console.pixels
    fill_journal(console, 200)
    console.wait(1500)
    assert console.circuit.nvm.erases == 0
    while not console.circuit.nvm.erases:
        console.wait(250)
    assert "Saving" in console.words
    console.wait(1000)
    assert console.pixels == before


def test_low_cells_are_told_of_once_in_a_while(on_cells, looks_like):
    on_cells.circuit.volts = 2.9
    on_cells.wait(500)
    on_cells.circuit.volts = 4.0
    on_cells.wait(5000)
    assert on_cells.screen == "title"  # a dip is not enough
    on_cells.circuit.volts = 2.9
    on_cells.wait(3000)
    looks_like(on_cells, "shell/battery")
    on_cells.press("a")
    on_cells.wait(20_000)
    assert on_cells.screen == "title"


def test_flat_cells_never_erase_and_usb_then_saves_what_waited(drive):
    console = Hands(drive, Circuit(volts=2.5))
    console.wait(3000)
    console.tap("a a")
    fill_journal(console, 17)
    console.choose("Settings", "Sound")
    console.wait(1000)
    assert "Too tired to save" in console.words
    console.wait(ASLEEP_MS)
    assert console.circuit.nvm.erases == 0
    console.circuit.volts = None
    console.press("a")
    assert Journal(console.circuit.nvm).get(0) == console.app.console.store.settings.to_bytes()


def test_plugging_in_usb_wakes_it_at_the_same_screen(on_cells):
    on_cells.tap("a right")
    picture = on_cells.pixels
    on_cells.wait(ASLEEP_MS)
    assert on_cells.app is None
    on_cells.circuit.volts = None
    on_cells.wait(100)
    assert on_cells.pixels == picture


def test_a_reading_of_no_volts_is_not_a_flat_battery(drive):
    console = Hands(drive, Circuit(volts=0.0))
    fill_journal(console, 200)
    console.wait(5000)
    assert (console.screen, console.circuit.nvm.erases) == ("title", 1)


@pytest.mark.parametrize(("chip", "full", "slow"), [("RP2040", 0x100, 0x500), ("RP2350", 0x10000, 0x60000)])
def test_the_clock_is_slow_only_in_a_silent_wait_on_cells(on_cells, monkeypatch, chip, full, slow):
    divider, seen = bytearray(full.to_bytes(4, "little")), []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", chip)
        patch.setattr(sys.modules["memorymap"], "AddressRange", lambda **_: divider)
        device = type(on_cells.app.device)("code.py")
    monkeypatch.setattr(time, "sleep", lambda _: seen.append(int.from_bytes(divider, "little")))

    def naps(still=True):
        seen.clear()
        device.rest(still)
        assert int.from_bytes(divider, "little") == full
        return set(seen)

    assert (naps(), naps(still=False)) == ({slow}, {full})
    device.buzzer.play([440, 100])
    assert naps() == {full}
    device.buzzer.play([])
    for on_cells.circuit.volts in (None, 0.0):  # USB needs the full clock, and a Pico W may be on USB
        assert naps() == {full}


@pytest.mark.parametrize("loose_ms", [0, 2000])
def test_a_loose_display_wire_recovers(drive, loose_ms):
    console = Hands(drive, lazy=False)
    console.tap("a right")
    expected = console.pixels
    console.press("left")
    console.circuit.oled.power_on()
    console.circuit.screen_plugged = not loose_ms
    console.wait(loose_ms)
    console.press("right")
    console.circuit.screen_plugged = True
    assert not any(console.pixels)
    console.wait(500 if loose_ms else 4500)
    assert console.pixels == expected
