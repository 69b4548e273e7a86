"""Compares keys and names as a reader would, and guesses what a misspelt one meant."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sleuth_tools.source.text import clean

_JOINERS = re.compile(r"[\s_-]+")
_COMPARED_LETTERS = 60  # difflib is quadratic, and no name is longer
_LISTED = 12


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What is left of a name without its letter case, spaces, hyphens and underscores."""
    return _JOINERS.sub("", name if name.isascii() else clean(name)).casefold()


def match(word: str, options: Iterable[str]) -> str | None:
    """The option that `word` names, in the option's own spelling."""
    folded = fold(word)
    return next((option for option in options if fold(option) == folded), None)


def nearest(word: str, options: Iterable[str]) -> str | None:
    """The option that `word` most resembles, if any comes close."""
    spellings = {_outline(option): option for option in options}
    close = difflib.get_close_matches(_outline(word), spellings, n=1)
    return spellings[close[0]] if close else None


def suggest(word: str, options: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space: the nearest option, or else the choices."""
    options = list(options)
    if near := nearest(word, options):
        return f' Did you mean "{near}"?'
    if not options:
        return ""
    more = ", ..." if len(options) > _LISTED else "."
    return f" Choose from: {', '.join(options[:_LISTED])}{more}"


def nobody_called(name: str, role: str, people: Iterable[str]) -> str:
    """It makes no guess: after a renaming, the nearest name is some other person's."""
    return f'No {role} is called "{name}". Choose from: {", ".join(people)}.'


def _outline(name: str) -> str:
    letters = unicodedata.normalize("NFD", fold(name[:_COMPARED_LETTERS]))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
