"""A Pico's whole flash as bytes, and what a person with a computer can do to it between two power-ons."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sleuth_tools.drive import Files
from sleuth_tools.drive.boards import DRIVE_START, ERASE_BYTES, FLASH_ADDRESS, NVM_START, PICO
from sleuth_tools.drive.uf2 import read_blocks
from sleuth_tools.emulator.setup import search_path
from sleuth_tools.errors import ToolError

FLASH_BYTES = PICO.flash_bytes
BLANK_FLASH = b"\xff" * FLASH_BYTES
NVM = slice(NVM_START, DRIVE_START)


def dragged(uf2: Path, onto: bytes = BLANK_FLASH) -> bytes:
    """The flash after a UF2 is dragged onto the boot drive: each sector that it touches is erased first."""
    flash = bytearray(onto)
    pieces = [(address - FLASH_ADDRESS, data) for address, data in read_blocks(uf2)[0]]
    if not all(0 <= start <= FLASH_BYTES - len(data) for start, data in pieces):
        raise ToolError(f"{uf2} does not fit the flash of a plain Pico.")
    for sector in {start - start % ERASE_BYTES for start, _ in pieces}:
        flash[sector : sector + ERASE_BYTES] = BLANK_FLASH[:ERASE_BYTES]
    for start, data in pieces:
        flash[start : start + len(data)] = data
    return bytes(flash)


def with_nvm(flash: bytes, nvm: bytes) -> bytes:
    return flash[: NVM.start] + nvm + flash[NVM.stop :]


def files_on(flash: bytes) -> Files:
    with mounted(bytearray(flash)) as folder:
        return _files_in(folder)


def drive_faults(flash: bytes) -> list[str]:
    """What fsck.fat finds wrong with the drive; nothing, if it is whole."""
    with _drive_file(flash) as drive:
        done = _run("fsck.fat", "-n", drive)
    said = [line.strip() for line in (done.stdout + done.stderr).splitlines()[1:]]
    # CircuitPython names the drive in the root folder alone, which fsck.fat would mend.
    harmless = ("label", "Leaving filesystem unchanged", f"{drive}:")
    return [line for line in said if line and not any(words in line for words in harmless)]


@contextmanager
def mounted(flash: bytearray) -> Iterator[Path]:
    """The drive as a folder, for `sleuth install`. Files written or deleted there are so in `flash` after."""
    with _drive_file(flash) as drive:
        folder = drive.with_name("CIRCUITPY")
        folder.mkdir()
        _mtools("mcopy", drive, "-s", "::*", folder)
        before, folders = _files_in(folder), _folders_in(folder)
        yield folder
        after, folders_after = _files_in(folder), _folders_in(folder)
        for name in sorted(before.keys() - after.keys()):
            _mtools("mdel", drive, f"::{name}")
        for name in sorted(folders - folders_after, reverse=True):
            _mtools("mrd", drive, f"::{name}")
        for name in sorted(folders_after - folders):
            _mtools("mmd", drive, f"::{name}")
        for name, data in after.items():
            if before.get(name) != data:
                _mtools("mcopy", drive, "-o", folder / name, f"::{name}")
        flash[DRIVE_START:] = drive.read_bytes()


def _files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _folders_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_dir()}


@contextmanager
def _drive_file(flash: bytes | bytearray) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        drive = Path(folder, "drive.img")
        drive.write_bytes(flash[DRIVE_START:])
        yield drive


def _mtools(program: str, drive: Path, *arguments: str | Path) -> None:
    done = _run(program, "-i", drive, *arguments)
    if done.returncode:
        raise ToolError(f"{program} failed on the emulated drive: {done.stderr.strip()}")


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    variables = {**os.environ, "PATH": search_path(), "MTOOLS_SKIP_CHECK": "1"}
    return subprocess.run(
        command, env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
