import sys

import pytest

from sleuth.presses import B
from sleuth_tools.sim.circuit import FIRST_TICK, TICKS_PERIOD


@pytest.fixture
def cases(console):
    console.go_home()
    console.choose("Teatime")
    return console


def flip(console, button, *times):
    """Move a contact while the firmware is busy, starting with a press."""
    for at, ms in enumerate(times):
        console.set_button(button, at % 2 == 0)
        console.circuit.now_ms += ms
    console.settle()


def test_a_short_tap_during_a_redraw_counts_once(cases):
    flip(cases, "down", 40, 30)
    assert cases.selected == "The Dragon Haircut"


def test_bounce_on_both_edges_counts_once(cases):
    flip(cases, "down", 2, 2, 2, 3, 40, 2, 2, 4, 2, 30)
    assert cases.selected == "The Dragon Haircut"


def test_a_bouncing_b_goes_back_once_and_only_on_release(cases):
    cases.set_button("b", True)
    cases.wait(300)
    assert cases.screen == "cases"
    for pressed in (False, True, False):
        cases.set_button("b", pressed)
        cases.wait(2)
    cases.settle()
    assert cases.screen == "home"


def test_holding_b_opens_the_menu_and_letting_go_leaves_it_open(cases):
    cases.press("b", 3000)
    assert cases.screen == "menu"
    cases.press("b")
    assert cases.screen == "cases"


def test_holding_b_again_comes_back_to_the_menu_though_its_module_was_dropped(cases, monkeypatch):
    cases.press("b", 900)
    monkeypatch.delitem(sys.modules, "sleuth.screens.pause")
    monkeypatch.delattr("sleuth.screens.pause")
    cases.press("b", 900)
    cases.press("b")
    assert cases.screen == "cases"


def test_a_held_arrow_repeats_but_a_held_a_does_not(cases):
    cases.press("down", 700)
    assert cases.selected == "The Bell Went Flump"
    cases.press("a", 2000)
    assert cases.screen == "players"


@pytest.mark.parametrize("ms_before", [10, 300, 590])
def test_a_hold_is_timed_across_the_tick_counters_wrap(cases, ms_before):
    while cases.circuit.now_ms < TICKS_PERIOD - FIRST_TICK - ms_before:
        cases.wait(min(20_000, TICKS_PERIOD - FIRST_TICK - ms_before - cases.circuit.now_ms))
    cases.set_button("b", True)
    cases.wait(500)
    assert cases.screen == "cases"
    cases.wait(300)
    assert cases.screen == "menu"


def test_a_second_tap_of_b_is_no_hold_though_the_firmware_was_busy_since_the_first(cases):
    buttons, circuit = cases.app.device.buttons, cases.circuit
    presses = []
    for _ in range(2):
        for pressed, polls in ((True, 4), (False, 1)):
            circuit.set_button("b", pressed)
            for _ in range(polls):
                presses.append(buttons.poll())
                circuit.now_ms += 15
        circuit.now_ms += 700  # redraws, with no poll
    assert [press for press in presses if press != -1] == [B, B]


def test_an_arrow_keeps_the_clock_fast_only_while_it_is_down(cases):
    buttons = cases.app.device.buttons
    cases.set_button("down", True)
    cases.wait(40)
    assert buttons.timing
    cases.set_button("down", False)
    cases.wait(40)
    assert not buttons.timing
