"""The words that a case's clues may use, and the values that they stand for."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce

from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.names import fold
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.stock import stock
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.model import Fact, Operand, Time, Value

_TIME = re.compile(r"([0-9]{1,2}):([0-5][0-9])")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_CLUE_WORDS = ("not", "no", "over", "under", "before", "after", "plus", "minus")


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


def check_distinct(said: Mapping[str, Wording]) -> None:
    """Fault a translation that reads as another of these does. The keys are the source's words."""
    first: dict[str, str] = {}
    for source, word in said.items():
        other = first.setdefault(fold(word), source)
        blamed = word if word.translated else said[other]
        if other != source and blamed.translated:
            blamed.fault(f'"{other}" and "{source}" both become "{word}". Players must tell them apart.')


@dataclass
class Vocabulary:
    """Names as the writer first spelt them. A clue prints these, however it spells them itself.

    Logic and slots go by these spellings in every language. `say` gives what players read.
    """

    suspects: list[str] = field(default_factory=list)
    witnesses: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    spellings: dict[Value, str] = field(default_factory=dict)
    names: dict[str, Wording] = field(default_factory=dict)  # of the suspects and witnesses, by their fold
    speech: Speech = field(default_factory=Speech)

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

    def say(self, word: str, note: str = "") -> Wording:
        """A name, value, trait, fact, time or word of the clue language, in the language being compiled."""
        value = value_of(word)
        if isinstance(value, int):
            return Wording(word)
        if isinstance(value, Time):
            return self._time(word)
        pictured = f"portraits.{word.replace(' ', '-')}"
        if value in self.names:
            said = self.names[value]
        elif value in _CLUE_WORDS and value not in self.spellings:
            said = self.speech.stock(f"teatime.{value}")
        elif not self.speech.translating and self.speech.language != ENGLISH and pictured in stock():
            said = self.speech.stock(pictured)  # the shipped portraits are described in English
        else:
            said = self.speech.term("word", self.spellings.get(value, word), note=note)
        return said if said.translated else Wording(word)

    def either(self, words: Iterable[str]) -> str:
        """With "or" between each two, so that none is taken for granted."""
        return reduce(lambda text, other: self.speech.listed([text, other], "or"), words)

    def _time(self, word: str) -> Wording:
        """It has the forms "the" and "at", and its hour as a tag."""
        hour, minute = word.split(":")
        time = self.speech.stock("teatime.time", hour=hour, minute=minute)
        forms = {
            form: self.speech.stock(f"teatime.time_{form}", time=time, hour=hour, minute=minute)
            for form in ("the", "at")
        }
        return Wording(time, word, tags=[hour], forms=forms)
