"""Reads the clue language: a phrase gives a clue for the model, and the slots that its card must use."""

import re

from sleuth_tools.source.names import fold, match, nobody_called, suggest
from sleuth_tools.source.numbers import number_advice
from sleuth_tools.teatime.model import (
    CRIME_TIME,
    NAME,
    PORTRAIT,
    Alibi,
    Clue,
    Culprit,
    Fact,
    Innocent,
    Operand,
    Relation,
    States,
    Test,
    Together,
    magnitude,
)
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.vocabulary import Vocabulary, kind_of, value_of

CLUE_KEYS = ("fact", "culprit", "innocent", "alibi", "together")
MAX_PHRASE = 200

_RELATIONS: dict[str, Relation] = {
    "is not": "is not",
    "is": "is",
    "over": "over",
    "after": "over",
    "under": "under",
    "before": "under",
}
_RELATION = re.compile(r" (?:is )?(over|after|under|before) | (is not|is) ", re.IGNORECASE)
_HAS = re.compile(r"has (no )?(?:an? )?(.+)", re.IGNORECASE)
_ALIBI = re.compile(r"(.+) from (.+?) to (.+)", re.IGNORECASE)
_TOGETHER = re.compile(r"(.+?) with (.+)", re.IGNORECASE)
_FACT = re.compile(r"(.+?) is (.+?)(?: (plus|minus) (\S+))?", re.IGNORECASE)
_OR = re.compile(r" or ", re.IGNORECASE)
_AND = re.compile(r" ?, ?(?:and )?| and ", re.IGNORECASE)


class ClueError(ValueError):
    """A phrase is not in the language. The message is for its writer."""


def stated_fact(phrase: str) -> str:
    """The name of the fact that a `fact` phrase gives a value to, or ""."""
    found = _FACT.fullmatch(" ".join(phrase.split())[:MAX_PHRASE])
    return found[1] if found else ""


class ClueReader:
    """Reads the clues of one card, gathering its `slots`."""

    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.slots = Slots(words=words)

    def read(self, key: str, phrase: str) -> Clue:
        phrase = " ".join(phrase.split())
        if len(phrase) > MAX_PHRASE:
            raise ClueError(f"A clue may have at most {MAX_PHRASE} letters.")
        if key == "fact":
            return self._fact(phrase)
        if key == "alibi":
            who, start, end = _parts(_ALIBI, phrase, "Otto from 2:00 to 4:00")
            self.slots.spare.append(CRIME_TIME)
            return Alibi(self._who(who), self._operand(start, "from"), self._operand(end, "to"))
        if key == "together":
            first, second = _parts(_TOGETHER, phrase, "Mina with Otto")
            return Together(self._person(first), self._person(second))
        if key == "innocent":
            return Innocent(self._who(phrase))
        if test := self._test(phrase):
            return Culprit(test)
        raise ClueError(f'"{phrase}" is not a test. Write it like "job is baker", "age over 7" or "has hat".')

    def witness(self, name: str) -> int:
        found = match(name, self.words.witnesses)
        if found is None:
            raise ClueError(nobody_called(name, "witness", self.words.witnesses))
        self.slots.require(found)
        return self.words.witnesses.index(found)

    def _fact(self, phrase: str) -> States:
        name, text, sign, amount = _parts(_FACT, phrase, "bell is 3:00")
        name = self.words.facts.get(fold(name), name)
        self.slots.spare.append(name)
        value = self._operand(text, "" if fold(text) in self.words.facts else name)
        if not sign:
            return States(fold(name), value)
        size = magnitude(value_of(amount))
        if size is None or not isinstance(value, Fact):
            raise ClueError(f'"{sign}" goes between a fact and an amount, as in "time is bell plus 0:30".')
        self.slots.require(sign.lower())
        self._operand(amount, "by")
        return States(fold(name), value, size if sign.lower() == "plus" else -size)

    def _who(self, phrase: str) -> Test:
        names = [phrase] if self._is_person(phrase) else _AND.split(phrase)
        if not all(map(self._is_person, names)) and (test := self._test(phrase)):
            return test
        return Test(NAME, "is", tuple(map(self._person, names)))

    def _is_person(self, name: str) -> bool:
        return match(name, [*self.words.suspects, *self.words.facts]) is not None

    def _person(self, name: str) -> Operand:
        if not self._is_person(name):
            known = [*self.words.suspects, *self.words.facts.values()]
            raise ClueError(nobody_called(name, "suspect or fact" if self.words.facts else "suspect", known))
        return self._operand(name)

    def _test(self, phrase: str) -> Test | None:
        found = _RELATION.search(phrase)
        trait = match(phrase[: found.start()], self.words.traits) if found else None
        if trait is None and (has := _HAS.fullmatch(phrase)):
            if has[1]:
                self.slots.require("no")
            things = tuple(self._operand(thing) for thing in _OR.split(has[2]))
            return Test(PORTRAIT, "is not" if has[1] else "is", things)
        if found is None:
            return None
        if trait is None:
            name = phrase[: found.start()]
            raise ClueError(f'No file shows a trait called "{name}".{suggest(name, self.words.traits)}')
        return self._trait_test(trait, (found[1] or found[2]).lower(), phrase[found.end() :])

    def _trait_test(self, trait: str, word: str, rest: str) -> Test:
        relation = _RELATIONS[word]
        whole = relation in ("over", "under") or value_of(rest) in self.words.spellings
        operands = tuple(self.words.operand(text) for text in ([rest] if whole else _OR.split(rest)))
        if word != "is":
            self.slots.require(word.removeprefix("is "))
        plain = not any(isinstance(operand, Fact) for operand in operands)
        self.slots.require(*map(self.words.spell, operands), alias=trait if plain else "")
        self.slots.spare.append(trait)
        first = operands[0]
        if relation in ("over", "under") and not isinstance(first, Fact) and kind_of(first) == "word":
            raise ClueError(
                number_advice(rest)
                or f'"{word}" needs a number, a time or a fact, and no card states "{rest}".'
                + suggest(rest, self.words.facts.values())
            )
        return Test(fold(trait), relation, operands)

    def _operand(self, text: str, alias: str = "") -> Operand:
        operand = self.words.operand(text)
        self.slots.require(self.words.spell(operand), alias=alias)
        return operand


def _parts(pattern: re.Pattern[str], phrase: str, example: str) -> tuple[str, ...]:
    found = pattern.fullmatch(phrase)
    if found is None:
        raise ClueError(f'"{phrase}" cannot be read. Write it like "{example}".')
    return found.groups("")
