"""What a compiler asks to have translated, and what a PO file answers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ENGLISH = "en"
Key = tuple[str, str]  # context, and the source's words


@dataclass
class Message:
    """One entry of a PO file, as the source gives it. `notes` are its comments for the translator."""

    context: str
    text: str
    plural: str = ""
    notes: list[str] = field(default_factory=list)
    longest: int | None = None


@dataclass(frozen=True)
class Answer:
    """A translator's words: one, or one for each plural form. `line` is that of the msgstr."""

    texts: tuple[str, ...]
    line: int
    fuzzy: bool = False
    plural: str = ""  # the source's plural, when this was translated


def english_form(number: int) -> int:
    return int(number != 1)


@dataclass(frozen=True)
class Catalog:
    """A PO file, read. With no arguments it is the source's own language, which needs none."""

    language: str = ENGLISH
    path: Path = Path()
    answers: dict[Key, Answer] = field(default_factory=dict)
    forms: int = 2
    form_of: Callable[[int], int] = english_form
