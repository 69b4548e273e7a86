import os
import shutil

import mpy_cross
import pytest
from host_tests.tools.command_line import edit, sleuth

from sleuth_tools import cases
from sleuth_tools.drive import cache, packs
from sleuth_tools.packs.writer import open_bytes


@pytest.fixture
def out(tmp_path):
    return tmp_path / "build/CIRCUITPY"


def titles(folder):
    return sorted(open_bytes(path.read_bytes()).label.title for path in (folder / "cases").iterdir())


def shipped_title():
    return cases.compile_source(cases.shipped_sources()[0]).head.title


def test_a_build_has_the_firmware_the_libraries_that_it_imports_and_the_packs(out, contents):
    assert sleuth("build")[0] == 0
    assert sorted(name for name in contents(out) if not name.startswith("cases/")) == [
        "boot.py",
        "code.py",
        "five_beeps.py",
        "lib/adafruit_debouncer.mpy",
        "lib/adafruit_display_text/__init__.mpy",
        "lib/adafruit_display_text/label.mpy",
        "lib/adafruit_ticks.mpy",
        "lib/sleuth/app.mpy",
        "lib/sleuth/console.pack",
        "lib/sleuth/device/buttons.mpy",
        "lib/sleuth/files.txt",
        "lib/sleuth/spare.bin",
        "licences.txt",
        "safemode.py",
    ]
    assert titles(out) == [shipped_title()]


def test_modules_are_circuitpythons_and_name_no_folder_of_this_computer(out, contents, tmp_path):
    sleuth("build")
    modules = {name: data for name, data in contents(out).items() if name.endswith(".mpy")}
    assert {data[:2] for data in modules.values()} == {b"C\x06"}
    assert b"sleuth.app" in modules["lib/sleuth/app.mpy"]
    assert not any(
        os.fsencode(tmp_path.name) in data or b"site-packages" in data for data in modules.values()
    )


def test_a_second_build_follows_the_source_and_keeps_what_the_maker_added(project, out, contents):
    sleuth("build")
    before = contents(out)
    (out / "notes.txt").write_text("mine")
    shutil.rmtree(project / "lib/sleuth/device")
    edit(project / "lib/sleuth/app.py", "run", "start")
    sleuth("build")
    after = contents(out)
    assert after["lib/sleuth/app.mpy"] != before["lib/sleuth/app.mpy"]
    assert after["notes.txt"] == b"mine"
    assert "lib/adafruit_debouncer.mpy" not in after
    assert not (out / "lib/sleuth/device").exists()


def test_a_module_that_a_maker_added_to_the_firmware_is_never_deleted(project, out):
    sleuth("build")
    (out / "lib/sleuth/mine.mpy").write_bytes(b"C\x06mine")
    (out / "lib/sleuth/app.mpy").write_bytes(b"C\x06my app")
    assert "Moved lib/sleuth/app.mpy to backup/lib/sleuth/app.mpy." in sleuth("build")[1]
    assert (out / "lib/sleuth/mine.mpy").read_bytes() == b"C\x06mine"
    assert (out / "backup/lib/sleuth/app.mpy").read_bytes() == b"C\x06my app"


def test_a_build_carries_the_licence_of_each_library_in_it(out):
    sleuth("build")
    notices = (out / "licences.txt").read_text()
    for holder in ("The Pocket Sleuth contributors", "Dave Astels", "Jeff Epler"):
        assert holder in notices
    libraries = list((out / "lib").glob("adafruit_*"))
    assert notices.count("Copyright (c)") == 1 + len(libraries)
    assert notices.rindex("Copyright (c)") < notices.rindex("Permission is hereby granted")


def test_a_build_too_big_for_a_pico_says_so(project):
    assert "fits no" not in sleuth("build")[1]
    (project / "lib/sleuth/big.bin").write_bytes(bytes(1500 * 1024))
    said = sleuth("build")[1]
    assert "this fits no Pico." in said
    assert "holds 1,004 KB. Leave some cases out, or use a Pico 2 or a MacroPad." in said


def test_a_folder_that_is_not_an_earlier_build_is_left_alone(project, contents):
    before = contents(project)
    status, said = sleuth("build", "--out", project)
    assert (status, contents(project)) == (1, before)
    assert "is not an earlier build" in said


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\nasync def run():\n    pass\n", "sleuth/app.py:2: the bundled mpy-cross cannot compile async"),
        ("\nboth = [*range(2), 1]\n", 'File "sleuth.app", line 2, in <module> SyntaxError'),
        ("\ndef (:\n", "sleuth/app.py:2: invalid syntax"),
        ("import adafruit_unheard_of\n", "imports adafruit_unheard_of, which is not installed"),
    ],
)
def test_code_that_the_board_could_not_run_is_refused(project, out, source, message):
    (project / "lib/sleuth/app.py").write_text(source)
    status, said = sleuth("build")
    assert (status, out.exists()) == (1, False)
    assert message in said


@pytest.mark.skipif(os.name == "nt", reason="the stand-in compiler is a script")
def test_a_makers_own_compiler_is_used_and_may_compile_async(project, out, tmp_path):
    compiler = tmp_path / "my mpy-cross"
    compiler.write_text('#!/bin/sh\nprintf "C\\006mine" > "$4"\n')
    compiler.chmod(0o755)
    (project / "lib/sleuth/app.py").write_text("async def run():\n    pass\n")
    assert sleuth("build", "--mpy-cross", compiler.name)[0] == 0
    assert (out / "lib/sleuth/app.mpy").read_bytes() == b"C\x06mine"


def test_micropythons_compiler_is_refused_when_named(out):
    status, said = sleuth("build", "--mpy-cross", mpy_cross.mpy_cross)
    assert (status, out.exists()) == (1, False)
    assert "does not write files that CircuitPython 9 and 10 load" in said


def test_a_writers_sources_and_ready_made_packs_are_added_and_later_dropped(out, tmp_path):
    sleuth("new", "teatime", "mine/Зоя.toml")
    sleuth("new", "teatime", "friend/kite.toml")
    (tmp_path / "mine/From a friend.CASE").write_bytes(cases.pack_of("friend/kite.toml"))
    assert sleuth("build", "--cases", "mine")[0] == 0
    assert titles(out) == sorted([shipped_title(), "Kite", "Зоя"])
    assert all(path.name.isascii() for path in (out / "cases").iterdir())
    sleuth("build")
    assert titles(out) == [shipped_title()]


def test_an_earlier_build_among_the_cases_is_not_taken_for_more_cases(out, tmp_path):
    sleuth("new", "teatime", "kite.toml")
    sleuth("build", "--cases", ".")
    edit(tmp_path / "kite.toml", '"Kite"', '"Red Kite"')
    assert sleuth("build", "--cases", ".")[0] == 0
    assert titles(out) == sorted([shipped_title(), "Red Kite"])


def test_faulty_cases_stop_the_build_and_are_all_named(out, tmp_path):
    sleuth("new", "teatime", "mine/kite.toml")
    pack = cases.pack_of("mine/kite.toml")
    (tmp_path / "mine/half.case").write_bytes(pack[:500])
    edit(shutil.copy(tmp_path / "mine/kite.toml", tmp_path / "mine/twin.toml"), '"Kite"', '"Twin"')
    (tmp_path / "mine/typo.toml").write_text("format = one")
    status, said = sleuth("build", "--cases", "mine")
    assert (status, out.exists()) == (1, False)
    assert "half.case: This pack is only partly there" in said
    assert "kite.toml has the same id" in said
    assert "typo.toml:1: Text needs quotes" in said


def test_the_simulators_packs_follow_a_writers_edits(out, tmp_path):
    sleuth("new", "teatime", "mine/kite.toml")
    source = tmp_path / "mine/kite.toml"
    assert packs.write_packs(out, ["mine"]) == []
    seen = packs.edits(["mine"])
    assert seen == packs.edits(["mine"])
    edit(source, '"Kite"', '"Red Kite"')
    assert seen != packs.edits(["mine"])
    packs.write_packs(out, ["mine"])
    assert titles(out) == sorted([shipped_title(), "Red Kite"])
    edit(source, '"Red Kite"', "Blue Kite")
    (fault,) = packs.write_packs(out, ["mine"])
    assert "Text needs quotes" in fault
    assert "Red Kite" in titles(out)


def test_the_cache_answers_only_for_the_same_key_and_whole_bytes(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(tmp_path / "cache"))
    assert cache.cached("slot", b"1", lambda: b"one") == b"one"
    assert cache.cached("slot", b"1", lambda: b"made again") == b"one"
    assert cache.cached("slot", b"2", lambda: b"two") == b"two"
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert cache.cached("slot", b"2", lambda: b"mended") == b"mended"
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(kept / "not a folder"))
    assert cache.cached("slot", b"2", lambda: b"uncached") == b"uncached"
