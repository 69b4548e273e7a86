"""An open pack: its entries stay in flash until they are asked for."""

import binascii
import json
import struct
import zlib
from array import array

from sleuth.memory import with_spare
from sleuth.packs.label import CHECKED_FROM, DAMAGED, HEADER, HEADER_SIZE, Label, PackError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase
    from typing import Any, Protocol

    class Pictures(Protocol):
        """Whatever the stage can read pictures from."""

        label: Label

        def read(self, name: str) -> bytes: ...

    class Source(Pictures, Protocol):
        """Whatever has entries as a pack has: a pack, or a case made on the device."""

        def has(self, name: str) -> bool: ...
        def load(self, name: str) -> Any: ...  # noqa: ANN401
        def close(self) -> None: ...


RAW_DEFLATE = -15
_CHUNK = 1024
_KEY = 4
_STORED = b"\x01"  # how DEFLATE starts a last block that is not compressed
_STORED_LEAD = 5
LOGIC = "logic"
PIECES = "*"  # after an entry's name: the same entry, with its long parts stored apart


class Pack:
    """Entries by name. Raises PackError, and nothing else, for any file that is not a whole pack."""

    def __init__(
        self, path: str, file: "BufferedIOBase | None" = None, checked: bool = True, piecemeal: bool = False
    ) -> None:
        """Not `checked`, it skips the checksum: damage then shows only in an entry that will not inflate.

        With `piecemeal`, `load` spares the heap: a long story comes as page numbers, for a `Reader`, and a
        large logic with the names of its programs' entries, and under "read" what reads them.
        """
        self._piecemeal = piecemeal
        try:
            self._file = file or open(path, "rb")  # noqa: SIM115 - stays open until close()
        except OSError:
            raise PackError(DAMAGED, path) from None
        try:
            self.label = Label(path, self._file)
            self._read_index(checked)
        except PackError:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def has(self, name: str) -> bool:
        return self._find(name) >= 0

    def read(self, name: str) -> bytes:
        """An entry, inflated."""
        at = self._find(name)
        if at < 0:
            raise PackError(DAMAGED, self.label.path)
        self._file.seek(self._offsets + _KEY * at)
        start, end = struct.unpack("<II", self._file.read(2 * _KEY))
        if not start <= end <= self._body_size:
            raise PackError(DAMAGED, self.label.path)
        self._file.seek(self._body + start)
        data = self._file.read(end - start)
        # Inflating takes a millisecond to start, so what is stored as it is skips that.
        if data.startswith(_STORED) and int.from_bytes(data[1:3], "little") == end - start - _STORED_LEAD:
            return data[_STORED_LEAD:]
        return self._inflate(data)

    def load(self, name: str) -> "Any":  # noqa: ANN401 - each caller knows its entry's shape
        """An entry that holds JSON."""
        apart = self._has_pieces and self._piecemeal and self.has(name + PIECES)
        try:
            value = json.loads(self.read(name + PIECES if apart else name))
        except (ValueError, RuntimeError):  # RuntimeError: nested too deep
            raise PackError(DAMAGED, self.label.path) from None
        if apart and name == LOGIC:
            value["read"] = self.read
        return value

    def _find(self, name: str) -> int:
        """An entry's number, or -1."""
        letters = name.encode()
        if letters.startswith(b"p") and letters[1:].isdigit() and int(letters[1:]) < self._numbered:
            return len(self._keys) // _KEY + int(letters[1:])
        key = struct.pack("I", binascii.crc32(letters))
        at = self._keys.find(key)
        while at > 0 and at % _KEY:
            at = self._keys.find(key, at + 1)
        return at // _KEY

    def _read_index(self, checked: bool) -> None:
        file = self._file
        file.seek(0)
        fields = struct.unpack(HEADER, file.read(HEADER_SIZE))
        if checked and fields[2] != self._checksum():
            raise PackError(DAMAGED, self.label.path)
        title_size, count, names_size = fields[8:]
        file.seek(HEADER_SIZE + title_size)
        names = bytes(self._inflate(file.read(names_size)))
        self._offsets = file.tell()
        self._body = self._offsets + _KEY * (count + 1)
        self._body_size = file.seek(0, 2) - self._body
        if names.count(b"\n") != count + 1 or self._body_size < 0:
            raise PackError(DAMAGED, self.label.path)
        self._has_pieces = PIECES.encode() in names
        # Entries p0 to pN that come last are found by number, so that pictures cost no RAM however many.
        end = names.find(b"\np0\n") + 1
        self._numbered = names.count(b"\n", end)
        if not (end and names.endswith(f"\np{self._numbered - 1}\n".encode())):
            end, self._numbered = len(names), 0
        # The other names' checksums take a third of their RAM, and are searched in a fifth of the time.
        self._keys = bytes(array("I", map(binascii.crc32, names[:end].split(b"\n")[1:-1])))

    def _checksum(self) -> bytes:
        self._file.seek(CHECKED_FROM)
        crc, chunk = 0, memoryview(bytearray(_CHUNK))  # one buffer, or the garbage would fill the heap
        while size := self._file.readinto(chunk):
            crc = binascii.crc32(chunk[:size], crc)
        return struct.pack("<I", crc)

    def _inflate(self, data: bytes) -> bytes:
        try:
            inflated: bytes = with_spare(zlib.decompress, data, RAW_DEFLATE)
            return inflated
        except MemoryError:
            raise
        except Exception:  # ValueError on the board, zlib.error on a desktop
            raise PackError(DAMAGED, self.label.path) from None
