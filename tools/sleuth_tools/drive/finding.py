"""Finds a console's drive, and makes sure that its CircuitPython can run the game."""

import os
import re
import string
import sys
from pathlib import Path

from sleuth_tools.drive.boards import CircuitPython, announced, vet
from sleuth_tools.errors import ToolError

BOOT_OUT = "boot_out.txt"
_BOOTLOADER = "INFO_UF2.TXT"
_FAT = ("vfat", "msdos", "fuseblk", "9p", "drvfs")  # the last two are how WSL mounts a Windows drive
_CHROMEOS = "mnt/chromeos"  # one mount, with each shared drive as a folder in it
_UPDATE = (
    "copy it onto the drive that appears when you hold BOOTSEL while you plug the console in. "
    "Its files and saves stay."
)


def find_drive() -> Path:
    volumes = mounted_volumes()
    drives = [volume for volume in volumes if os.path.isfile(volume / BOOT_OUT)]
    if len(drives) > 1:
        raise ToolError(f"there are several CircuitPython drives: {', '.join(map(str, drives))}. Name one.")
    if drives:
        return drives[0]
    for volume in volumes:
        _refuse_bootloader(volume)
    share = 'In the Files app, choose "Share with Linux" for CIRCUITPY. ' * os.path.isdir(f"/{_CHROMEOS}")
    raise ToolError(
        f"no CircuitPython drive was found. {share}Plug the console in with a cable that carries data, "
        "or name the drive: sleuth install DRIVE"
    )


def circuitpython_version(drive: Path) -> str:
    """The version on a drive. A ToolError if it is not one that the game runs on."""
    return vetted(drive)[0].version


def vetted(drive: Path) -> tuple[CircuitPython, list[str]]:
    """The CircuitPython on a drive, and warnings about it. A ToolError if the game cannot run on it."""
    if not drive.is_dir():
        raise ToolError(f"{drive}: there is no such drive.")
    if not (drive / BOOT_OUT).is_file():
        _refuse_bootloader(drive)
        raise ToolError(
            f"{drive} is not a CircuitPython drive: it has no {BOOT_OUT}. If it is one, plug it in "
            "again. To fill an ordinary folder, use `sleuth build --out`."
        )
    text = (drive / BOOT_OUT).read_bytes().decode(errors="replace")
    board_id = re.search(r"Board ID:(\S+)", text)
    bytecode = re.search(r"mpy version: (\d+)", text)  # from our boot.py, so not before the first install
    python = announced(text, board_id[1] if board_id else "", int(bytecode[1]) if bytecode else None)
    if python is None:
        raise ToolError(
            f"{drive / BOOT_OUT} names no CircuitPython version. Unplug the console and plug it in again."
        )
    return python, vet(python, f"{drive} runs", _UPDATE)


def mounted_volumes(platform: str = sys.platform, root: Path = Path("/")) -> list[Path]:
    if platform == "win32":
        # A: and B: are for floppy disks.
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    if platform == "darwin":
        return sorted((root / "Volumes").iterdir())
    table = root / "proc" / "mounts"
    mounts = [line.split() for line in table.read_bytes().splitlines()] if table.is_file() else []
    volumes = {_unescaped(mount[1]) for mount in mounts if os.fsdecode(mount[2]) in _FAT}
    return sorted({*volumes, *(root / _CHROMEOS).glob("removable/*")})


def _unescaped(mount_point: bytes) -> Path:
    """Linux writes a space in a mount point as \\040."""
    return Path(os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), mount_point)))


def _refuse_bootloader(volume: Path) -> None:
    if os.path.isfile(volume / _BOOTLOADER):
        raise ToolError(
            f"{volume} is a board that is waiting for CircuitPython. Copy the file that `sleuth image` makes "
            "onto it, or else the UF2 from circuitpython.org and then install."
        )
