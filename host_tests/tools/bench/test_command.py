"""`sleuth bench` as it is typed, with stand-ins for its slow parts."""

import json

import pytest
from host_tests.tools.command_line import sleuth

from sleuth_tools.bench.figures import Figure, timing
from sleuth_tools.bench.parts import PARTS, Part
from sleuth_tools.bench.recording import Recorder
from sleuth_tools.bench.replay import Diverged
from sleuth_tools.commands import bench
from sleuth_tools.drive import CONSOLE_PACK
from sleuth_tools.emulator import setup


@pytest.fixture
def uf2(tmp_path):
    path = tmp_path / "circuitpython.uf2"
    path.write_bytes(b"UF2\n".ljust(512))
    return path


def slow(desk, found):
    found.add(timing("Page turn", [120], 90, 100))


def crashing(desk, found):
    raise Diverged("step 7: the firmware crashed")


def test_a_missed_target_is_printed_but_only_a_fault_fails(monkeypatch, tmp_path):
    monkeypatch.setattr(bench, "drive_files", dict)
    monkeypatch.setitem(PARTS, "cases", Part("Slow", slow, emulated=False))
    monkeypatch.setitem(PARTS, "wear", Part("Broken", crashing, emulated=False))
    status, said = sleuth("bench", "--only", "cases")
    assert status == 0
    assert "| Page turn | 120 ms | 90% within 100 ms | **missed** |" in said

    status, said = sleuth("bench", "--only", "wear", "--only", "cases", "--json", tmp_path / "out.json")
    assert status == 1
    assert "**Fault:** step 7" in said
    broken, missed = json.loads((tmp_path / "out.json").read_text())["parts"]
    assert (broken["faults"], missed["figures"][0]["met"]) == (["step 7: the firmware crashed"], False)


def test_a_language_reaches_the_consoles_that_the_parts_play(monkeypatch, drive):
    def title(desk, found):
        found.add(Figure("Title", Recorder(desk.drive("plain", {})).selected))

    monkeypatch.setattr(bench, "drive_files", lambda: {CONSOLE_PACK: (drive / CONSOLE_PACK).read_bytes()})
    monkeypatch.setitem(PARTS, "cases", Part("Title", title, emulated=False))
    assert "| ¡A jugar! |" in sleuth("bench", "--only", "cases", "--language", "es")[1]
    status, said = sleuth("bench", "--only", "cases", "--language", "de")
    assert (status, 'does not speak "de"' in said) == (1, True)


def test_a_missing_or_wrong_uf2_is_named(tmp_path):
    (tmp_path / "page.uf2").write_text("<html>")
    for words, cause in [
        (["--only", "sleep"], "Add --uf2"),
        (["--uf2", tmp_path / "gone.uf2"], "gone.uf2: there is no such UF2 file"),
        (["--uf2", tmp_path / "page.uf2"], "page.uf2: this is not a UF2 file"),
    ]:
        status, said = sleuth("bench", *words)
        assert status == 1
        assert cause in said


def test_every_missing_program_is_named_at_once(monkeypatch, uf2):
    monkeypatch.setattr(setup.shutil, "which", lambda name, path=None: name == "mkfs.vfat")
    status, said = sleuth("bench", "--uf2", uf2)
    assert status == 1
    assert "node (Node.js 20 or later), mcopy (mtools)." in said
