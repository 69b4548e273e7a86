"""A CIRCUITPY drive as bytes, laid out as CircuitPython itself would format it."""

import zlib

from folder2uf2 import EXTRA_FILES, SECTOR, FatBuilder, Geometry, Node

from sleuth_tools.drive import Files
from sleuth_tools.drive.boards import BOARDS, DRIVE_START, Board
from sleuth_tools.packs.limits import KB

_MADE = 1_767_268_800  # one date for every file, so that the same files give the same drive
_SPARE_BYTES = 2 * KB  # CircuitPython adds boot_out.txt


class Full(Exception):
    """The files do not fit."""


def drive_bytes(files: Files, board: Board) -> bytes:
    """The used part of the drive. Whatever the flash holds beyond it counts as free room."""
    geometry = _geometry(board)
    serial = zlib.crc32(b"".join(files[name] for name in sorted(files)))
    builder = FatBuilder(geometry, volume_id=serial, build_ts=_MADE)
    try:
        builder.layout(_tree(dict(EXTRA_FILES) | files))
    except ValueError as error:
        raise Full from error
    if builder.used_bytes() + _SPARE_BYTES > len(builder.image):
        raise Full
    return bytes(builder.image[: builder.used_bytes()])


def too_big(files: Files, board: Board) -> str:
    """Why these files do not fit this board, and which they do fit. Empty if they fit."""
    if _fit(files, board):
        return ""
    geometry = _geometry(board)
    cluster = geometry.cluster_bytes
    needed = sum(-(-len(data) // cluster) * cluster for data in files.values())
    others = " or ".join(f"a {other.name}" for other in BOARDS.values() if _fit(files, other))
    return (
        f"this fits no {board.name}. The files take {needed // KB:,} KB besides their folders, and its drive "
        f"holds {geometry.cluster_count * cluster // KB:,} KB. "
        f"Leave some cases out{f', or use {others}' if others else ''}."
    )


def _fit(files: Files, board: Board) -> bool:
    try:
        drive_bytes(files, board)
    except Full:
        return False
    return True


def _geometry(board: Board) -> Geometry:
    return Geometry((board.flash_bytes - DRIVE_START) // SECTOR)


def _tree(files: Files) -> Node:
    folders = {"": Node("", is_dir=True, ts=_MADE)}

    def add(path: str, data: bytes | None) -> Node:
        parent, _, name = path.rpartition("/")
        if parent not in folders:
            folders[parent] = add(parent, None)
        node = Node(name, is_dir=data is None, data=data, ts=_MADE)
        folders[parent].children.append(node)
        return node

    for path in sorted(files):
        add(path, files[path])
    return folders[""]
