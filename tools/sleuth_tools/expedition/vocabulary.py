"""The ids and card numbers of one case, and what to tell a writer who names one that is not there."""

import re
from dataclasses import dataclass

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.instructions import MOST_COUNTED
from sleuth_tools.expedition.case import TEAM_SIZES, Case
from sleuth_tools.expedition.language import RESERVED, SYMBOLS
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold, suggest

_ID = re.compile(r"(?=.*[^\W\d_])[\w-]+")
_NUMBER = re.compile(r"[0-9]{1,9}")
_KINDS = {
    "PLACE": ("place",),
    "TWO-SIDED": ("place",),
    "ITEM": ("item",),
    "THING": ("item", "token"),
    "COUNTER": ("counter",),
    "TASK": ("task",),
    "ENDING": ("ending",),
}


class Misworded(Exception):
    """An instruction cannot be understood. The message is for its writer."""


@dataclass(frozen=True)
class _Entry:
    id: str
    kind: str
    index: int
    line: int


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


class Vocabulary:
    """Names are declared first, for the whole case; then instructions look them up."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self._ids: dict[str, list[_Entry]] = {}
        self._numbers: dict[int, int] = {}

    def declare(self, node: Node, kind: str, index: int) -> str:
        """Read the `id` of a table."""
        word = node.string("id")
        owners = self._ids.setdefault(fold(word), [])
        if fold(word) in RESERVED:
            node.fault(f'"{word}" is a word of the instructions, so it cannot be an id.', "id")
        elif word and not _ID.fullmatch(word):
            node.fault(f'"{word}" cannot be an id. Use one word of letters, digits and -.', "id")
        elif word and owners:
            node.fault(f'The id "{word}" is taken by the {owners[0].kind} on line {owners[0].line}.', "id")
        owners.append(_Entry(word, kind, index, node.line))  # even if faulty, so that its uses are not blamed
        return word

    def declare_card(self, node: Node, number: int, index: int) -> None:
        first = self._numbers.setdefault(number, index)
        if first != index:
            node.fault(f"There is already a card {number}, on line {self.case.cards[first].line}.", "number")

    def look_up(self, slot: str, word: str) -> int:
        """The number that a step holds for `word`, which stands where a form has `slot`."""
        if slot in ("CARD", "POINT", "EFFECT"):
            return self._card(slot, word)
        if slot == "AMOUNT":
            return _between(word, 1, MOST_COUNTED)
        if slot == "SIZE":
            return _between(word, TEAM_SIZES[0], TEAM_SIZES[-1])
        if slot == "SYMBOL":
            if fold(word) not in SYMBOLS:
                raise Misworded(f'"{word}" is not a symbol.{suggest(word, SYMBOLS)}')
            return SYMBOLS[fold(word)]
        if fold(word) == "here" and slot == "PLACE":
            return codes.HERE
        return self._named(_KINDS[slot], word)

    def read(self, node: Node, slot: str) -> int | None:
        """As `look_up`, for a value of the source. None after a fault."""
        word = node.string()
        try:
            return self.look_up(slot, word) if word else None
        except Misworded as error:
            node.fault(str(error))
            return None

    def read_cards(self, node: Node, key: str, slot: str = "CARD") -> list[int]:
        """A list of card numbers, each card once."""
        found = (self.read(item, slot) for item in node.items(key) if not node.document.full)
        return list(dict.fromkeys(card for card in found if card is not None))

    def _named(self, kinds: tuple[str, ...], word: str) -> int:
        entry = max(self._ids.get(fold(word), []), key=lambda owner: owner.kind in kinds, default=None)
        wanted = " or ".join(kinds)
        if entry and entry.kind not in kinds:
            raise Misworded(f'"{word}" is the {entry.kind} on line {entry.line}, and no {wanted}.')
        if entry is None:
            known = [other.id for owners in self._ids.values() for other in owners if other.kind in kinds]
            raise Misworded(f'There is no {wanted} with the id "{word}".{suggest(word, known)}')
        return entry.index

    def _card(self, slot: str, word: str) -> int:
        if not is_number(word):
            raise Misworded(f'"{word}" is not a card number.')
        index = self._numbers.get(int(word))
        if index is None:
            near = sorted(sorted(self._numbers, key=lambda number: abs(number - int(word)))[:2])
            advice = f" Nearest: {' and '.join(map(str, near))}." if near else ""
            raise Misworded(f"There is no card {word}.{advice}")
        card = self.case.cards[index]
        if slot == "POINT" and not card.symbols:
            raise Misworded(f'No point leads to {card}. Give that card a "point" and a "label".')
        if slot == "EFFECT" and not card.effect:
            raise Misworded(f"There is no delayed or lasting effect on {card}.")
        return index


def _between(word: str, low: int, high: int) -> int:
    if not is_number(word) or not low <= int(word) <= high:
        raise Misworded(f'"{word}" must be a number from {low} to {high}.')
    return int(word)
