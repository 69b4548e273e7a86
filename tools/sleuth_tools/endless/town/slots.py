"""Settles the grammar of a sheet's sentences, so that the console only puts numbered pieces into them."""

import re
from collections.abc import Mapping, Sequence

from sleuth import paging
from sleuth_tools.source.names import fold
from sleuth_tools.source.slots import BRACES, Slot, slot_of
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.wording import Wording

_MARK = 0xE000  # letters that no text has, to stand for slots while lines are measured
_MARKS = re.compile(r"([\ue000-\ue0ff])\1*")


class Slots:
    """`roles` gives each slot's name its place among the console's picks, and all the words that it may be.

    `table` has a row for each way in which a sentence uses one: the place, and the piece for each pick. A row
    has no pieces if they are just the residents' `names`.
    """

    def __init__(
        self, speech: Speech, names: Sequence[str], roles: Mapping[str, tuple[int, Sequence[str]]]
    ) -> None:
        self.table: list[tuple[int, list[str]]] = []
        self._speech = speech
        self._names = list(names)
        self._roles = {fold(name): role for name, role in roles.items()}

    def text(self, text: Wording, box: tuple[int, ...] = ()) -> str:
        """For the console's `format`. With a `box` of line widths, it fits whatever its slots hold."""
        marked = BRACES.sub(lambda found: self._mark(found, text), text)
        marked = boxed(marked, box, text) if box else marked
        escaped = marked.replace("{", "{{").replace("}", "}}")
        return _MARKS.sub(lambda found: f"{{{ord(found[1]) - _MARK}}}", escaped)

    def _mark(self, found: re.Match[str], text: Wording) -> str:
        slot = slot_of(found)
        if slot is None:
            return found[0][0]
        if fold(slot.name) not in self._roles:
            text.fault(f"{{{slot.name}}} is not a slot of this text.")
            return ""
        row, pieces = self._row(slot)
        self.table += [row] * (row not in self.table)
        return chr(_MARK + self.table.index(row)) * max(len(it.split("\n")[0]) for it in pieces)

    def _row(self, slot: Slot) -> tuple[tuple[int, list[str]], list[str]]:
        place, values = self._roles[fold(slot.name)]
        pieces = [self._speech.printed(slot, value) for value in values]
        return (place, [] if pieces == self._names else pieces), pieces


def boxed(words: str, box: tuple[int, ...], blamed: Wording) -> str:
    """The words as they are, or broken afresh if only that makes them fit these lines."""
    for lines in (words.split("\n"), paging.wrap(words.replace("\n", " "), min(box))):
        whole = "".join("".join(lines).split()) == "".join(words.split())
        if whole and len(lines) <= len(box) and all(len(a) <= b for a, b in zip(lines, box, strict=False)):
            return "\n".join(lines)
    shown = _MARKS.sub(lambda found: "#" * len(found[0]), words).replace("\n", "\\n")
    blamed.fault(f'"{shown}" does not fit. Its room is lines of {", ".join(map(str, box))} letters.')
    return words
