"""The boards that the game runs on, how their flash is laid out, and which CircuitPython will do."""

import re
from dataclasses import dataclass

from sleuth_tools.drive.mpy import BYTECODE
from sleuth_tools.errors import ToolError

_MB = 1 << 20
FLASH_ADDRESS = 0x1000_0000
ERASE_BYTES = 4096
# From the start of the flash, and the same on all three boards: CircuitPython, then nvm, then the drive.
DRIVE_START = _MB
NVM_START = DRIVE_START - ERASE_BYTES

OLDEST = (9, 2)
NEEDED = f"{OLDEST[0]}.{OLDEST[1]} or later"
NEWEST_TRIED = 10
_PICO_W = "raspberry_pi_pico_w"
_BANNER = re.compile(r"CircuitPython ((\d+)\.(\d+)\S*)(?: on [\d-]+; ([ -~]+?) with )?")


@dataclass(frozen=True)
class Board:
    id: str
    name: str
    flash_bytes: int
    boot_drive: str
    boot_button: str = "BOOTSEL"
    has_screen: bool = False


PICO = Board("raspberry_pi_pico", "Pico", 2 * _MB, "RPI-RP2")
BOARDS = {
    board.id: board
    for board in (
        PICO,
        Board("raspberry_pi_pico2", "Pico 2", 4 * _MB, "RP2350"),
        Board("adafruit_macropad_rp2040", "MacroPad", 8 * _MB, "RPI-RP2", "the knob down", has_screen=True),
    )
}


@dataclass(frozen=True)
class CircuitPython:
    """What a drive or a UF2 says of the CircuitPython in it. What it does not say is empty."""

    version: str
    release: tuple[int, int]
    board_id: str
    board_name: str
    bytecode: int | None  # the version of the .mpy files that it loads

    @property
    def board(self) -> Board | None:
        return BOARDS.get(self.board_id)


def announced(text: str, board_id: str, bytecode: int | None) -> CircuitPython | None:
    """From the line with which CircuitPython introduces itself."""
    found = _BANNER.search(text)
    if found is None:
        return None
    return CircuitPython(found[1], (int(found[2]), int(found[3])), board_id, found[4] or board_id, bytecode)


def vet(python: CircuitPython, subject: str, way_on: str) -> list[str]:
    """Warnings about what is untried, or a ToolError if the game cannot run.

    `subject` begins a sentence, as in "E: runs". `way_on` says what to do with another UF2.
    """
    page = f"https://circuitpython.org/board/{python.board_id or PICO.id}/"
    get_another = f"Download CircuitPython {NEWEST_TRIED} from {page} and {way_on}"
    if python.board_id == _PICO_W:
        raise ToolError(
            f"{subject} CircuitPython for the Pico W. Its Wi-Fi leaves 126 KB of memory where a plain Pico "
            "has 170, and the game would run out. Use a Pico or a Pico 2, without the W."
        )
    if python.release < OLDEST:
        raise ToolError(
            f"{subject} CircuitPython {python.version}, and the game needs {NEEDED}. {get_another}"
        )
    if python.bytecode not in (None, BYTECODE):
        raise ToolError(
            f"{subject} CircuitPython {python.version}, which loads .mpy files of version {python.bytecode}. "
            f"The game's are of version {BYTECODE}. {get_another}"
        )
    warnings = []
    if python.version.startswith("9.2.0"):
        warnings.append(
            f"CircuitPython {python.version} does not notice a button that is held from the start, so the "
            "self-test will not open. 9.2.1 and later do."
        )
    if python.release[0] > NEWEST_TRIED:
        loads = "loads" if python.bytecode else "will have to load"
        warnings.append(
            f"CircuitPython {python.version} is newer than any that the game was tried on. It {loads} .mpy "
            f"files of version {BYTECODE}. If the game does not start, go back to {NEWEST_TRIED}."
        )
    if python.board_id and not python.board:
        warnings.append(
            f"the game is made for the {board_names()}, and is untried on the {python.board_name}."
        )
    return warnings


def board_names() -> str:
    *first, last = (board.name for board in BOARDS.values())
    return f"{', '.join(first)} and {last}"
