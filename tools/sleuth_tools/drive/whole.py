"""A whole drive, and the one UF2 that holds it with CircuitPython."""

from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.drive import MANIFEST, SPARE, Files
from sleuth_tools.drive.boards import ERASE_BYTES, Board
from sleuth_tools.drive.fat import drive_bytes, too_big
from sleuth_tools.drive.manifest import manifest_of
from sleuth_tools.drive.notices import circuitpython_notices, notices_for
from sleuth_tools.drive.plan import BOOT_PY
from sleuth_tools.drive.settings import SETTINGS
from sleuth_tools.drive.uf2 import Firmware, write_image
from sleuth_tools.errors import ToolError

# The console needs one whole erase block of it. Four make that likely on a drive that is full of gaps too.
_SPARE_BYTES = 4 * ERASE_BYTES
_IMAGE_SPARE_BYTES = 2 * ERASE_BYTES  # an image has no gaps, so two make it certain


def for_a_board(files: Files) -> Files:
    """The firmware and packs, with what only a real board needs beside them."""
    boot = (paths.CODE_PY.parent / "lib" / BOOT_PY).read_bytes()
    return files | notices_for(files) | {BOOT_PY: boot, SPARE: b"\xff" * _SPARE_BYTES}


def for_an_image(files: Files, settings: bytes, board: Board) -> Files:
    """All that is on an image's drive, given what is `for_a_board`. A full one has a shorter spare file."""
    # The list lets a later install know the build's files. It leaves the other two alone.
    whole = files | {MANIFEST: manifest_of(files), SETTINGS: settings, **circuitpython_notices()}
    if len(files.get(SPARE, b"")) > _IMAGE_SPARE_BYTES and too_big(whole, board):
        return for_an_image(files | {SPARE: files[SPARE][:_IMAGE_SPARE_BYTES]}, settings, board)
    return whole


def make_image(out: Path, firmware: Firmware, board: Board, files: Files, settings: bytes) -> Files:
    """Returns all that is on the image's drive."""
    files = for_an_image(files, settings, board)
    if reason := too_big(files, board):
        raise ToolError(f"nothing was written: {reason}")
    out.parent.mkdir(parents=True, exist_ok=True)
    write_image(out, firmware, drive_bytes(files, board))
    return files
