"""One erase block of flash inside a file, which can be rewritten with no other block at risk.

Closing a written file rewrites its directory entry, and so erases a block that the drive cannot do without.
This file never changes its size or place, so the entry has nothing to learn: the handle is marked as closed
in memory instead. Where a handle keeps that mark, and its place on the drive, is found by trial each time.
"""

import struct

import memorymap
import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

PATH = "/lib/sleuth/spare.bin"
BLOCK = 4096
_SECTOR = 512
_SECTORS = BLOCK // _SECTOR
_FIRST_SECTOR = 1  # CircuitPython makes up a partition table as sector 0, so flash starts with the next
_WORDS = 24  # of a handle, which is FatFs's FIL
_HEAD_WORDS = 4  # its pointer to the drive is among these


class SpareFile:
    def __init__(self) -> None:
        self._drive = storage.getmount("/")
        self._start = self._mark = -1
        try:
            with self._open("rb") as file:
                start = _whole_block(file)
                opened = _words(file)
            closed = _words(file)
        except (OSError, ValueError):
            return
        changed = [at for at in range(_HEAD_WORDS) if opened[at] != closed[at]]
        if len(changed) == 1 and not closed[changed[0]]:
            self._start, self._mark = start, 4 * changed[0]

    @property
    def usable(self) -> bool:
        return self._start >= 0

    @property
    def taken(self) -> bool:
        """Whether a computer has the drive, so that nothing can be written."""
        try:
            self._open_to_write().close()
        except (OSError, RuntimeError):
            return True
        return False

    def __getitem__(self, span: slice) -> bytes:
        with self._open("rb") as file:
            file.seek(self._start + span.start)
            return file.read(span.stop - span.start)

    def write(self, fill: "Callable[[bytearray, int], None]") -> bool:
        """`fill` gives the sector that starts so far into the block. True once all has been read back."""
        sector, closed = bytearray(_SECTOR), bytearray(4)
        try:
            file = self._open_to_write()
        except (OSError, RuntimeError):
            return False
        memory = _memory(file)
        try:
            file.seek(self._start)
            for at in range(0, BLOCK, _SECTOR):
                fill(sector, at)
                file.write(sector)
        finally:
            memory[self._mark : self._mark + 4] = closed
        with self._open("rb") as file:  # any read makes CircuitPython write out the block that it holds
            file.seek(self._start)
            for at in range(0, BLOCK, _SECTOR):
                fill(sector, at)
                if sector != file.read(_SECTOR):
                    return False
        return True

    def _open(self, mode: str) -> "BinaryIO":
        return self._drive.open(PATH, mode)  # type: ignore[func-returns-value, return-value]

    def _open_to_write(self) -> "BinaryIO":
        """Only opening needs the right to write, so the drive is at once a computer's to have again."""
        if not self._drive.readonly:  # a maker's boot.py has seen to it
            return self._open("r+b")
        storage.remount("/", False)
        try:
            return self._open("r+b")
        finally:
            storage.remount("/", True)


def _whole_block(file: "BinaryIO") -> int:
    """Where in the file the first erase block starts that holds nothing else, or -1."""
    size = file.seek(0, 2)
    if size < BLOCK:
        return -1
    one, other = _words_at(file, _SECTOR + 3), _words_at(file, size - 3)
    places = [at for at in range(_WORDS - 3) if one[at] == _SECTOR + 3 and other[at] == size - 3]
    if len(places) != 1:
        return -1
    # After the position, which is two words long where there is exFAT, come the cluster and the sector.
    word = places[0] + (2 if one[places[0] + 1] else 3)
    run = last = 0
    for at in range(0, size - _SECTOR + 1, _SECTOR):
        sector = _words_at(file, at + 1)[word] - _FIRST_SECTOR
        run = 1 if sector % _SECTORS == 0 else run + 1 if run and sector == last + 1 else 0
        last = sector
        if run == _SECTORS:
            return at + _SECTOR - BLOCK
    return -1


def _words_at(file: "BinaryIO", position: int) -> "tuple[int, ...]":
    file.seek(position)
    return _words(file)


def _words(file: "BinaryIO") -> "tuple[int, ...]":
    return struct.unpack("<24I", _memory(file)[0 : 4 * _WORDS])


def _memory(file: "BinaryIO") -> memorymap.AddressRange:
    return memorymap.AddressRange(start=id(file), length=4 * _WORDS)
