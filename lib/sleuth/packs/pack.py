"""An open pack: its entries stay in flash until they are asked for."""

import binascii
import json
import struct
import zlib

from sleuth import late
from sleuth.memory import with_spare
from sleuth.packs.label import CHECK_BITS as CHECK_BITS
from sleuth.packs.label import DAMAGED, Label, PackError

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
RECORD = "<IHH"  # where an entry starts in the file, its bytes, and its check
_RECORD_SIZE = 8
_KEY = 4
_STORED = 1  # how DEFLATE starts a last block that is not compressed
_STORED_LEAD = 5
LOGIC = "logic"
PIECES = "*"  # after an entry's name: the same entry, with its long parts stored apart


class Pack:
    """Entries by name. Raises PackError, and nothing else, for any file that is not a whole pack."""

    def __init__(
        self,
        path: str,
        file: "BufferedIOBase | None" = None,
        checked: bool = True,
        piecemeal: bool = False,
        language: str = "",
    ) -> None:
        """Not `checked`, it skips the whole file's checksum: damage then shows when its entry is read.

        With `piecemeal`, `load` spares the heap: a long story comes as page numbers, for a `Reader`, and a
        large logic with the names of its programs' entries, and under "read" what reads them.
        A pack that lacks `language` speaks its own, and its attribute of that name says which.
        """
        try:
            self._file = file = file or open(path, "rb")  # noqa: SIM115 - stays open until close()
        except OSError:
            raise PackError(DAMAGED, path) from None
        try:
            self.label = label = Label(path, file, language)
            self.language = label.language
            self._body = 0  # where the entries start, in a pack with no index of its own
            if checked or not label.index:
                whole = late.borrow(late.WHOLE_PACK)
                whole.check(path, file)
            if label.index:
                at, size, check, self._numbered, pieces = label.index
                file.seek(at)
                self._keys = self._checked(size, check)
                self._records = at + size
            else:
                self._keys, self._records, self._body, self._numbered, pieces = whole.index(
                    path, file, self._inflate
                )
            self._piecemeal = piecemeal and pieces
        except (PackError, ValueError, TypeError, OverflowError, OSError) as error:
            file.close()
            raise (error if isinstance(error, PackError) else PackError(DAMAGED, path)) from None

    def close(self) -> None:
        self._file.close()

    def has(self, name: str) -> bool:
        return self._find(name.encode()) >= 0

    def read(self, name: str) -> bytes:
        """An entry, inflated."""
        return self._entry(self._find(name.encode()))

    def load(self, name: str) -> "Any":  # noqa: ANN401 - each caller knows its entry's shape
        """An entry that holds JSON."""
        apart = self._find(name.encode() + b"*") if self._piecemeal else -1
        try:
            value = json.loads(self.read(name) if apart < 0 else self._entry(apart))
        except (ValueError, RuntimeError):  # RuntimeError: nested too deep
            raise PackError(DAMAGED, self.label.path) from None
        if apart >= 0 and name == LOGIC:
            value["read"] = self.read
        return value

    def _find(self, name: bytes) -> int:
        """An entry's number, or -1. A name comes as bytes, since each new string costs a search of them all.

        Entries p0 to pN are found by number, so that pictures cost no RAM however many there are.
        """
        keys = self._keys
        if b"p0" <= name < b"p:" and name[1:].isdigit() and (at := int(name[1:])) < self._numbered:
            return len(keys) // _KEY + at
        key = struct.pack("<I", binascii.crc32(name))
        at = keys.find(key)
        while at > 0 and at % _KEY:
            at = keys.find(key, at + 1)
        return at // _KEY

    def _entry(self, at: int) -> bytes:
        file, body = self._file, self._body
        file.seek(self._records + (_KEY if body else _RECORD_SIZE) * at)
        record = file.read(_RECORD_SIZE)
        if at < 0 or len(record) < _RECORD_SIZE:
            raise PackError(DAMAGED, self.label.path)
        start, size, check = struct.unpack(RECORD, record)
        file.seek(body + start)
        # Without an index there are only offsets: the next is where this entry ends.
        data = file.read(size - start & CHECK_BITS) if body else self._checked(size, check)
        # Inflating takes a millisecond to start, so what is stored as it is skips that.
        return data[_STORED_LEAD:] if data and data[0] == _STORED else self._inflate(data)

    def _checked(self, size: int, check: int) -> bytes:
        data = self._file.read(size)
        if binascii.crc32(data) & CHECK_BITS != check:
            raise PackError(DAMAGED, self.label.path)
        return data

    def _inflate(self, data: bytes) -> bytes:
        try:
            inflated: bytes = with_spare(zlib.decompress, data, RAW_DEFLATE)
            return inflated
        except MemoryError:
            raise
        except Exception:  # ValueError on the board, zlib.error on a desktop
            raise PackError(DAMAGED, self.label.path) from None
