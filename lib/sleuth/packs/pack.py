"""An open pack: its entries stay in flash until they are asked for."""

import binascii
import json
import struct
import zlib

from sleuth import late
from sleuth.memory import with_spare
from sleuth.packs.label import CHECK_BITS, DAMAGED, RAW_DEFLATE, Label, PackError
from sleuth.shedding import seldom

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


# Where an entry starts in the file (times 256, plus a byte of parity), its bytes (negative if deflated),
# and its check. A named entry's record follows its key.
RECORD = "<IhH"
RECORD_SIZE = 8
KEY_SIZE = 4
KEYED_SIZE = 12
CHECK_SEED = 1  # or a record of zeros would pass for an empty entry
LOGIC = "logic"
PIECES = "*"  # after an entry's name: the same entry, with its long parts stored apart


class Pack:
    """Entries by name. Raises PackError, and nothing else, for any file that is not a whole pack."""

    @seldom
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
            self.label = label = Label(path, file, language)
            self.language = label.language
            index = label.index
            if checked or not index:
                whole = late.borrow(late.WHOLE_PACK)
                whole.check(file)
                if not index:
                    old = whole.Unindexed(path, file)
                    self._find, self._entry, index = old.find, old.entry, old.index  # type: ignore[method-assign]
            self._records, self._spread, reach, self._numbered, pieces = index
            self._near = bytearray(KEYED_SIZE * reach)  # kept, as a piece this large is slow to find
            self._piecemeal = piecemeal and pieces
        except Exception as error:
            if file:
                file.close()
            if isinstance(error, (PackError, MemoryError, ImportError)):
                raise
            raise PackError(DAMAGED, path) from None

    def close(self) -> None:
        self._file.close()

    def has(self, name: str) -> bool:
        return bool(self._find(name.encode()))

    def read(self, name: str) -> bytes:
        """An entry, inflated."""
        return self._entry(self._find(name.encode()))

    def load(self, name: str) -> "Any":  # noqa: ANN401 - each caller knows its entry's shape
        """An entry that holds JSON."""
        apart = self._piecemeal and self._find(name.encode() + b"*")
        try:
            value = json.loads(self._entry(apart) if apart else self.read(name))
        except (ValueError, RuntimeError):  # RuntimeError: nested too deep
            raise PackError(DAMAGED, self.label.path) from None
        if apart and name == LOGIC:
            value["read"] = self.read
        return value

    def _find(self, name: bytes) -> "bytes | bytearray":
        """An entry's record, or nothing. A name comes as bytes: each new string costs a search of them all.

        The index stays in flash. It is sorted by key, so a key's first bytes tell nearly where it lies.
        """
        file = self._file
        if b"p0" <= name < b"p:" and name[1:].isdigit() and (at := int(name[1:])) < self._numbered:
            file.seek(self._records - RECORD_SIZE * (at + 1))
            return file.read(RECORD_SIZE)
        key = binascii.crc32(name).to_bytes(KEY_SIZE, "little")
        file.seek(self._records + KEYED_SIZE * ((key[0] << 8 | key[1]) * self._spread >> 16))
        near = self._near
        file.readinto(near)
        at = near.find(key)
        if not at % KEYED_SIZE:  # the writer sees to it that no key is first found astride two fields
            return near[at + KEY_SIZE : at + KEYED_SIZE]
        if sum(near) - len(near) // KEYED_SIZE & 255:  # each record adds up to 1
            raise PackError(DAMAGED, self.label.path)
        return b""

    def _entry(self, record: "bytes | bytearray") -> bytes:
        try:
            start, size, check = struct.unpack(RECORD, record)
            self._file.seek(start >> 8)
            try:
                data = self._file.read(abs(size))
            except MemoryError:  # not straight through `with_spare`, which would slow every picture
                data = bytes(with_spare(self._file.read, abs(size)))
            if binascii.crc32(data, CHECK_SEED) & CHECK_BITS == check:
                return with_spare(zlib.decompress, data, RAW_DEFLATE) if size < 0 else data
        except MemoryError:
            raise
        except Exception:  # zlib and struct raise ValueError on the board, and their own errors on a desktop
            pass
        raise PackError(DAMAGED, self.label.path)
