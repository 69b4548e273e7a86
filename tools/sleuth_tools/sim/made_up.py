"""A made-up language: English, a third longer, with an accent on every vowel. So a plain vowel is English."""

import math
import re
from collections.abc import Mapping

LANGUAGE = "qaa"  # the first of the codes that are kept for private use

_ACCENTED = str.maketrans("aeiouycnAEIOUYCN", "áèîöüýçñÁÈÎÖÜÝÇÑ")
_BRACES = r"\{[^{}]*\}"
_OWN_WORDS = re.compile(r"(?<=\|)[^|=]*(?=\})")  # as in {big|own words}
_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = re.compile(r"\b(?=\w\w)\w*[aeiouyAEIOUY]\w*")


def growth_of(text: str) -> int:
    """How many letters would make it a third longer."""
    own = re.sub(_BRACES, "", text)
    return math.ceil(len(own) / 3) if _WORD.search(own) else 0


def least_growth(text: str) -> int:
    """Below 0: what is left of each word is one letter."""
    return sum(1 - len(word) for word in _WORD.findall(re.sub(_BRACES, " ", text)))


def made_up(text: str, growth: int, names: Mapping[str, str] | None = None) -> str:
    """The words share the `growth`, and repeat their last letters or lose them.

    Slots keep their names, and `names` are spelt as it gives them, since a compiler may look for them.
    """
    names = names or {}
    named = [rf"\b{re.escape(name)}\b" for name in sorted(names, key=len, reverse=True) if name in text]
    parts = re.split(f"({'|'.join([_BRACES, *named])})", text)
    growth -= sum(len(names[part]) - len(part) for part in parts[1::2] if part in names)
    found = [(at, word) for at in range(0, len(parts), 2) for word in _WORD.finditer(parts[at])]
    lengths = [len(word[0]) for _, word in found]
    for letter in range(abs(growth) if found else 0):
        at = letter % len(found) if growth > 0 else lengths.index(max(lengths))
        lengths[at] = max(1, lengths[at] + (1 if growth > 0 else -1))
    for (at, word), length in reversed(list(zip(found, lengths, strict=True))):
        spelt = word[0][:length].ljust(length, word[0][-1])
        parts[at] = parts[at][: word.start()] + spelt + parts[at][word.end() :]
    parts[::2] = [part.translate(_ACCENTED) for part in parts[::2]]
    parts[1::2] = [names.get(part) or _OWN_WORDS.sub(_accented, part) for part in parts[1::2]]
    return "".join(parts)


def english_in(line: str) -> list[str]:
    """A lone letter is no word: it may be a button's, or one that is being spelt."""
    return _ENGLISH.findall(line)


def _accented(words: re.Match[str]) -> str:
    return words[0].translate(_ACCENTED)
