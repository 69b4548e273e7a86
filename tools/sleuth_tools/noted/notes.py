"""The comment above a key, as in `# [21 name=8] The heading at home.` docs/extending.md lists the forms."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from sleuth_tools.source.faults import SourceError

KEEP, PAGES, LETTERS = "keep", "pages", "letters"
Room = str | tuple[int, ...]  # one of those three, or the width of each line

_NOTE = re.compile(r"(?:\[([^\]]*)\])?\s*(.*)")
_SLOT_WIDTH = re.compile(r"(\w+)=([0-9]{1,2})\b")
_LINES = re.compile(r"([1-9][0-9]?)(?:x([1-9]))?")


@dataclass(frozen=True)
class Note:
    """`rooms` has one for each column of a list, and `slots` the most letters that each is filled with."""

    rooms: tuple[Room, ...] = ()
    slots: Mapping[str, int] = field(default_factory=dict)
    context: str = ""

    def under(self, outer: "Note") -> "Note":
        """With all that it leaves to the note of its table or list."""
        inherited = "" if self.rooms and outer.rooms else outer.context
        context = f"{inherited} {self.context}".strip()
        return Note(self.rooms or outer.rooms, {**outer.slots, **self.slots}, context)

    def room(self, column: int) -> Room | None:
        return self.rooms[min(column, len(self.rooms) - 1)] if self.rooms else None


def note_above(lines: list[str], line: int) -> Note:
    """From the comments that stand right above this line, which is counted from 1."""
    first = line - 1
    while first and lines[first - 1].lstrip().startswith("#"):
        first -= 1
    comments = [comment.strip().lstrip("#").strip() for comment in lines[first : line - 1]]
    start = next((at for at, comment in enumerate(comments) if comment.startswith("[")), 0)
    found = _NOTE.match(" ".join(comments[start:]))
    assert found
    brackets = found[1] or ""
    columns = _SLOT_WIDTH.sub("", brackets).strip()
    rooms = tuple(_room(column.strip(), first + start + 1) for column in columns.split("|") if columns)
    return Note(rooms, {name: int(width) for name, width in _SLOT_WIDTH.findall(brackets)}, found[2])


def _room(written: str, line: int) -> Room:
    if written in (KEEP, PAGES, LETTERS):
        return written
    widths: list[int] = []
    for part in written.split("/"):
        if not (found := _LINES.fullmatch(part)):
            raise SourceError(line, f'"{written}" is not a room. Write 21, 15/15/21, 18x2, pages or keep.')
        widths += [int(found[1])] * int(found[2] or 1)
    return tuple(widths)
