"""The words that a case's clues may use, and the values that they stand for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from sleuth_tools.source.names import fold
from sleuth_tools.teatime.model import Fact, Operand, Time, Value

_TIME = re.compile(r"([0-9]{1,2}):([0-5][0-9])")
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def value_of(text: str) -> Value:
    """A time, a whole number, or else a word, folded so that its spelling does not matter."""
    if time := _TIME.fullmatch(text):
        return Time(int(time[1]) * 60 + int(time[2]))
    return int(text) if _NUMBER.fullmatch(text) else fold(text)


def kind_of(value: Value) -> str:
    return "time" if isinstance(value, Time) else "number" if isinstance(value, int) else "word"


def listed(words: Iterable[str]) -> str:
    """As a sentence lists them: "Otto, Mina and Pip"."""
    *others, last = [*words] or ["nobody"]
    return f"{', '.join(others)} and {last}" if others else last


@dataclass
class Vocabulary:
    """Names as the writer first spelt them. A clue prints these, however it spells them itself."""

    suspects: list[str] = field(default_factory=list)
    witnesses: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    headings: dict[str, str] = field(default_factory=dict)  # of each trait's labels
    facts: dict[str, str] = field(default_factory=dict)
    spellings: dict[Value, str] = field(default_factory=dict)

    def learn(self, text: str) -> Value:
        value = value_of(text)
        self.spellings.setdefault(value, text)
        return value

    def operand(self, text: str) -> Operand:
        return Fact(fold(text)) if fold(text) in self.facts else self.learn(text)

    def spell(self, operand: Operand) -> str:
        if isinstance(operand, Fact):
            return self.facts.get(operand.name, operand.name)
        return self.spellings.get(operand, operand) if isinstance(operand, str) else str(operand)
