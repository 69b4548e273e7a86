import runpy
import sys
import time
import zlib

import pytest

from sleuth import late
from sleuth_tools import paths
from sleuth_tools.sim.chips import DeepSleep


@pytest.mark.parametrize("module", ["sleuth.device.device", "sleuth.app"])
def test_without_a_file_that_code_py_needs_there_are_groups_of_five_beeps(console, monkeypatch, module):
    console.circuit.tones.clear()
    beeps_by_then = []
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(time, "sleep", lambda s: s > 1 and beeps_by_then.append(len(console.circuit.tones)))
    with pytest.raises(DeepSleep):
        runpy.run_path(str(paths.CODE_PY), run_name="__main__")
    assert beeps_by_then[:3] == [5, 10, 15]
    assert console.circuit.blinks == len(console.circuit.tones)


def test_after_a_load_that_never_ended_it_beeps_until_a_computer_writes(console, monkeypatch):
    console.circuit.tones.clear()
    monkeypatch.setattr(sys.modules["microcontroller"].cpu, "reset_reason", "WATCHDOG")
    monkeypatch.setattr(time, "sleep", lambda _: None)
    with pytest.raises(DeepSleep):
        runpy.run_path(str(paths.CODE_PY), run_name="__main__")
    assert set(console.circuit.tones) == {4000}
    monkeypatch.setattr(sys.modules["supervisor"].runtime, "run_reason", "AUTO_RELOAD")
    console.reload()
    assert (console.screen, sys.modules["microcontroller"].watchdog.mode) == ("title", None)


def test_without_a_file_that_is_loaded_late_there_are_five_beeps_and_a_message(console, monkeypatch):
    console.expects_faults = True
    monkeypatch.setitem(sys.modules, late.SHELL, None)
    console.wait(4000)
    console.circuit.tones.clear()
    console.press("a")
    console.wait(3000)
    assert (console.screen, len(console.circuit.tones)) == ("distress", 5)
    assert any(console.pixels)


def test_after_a_crash_the_compiled_files_are_checked_against_the_list(console, tmp_path):
    is_damaged = runpy.run_path(str(paths.CODE_PY.parent / "lib" / "five_beeps.py"))["is_damaged"]
    app = tmp_path / "lib/sleuth/app.mpy"
    app.parent.mkdir(parents=True)
    app.with_name("files.txt").write_text(f"A list\n{zlib.crc32(b'whole'):08x} lib/sleuth/app.mpy\n")
    app.write_bytes(b"whole")
    assert not is_damaged(str(tmp_path))
    app.write_bytes(b"who")
    assert is_damaged(str(tmp_path))
