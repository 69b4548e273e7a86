"""Generator 2: a notebook's run of picked cases, with all their words. `.ci/micropython` runs it."""

import binascii
import json

from sleuth.rules.endless.numbers import LEVELS
from sleuth.saves.town import TownNotes
from sleuth.screens.endless.closing import met
from sleuth.screens.endless.town_telling import make_case, pick_number

CASES = 90


class Book:
    """The pack's entries. MicroPython has no zlib to read the pack itself with."""

    label = has = close = None

    def __init__(self, entries):
        self.read = lambda name: binascii.unhexlify(entries[name])
        self.load = lambda name: json.loads(self.read(name))


def inputs():
    from sleuth_tools.cases import shipped_cases

    entries = shipped_cases("endless")[0].case.writer.entries
    return {name: data.hex() for name, data in entries.items()}


def replay(entries):
    book, saved = Book(entries), b""
    for count in range(CASES):
        notes = TownNotes(saved)
        number = pick_number(book, count % LEVELS, 1009 * count, notes)
        case = make_case(book, number)
        notes.note(number, met(case, count, True), bool(count % 4))
        saved = notes.to_bytes()
        print(number, list(saved))
        for stem, entries in sorted(case.kept.items()):
            for name in [stem + str(at) for at in range(len(entries))] if entries[1:] else [stem]:
                print(name, flat(case.load(name)))


def flat(value):
    """The two interpreters order a dict, and quote a string, differently."""
    if isinstance(value, dict):
        value = [[key, value[key]] for key in sorted(value)]
    return "(" + " ".join([flat(part) for part in value]) + ")" if isinstance(value, list) else str(value)
