"""Writes Endless cases out in full, to be read as a player would meet them."""

from collections.abc import Iterable
from typing import Any

from sleuth.packs.pack import Pack
from sleuth.rules.endless.generator import generate
from sleuth.rules.endless.numbers import GENERATOR, LEVELS, NEWEST, generator_of, number_of
from sleuth.rules.endless.recipes import CLOCK, RUNNER, SIGNAL, WRONG
from sleuth.screens.endless.case import EndlessCase
from sleuth_tools.endless.compiler import Book
from sleuth_tools.endless.town.explain import transcript as town_transcript
from sleuth_tools.packs.writer import open_bytes


def explain_case(case: Book) -> list[str]:
    """One case of each level, from the newest generator."""
    book = open_bytes(case.writer.to_bytes())
    numbers = [number_of(level, level, NEWEST if case.town else GENERATOR) for level in range(LEVELS)]
    return [line for number in numbers for line in transcript(book, number)]


def transcript(book: Pack, number: int) -> list[str]:
    """Every word of a case, whichever way its lines and pages break."""
    if generator_of(number) != GENERATOR:
        return town_transcript(book, number)
    case = EndlessCase(book, generate(number))
    names, hints = case.load("names"), case.load("hints")
    lines = [f"Case {number}: {_flowed(case.load('case'))}"]
    for who, (name, _) in enumerate(names["suspects"]):
        traits, *about = case.load(f"file{who}")
        lines.append(f"  {name}: {'; '.join(traits.splitlines())}. {_joined(about)}")
    for card, (name, _) in enumerate(names["cards"]):
        hint = f" [Hint: {_joined([hints[card]])}]" if hints[card] else ""
        lines.append(f"  {card + 1}. {name}: {_flowed(case.load(f'card{card}'))}{hint}")
    return [*lines, f"  Solution: {solution(case)}"]


def solution(case: EndlessCase) -> str:
    """The recap of a team that heard everything, and then the ending."""
    telling, cleared, texts = case.telling, set[int](), []
    for clue in sorted(case.mystery.cards, key=lambda clue: (clue.form != WRONG, clue.form, clue.card)):
        news = [] if clue.form == WRONG else sorted(set(clue.clears) - cleared)
        if news or clue.form in (SIGNAL, CLOCK, RUNNER, WRONG):
            cleared.update(news)
            texts.append(telling.explain(clue, news))
    return _joined([*texts, telling.book.load("town")["left"].format(**telling.slots), *telling.ending()])


def _flowed(pages: list[list[Any]]) -> str:
    return _joined(page[2] for page in pages)


def _joined(texts: Iterable[str]) -> str:
    return " ".join(" ".join(texts).split())
