"""Checks that every clue is about something that players can see."""

from collections.abc import Iterator
from contextlib import suppress

from sleuth_tools.source.document import Node
from sleuth_tools.source.names import nobody_called, suggest
from sleuth_tools.source.numbers import number_advice
from sleuth_tools.teatime.case import Case
from sleuth_tools.teatime.deductions import Readings, TooTangled, crime_times, read_facts, readings
from sleuth_tools.teatime.model import (
    NAME,
    PORTRAIT,
    Alibi,
    Clue,
    Fact,
    Operand,
    States,
    Test,
    Time,
    Together,
    Value,
    magnitude,
)
from sleuth_tools.teatime.prover import Proof
from sleuth_tools.teatime.vocabulary import kind_of, listed


def check_clues(case: Case, proof: Proof) -> None:
    facts = read_facts(case.model)
    for account in case.accounts:
        for clue, phrase in zip(account.card.clues, account.phrases, strict=True):
            for problem in _problems(case, facts, proof.mistaken, clue):
                phrase.fault(problem)
            _check_test(case, facts, _test_of(clue), phrase)


def check_people(case: Case) -> None:
    """This need not wait for a case's other faults, so a renaming shows all its work at once."""
    with suppress(TooTangled):
        facts = read_facts(case.model)
        for account in case.accounts:
            for clue, phrase in zip(account.card.clues, account.phrases, strict=True):
                if (test := _test_of(clue)) and test.trait == NAME:
                    _check_test(case, facts, test, phrase)


def _test_of(clue: Clue) -> Test | None:
    if isinstance(clue, Together):
        return Test(NAME, "is", (clue.first, clue.second))
    return None if isinstance(clue, States) else clue.test


def _problems(case: Case, facts: Readings, mistaken: int, clue: Clue) -> Iterator[str]:
    if isinstance(clue, States):
        yield from _fact_problems(case, facts, mistaken, clue)
    elif isinstance(clue, Alibi):
        yield from _alibi_problems(case, facts, clue)


def _values(facts: Readings, operand: Operand) -> list[Value]:
    return [reading.value for reading in readings(facts, operand)]


def _fact_problems(case: Case, facts: Readings, mistaken: int, clue: States) -> Iterator[str]:
    name = case.words.spell(Fact(clue.fact))
    known = readings(facts, Fact(clue.fact))
    true = list(dict.fromkeys(case.words.spell(each.value) for each in known if not each.needs & mistaken))
    if not known:
        yield f'No card gives "{name}" a value: the facts only point at each other.'
    if len(true) > 1:
        yield f'"{name}" is both {true[0]} and {true[1]}. A wrong witness needs "disproves".'
    if clue.offset and any(magnitude(each.value) is None for each in known):
        yield f'"{name}" is a word, so nothing can be added to it or taken from it.'


def _check_test(case: Case, facts: Readings, test: Test | None, phrase: Node) -> None:
    """A value that no suspect has is blamed where it is written, which for a fact is on another card."""
    if test is None:
        return
    seen = list(dict.fromkeys(value for traits in case.model.suspects for value in traits[test.trait]))
    spelt = [case.words.spell(value) for value in seen]
    for operand in test.operands:
        for value in _values(facts, operand):
            word = case.words.spell(value)
            sources = (_sources(case, value) if isinstance(operand, Fact) else []) or [phrase]
            if test.relation in ("over", "under"):
                if magnitude(value) is None or kind_of(value) not in map(kind_of, seen):
                    advice = next(filter(None, map(number_advice, [word, *spelt])), "")
                    (sources[0] if number_advice(word) else phrase).fault(
                        f'"{word}" cannot be compared with "{test.trait}": '
                        f"both must be numbers, or both times. {advice}".strip()
                    )
            elif value not in seen:
                where = "portrait" if test.trait == PORTRAIT else "file"
                for source in sources:
                    source.fault(
                        nobody_called(word, "suspect", spelt)
                        if test.trait == NAME
                        else f'No {where} shows "{word}".{suggest(word, spelt)}'
                    )


def _sources(case: Case, value: Value) -> list[Node]:
    """Where a fact is given this value."""
    on_card = [
        case.facts.get(name) for name, given in case.model.facts.items() if case.facts and given == value
    ]
    return [node for node in on_card if node] + [
        phrase
        for account in case.accounts
        for clue, phrase in zip(account.card.clues, account.phrases, strict=True)
        if isinstance(clue, States) and clue.value == value
    ]


def _alibi_problems(case: Case, facts: Readings, clue: Alibi) -> Iterator[str]:
    crimes = [Fact(name) for name in crime_times(case.model, facts)]
    if not crimes:
        yield 'An alibi needs the time of the crime. Put time = "3:00" in [facts], or on a card.'
    if len(crimes) > 1:
        names = listed(f'"{case.words.spell(crime)}"' for crime in crimes)
        yield f'An alibi needs the time of the crime, and {names} could each be it. Call one "time".'
    for operand in (clue.start, clue.end, *crimes):
        if not all(isinstance(value, Time) for value in _values(facts, operand)):
            yield f'"{case.words.spell(operand)}" must be a time, such as 3:00.'
    if isinstance(clue.start, Time) and isinstance(clue.end, Time) and clue.start.minutes > clue.end.minutes:
        yield f"This alibi ends before it starts. After 12:59, write 13:00 and so on, not {clue.end}."
