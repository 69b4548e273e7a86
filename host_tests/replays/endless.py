"""Endless cases of every level, with all their words. `.ci/micropython` runs it."""

from sleuth.rules.endless.game import EndlessGame
from sleuth.rules.endless.generator import generate
from sleuth.rules.endless.numbers import LEVELS, number_of
from sleuth.screens.endless.case import EndlessCase

CASES = 60


class Book:
    """The pack's words. MicroPython has no zlib to read the pack itself with."""

    label = has = read = close = None

    def __init__(self, entries):
        self.load = entries.get


def inputs():
    import json
    import re

    from sleuth_tools.cases import shipped_cases

    entries = shipped_cases("endless")[0].case.writer.entries
    sheets = re.compile(r"p\d+")  # the second generator's, which only start as JSON does
    named = {name: data for name, data in entries.items() if not sheets.fullmatch(name)}
    return {name: json.loads(data) for name, data in named.items() if data[:1] in b"[{"}


def replay(entries):
    for count in range(CASES):
        case = EndlessCase(Book(entries), generate(number_of(count % LEVELS, 167 * count)))
        logic, names = case.load("logic"), case.load("names")
        game = EndlessGame(logic, 1, count)
        game.number = case.mystery.number
        print(list(game.to_bytes()), [logic[key] for key in sorted(logic)])
        for who, (name, picture) in enumerate(names["suspects"]):
            print(name, picture, *case.load("file" + str(who)))
        for card in range(len(names["cards"])):
            print(case.load("hints")[card])
            show(case.load("card" + str(card)))
        show(case.load("case") + case.load("solution"))


def show(pages):
    for page in pages:
        print(*page)
