"""A tidy that a power cut cannot hurt: write a second copy, rewrite nvm, wipe the copy.

So a copy is found only after a cut, and nvm is never erased while an older copy could be found. In a game
the heap may have no large block, so all goes in pieces. docs/save-format.md gives the layout.
"""

import binascii
import struct

from sleuth.device.spare_file import SpareFile
from sleuth.saves.journal import KEYS, SECTOR, VERSION, Journal, lay_out, record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nvm import ByteArray

    from sleuth.device.device import Device

    Nvm = ByteArray | bytearray

_MAGIC = b"SLS2" + bytes((VERSION,))
# The copy's last bytes: the length and CRC-32 of the journal in it, and of the one that it replaces.
_SEAL = "<5sHIHI"
_SEAL_BYTES = 17
_SEAL_AT = SECTOR - _SEAL_BYTES - 4  # it has a CRC-32 of its own
_PIECE = 256


def is_guarded() -> bool:
    """Whether this drive has room for the copy."""
    return SpareFile().usable


def rescue(device: "Device", journal: Journal) -> None:
    """At power-on. If a tidy was cut short, take the saves from its copy. The next tidy puts them in nvm."""
    spare = SpareFile()
    seal = _seal_in(spare)
    if not (seal and device.nvm and journal.kept):
        return
    if _is_needed(seal, device.nvm):
        journal.values = _values_in(spare, seal)
        journal.behind = True
    elif not device.battery.flat:
        _write_copy(spare, [])


def tidy(device: "Device", journal: Journal, announce: "Callable[[], None]") -> bool:
    """False if it must wait for a computer to let go of the drive."""
    spare, nvm = SpareFile(), device.nvm
    if not (nvm and journal.kept):
        return True
    seal = _seal_in(spare)
    if seal and _is_needed(seal, nvm):
        announce()
        _finish(journal, nvm, spare, seal)
        return not journal.behind or tidy(device, journal, announce)
    taken = spare.usable and spare.taken
    if taken and (seal or not journal.behind):
        return False
    announce()
    records = _records(journal, nvm)
    guarded = spare.usable and not taken
    if guarded:
        size, old_size = _size(records), SECTOR - journal.room
        ours = struct.pack(_SEAL, _MAGIC, size, _check_of(records), old_size, _check_in(nvm, old_size))
        journal.behind = True  # whatever stops this half-way, nothing more is appended
        if not _write_copy(spare, records if size <= _SEAL_AT else [], ours) and seal:
            return False
    _write_nvm(journal, records)
    if guarded:
        _write_copy(spare, [])
    return True


def _finish(journal: Journal, nvm: "Nvm", spare: SpareFile, seal: "tuple[int, ...]") -> None:
    """Do the tidy that was cut short. The copy may be all there is, so it is not written again."""
    wanted, copied = journal.values, _values_in(spare, seal)
    if nvm[0:1] == b"\xff":
        nvm[0:1] = b"\0"  # a half-erased sector can read as blank, and CircuitPython would not erase that
    _write_nvm(journal, [spare[0 : seal[0]]])
    _write_copy(spare, [])
    journal.values = copied
    for key in range(KEYS):
        journal.put(key, wanted.get(key, b""))


def _records(journal: Journal, nvm: "Nvm") -> "list[bytes]":
    """Never as the old journal starts, or that one, half erased, could pass for this with later saves."""
    records = journal.records()
    while _size(records) <= _SEAL_AT and _check_of(records) == _check_in(nvm, _size(records)):
        records.append(record_of(0, journal.get(0), journal.get(0)))
    return records


def _write_nvm(journal: Journal, records: "list[bytes]") -> None:
    piece = SECTOR
    while True:
        try:
            return journal.tidy(piece, records)
        except MemoryError:
            piece //= 2
            if piece < _PIECE:
                raise


def _write_copy(spare: SpareFile, records: "list[bytes]", seal: bytes = b"") -> bool:
    """With no records, this wipes it."""

    def fill(piece: bytearray, start: int) -> None:
        lay_out(piece, records, start)
        if records and start + len(piece) == SECTOR:
            piece[_SEAL_AT - start :] = seal + struct.pack("<I", binascii.crc32(seal))

    return spare.write(fill)


def _seal_in(spare: SpareFile) -> "tuple[int, ...]":
    """The four numbers of a whole copy's seal, or none."""
    seal = spare[_SEAL_AT:SECTOR] if spare.usable else b""
    if seal.startswith(_MAGIC) and seal[_SEAL_BYTES:] == struct.pack(
        "<I", binascii.crc32(seal[:_SEAL_BYTES])
    ):
        numbers = struct.unpack_from(_SEAL, seal)[1:]
        if _check_in(spare, numbers[0]) == numbers[1]:
            return numbers
    return ()


def _values_in(spare: SpareFile, seal: "tuple[int, ...]") -> "dict[int, bytes]":
    sector = bytearray(SECTOR)
    lay_out(sector, [spare[0 : seal[0]]], 0)
    return Journal(sector).values


def _is_needed(seal: "tuple[int, ...]", nvm: "Nvm") -> bool:
    """It is not if nvm is whole, from before the tidy or after it, and has been saved to since."""
    for size, check in (seal[:2], seal[2:]):
        if _check_in(nvm, size) == check:
            for at in range(size, SECTOR, _PIECE):
                if bytes(nvm[at : min(at + _PIECE, SECTOR)]).strip(b"\xff"):
                    return False
    return True


def _size(records: "list[bytes]") -> int:
    return sum([len(record) for record in records])


def _check_of(records: "list[bytes]") -> int:
    check = 0
    for record in records:
        check = binascii.crc32(record, check)
    return check


def _check_in(flash: "Nvm | SpareFile", size: int) -> int:
    check = 0
    for at in range(0, size, _PIECE):
        check = binascii.crc32(flash[at : min(at + _PIECE, size)], check)
    return check
