"""Says which letters the console's font lacks."""

import unicodedata
from collections.abc import Sequence

NAMED_LETTERS = 5


def cannot_show(missing: Sequence[str]) -> str:
    letters = ", ".join(map(_describe, missing[:NAMED_LETTERS]))
    more = f" and {len(missing) - NAMED_LETTERS} more" if len(missing) > NAMED_LETTERS else ""
    return f"The console's font cannot show {letters}{more}."


def _describe(letter: str) -> str:
    name = unicodedata.name(letter, "").lower() or "no name"
    return f'"{letter}" (U+{ord(letter):04X}, {name})' if letter.isprintable() else f"U+{ord(letter):04X}"
