"""Generator 2's entries of words. docs/endless.md gives their layout."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Read = Callable[[str], bytes]  # an entry of the Endless pack

TOWN = "town2.sheet"  # the entry that numbers all of generator 2's others


class Sheet:
    """A `table` of numbers, some of which stand for texts. Text 0 is empty.

    A text becomes a string only when it is asked for, since making strings is slow on the chip.
    """

    def __init__(self, read: "Read", entry: "int | str") -> None:
        self._texts = bytes(read(f"p{entry}" if isinstance(entry, int) else entry)).split(b"\t")
        self.table: Any = json.loads(self._texts[0])

    def __getitem__(self, at: int) -> str:
        return self._texts[at].decode() if at else ""
