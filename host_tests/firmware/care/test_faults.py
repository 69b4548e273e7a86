import runpy
import sys
import time
from types import SimpleNamespace

import pytest

from sleuth.rules.teatime.game import Game
from sleuth_tools import paths
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.replay import replay_fault
from sleuth_tools.teatime.player import Player


def fail(*_):
    raise ZeroDivisionError("planted")


@pytest.fixture
def faulted(console, monkeypatch):
    """A console that has just tripped over a fault planted in the rules."""
    console.expects_faults = True
    player = Player(console)
    player.start("The Wobbly Pool")
    player.play_until("line_up")
    monkeypatch.setattr(Game, "clear", fail)
    console.tap("right a")
    return console


def test_a_fault_shows_a_kind_screen_and_prints_its_traceback(capsys, faulted, looks_like):
    looks_like(faulted, "shell/crash")
    assert "ZeroDivisionError: planted" in capsys.readouterr().err


def test_the_game_carries_on_from_its_save(faulted):
    faulted.press("a")
    assert Player(faulted).game.heard


def test_the_code_on_the_screen_replays_the_fault_on_another_console(faulted, drive, capsys):
    faulted.choose("Code")
    code = faulted.read().partition("went wrong.")[2]
    capsys.readouterr()
    other = Hands(drive, seed=99)
    replay_fault(other, code.lower())
    assert other.screen == "crash"
    assert "planted" in capsys.readouterr().err
    with pytest.raises(ToolError, match="not a whole fault code"):
        replay_fault(other, code[:-5])


def test_running_out_of_room_only_loads_the_game_afresh(console, monkeypatch):
    def no_room(*_):
        raise MemoryError

    player = Player(console)
    player.start("The Wobbly Pool")
    player.play_until("line_up")
    monkeypatch.setattr(Game, "clear", no_room)
    console.press("a")
    assert player.game.heard


def test_a_save_that_always_faults_leads_home_and_not_round_again(faulted, monkeypatch):
    monkeypatch.setattr(Game, "from_bytes", fail)
    faulted.press("a")
    assert faulted.screen == "crash"
    faulted.press("a")
    assert faulted.screen == "home"


def test_when_even_the_fault_screen_fails_the_console_beeps(console, monkeypatch):
    monkeypatch.setattr(type(console.app.stage), "draw", fail)
    console.press("a")
    assert console.screen == "distress"


@pytest.mark.parametrize(("reason", "restarts"), [("HARD_FAULT", 1), ("BROWNOUT", 1), ("PROGRAMMATIC", 0)])
def test_safe_mode_leads_back_to_the_game_unless_it_was_asked_for(monkeypatch, reason, restarts):
    resets = []
    reasons = SimpleNamespace(PROGRAMMATIC="PROGRAMMATIC")
    supervisor = SimpleNamespace(SafeModeReason=reasons, runtime=SimpleNamespace(safe_mode_reason=reason))
    monkeypatch.setitem(sys.modules, "supervisor", supervisor)
    monkeypatch.setitem(sys.modules, "microcontroller", SimpleNamespace(reset=lambda: resets.append(1)))
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    runpy.run_path(str(paths.CODE_PY.parent / "lib" / "safemode.py"))
    assert len(resets) == restarts
