"""The number code, in any language's words. An accent does not change a letter's number."""

import unicodedata
from collections.abc import Iterable

NOTE_LETTERS = 4  # that a scrap of paper holds under the lens
_KEY_COLUMNS = 4  # of "A=1" over the line-up


def plain(word: str, letters: str) -> str:
    """In capitals, and without accents but on the letters that have a number of their own."""
    return "".join(it if it in letters else unicodedata.normalize("NFD", it)[0] for it in word.upper())


def can_spell(word: str, letters: str) -> bool:
    return set(plain(word, letters)) <= set(letters)


def digits_of(word: str, letters: str) -> str:
    return " ".join(str(1 + letters.index(letter)) for letter in plain(word, letters))


def spelt(digits: str, letters: str, words: Iterable[str]) -> str:
    """Which of the words these digits spell, or ""."""
    read = "".join(letters[int(digit) - 1] for digit in digits if digit.isdecimal())
    return next((word for word in words if plain(word, letters) == read), "")


def key_to(words: Iterable[str], letters: str) -> str:
    """Two lines, with the number of each letter that these words use."""
    used = plain("".join(words), letters)
    pairs = [f"{letter}={number}" for number, letter in enumerate(letters, 1) if letter in used]
    if len(pairs) > 2 * _KEY_COLUMNS:
        pairs = [pair.replace("=", "") for pair in pairs]
    half = (len(pairs) + 1) // 2
    return " ".join(pairs[:half]) + "\n" + " ".join(pairs[half:])
