"""What takes a pack's whole file: its checksum, and an index for one from before packs carried their own."""

import binascii
import struct
from array import array

from sleuth.packs.label import CHECKED_FROM, DAMAGED, HEADER, HEADER_SIZE, PackError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedIOBase

_CHUNK = 1024
_OFFSET = 4


def check(path: str, file: "BufferedIOBase") -> None:
    file.seek(0)
    checksum = file.read(CHECKED_FROM)[-4:]
    crc, chunk = 0, memoryview(bytearray(_CHUNK))  # one buffer, or the garbage would fill the heap
    while size := file.readinto(chunk):
        crc = binascii.crc32(chunk[:size], crc)
    if struct.pack("<I", crc) != checksum:
        raise PackError(DAMAGED, path)


def index(
    path: str, file: "BufferedIOBase", inflate: "Callable[[bytes], bytes]"
) -> "tuple[bytes, int, int, int, int]":
    """The names' checksums, where the offsets and the entries start, how many are numbered, any pieces."""
    file.seek(0)
    title_size, count, names_size = struct.unpack(HEADER, file.read(HEADER_SIZE))[8:]
    file.seek(HEADER_SIZE + title_size)
    names = bytes(inflate(file.read(names_size)))
    offsets = file.tell()
    if names.count(b"\n") != count + 1:
        raise PackError(DAMAGED, path)
    end = names.find(b"\np0\n") + 1
    numbered = names.count(b"\n", end)
    if not (end and names.endswith(f"\np{numbered - 1}\n".encode())):
        end, numbered = len(names), 0
    keys = bytes(array("I", map(binascii.crc32, names[:end].split(b"\n")[1:-1])))
    return keys, offsets, offsets + _OFFSET * (count + 1), numbered, b"*" in names
