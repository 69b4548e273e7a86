"""A case of generator 2 in the shape of a Teatime pack.

What was made for this case is kept as JSON, which takes a third of the RAM. The rest stays in the pack.
A card may be kept as what it is made from, since few are read after a power-on and a page takes 12 ms.
"""

import json

from sleuth.rules.endless.fields import ABOUT, MANNER, NAME, PROTEST
from sleuth.rules.teatime.game import WITNESSES
from sleuth.screens.reader import pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.screens.reader import Page

_CARDS = 10
_PORTRAIT_BYTES = 130


class TownCase:
    """Each of `kept` is JSON, the number of one of the crime's stories, or a value in use anyway."""

    def __init__(
        self,
        book: "Source",
        heading: str,
        stories: int,
        kindly: int,
        suspects: list[int],
        speakers: list[int],
    ) -> None:
        """`suspects` are sheets. `speakers` are residents: the witnesses, the owner and the culprit."""
        self.label = book.label
        self.close = book.close
        self.kindly = kindly  # the culprit is to be thanked
        self.kept: dict[str, list[Any]] = {}
        self._book = book
        self._heading = heading
        self._stories = stories
        self._suspects = suspects
        self.speakers = speakers

    def keep(self, stem: str, at: int, value: object) -> None:
        """Entries are listed by stem, so that "card3" costs no string of its own."""
        self.kept[stem][at] = json.dumps(value, separators=(",", ":"))

    def recap(self, card: int) -> str:
        clue = self.load(f"clue{card}")
        return str(clue.get("recap") or clue.get("short", ""))

    def read(self, name: str) -> bytes:
        """A picture. "2p9" is the third portrait of entry "p9", which has one animal in each hat."""
        if name >= "p":
            return self._book.read(name)
        start = _PORTRAIT_BYTES * int(name[0])
        return self._book.read(name[1:])[start : start + _PORTRAIT_BYTES]

    def has(self, name: str) -> bool:
        return _split(name)[0] in self.kept

    def load(self, name: str) -> "Any":  # noqa: ANN401 - as Source has it
        stem, at = _split(name)
        value = self.kept[stem][at]
        if isinstance(value, str):
            value = json.loads(value)
        elif isinstance(value, int):
            value = self._book.load(f"p{self._stories}")[value]
        if stem == "case":
            value = value[:-1] + [["", self._heading] + value[-1][2:]]
        elif stem == "card" and not isinstance(value[0], list):
            value = self._told(*value) if at < WITNESSES else pages_of(*value[:4]) + value[4:]
        elif stem == "file":
            value.append(self._sheet(self._suspects[at])[ABOUT].decode())
        elif value is None:  # an innocent suspect's reply
            value = self._told(self._suspects[at], PROTEST, 0, "\t")
        return value

    def _sheet(self, entry: int) -> list[bytes]:
        return bytes(self.read(f"p{entry}")).split(b"\t")

    def _told(
        self, entry: int, field: int, item: int, frame: str, keeper: int = 0, called: str = ""
    ) -> "list[Page]":
        """One of a resident's own lines, put at the tab in `frame`. A lead names the `keeper`."""
        sheet = self._sheet(entry)
        lines = sheet[field].split(b"\r")
        pieces = [slot.split(b"\r")[keeper].decode() if slot else called for slot in sheet[1:NAME]]
        portrait, voice = json.loads(sheet[MANNER])
        text = frame.replace("\t", lines[item % len(lines)].decode().format(*pieces))
        return pages_of(text, sheet[NAME].decode(), f"p{portrait}", voice)


def _split(name: str) -> tuple[str, int]:
    digit = ord(name[-1]) - ord("0")
    return (name[:-1], digit) if digit < _CARDS else (name, 0)
