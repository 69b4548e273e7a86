"""Reads CircuitPython's UF2, and writes one that holds the drive as well."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

import folder2uf2

from sleuth_tools.drive.boards import (
    DRIVE_START,
    FLASH_ADDRESS,
    NEWEST_TRIED,
    NVM_START,
    CircuitPython,
    announced,
)
from sleuth_tools.errors import ToolError

Blocks = list[tuple[int, bytes]]  # each with its address

_MAGIC = b"UF2\n"
_BLOCK_BYTES = 512
_COUNT = slice(24, 28)  # of all the file's blocks, in the header of each
_MOST_BYTES = 64 << 20  # twice what the largest flash takes
_WHERE = "Download CircuitPython for your board from https://circuitpython.org/downloads"


@dataclass(frozen=True)
class Firmware:
    python: CircuitPython
    code: bytes  # from the start of the flash
    family: int


def read_blocks(path: Path) -> tuple[Blocks, int]:
    """A whole UF2's blocks, and the family of chips that it is for."""
    if not path.is_file():
        raise ToolError(f"{path}: there is no such UF2 file. {_WHERE}")
    with path.open("rb") as file:
        head = file.read(_BLOCK_BYTES)
    size = path.stat().st_size
    if not head.startswith(_MAGIC) or size > _MOST_BYTES:
        raise ToolError(f"{path} is not a UF2 file. {_WHERE}")
    if size < _BLOCK_BYTES * max(1, int.from_bytes(head[_COUNT], "little")):
        raise ToolError(f"{path} is cut short, after {size:,} bytes. Download it again.")
    try:
        blocks, family = folder2uf2.read_uf2(path)
    except ValueError as error:
        raise ToolError(f"{path} is damaged. Download it again. ({error})") from error
    return blocks, family or 0


def read_firmware(path: Path) -> Firmware:
    """An earlier image will do too: its drive is left behind."""
    blocks, family = read_blocks(path)
    everything = b"".join(data for _, data in blocks)
    text = everything.decode("latin-1")
    board_id = re.search(r"BOARD=(\w+)\0", text)
    python = announced(
        text[max(0, text.find("Adafruit CircuitPython ")) :], board_id[1] if board_id else "", _bytecode(text)
    )
    if python is None:
        raise ToolError(f"{path} is a UF2, but not of CircuitPython. {_WHERE}")
    code = [block for block in blocks if block[0] < FLASH_ADDRESS + NVM_START]
    in_order = [FLASH_ADDRESS + number * folder2uf2.UF2_PAYLOAD for number in range(len(code))]
    if python.board and (not code or [address for address, _ in code] != in_order):
        raise ToolError(f"{path} is damaged: its blocks are out of place. Download it again.")
    if python.board and any(NVM_START <= address - FLASH_ADDRESS < DRIVE_START for address, _ in blocks):
        raise ToolError(
            f"{path} reaches into the flash where a console keeps its saves, so its drive lies elsewhere. "
            f"Use CircuitPython {NEWEST_TRIED}, or give up the saves: copy this file on by itself, "
            "then run `sleuth install`."
        )
    return Firmware(python, b"".join(data for _, data in code), family)


def is_image(path: Path) -> bool:
    """Whether `write_image` made this file, or there is nothing in it to lose."""
    if not path.is_file() or path.stat().st_size > _MOST_BYTES:
        return False
    data = path.read_bytes()
    return not data or (data.startswith(_MAGIC) and b"Pocket Sleuth" in data)


def write_image(path: Path, firmware: Firmware, drive: bytes) -> None:
    """No block falls in nvm, so the saves stay.

    Both parts are filled up to whole sectors: the RP2040's boot ROM mis-writes a part of one that is not the
    file's last (erratum E14).
    """
    parts = ((firmware.code, FLASH_ADDRESS), (drive, FLASH_ADDRESS + DRIVE_START))
    blocks = [block for part in parts for block in folder2uf2.image_blocks(*part)]
    folder2uf2.write_uf2_blocks(path, blocks, firmware.family)


def _bytecode(text: str) -> int | None:
    """Finds `sys.implementation._mpy` in the firmware: two fields after the version's tuple."""
    version = re.search(r"Adafruit CircuitPython (\d{1,3})\.(\d{1,3})\.(\d{1,3})", text)
    if version is None:
        return None
    code = text.encode("latin-1")
    # A tuple is its type, its length and its items. A small integer n is stored as 2n + 1.
    length_at = code.find(struct.pack("<4I", 4, *(2 * int(number) + 1 for number in version.groups())))
    field_at = code.find(struct.pack("<I", FLASH_ADDRESS + length_at - 4))
    stored = int.from_bytes(code[field_at + 8 : field_at + 12], "little")
    return stored >> 1 & 0xFF if min(length_at, field_at) >= 0 and stored & 1 else None
