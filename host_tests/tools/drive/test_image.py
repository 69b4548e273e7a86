"""`sleuth image` on stand-ins for CircuitPython. The drive is read back by mtools, not by what wrote it."""

import shutil
import struct
from pathlib import Path

import pytest
from host_tests.tools.command_line import sleuth

from sleuth_tools.emulator.flash_image import NVM, dragged, drive_faults, files_on, mounted
from sleuth_tools.emulator.setup import search_path

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FLASH = 0x1000_0000
OUT = Path("pocket-sleuth.uf2")
needs_fat_tools = pytest.mark.skipif(
    not all(shutil.which(name, path=search_path()) for name in ("mcopy", "fsck.fat")),
    reason="needs mtools and dosfstools",
)


def circuitpython(version=(10, 0, 3), board="raspberry_pi_pico", mpy=6, family=RP2040, name="CircuitPython"):
    """A UF2 with what a real one says of itself, in 20 blocks: a sector and a quarter."""
    version_tuple = struct.pack("<6I", FLASH + 999, 4, *(2 * number + 1 for number in version), 6)
    implementation = struct.pack("<3I", FLASH + 256, FLASH + 888, 2 * (0x300 + mpy) + 1)
    banner = f"Adafruit {name} {'.'.join(map(str, version))} on 2025-10-17; Some Board with rp2040\0"
    code = bytes(256) + version_tuple + implementation + bytes(200) + f"{banner}BOARD={board}\0".encode()
    code = code.ljust(20 * 256, b"*")
    return b"".join(
        struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, FLASH + 256 * n, 256, n, 20, family)
        + code[256 * n : 256 * n + 256].ljust(476, b"\0")
        + struct.pack("<I", 0x0AB16F30)
        for n in range(20)
    )


def image(uf2, *options):
    Path("cp.uf2").write_bytes(uf2)
    return sleuth("image", "cp.uf2", *options)


def blocks():
    """The address, number, total, family and payload of each."""
    return [block[3:4] + block[5:9] for block in struct.iter_unpack("<8I256s220xI", OUT.read_bytes())]


@needs_fat_tools
def test_an_image_holds_circuitpython_and_a_whole_build_and_spares_the_saves(contents):
    sleuth("new", "teatime", "mine/kite.toml")
    status, said = image(circuitpython((10, 3, 0)), "--cases", "mine", "--screen", "2.42")
    sleuth("build", "--cases", "mine", "--out", "out")
    before = bytes(range(256)) * 8192
    flash = dragged(OUT, onto=before)
    files = files_on(flash)
    assert status == 0
    assert "replaces every file on the console's drive" in said
    assert flash[:5120] == dragged(Path("cp.uf2"))[:5120]
    assert flash[NVM] == before[NVM]
    assert drive_faults(flash) == []
    assert contents(Path("out")).items() <= files.items()
    assert files["settings.toml"] == b'CIRCUITPY_SAFE_MODE_DELAY = 0\nSLEUTH_DISPLAY = "ssd1309"\n'
    assert b"Damien P. George" in files["licences-circuitpython.txt"]


@needs_fat_tools
def test_a_console_made_by_an_image_can_be_updated_by_an_install(project):
    image(circuitpython())
    flash = bytearray(dragged(OUT))
    shutil.rmtree(project / "lib/sleuth/device")
    (project / "code.py").write_text("print('new')")
    with mounted(flash) as drive:
        (drive / "boot_out.txt").write_text("Adafruit CircuitPython 10.0.3")
        assert "Moved" not in sleuth("install", drive)[1]
    files = files_on(flash)
    assert files["code.py"] == b"print('new')"
    assert "lib/sleuth/device/buttons.mpy" not in files
    assert "licences-circuitpython.txt" in files
    assert drive_faults(flash) == []
    flash[0x100200:0x100240] = bytes(64)  # the start of the FAT
    assert drive_faults(flash) != []


@pytest.mark.parametrize(
    ("board", "family", "megabytes", "boot_drive"),
    [
        ("raspberry_pi_pico", RP2040, 1, "RPI-RP2"),
        ("raspberry_pi_pico2", RP2350, 3, "RP2350"),
        ("adafruit_macropad_rp2040", RP2040, 7, "RPI-RP2"),
    ],
)
def test_each_board_gets_whole_sectors_and_a_drive_of_its_own_size(board, family, megabytes, boot_drive):
    assert boot_drive in image(circuitpython(board=board, family=family))[1]
    found = blocks()
    assert [block[1:4] for block in found] == [(n, len(found), family) for n in range(len(found))]
    assert len(found) % 16 == 0
    assert all(address % 4096 == number % 16 * 256 for address, number, *_ in found)
    assert [block[0] for block in found[31:33]] == [FLASH + 31 * 256, FLASH + 0x100000]
    assert struct.unpack_from("<H", found[32][4], 19) == (megabytes * 2048,)


WHOLE = circuitpython()


@pytest.mark.parametrize(
    ("uf2", "cause"),
    [
        (b"", "is not a UF2 file"),
        (b"<html>" * 512, "is not a UF2 file"),
        (WHOLE[:9], "is cut short"),
        (WHOLE[:1000], "is cut short"),
        (WHOLE[:-512], "is cut short"),
        (WHOLE[:2048] + bytes(512) + WHOLE[2560:], "is damaged"),
        (WHOLE[:2048] + WHOLE[:512] + WHOLE[2560:], "is damaged"),
        (WHOLE + WHOLE[:12] + struct.pack("<I", FLASH + NVM.start) + WHOLE[16:512], "reaches into the flash"),
        (circuitpython(name="MicroPython"), "is a UF2, but not of CircuitPython"),
        (circuitpython(board="adafruit_feather_rp2040"), "is for another board (Some Board)"),
        (circuitpython(board="raspberry_pi_pico_w"), "is CircuitPython for the Pico W"),
        (circuitpython((9, 1, 4)), "is CircuitPython 9.1.4, and the game needs 9.2 or later"),
        (circuitpython((12, 0, 0), mpy=7), "is CircuitPython 12.0.0, which loads .mpy files of version 7"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_wrong_file_is_refused_by_name(uf2, cause):
    status, said = image(uf2)
    assert (status, OUT.exists()) == (1, False)
    assert f"cp.uf2 {cause}" in said


def test_circuitpython_11_is_taken_with_a_warning():
    status, said = image(circuitpython((11, 0, 0)))
    assert status == 0
    assert "newer than any that the game was tried on. It loads .mpy files of version 6" in said


def test_only_an_earlier_image_is_overwritten_and_one_can_stand_in_for_circuitpython():
    assert "is not an earlier image" in image(WHOLE, "--out", "cp.uf2")[1]
    assert Path("cp.uf2").read_bytes() == WHOLE
    image(WHOLE)
    first = OUT.read_bytes()
    assert sleuth("image", OUT)[0] == 0
    assert OUT.read_bytes() == first


def test_what_does_not_suit_the_board_is_refused(project):
    macropad = circuitpython(board="adafruit_macropad_rp2040")
    assert "has a screen of its own" in image(macropad, "--screen", "1.3")[1]
    (project / "lib/sleuth/big.bin").write_bytes(bytes(1000 * 1024))
    assert "this fits no Pico." in image(WHOLE)[1]
    assert not OUT.exists()
