"""A case of generator 2 in the shape of a Teatime pack.

What was made for this case is kept as JSON, which takes a third of the RAM. The rest stays in the pack.
"""

import json

from sleuth.rules.teatime.game import SUSPECTS, WITNESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source

TOWN = "town2"  # the pack's entry that numbers all of generator 2's others
_CARDS = 10
_PLACES = 8  # in a numbered entry


class TownCase:
    """Each of `kept` is JSON, a place in the pack, or the value itself where the table holds that anyway."""

    def __init__(self, book: "Source", heading: str, speakers: list[int]) -> None:
        """`speakers` has a resident for each witness, and then the crime's owner and its culprit."""
        self.label = book.label
        self.close = book.close
        self.read = book.read
        self.kept: dict[str, list[Any]] = {"card": [0] * _CARDS, "clue": [0] * _CARDS}
        self._book = book
        self._heading = heading
        self._speakers = speakers

    def put(self, name: str, value: object) -> None:
        """Entries are listed by stem, so that "card3" costs no string of its own."""
        stem, at = _split(name)
        self.kept.setdefault(stem, [0] * (SUSPECTS if stem != name else 1))[at] = value

    def keep(self, name: str, value: object) -> None:
        self.put(name, json.dumps(value, separators=(",", ":")))

    def refer(self, name: str, entry: int, place: int) -> None:
        self.put(name, _PLACES * entry + place)

    def met(self, heard: int, solved: bool) -> int:
        """The mask of residents who have spoken, to a team that has heard these cards."""
        spoken = heard & 0xFF | (1 + 2 * solved) << WITNESSES
        return sum([(spoken >> at & 1) << resident for at, resident in enumerate(self._speakers)])

    def shed(self) -> None:
        """Let go of what a solved case never shows again, since its ending wants the RAM."""
        for card in range(_CARDS):
            clue = self.load(f"clue{card}")
            self.keep(f"clue{card}", {"recap": clue.get("recap") or clue.get("short", "")})
        for stem in ("card", "file", "about", "hints"):
            self.kept.pop(stem, None)

    def recap(self, card: int) -> str:
        return str(self.load(f"clue{card}").get("recap", ""))

    def has(self, name: str) -> bool:
        return _split(name)[0] in self.kept

    def load(self, name: str) -> "Any":  # noqa: ANN401 - as Source has it
        stem, at = _split(name)
        value = self.kept[stem][at]
        if isinstance(value, str):
            value = json.loads(value)
        elif isinstance(value, int):
            value = self._book.load(f"p{value // _PLACES}")[value % _PLACES]
        if name == "case":
            return value[:-1] + [["", self._heading] + value[-1][2:]]
        return value + [self.load(f"about{at}")] if stem == "file" else value


def _split(name: str) -> tuple[str, int]:
    digit = ord(name[-1]) - ord("0")
    return (name[:-1], digit) if digit < _CARDS else (name, 0)
