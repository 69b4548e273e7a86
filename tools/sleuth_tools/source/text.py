"""Undoes what word processors do to text, so that the same words always give the same pack."""

import re
import unicodedata
from functools import lru_cache

from sleuth.paging import BESIDE, NO_BREAK, SOFT_HYPHEN

# Stands for a written \n, which breaks the line on the screen. A line break in the file does not.
FORCED_BREAK = "\u2028"

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("“”„‟″", '"'),
        **dict.fromkeys("‘’‚‛′ʼʻ", "'"),
        **dict.fromkeys("‐‑‒–−", "-"),
        **dict.fromkeys("—―", "--"),
        **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
        "…": "...",
        "℃": "°C",
        "℉": "°F",
    }
)
_SPACES = re.compile(r"[^\S\n\u2028]+")
_DASH_BETWEEN_WORDS = re.compile(r"(?<=\w)--(?=\w)")
_DASH = re.compile(r"(?<!-)--(?!-)")
_WORD = re.compile(r"\S+")
_BESIDE_SIGN = re.compile(r"(?<=[«‹]) | (?=[?!:;»›%]+(?:[\s\"').,]|\Z))")
_BREAKS = re.compile(r" ?[\n\u2028][\n\u2028 ]*")


@lru_cache(maxsize=1024)  # the desk asks for the same keys thousands of times after each edit
def clean(text: str) -> str:
    """Plain quotes, dashes and spaces. A line break becomes a space; a blank line stays, as a new page."""
    return _tidy(text.replace(SOFT_HYPHEN, ""))


def for_pages(text: str) -> str:
    """As `clean`, with what wrapping needs: soft hyphens in long words, and signs tied to their words.

    A space before "?" holds whether it was typed as a no-break space or not, so both give one pack.
    """
    text = _tidy(text)
    if SOFT_HYPHEN in text:
        text = _WORD.sub(_hyphenated, text).strip()
    return tied(text)


def tied(text: str) -> str:
    """Keeps a sign such as the French " !" on the line of its word."""
    return _BESIDE_SIGN.sub(NO_BREAK, text.replace("\u202f", " "))


def plain_signs(text: str) -> str:
    """Plain quotes and dashes, for words whose spaces, line breaks and "…" are placed by hand."""
    return unicodedata.normalize("NFC", "…".join(part.translate(_PLAIN) for part in text.split("…")))


def _hyphenated(word: re.Match[str]) -> str:
    plain = word[0].replace(SOFT_HYPHEN, "")
    return word[0].strip(SOFT_HYPHEN) if len(plain) > min(BESIDE) else plain


def _tidy(text: str) -> str:
    text = _SPACES.sub(" ", unicodedata.normalize("NFC", text.translate(_PLAIN)))
    text = _DASH.sub("-", _DASH_BETWEEN_WORDS.sub(" - ", text))
    return _BREAKS.sub(_flow, text).strip()


def _flow(breaks: re.Match[str]) -> str:
    found = breaks[0]
    if found.count("\n") > 1 or found.count(FORCED_BREAK) > 1:
        return "\n\n"
    return "\n" if FORCED_BREAK in found else " "
