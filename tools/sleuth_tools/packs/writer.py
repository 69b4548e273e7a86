"""Writes the pack format that `sleuth.packs` reads."""

import io
import re
import zlib

from sleuth.packs import label
from sleuth.packs.label import RAW_DEFLATE
from sleuth.packs.pack import LOGIC as LOGIC
from sleuth.packs.pack import Pack
from sleuth_tools.packs.layout import Body, Section, pack_bytes
from sleuth_tools.packs.layout import key_of as key_of
from sleuth_tools.packs.pieces import compact, in_pieces

# How many bytes deflating must save, since the console reads an entry sooner if it stays as it is.
_WORTH_BYTES = 16
_URGENT_WORTH_BYTES = 300  # for what is read in mid-draw, when the heap may have no piece for zlib
_CONSOLE_WORTH_BYTES = {  # by how a name starts. The rest of the console's pack is urgent
    r"words\.(shell|album)|album|rank_": _WORTH_BYTES,  # read outside any game
    r"words\.expedition\.refusals": 1024,  # long, and wanted where the heap is in its smallest pieces
    r"words\.": 64,
    r"font\.\d": 190,  # which only the sparse blocks of rare letters save
}


class PackWriter:
    """Collects entries, then gives the bytes of a pack. The same entries always give the same bytes."""

    def __init__(self, game: int, case_id: str, title: str, number: int = 0) -> None:
        self.game = game
        self.case_id = case_id
        self.title = title
        self.number = number
        self.version = 1  # the earliest whose readers play the case whole
        self.language = label.ENGLISH
        self.others: list[PackWriter] = []  # the same case in further languages
        self.entries: dict[str, bytes] = {}
        self._names: dict[bytes, str] = {}  # the reader knows an entry by its name's checksum
        self._programs = False  # see `in_pieces`
        self._pictures: dict[bytes, str] = {}

    def add(self, name: str, data: bytes) -> None:
        if (
            self._names.setdefault(key_of(name.encode()), name) != name
            or name in self.entries
            or not name
            or "\n" in name
        ):
            raise ValueError(f"entry name {name!r} is taken or unusable")
        self.entries[name] = data

    def add_json(self, name: str, value: object) -> None:
        self.add(name, compact(value))

    def add_logic(self, value: object, programs: bool = False) -> None:
        """What the rules need, and no words or pictures: saves stay valid while this is unchanged."""
        self._programs = programs
        self.add_json(LOGIC, value)

    def add_picture(self, encoded: bytes) -> str:
        """Store `Picture.encode()` once, however often it is used, and return its entry's name."""
        if encoded not in self._pictures:
            self._pictures[encoded] = f"p{len(self._pictures)}"
            self.add(self._pictures[encoded], encoded)
        return self._pictures[encoded]

    def stored(self) -> dict[str, bytes]:
        """The entries, and the pieces of the long ones."""
        return in_pieces(self.entries, self._programs)

    def to_bytes(self) -> bytes:
        """The pack in this language, and in those of `others`."""
        writers = (self, *self.others)
        about = (self.game, self.number, key_of(self.case_id.encode()), key_of(self.entries.get(LOGIC, b"")))
        # The first release's firmware wants a list of names. A pack that it cannot play whole has none.
        version = 1 if self.version == 1 and not self.others else label.ONLY_INDEXED
        return pack_bytes(version, about, [it._section() for it in writers])

    def _section(self) -> Section:
        bodies = {name: _body(data, self._worth(name)) for name, data in self.stored().items()}
        return Section(self.language, self.title, bodies)

    def _worth(self, name: str) -> int:
        if self.game == label.CONSOLE:
            kinds = _CONSOLE_WORTH_BYTES.items()
            return next((worth for start, worth in kinds if re.match(start, name)), _URGENT_WORTH_BYTES)
        return _URGENT_WORTH_BYTES if self._programs and name in self._pictures.values() else _WORTH_BYTES


def open_bytes(data: bytes, name: str = "memory", language: str = "") -> Pack:
    """Read a pack that is not on disk, with the firmware's own reader."""
    return Pack(name, io.BytesIO(data), language=language)


def _body(data: bytes, worth: int) -> Body:
    packed = zlib.compress(data, level=9, wbits=RAW_DEFLATE)
    return Body(packed, deflated=True) if len(data) - len(packed) >= worth else Body(data)
