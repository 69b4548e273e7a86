"""What the page's workers call, run here on the desktop's Python."""

import json

import pytest

from sleuth_tools import cases
from sleuth_tools.commands.new import new_source
from sleuth_tools.packs.writer import key_of, open_bytes
from sleuth_tools.web.examples import examples
from sleuth_tools.web.inside.desk import Desk
from sleuth_tools.web.inside.handheld import Handheld


@pytest.fixture
def desk(tmp_path):
    return Desk(str(tmp_path / "draft"))


@pytest.fixture
def handheld(drive, tmp_path):
    handheld = Handheld(str(drive), str(tmp_path / "spare"), seed=1)
    handheld.switch_on("")
    return handheld


def tap(handheld, buttons, held_ms=0):
    for button in buttons.split():
        handheld.press(button)
        handheld.release(button, held_ms)
        handheld.wait(3000)
    return json.loads(handheld.state())


def pack_of(desk, text):
    return bytes.fromhex(json.loads(desk.check(text, False))["pack"])


def test_every_example_compiles_under_an_id_of_its_own(desk):
    taken = [key_of(case_id.encode()) for case_id in cases.shipped_ids()]
    for example in examples():
        desk.clear_pictures(example["folder"])
        found = json.loads(desk.check(example["text"], False))
        assert found["faults"] == []
        assert open_bytes(bytes.fromhex(found["pack"])).label.key not in taken


def test_a_shipped_id_is_a_fault_at_its_line(desk):
    text = new_source("teatime", "kite").replace('"kite"', f'"{next(iter(cases.shipped_ids()))}"')
    (fault,) = json.loads(desk.check(text, True))["faults"]
    assert text.splitlines()[fault["line"] - 1].startswith("id =")
    assert "has the same id" in fault["message"]


def test_a_hold_counts_even_if_no_tick_came_during_it(handheld):
    assert "save" in tap(handheld, "a a a a")
    assert tap(handheld, "b", held_ms=900)["screen"] == "menu"


def test_a_trial_keeps_its_place_through_a_change_of_words_and_is_never_saved(handheld, desk):
    text = new_source("teatime", "kite")
    handheld.try_out(pack_of(desk, text))
    state = tap(handheld, "a a")
    assert "One bun" in " ".join(state["text"])
    assert "save" not in state
    handheld.try_out(pack_of(desk, text.replace("The thief got in", "A rogue got in")))
    assert tap(handheld, "")["text"] == state["text"]
    assert "A rogue" in " ".join(tap(handheld, "a")["text"])
    handheld.try_out(pack_of(desk, new_source("expedition", "island")))
    assert tap(handheld, "")["screen"] == "players"
