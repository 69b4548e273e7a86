import math

import pytest

from sleuth.saves.settings import Settings
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.hands import Hands


def loudness(console):
    console.wait(500)
    console.set_button("down", True)
    console.tick()
    heard = console.circuit.loudness
    console.wait(60)
    console.set_button("down", False)
    console.press("up")
    return heard


def test_sound_goes_from_loud_to_off_to_quiet_and_is_kept(console):
    console.go_home()
    console.choose("Settings")
    heard = {}
    for _ in range(3):
        heard[console.selected.split()[1]] = loudness(console)
        console.press("a")
    assert list(heard) == ["loud", "off", "quiet"]
    assert (heard["loud"], heard["off"]) == (1, 0)
    assert -20 < 20 * math.log10(heard["quiet"]) < -15
    console.press("left")
    console.switch_on()
    console.go_home()
    console.choose("Settings")
    assert "quiet" in console.selected


@pytest.mark.parametrize(("stored", "word"), [(0, "off"), (1, "loud")])
def test_a_released_setting_keeps_its_meaning(console, stored, word):
    assert word in console.app.console.words("shell.settings")["sound"][Settings(bytes((1, stored))).sound]


def test_the_piezo_plays_every_tune_whole_octaves_higher_and_a_speaker_as_written(drive):
    for piezo in (False, True):
        console = Hands(drive, Circuit(piezo=piezo))
        for name in ("title", "move", "refuse", "page", "wrong", "win", "lose"):
            written = [hertz for hertz in console.app.console.art.load("tune." + name)[::2] if hertz]
            console.circuit.tones.clear()
            console.app.device.buzzer.play(console.app.console.art.load("tune." + name))
            console.wait(4000)
            heard = list(console.circuit.tones)
            lifts = {played / hertz for played, hertz in zip(heard, written, strict=True)}
            assert lifts in ([{2}, {4}] if piezo else [{1}])
            assert not piezo or 2100 < max(heard) <= 4200
