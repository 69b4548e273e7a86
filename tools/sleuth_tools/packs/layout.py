"""Turns entries, in one language or several, into a pack's bytes. docs/pack-format.md gives the layout."""

import struct
import zlib
from dataclasses import dataclass
from itertools import accumulate

from sleuth.packs import label
from sleuth.packs.pack import CHECK_BITS, PIECES, RAW_DEFLATE, RECORD
from sleuth_tools.packs.pieces import compact


@dataclass(frozen=True)
class Section:
    """One language. `bodies` are its entries, deflated, with the numbered ones last."""

    language: str
    title: str
    bodies: dict[str, bytes]


def key_of(data: bytes) -> bytes:
    return struct.pack("<I", zlib.crc32(data))


def pack_bytes(version: int, about: tuple[int, int, bytes, bytes], sections: list[Section]) -> bytes:
    """`about` is the game, the number, the case key and the logic key."""
    title = sections[0].title.encode()
    listed = sections[0].bodies if version < label.ONLY_INDEXED else {}
    names = zlib.compress("\n".join(["", *listed, ""]).encode(), level=9, wbits=RAW_DEFLATE)
    offsets = struct.pack(f"<{len(listed) + 1}I", *accumulate(map(len, listed.values()), initial=0))
    data = bytearray(label.HEADER_SIZE) + title + names + offsets
    places: dict[bytes, int] = {}
    for body in listed.values():
        places.setdefault(body, len(data))
        data += body
    for section in sections:
        for body in section.bodies.values():
            if places.setdefault(body, len(data)) == len(data):
                data += body
    directory = compact([_add_index(data, section, places) for section in sections])
    size = len(data) + len(directory) + label.FOOTER_SIZE
    header = struct.pack(
        label.HEADER, label.MAGIC, version, b"", size, *about, len(title), len(listed), len(names)
    )
    data[: label.HEADER_SIZE] = header
    check = zlib.crc32(directory, zlib.crc32(header[label.CHECKED_FROM :], version)) & CHECK_BITS
    data += directory + struct.pack(label.FOOTER, len(directory), check, label.INDEXED)
    data[label.CHECKED_FROM - 4 : label.CHECKED_FROM] = key_of(bytes(data[label.CHECKED_FROM :]))
    return bytes(data)


def _add_index(data: bytearray, section: Section, places: dict[bytes, int]) -> list[object]:
    """Gives the section's row of the directory."""
    names = list(section.bodies)
    numbered = len(names) - names.index("p0") if "p0" in names else 0
    if names[len(names) - numbered :] != [f"p{number}" for number in range(numbered)]:
        numbered = 0
    keys = b"".join(key_of(name.encode()) for name in names[: len(names) - numbered])
    has_pieces = any(name.endswith(PIECES) for name in names)
    row = [section.language, section.title, len(data), len(keys), zlib.crc32(keys) & CHECK_BITS]
    data += keys
    for body in section.bodies.values():
        data += struct.pack(RECORD, places[body], len(body), zlib.crc32(body) & CHECK_BITS)
    return [*row, numbered, int(has_pieces)]
