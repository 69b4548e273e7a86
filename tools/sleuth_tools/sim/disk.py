"""The drive as flash, as far as the second copy of the saves goes: `storage`, and a file's handle in RAM."""

import errno
import struct
from collections.abc import Callable, Iterable
from typing import Self

from sleuth_tools.sim.flash import BLANK, SIZE

SECTOR = 512
_SECTORS = SIZE // SECTOR
_DIRECTORY = 0  # the sector with the file's entry
_DRIVE_POINTER = 0x20001000
_HANDLE = "<2IH14xI28xQII24x"  # type, drive, id, size; then the position, cluster and sector


class Disk:
    """Holds one file, in these sectors of the flash. With none there is no file, as on a desktop."""

    def __init__(self, sectors: Iterable[int] = ()) -> None:
        self.sectors = list(sectors)
        self.blocks = {sector // _SECTORS: BLANK for sector in self.sectors}
        self.erased: list[int] = []
        self.held: dict[int, bytes] = {}  # written sectors wait in RAM for the next read
        self.readonly = True
        self.computer = False  # one has the drive
        self.handles: dict[int, Handle] = {}
        self.on_write: Callable[[int, bytes], None] = lambda block, data: None  # before it is erased

    def remount(self, readonly: bool) -> None:
        if self.computer:
            raise RuntimeError("Cannot remount '/' when visible via USB.")
        self.readonly = readonly

    def open(self, path: str, mode: str) -> "Handle":
        if not self.sectors or ("+" in mode and self.readonly):
            raise OSError(errno.EROFS if self.sectors else errno.ENOENT, path)
        handle = Handle(self)
        self.handles[id(handle)] = handle
        return handle

    def end_program(self) -> None:
        """CircuitPython closes every file that is still open."""
        while self.handles:
            self.handles.popitem()[1].close()

    def read_sector(self, sector: int) -> bytes:
        at = sector % _SECTORS * SECTOR
        return self.blocks[sector // _SECTORS][at : at + SECTOR]

    def flush(self) -> None:
        """Each erase block with a written sector in it is erased and written again, whole."""
        sectors, self.held = self.held, {}
        for block in sorted({sector // _SECTORS for sector in sectors}):
            own = range(block * _SECTORS, (block + 1) * _SECTORS)
            self.blocks.setdefault(block, BLANK)
            data = b"".join(sectors.get(sector) or self.read_sector(sector) for sector in own)
            self.on_write(block, data)
            self.erased.append(block)
            self.blocks[block] = data


class Handle:
    """Indexing it gives its bytes in RAM, as `memorymap` does."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._size = len(disk.sectors) * SECTOR
        self._drive = _DRIVE_POINTER
        self._at = 0
        self._written = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getitem__(self, span: slice) -> bytearray:
        sector = self._disk.sectors[max(0, self._at - 1) // SECTOR] + 1
        return bytearray(
            struct.pack(_HANDLE, 1, self._drive, 1, self._size, self._at, sector + 9, sector)[span]
        )

    def __setitem__(self, span: slice, data: bytes) -> None:
        if span != slice(4, 8):
            raise SystemError("that would corrupt the board's heap")
        self._drive = int.from_bytes(data, "little")

    def seek(self, at: int, whence: int = 0) -> int:
        self._at = min(at + (self._size if whence else 0), self._size)
        return self._at

    def read(self, count: int) -> bytes:
        self._disk.flush()
        self._at += count
        return b"".join(map(self._disk.read_sector, self._disk.sectors))[self._at - count : self._at]

    def write(self, data: bytes) -> None:
        """One whole sector."""
        self._disk.held[self._disk.sectors[self._at // SECTOR]] = bytes(data)
        self._at += SECTOR
        self._written = True

    def close(self) -> None:
        if self._drive and self._written:
            self._disk.held[_DIRECTORY] = bytes(SECTOR)
            self._disk.flush()
        self._drive = 0
