"""Generator 2's entries of words. `fields` says what each holds."""

import json

from sleuth.rules.endless.fields import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    Read = Callable[[str], bytes]  # an entry of the Endless pack


class Sheet:
    """Fields with tabs between, each a list of texts with carriage returns between.

    A text becomes a string only when it is asked for, since making strings is slow on the chip.
    """

    def __init__(self, read: "Read", entry: int) -> None:
        self._fields = bytes(read(f"p{entry}")).split(b"\t")

    def texts(self, field: int, items: "Iterable[int]") -> list[str]:
        """Past the end of a list, they come round again."""
        texts = self._fields[field].split(b"\r")
        return [texts[item % len(texts)].decode() for item in items]

    def text(self, field: int, item: int = 0) -> str:
        return self.texts(field, (item,))[0]

    def count(self, field: int) -> int:
        return self._fields[field].count(b"\r") + 1

    def numbers(self, field: int) -> "Any":  # noqa: ANN401 - JSON
        return json.loads(self._fields[field])

    def variant(self, turn: int) -> int:
        """In a trick's rules, where each field after the first is a variant."""
        return turn % (len(self._fields) - 1)

    def pieces(self, picks: list[int], town: "Sheet") -> list[str]:
        """What fills the numbered slots. The first field says which pick each takes: a variant or a resident.

        The next fields have each slot's piece for every pick, or nothing if that is the resident's name.
        """
        return [
            self.text(slot, picks[place]) if self._fields[slot] else town.text(NAMES, picks[place])
            for slot, place in enumerate(self.numbers(0), 1)
        ]
