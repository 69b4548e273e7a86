"""The uncompressed start of a pack: enough to list it. docs/pack-format.md gives the layout."""

import struct

from sleuth.games import ENDLESS as ENDLESS
from sleuth.games import EXPEDITION as EXPEDITION
from sleuth.games import GAMES
from sleuth.games import TEATIME as TEATIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase

MAGIC = b"SLTH"
VERSION = 2  # the latest that can be read
# Magic, version, CRC-32 of all that follows it, file size, game, number, case key, logic key,
# bytes of title, entries, bytes of names.
HEADER = "<4sB4sIBB4s4sBHH"
HEADER_SIZE = 28
CHECKED_FROM = 9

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
    """

    def __init__(self, path: str, file: "BufferedIOBase") -> None:
        header = file.read(HEADER_SIZE)
        if header[:4] != MAGIC[: len(header)]:
            raise PackError(DAMAGED, path)
        if len(header) < HEADER_SIZE:
            raise PackError(INCOMPLETE, path)
        fields = struct.unpack(HEADER, header)
        if fields[1] > VERSION or (fields[4] != CONSOLE and fields[4] not in GAMES):
            raise PackError(NEWER, path)
        if not fields[1]:  # the checksum does not cover the version
            raise PackError(DAMAGED, path)
        title = file.read(fields[8])
        if file.seek(0, 2) < fields[3]:
            raise PackError(INCOMPLETE, path)
        self.path = path
        self.game: int = fields[4]
        self.number: int = fields[5]  # its place in a series, or 0
        self.key: bytes = fields[6]
        self.logic_key: bytes = fields[7]
        try:
            self.title = title.decode()
        except UnicodeError:
            raise PackError(DAMAGED, path) from None
