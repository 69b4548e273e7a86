"""Values by key, kept in nvm so that a power cut loses at most the last change.

Writing into bytes that are still 0xFF needs no erase, so each change is appended as a checksummed patch.
Only a tidy erases. docs/save-format.md gives the layout.
"""

import binascii

from sleuth.saves.patch import MOST_BYTES, apply_patch, make_patch, patched
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

VERSION = 1
KEYS = 32
SECTOR = 4096
_MAGIC = b"SLSV"
# The version's complement follows it, so that a half-written header cannot pass for a newer one.
_HEADER = _MAGIC + bytes((VERSION, VERSION ^ 0xFF))
_BLANK = b"\xff"
_BLANKS_AT_ONCE = 64
_LEAD = 3  # key, then the patch's length
_CHECK = 4
_RECORD_OVERHEAD = _LEAD + 4 + _CHECK
_LONGEST_PATCH = MOST_BYTES + MOST_BYTES // 8
_TIDY_BELOW = 256  # bytes left: a dozen moves, in which a pause nearly always comes


class Journal:
    @seldom
    def __init__(self, nvm: "ByteArray | bytearray | None") -> None:
        self.values: dict[int, bytes] = {}
        self.newer = False  # a later firmware's saves, left untouched until `start_afresh`
        self.behind = False  # some values are only in RAM until the next `tidy`
        self._nvm = nvm if nvm is not None and len(nvm) >= SECTOR else None
        self._end = SECTOR
        if self._nvm is not None:
            self._read(bytes(self._nvm[0:SECTOR]))

    @property
    def kept(self) -> bool:
        """Whether changes reach flash at all."""
        return self._nvm is not None and not self.newer

    @property
    def safe(self) -> bool:
        """Whether RAM could be lost now, and no save with it."""
        return not self.behind and (self.kept or not self.values)

    @property
    def room(self) -> int:
        return SECTOR - self._end

    @property
    def worth_tidying(self) -> bool:
        """Whether tidying would win much room."""
        live = sum([len(value) + len(value) // 32 + _RECORD_OVERHEAD for value in self.values.values()])
        return self.kept and self._end > live + _TIDY_BELOW

    @property
    def untidy(self) -> bool:
        """Whether the next pause should be used to tidy."""
        return self.room < _TIDY_BELOW and self.worth_tidying

    def get(self, key: int) -> bytes:
        return self.values.get(key, b"")

    def put(self, key: int, value: bytes) -> None:
        """Remember a value; an empty one forgets it. Never erases."""
        old = self.get(key)
        if value == old:
            return
        record = record_of(key, old, value)
        self.values[key] = value
        if self._nvm is None or self.newer or self.behind:
            return
        if not self._end:
            record = _HEADER + record
        if len(record) > self.room:
            self.behind = True
        else:
            self._nvm[self._end : self._end + len(record)] = record
            self._end += len(record)

    @seldom
    def tidy(self, piece: int = SECTOR, records: "list[bytes] | None" = None) -> None:
        """Erase the sector and write each value once. A power cut in here can lose them all.

        So the console goes through `care/tidying.py`, which has put the same `records` in a second copy.

        It needs `piece` bytes of heap in one block, and erases once for each piece of the sector. After a
        MemoryError it can be tried again with a smaller piece.
        """
        if self._nvm is None or self.newer:
            return
        buffer = bytearray(piece)
        records = records or self.records()
        self.behind = True  # until the last piece is written
        for start in range(SECTOR - piece, -1, -piece):
            lay_out(buffer, records, start)
            self._nvm[start : start + piece] = buffer
        self._end = sum([len(record) for record in records])
        self.behind = False

    @seldom
    def records(self) -> "list[bytes]":
        """A tidy journal: the header, and each value once."""
        records = [_HEADER] + [record_of(key, b"", self.get(key)) for key in range(KEYS) if self.get(key)]
        if sum([len(record) for record in records]) > SECTOR:
            raise ValueError("saves do not fit in nvm")
        return records

    def start_afresh(self) -> None:
        """Give up a later firmware's saves."""
        self.newer = False
        self.behind = True

    @seldom
    def _read(self, data: bytes) -> None:
        written = len(data.rstrip(_BLANK))
        if not written:
            self._end = 0
        elif data.startswith(_HEADER):
            if not self._skim(data, written):
                self._replay(data, written)
        elif data.startswith(_MAGIC) and data[4] > VERSION and data[4] ^ data[5] == 0xFF:
            self.newer = True

    @seldom
    def _skim(self, data: bytes, written: int) -> bool:
        """Read a journal with no torn record, in half the time. False if it may have one.

        Only each key's last checksum is worked out, since that covers the value that all its records made.
        """
        values = [bytearray() for _ in range(KEYS)]
        lasts = [0] * KEYS
        at = len(_HEADER)
        try:
            while at < written:
                key, end = data[at], at + _LEAD + (data[at + 1] | data[at + 2] << 8)
                values[key] = patched(values[key], data, at + _LEAD, end)
                lasts[key] = at
                at = end + _CHECK
        except (IndexError, ValueError):
            return False
        # A record leaves its own result as it is, so applying it again only checks it.
        self.values = {key: bytes(values[key]) for key in range(KEYS) if lasts[key]}
        if all(self._apply(data, last) for last in lasts if last):
            self._end = at
            return True
        self.values = {}
        return False

    @seldom
    def _replay(self, data: bytes, written: int) -> None:
        """Apply each whole record, stepping over what a power cut tore."""
        at = self._end = len(_HEADER)
        while at < written:
            size = self._apply(data, at) if data[at] < KEYS else 0
            at += size or 1
            if size:
                self._end = at
        if self._end < written:
            # The gap keeps a new record from supplying the bytes that a torn one lacks.
            self._end = min(SECTOR, written + _CHECK)

    @seldom
    def _apply(self, data: bytes, at: int) -> int:
        """Apply the record at `at` and return its size, or 0 if there is none."""
        key, length = data[at], int.from_bytes(data[at + 1 : at + _LEAD], "little")
        end = at + _LEAD + length
        if length > _LONGEST_PATCH:
            return 0
        try:
            value = apply_patch(self.values.get(key, b""), data[at + _LEAD : end])
        except ValueError:
            return 0
        if data[end : end + _CHECK] != _checksum(data[at:end], value):
            return 0
        self.values[key] = value
        return end + _CHECK - at


def record_of(key: int, old: bytes, new: bytes) -> bytes:
    patch = make_patch(old, new)
    record = bytes((key,)) + len(patch).to_bytes(2, "little") + patch
    return record + _checksum(record, new)


@seldom
def lay_out(buffer: bytearray, records: "list[bytes]", start: int) -> None:
    """Fill the buffer with the part from `start` on of a sector that holds just these records."""
    blanks = _BLANK * _BLANKS_AT_ONCE
    for at in range(0, len(buffer), _BLANKS_AT_ONCE):
        buffer[at : at + _BLANKS_AT_ONCE] = blanks
    at = -start
    for record in records:
        low, high = max(at, 0), min(at + len(record), len(buffer))
        if low < high:
            buffer[low:high] = memoryview(record)[low - at : high - at]
        at += len(record)


def _checksum(record: bytes, value: bytes) -> bytes:
    """Covers the resulting value too, so that a patch is never applied to the wrong one."""
    return binascii.crc32(value, binascii.crc32(record)).to_bytes(_CHECK, "little")
