import errno
import os
import shutil
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from host_tests.tools.command_line import edit, sleuth

from sleuth_tools import cases
from sleuth_tools.commands import install
from sleuth_tools.drive import MANIFEST, copying, finding
from sleuth_tools.drive.manifest import manifest_of

OWNERS = {
    "settings.toml": b"PASSWORD = 'jam'",
    "lib/neopixel.mpy": b"C\x06",
    "cases/notes.txt": b"ideas",
    ".Trashes": b"",
}


def put(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def boot_out(version, board="raspberry_pi_pico", more=""):
    banner = f"Adafruit CircuitPython {version} on 2025-01-01; Some Board with rp2040"
    return {"boot_out.txt": f"{banner}\r\nBoard ID:{board}\r\nUID:E66\r\n{more}".encode()}


@pytest.fixture
def drive(tmp_path):
    root = tmp_path / "CIRCUITPY 1"
    put(root, OWNERS | boot_out("9.2.1"))
    return root


@pytest.fixture(autouse=True)
def volumes(monkeypatch):
    """What is plugged in. No test may find a real console."""
    plugged_in = []
    monkeypatch.setattr(finding, "mounted_volumes", lambda: plugged_in)
    return plugged_in


def test_install_copies_a_build_and_keeps_the_owners_files(drive, contents, tmp_path):
    status, said = sleuth("install", drive)
    sleuth("build", "--out", "out")
    assert status == 0
    assert "CircuitPython 9.2.1" in said
    assert contents(drive) == contents(tmp_path / "out") | OWNERS | boot_out("9.2.1")


def test_only_what_differs_is_copied(drive, project, monkeypatch):
    sleuth("install", drive)
    written = []
    write_file = copying.write_file
    monkeypatch.setattr(
        copying, "write_file", lambda path, data: (written.append(path.name), write_file(path, data))
    )
    assert "up to date" in sleuth("install", drive)[1]
    edit(project / "code.py", "run()", "run() ")
    assert "Copied and verified 1 of" in sleuth("install", drive)[1]
    assert written == ["code.py", "files.txt"]
    assert not (drive / "backup").exists()


@pytest.mark.parametrize("titles", [("The Jam", "The Kite"), ("Пирог", "Змей")])
def test_a_case_that_gives_way_to_another_with_its_id_is_named_and_kept(drive, tmp_path, titles):
    def install_case(title, story="One bun"):
        source = cases.new_source("teatime", "mine").replace('"Mine"', f'"{title}"').replace("One bun", story)
        (tmp_path / "mine.case").write_bytes(pack_from(source))
        return sleuth("install", drive, "--cases", tmp_path / "mine.case")[1]

    def pack_from(source):
        (tmp_path / "mine.toml").write_text(source, encoding="utf-8")
        return cases.pack_of(tmp_path / "mine.toml")

    install_case(titles[0])
    assert "has the id" not in install_case(titles[0], "A bun")
    first = (tmp_path / "mine.case").read_bytes()
    assert f'"{titles[1]}" has the id of "{titles[0]}"' in install_case(titles[1])
    assert [path.read_bytes() for path in (drive / "backup").rglob("*.case")] == [first]


def test_another_program_is_backed_up_and_no_backup_is_overwritten(drive):
    put(drive, {"code.py": b"print('Hello')"})
    assert "Moved code.py to backup/code.py." in sleuth("install", drive)[1]
    edit(drive / "code.py", "run()", "run(fast=True)")
    sleuth("install", drive)
    assert (drive / "backup/code.py").read_text() == "print('Hello')"
    assert "fast=True" in (drive / "backup/code-2.py").read_text()


def test_nothing_is_left_that_circuitpython_would_load_in_place_of_ours(drive, project, contents):
    edited = dict.fromkeys(
        ["lib/sleuth/app.py", "lib/adafruit_ticks.py", "sleuth/app.py", "code.txt"], b"mine"
    )
    unedited = {"lib/sleuth/device/buttons.py": (project / "lib/sleuth/device/buttons.py").read_bytes()}
    earlier = {"lib/sleuth/old/gone.mpy": b"C\x06"}
    put(drive, edited | unedited | earlier | {MANIFEST: manifest_of(earlier)})
    sleuth("install", drive)
    assert contents(drive / "backup") == edited
    assert not any((drive / name).exists() for name in [*edited, *unedited, "lib/sleuth/old", "sleuth"])


def test_a_writers_case_stays_and_is_never_there_twice(drive, contents, tmp_path):
    sleuth("new", "teatime", "kite.toml")
    put(drive, {"cases/by hand.case": cases.pack_of("kite.toml")})
    sleuth("install", drive, "--cases", "kite.toml")
    edit(tmp_path / "kite.toml", '"Kite"', '"Red Kite"')
    sleuth("install", drive, "--cases", "kite.toml")
    sleuth("install", drive)
    (pack,) = drive.glob("cases/*kite*")
    assert pack.read_bytes() == cases.pack_of("kite.toml")
    assert list(contents(drive / "backup")) == ["cases/by hand.case", "cases/kite-9476eefc.case"]


@pytest.mark.parametrize(
    "leaves", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: b"\xff" * 9]
)
def test_an_install_cut_at_any_step_is_mended_by_the_next(drive, contents, tmp_path, monkeypatch, leaves):
    earlier = {"lib/sleuth/gone.mpy": b"C\x06"}
    put(drive, {"code.py": b"print('Hello')", "lib/sleuth/app.py": b"mine", MANIFEST: manifest_of(earlier)})
    put(drive, earlier)
    files = install.console_files(SimpleNamespace(cases=[], mpy_cross=None))
    monkeypatch.setattr(install, "console_files", lambda *args: files)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    whole = shutil.copytree(drive, tmp_path / "whole")
    sleuth("install", whole)
    for steps in count():
        cut = shutil.copytree(drive, tmp_path / f"cut{steps}")
        with monkeypatch.context() as patch:
            unplug_after(steps, leaves, patch)
            status, said = sleuth("install", cut)
        if status == 0:
            break
        assert "repeat the command" in said
        status, said_next = sleuth("install", cut)
        assert status == 0
        assert (said + said_next).count("Moved code.py to backup/code.py.") == 1
        mended = contents(cut)
        assert contents(whole).items() <= mended.items()
        assert all(name.startswith("backup/") for name in mended.keys() - contents(whole).keys())
    assert steps == len([*files, MANIFEST]) + 3


def unplug_after(steps, leaves, patch):
    done = count()
    write_file = copying.write_file

    def cutting(action, last_gasp=lambda *args: None):
        def step(*args):
            if next(done) == steps:
                last_gasp(*args)
                raise OSError(errno.EIO, "Input/output error")
            return action(*args)

        return step

    patch.setattr(
        copying, "write_file", cutting(write_file, lambda path, data: write_file(path, leaves(data)))
    )
    patch.setattr(Path, "rename", cutting(Path.rename))
    patch.setattr(Path, "unlink", cutting(Path.unlink))


def test_a_drive_that_garbles_a_file_is_noticed(drive, monkeypatch):
    write_file = copying.write_file
    monkeypatch.setattr(copying, "write_file", lambda path, data: write_file(path, data[:-1]))
    status, said = sleuth("install", drive)
    assert status == 1
    assert "does not read back as it was written" in said


def test_a_full_drive_is_refused_untouched_but_an_update_reuses_its_own_room(
    drive, project, contents, monkeypatch
):
    before = contents(drive)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=2048))
        status, said = sleuth("install", drive)
    assert (status, contents(drive)) == (1, before)
    assert "has 2 KB free" in said
    sleuth("install", drive)
    edit(project / "lib/sleuth/app.py", "run", "fun")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    assert sleuth("install", drive)[0] == 0


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (boot_out("8.2.10"), "runs CircuitPython 8.2.10"),
        (boot_out("9.1.4"), "needs 9.2 or later. Download CircuitPython 10 from https://circuitpython.org/"),
        (boot_out("12.0.0", more="mpy version: 7"), "loads .mpy files of version 7"),
        (boot_out("10.0.3", "raspberry_pi_pico_w"), "Pico W. Its Wi-Fi leaves 126 KB of memory"),
        ({"boot_out.txt": b"\xff"}, "names no CircuitPython version"),
        ({"INFO_UF2.TXT": b"RPI-RP2"}, "waiting for CircuitPython"),
        ({"holiday.jpg": b""}, "is not a CircuitPython drive"),
    ],
)
def test_the_wrong_drive_is_refused_untouched(tmp_path, contents, files, message):
    put(tmp_path / "drive", files)
    status, said = sleuth("install", "drive")
    assert (status, contents(tmp_path / "drive")) == (1, files)
    assert message in said


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        (boot_out("11.0.0-alpha.1"), "11.0.0-alpha.1 is newer than any that the game was tried on"),
        (boot_out("11.0.0", more="mpy version: 6"), "It loads .mpy files of version 6"),
        (boot_out("9.2.0"), "the self-test will not open"),
        (boot_out("10.0.3", "some_board"), "untried on the Some Board"),
    ],
)
def test_what_is_untried_is_installed_with_a_warning(drive, files, warning):
    assert "warning" not in sleuth("install", drive)[1]
    put(drive, files)
    status, said = sleuth("install", drive)
    assert status == 0
    assert warning in said


@pytest.mark.parametrize("name", ["boot.py", "boot.txt"])
def test_a_makers_boot_file_stays_the_one_that_runs(drive, name):
    put(drive, {name: b"import storage"})
    for _ in range(2):
        assert f"Kept your own {name}" in sleuth("install", drive)[1]
    assert [(path.name, path.read_bytes()) for path in drive.glob("boot.*")] == [(name, b"import storage")]


def test_our_boot_file_is_updated_until_a_maker_edits_it(drive, project):
    sleuth("install", drive)
    edit(project / "lib/boot.py", "usb_hid", "usb_midi")
    assert "plug it in once more" in sleuth("install", drive)[1]
    edit(drive / "boot.py", "usb_midi", "usb_midi, storage")
    sleuth("install", drive)
    assert (drive / "boot.py").read_text() == "import usb_midi, storage\n"


DISPLAY = b'SLEUTH_DISPLAY = "sh1106"'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", DISPLAY + b"\n"),
        (b"[wifi]\r\nA = 'caf\xe9'", DISPLAY + b"\r\n[wifi]\r\nA = 'caf\xe9'"),
        (b"A = 1\n sleuth_display='x'  # mine\r\nB = 2", b"A = 1\n" + DISPLAY + b"  # mine\r\nB = 2"),
        (b'#SLEUTH_DISPLAY = "x"\n', DISPLAY + b'\n#SLEUTH_DISPLAY = "x"\n'),
        ("SLEUTH_DISPLAY = “x”\nA = 'ë'".encode("utf-8-sig"), DISPLAY + "\nA = 'ë'".encode()),
        ("SLEUTH_DISPLAY =\nA = 'ë'".encode("utf-16"), DISPLAY + "\nA = 'ë'".encode()),
    ],
)
def test_the_screen_is_set_and_a_makers_other_settings_stay(drive, before, after):
    put(drive, {"settings.toml": before})
    assert 'now says SLEUTH_DISPLAY = "sh1106"' in sleuth("install", drive, "--screen", '1.3"')[1]
    assert "up to date" in sleuth("install", drive, "--screen", "SH1106")[1]
    assert (drive / "settings.toml").read_bytes() == after


def test_settings_are_whole_after_a_cut_while_they_are_written(drive, monkeypatch):
    sleuth("install", drive)
    unplug_after(0, lambda data: data[:5], monkeypatch)
    assert sleuth("install", drive, "--screen", "2.42")[0] == 1
    assert (drive / "settings.toml").read_bytes() == OWNERS["settings.toml"]


@pytest.mark.parametrize(
    ("version", "before", "after"),
    [
        ("10.2.1", b"A = 1", b"A = 1"),
        ("10.3.0", b"A = 1", b"CIRCUITPY_SAFE_MODE_DELAY = 0\nA = 1"),
        ("10.3.0", b"CIRCUITPY_SAFE_MODE_DELAY=2", b"CIRCUITPY_SAFE_MODE_DELAY=2"),
        ("10.3.0", b"#" * 8192, b"#" * 8192),
    ],
    ids=["too old", "set", "the maker's own", "no room"],
)
def test_the_safe_mode_second_is_removed_where_it_can_be(drive, version, before, after):
    put(drive, boot_out(version) | {"settings.toml": before})
    assert sleuth("install", drive)[0] == 0
    assert (drive / "settings.toml").read_bytes() == after


def test_the_drive_is_found_if_there_is_just_one(drive, volumes, tmp_path):
    volumes.append(tmp_path / "project")
    assert "no CircuitPython drive was found" in sleuth("install")[1]
    volumes.append(drive)
    assert f"Installing on {drive}" in sleuth("install")[1]
    put(tmp_path / "second", boot_out("10.0.3"))
    volumes.append(tmp_path / "second")
    assert "several CircuitPython drives" in sleuth("install")[1]
    assert sleuth("install", "second")[0] == 0


def test_each_system_lists_its_volumes(tmp_path, monkeypatch):
    monkeypatch.undo()
    mounts = "/dev/sda1 / ext4 rw 0 0\n/dev/sdb1 /media/zoë/CIRCUITPY\\0401 vfat rw 0 0\n"
    put(tmp_path, {"proc/mounts": mounts.encode(), "Volumes/CIRCUITPY/code.py": b""})
    assert finding.mounted_volumes("linux", tmp_path) == [Path("/media/zoë/CIRCUITPY 1")]
    assert finding.mounted_volumes("darwin", tmp_path) == [tmp_path / "Volumes/CIRCUITPY"]
    assert Path("E:/") in finding.mounted_volumes("win32")
    shared = tmp_path / "mnt/chromeos/removable/CIRCUITPY"
    shared.mkdir(parents=True)
    assert shared in finding.mounted_volumes("linux", tmp_path)
