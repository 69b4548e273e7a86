"""Writes the entries that `sleuth.rules.endless.sheets` reads."""

from collections.abc import Iterable, Sequence

from sleuth_tools.endless.town.slots import Slots
from sleuth_tools.packs.pieces import compact


def sheet(slots: Slots, *fields: Sequence[str]) -> bytes:
    """A text from a source has no tab or carriage return."""
    places = compact([place for place, _ in slots.table]).decode()
    lists = [[places], *(pieces for _, pieces in slots.table), *fields]
    return "\t".join(map("\r".join, lists)).encode()


def numbers(fields: Iterable[object]) -> bytes:
    """A sheet with no words, which every language shares."""
    return b"\t".join(map(compact, fields))
