"""Turns entries, in one language or several, into a pack's bytes. docs/pack-format.md gives the layout."""

import struct
import zlib
from dataclasses import dataclass
from itertools import accumulate

from sleuth.packs import label
from sleuth.packs.label import CHECK_BITS, RAW_DEFLATE
from sleuth.packs.pack import CHECK_SEED, KEY_SIZE, KEYED_SIZE, PIECES, RECORD
from sleuth_tools.packs.pieces import compact


@dataclass(frozen=True)
class Body:
    """An entry as the file holds it."""

    data: bytes
    deflated: bool = False

    def as_deflate(self) -> bytes:
        """Earlier firmware takes every entry for DEFLATE, which can hold bytes as they are."""
        return self.data if self.deflated else zlib.compress(self.data, level=0, wbits=RAW_DEFLATE)


@dataclass(frozen=True)
class Section:
    """One language's entries, with the numbered ones last."""

    language: str
    title: str
    bodies: dict[str, Body]


def key_of(data: bytes) -> bytes:
    return struct.pack("<I", zlib.crc32(data))


def pack_bytes(version: int, about: tuple[int, int, bytes, bytes], sections: list[Section]) -> bytes:
    """`about` is the game, the number, the case key and the logic key."""
    title = sections[0].title.encode()
    listed = sections[0].bodies if version < label.ONLY_INDEXED else {}
    names = zlib.compress("\n".join(["", *listed, ""]).encode(), level=9, wbits=RAW_DEFLATE)
    streams = [body.as_deflate() for body in listed.values()]
    offsets = struct.pack(f"<{len(listed) + 1}I", *accumulate(map(len, streams), initial=0))
    data = bytearray(label.HEADER_SIZE) + title + names + offsets
    places: dict[bytes, int] = {}
    for body, stream in zip(listed.values(), streams, strict=True):
        data += stream
        places.setdefault(body.data, len(data) - len(body.data))
    directory = compact([_add_section(data, section, places) for section in sections])
    fields = (len(data) + len(directory) + label.FOOTER_SIZE, *about, len(title), len(listed), len(names))
    data[: label.HEADER_SIZE] = struct.pack(label.HEADER, label.MAGIC, version, b"", *fields)
    check = zlib.crc32(data[label.CHECKED_FROM : label.HEADER_SIZE] + directory, version) & CHECK_BITS
    data += directory + struct.pack(label.FOOTER, len(directory), check, label.INDEXED)
    data[label.CHECKED_FROM - KEY_SIZE : label.CHECKED_FROM] = key_of(bytes(data[label.CHECKED_FROM :]))
    return bytes(data)


def _add_section(data: bytearray, section: Section, places: dict[bytes, int]) -> list[object]:
    """Adds the entries that the file lacks, then their records. Gives the section's row of the directory."""
    names = list(section.bodies)
    numbered = names[names.index("p0") :] if "p0" in names else []
    if numbered != [f"p{number}" for number in range(len(numbered))]:
        numbered = []
    named = sorted(names[: len(names) - len(numbered)], key=lambda name: key_of(name.encode()))
    records = {name: _add_body(data, section.bodies[name], places) for name in names}
    data += b"".join(records[name] for name in reversed(numbered))
    keyed = [_with_parity(key_of(name.encode()) + records[name]) for name in named]
    tables = sorted((_spread(keyed, spread) for spread in _spreads(len(keyed))), key=_cost)
    spread, reach, slots = next(table for table in tables if _finds_all(*table))
    row: list[object] = [section.language, section.title, len(data), spread, reach, len(numbered)]
    data += b"".join(slots)
    return [*row, int(any(name.endswith(PIECES) for name in names))]


def _add_body(data: bytearray, body: Body, places: dict[bytes, int]) -> bytes:
    """Gives its record."""
    if places.setdefault(body.data, len(data)) == len(data):
        data += body.data
    size = -len(body.data) if body.deflated else len(body.data)
    return struct.pack(RECORD, places[body.data] << 8, size, zlib.crc32(body.data, CHECK_SEED) & CHECK_BITS)


def _with_parity(keyed: bytes) -> bytes:
    return keyed[:KEY_SIZE] + bytes([(1 - sum(keyed)) % 256]) + keyed[KEY_SIZE + 1 :]


def _spreads(count: int) -> range:
    return range(count * 5 // 4, max(-1, count * 3 // 4 - 1), -max(1, count // 64))


def _spread(keyed: list[bytes], spread: int) -> tuple[int, int, list[bytes]]:
    """Each record goes in the first free slot from the one that its key points to. Copies fill the gaps."""
    slots: list[bytes] = []
    reach = 0
    for record in keyed:
        likely = _likely(record, spread)
        slots += [record] * max(1, likely + 1 - len(slots))
        reach = max(reach, len(slots) - likely)
    return spread, reach, slots + slots[-1:] * (max(0, spread - 1) + reach - len(slots))


def _likely(record: bytes, spread: int) -> int:
    return (record[0] << 8 | record[1]) * spread >> 16


def _finds_all(spread: int, reach: int, slots: list[bytes]) -> bool:
    windows = ((it, b"".join(slots[_likely(it, spread) :][:reach])) for it in slots)
    return not any(near.find(record[:KEY_SIZE]) % KEYED_SIZE for record, near in windows)


def _cost(table: tuple[int, int, list[bytes]]) -> int:
    """The records that each look-up reads count for more than those that only lie in the file."""
    return 4 * table[1] + len(table[2])
