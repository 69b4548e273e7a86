"""The uncompressed start and end of a pack: enough to list it. docs/pack-format.md gives the layout."""

import binascii
import json
import struct

from sleuth.games import ENDLESS as ENDLESS
from sleuth.games import EXPEDITION as EXPEDITION
from sleuth.games import GAMES
from sleuth.games import TEATIME as TEATIME
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase
    from typing import Any

MAGIC = b"SLTH"
VERSION = 3  # the latest that can be read
ONLY_INDEXED = 3  # from this version on, a pack need not have the list of names that earlier firmware reads
# Magic, version, CRC-32 of all that follows it, file size, game, number, case key, logic key,
# bytes of title, entries, bytes of names.
HEADER = "<4sB4sIBB4s4sBHH"
HEADER_SIZE = 28
CHECKED_FROM = 9
FOOTER = "<HH4s"  # bytes of the directory, its check, and INDEXED
FOOTER_SIZE = 8
INDEXED = b"IDX1"
CHECK_BITS = 0xFFFF  # of a CRC-32
RAW_DEFLATE = -15
ENGLISH = "en"

CONSOLE = 0  # the kind of the console's own pack. Any other is a game's

# Why a pack cannot be used.
DAMAGED = "damaged"
INCOMPLETE = "incomplete"
NEWER = "newer"
DUPLICATE = "duplicate"
TOO_BIG = "too_big"
TOO_MANY = "too_many"


class PackError(Exception):
    """A pack cannot be used. Its arguments are the reason and the path."""


class Label:
    """What a pack says about itself.

    `key` names the case for ever. `logic_key` changes when the case would play differently, and not
    when its words or pictures do, so it tells whether a save still fits.

    `languages` are those that the pack has, its own first. `language` is the one asked for if the pack has
    that, and else its own. `title` and `index` (empty in a pack without one) go with it.
    """

    @seldom
    def __init__(self, path: str, file: "BufferedIOBase", language: str = "") -> None:
        header = file.read(HEADER_SIZE)
        if header[:4] != MAGIC[: len(header)]:
            raise PackError(DAMAGED, path)
        if len(header) < HEADER_SIZE:
            raise PackError(INCOMPLETE, path)
        fields = struct.unpack(HEADER, header)
        if fields[1] > VERSION or (fields[4] != CONSOLE and fields[4] not in GAMES):
            raise PackError(NEWER, path)
        if file.seek(0, 2) < fields[3]:
            raise PackError(INCOMPLETE, path)
        self.path = path
        self.game: int = fields[4]
        self.number: int = fields[5]  # its place in a series, or 0
        self.key: bytes = fields[6]
        self.logic_key: bytes = fields[7]
        try:
            file.seek(-FOOTER_SIZE, 2)
            size, check, mark = struct.unpack(FOOTER, file.read(FOOTER_SIZE))
            rows: Any = None
            if mark == INDEXED:
                file.seek(-FOOTER_SIZE - size, 2)
                directory = file.read(size)
                if check == binascii.crc32(header[CHECKED_FROM:] + directory, fields[1]) & CHECK_BITS:
                    rows = json.loads(directory)
            elif 0 < fields[1] < ONLY_INDEXED:  # the checksum does not cover the version
                file.seek(HEADER_SIZE)
                rows = [(ENGLISH, file.read(fields[8]).decode())]
            self.languages: list[str] = [row[0] for row in rows]
            row = rows[self.languages.index(language) if language in self.languages else 0]
            self.language: str = "" + row[0]  # which refuses what is not text, and copies nothing
            self.title: str = "" + row[1]
            self.index = row[2:]
        except MemoryError:
            raise
        except Exception:
            raise PackError(DAMAGED, path) from None
