"""Keeps what a lens should find out of the words that lead to it, in every language."""

import re
import unicodedata
from collections.abc import Iterable

from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.speech import Speech

_ACCENTS = re.compile("[\u0300-\u036f]")


def giveaway(text: str, things: Iterable[str], speech: Speech) -> str:
    """The first words of `text` that name one of these things, or ""."""
    letters = _comparable(text, speech)
    for thing in things:
        pattern = _comparable(_spellings(thing, speech), speech)
        if found := re.search(rf"(?<![\w:])(?:{pattern})(?!\w|:\d)", letters, re.IGNORECASE):
            return text[found.start() : found.end()]
    return ""


def _comparable(text: str, speech: Speech) -> str:
    """Beyond English a plural may lose its accent, as "ratón" does. Each letter stays in its place."""
    if speech.language == ENGLISH:
        return text
    bare = (_ACCENTS.sub("", unicodedata.normalize("NFD", letter)) for letter in text)
    return "".join(plain if len(plain) == 1 else letter for plain, letter in zip(bare, text, strict=True))


def _spellings(thing: str, speech: Speech) -> str:
    """A pattern for a thing: one or many, a small number in letters, a full hour without its minutes."""
    number = thing.removesuffix(":00")
    if not number.isdecimal():
        endings = speech.stock("teatime.plural_endings").split()
        stems = dict.fromkeys(thing.removesuffix(ending) or thing for ending in endings)
        return f"(?:{_either(stems)})(?:{_either(endings)})?"
    numbers = speech.stock("teatime.numbers").split()
    ways = [number, *(word for value, word in enumerate(numbers) if str(value) == number)]
    if number == thing:
        return rf"{number}(?:[a-z]{{1,2}})?|{_either(ways)}"
    figures = speech.stock("teatime.time", hour=number, minute="00")
    return _either([thing, figures, *(speech.stock("teatime.full_hour", hour=way) for way in ways)])


def _either(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, words))
