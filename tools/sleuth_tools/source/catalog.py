"""What a compiler asks to have translated, and what a PO file answers."""

from dataclasses import dataclass, field
from pathlib import Path

from sleuth.packs.label import ENGLISH as ENGLISH

PLURAL_NUMBERS = 200  # larger numbers take the form of 100 + n % 100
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


@dataclass(frozen=True)
class Catalog:
    """A PO file, read. With no arguments it is the source's own language, which needs none."""

    language: str = ENGLISH
    path: Path = Path()
    answers: dict[Key, Answer] = field(default_factory=dict)
    plurals: bytes = bytes(number != 1 for number in range(PLURAL_NUMBERS))  # the form that each takes

    @property
    def forms(self) -> int:
        return max(self.plurals) + 1

    def form_of(self, number: int) -> int:
        number = abs(number)
        return self.plurals[number if number < PLURAL_NUMBERS else 100 + number % 100]
