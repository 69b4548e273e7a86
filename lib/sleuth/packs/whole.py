"""What takes a pack's whole file: its checksum, and reading a pack from before packs carried an index."""

import binascii
import struct
import zlib
from array import array

from sleuth.memory import with_spare
from sleuth.packs.label import CHECKED_FROM, DAMAGED, HEADER, HEADER_SIZE, RAW_DEFLATE, PackError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase

_CHUNK = 1024
_KEY = 4
_STORED = b"\x01"  # how DEFLATE starts a last block that is not compressed
_STORED_LEAD = 5


def check(file: "BufferedIOBase") -> None:
    """Raises ValueError."""
    file.seek(0)
    checksum = file.read(CHECKED_FROM)[-4:]
    crc, chunk = 0, memoryview(bytearray(_CHUNK))  # one buffer, or the garbage would fill the heap
    while size := file.readinto(chunk):
        crc = binascii.crc32(chunk[:size], crc)
    if struct.pack("<I", crc) != checksum:
        raise ValueError


class Unindexed:
    """Stands in for `Pack`'s own `_find` and `_entry`. A record here is an entry's two offsets."""

    def __init__(self, path: str, file: "BufferedIOBase") -> None:
        self._path, self._file = path, file
        file.seek(0)
        title_size, count, names_size = struct.unpack(HEADER, file.read(HEADER_SIZE))[8:]
        file.seek(HEADER_SIZE + title_size)
        names = bytes(self._inflate(file.read(names_size)))
        self._offsets = file.tell()
        self._body = self._offsets + _KEY * (count + 1)
        self._body_size = file.seek(0, 2) - self._body
        if names.count(b"\n") != count + 1 or self._body_size < 0:
            raise PackError(DAMAGED, path)
        self.index = 0, 0, 0, 0, b"*" in names
        # Entries p0 to pN that come last are found by number, so that pictures cost no RAM however many.
        end = names.find(b"\np0\n") + 1
        self._numbered = names.count(b"\n", end)
        if not (end and names.endswith(f"\np{self._numbered - 1}\n".encode())):
            end, self._numbered = len(names), 0
        # The other names' checksums take a third of their RAM, and are searched in a fifth of the time.
        self._keys = bytes(array("I", map(binascii.crc32, names[:end].split(b"\n")[1:-1])))

    def find(self, name: bytes) -> bytes:
        if name.startswith(b"p") and name[1:].isdigit() and int(name[1:]) < self._numbered:
            at = len(self._keys) + _KEY * int(name[1:])
        else:
            key = struct.pack("I", binascii.crc32(name))
            at = self._keys.find(key)
            while at > 0 and at % _KEY:
                at = self._keys.find(key, at + 1)
        self._file.seek(self._offsets + at)
        return self._file.read(2 * _KEY) if at >= 0 else b""

    def entry(self, record: bytes) -> bytes:
        start, end = struct.unpack("<II", record) if record else (1, 0)
        if not start <= end <= self._body_size:
            raise PackError(DAMAGED, self._path)
        self._file.seek(self._body + start)
        data = self._file.read(end - start)
        # Inflating takes a millisecond to start, so what is stored as it is skips that.
        if data.startswith(_STORED) and int.from_bytes(data[1:3], "little") == end - start - _STORED_LEAD:
            return data[_STORED_LEAD:]
        return self._inflate(data)

    def _inflate(self, data: bytes) -> bytes:
        try:
            inflated: bytes = with_spare(zlib.decompress, data, RAW_DEFLATE)
            return inflated
        except MemoryError:
            raise
        except Exception:  # ValueError on the board, zlib.error on a desktop
            raise PackError(DAMAGED, self._path) from None
