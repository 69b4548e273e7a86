"""Works out every way in which a case's clues, alone or chained, clear someone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from sleuth.rules.teatime.game import EVERYONE
from sleuth_tools.teatime.model import (
    CRIME_TIME,
    NAME,
    Alibi,
    Culprit,
    Fact,
    Innocent,
    Model,
    Operand,
    States,
    Test,
    Time,
    Together,
    Traits,
    Value,
    magnitude,
)

MAX_DEDUCTIONS = 200  # the console holds them all in RAM


class TooTangled(Exception):
    """The clues combine in more ways than a pack may hold."""


@dataclass(frozen=True, order=True)
class Deduction:
    """The cards in `needs` clear the suspects in `clears`, by the clue of `card`."""

    needs: int
    clears: int
    card: int
    steps: int


@dataclass(frozen=True)
class Reading:
    """A value, with the cards and steps that it takes to know it."""

    value: Value
    needs: int = 0
    steps: int = 0
    through: frozenset[str] = frozenset()  # the facts on the way, so that a circle of them ends


Readings = dict[str, list[Reading]]


def deduce(model: Model) -> list[Deduction]:
    """Every deduction that clears someone, those that rest on a mistaken witness included."""
    facts = read_facts(model)
    found: set[Deduction] = set()
    alibis: set[Deduction] = set()
    for number, card in enumerate(model.cards):
        for clue in card.clues:
            if isinstance(clue, Alibi):
                alibis.update(_bounded(_alibis(model, facts, number, clue)))
            elif isinstance(clue, Culprit | Innocent):
                for needs, passing, steps in _apply(model, facts, clue.test):
                    clears = passing if isinstance(clue, Innocent) else EVERYONE ^ passing
                    found.add(Deduction(needs | 1 << number, clears, number, steps))
    found |= _share_alibis(model, facts, alibis)
    return _bounded(sorted(deduction for deduction in found if deduction.clears))


def read_facts(model: Model) -> Readings:
    """Each fact's values. There are several when a witness is mistaken, or two accounts agree."""
    facts = {name: [Reading(value, 0, 1, frozenset([name]))] for name, value in model.facts.items()}
    stated = [
        (n, clue) for n, card in enumerate(model.cards) for clue in card.clues if isinstance(clue, States)
    ]
    growing = True
    while growing:
        growing = False
        for number, clue in stated:
            for source in list(readings(facts, clue.value)):
                reading = Reading(
                    _moved(source.value, clue.offset),
                    source.needs | 1 << number,
                    source.steps + 1 + bool(clue.offset),
                    source.through | {clue.fact},
                )
                known = facts.setdefault(clue.fact, [])
                if clue.fact not in source.through and reading not in known:
                    known.append(reading)
                    growing = True
                    if len(known) > MAX_DEDUCTIONS:
                        raise TooTangled
    return facts


def crime_times(model: Model, facts: Readings) -> list[str]:
    """The facts that could be the hour of the crime. Alibis need there to be just one.

    Short of a fact called "time", it is a time that neither bounds an alibi nor only leads to another fact.
    Among several, the case card's go first.
    """
    if CRIME_TIME in facts:
        return [CRIME_TIME]
    clues = [clue for card in model.cards for clue in card.clues]
    spent = [end for clue in clues if isinstance(clue, Alibi) for end in (clue.start, clue.end)]
    spent += [clue.value for clue in clues if isinstance(clue, States)]
    times = [name for name, known in facts.items() if any(isinstance(each.value, Time) for each in known)]
    times = [name for name in times if Fact(name) not in spent] or times
    return [name for name in times if name in model.facts] or times


def readings(facts: Readings, operand: Operand) -> list[Reading]:
    return facts.get(operand.name, []) if isinstance(operand, Fact) else [Reading(operand)]


def passes(traits: Traits, test: Test, values: Sequence[Value]) -> bool:
    """Whether a suspect passes a test whose operands have these values."""
    own = traits.get(test.trait, ())
    if test.relation in ("is", "is not"):
        return any(value in own for value in values) == (test.relation == "is")
    sizes = [size for size in map(magnitude, own) if size is not None]
    limit = magnitude(values[0])
    return limit is not None and any(
        size > limit if test.relation == "over" else size < limit for size in sizes
    )


def _apply(model: Model, facts: Readings, test: Test) -> Iterator[tuple[int, int, int]]:
    """(cards needed, suspects who pass, steps), for each way of knowing the operands."""
    for needs, steps, values in _ways(facts, test.operands):
        passing = sum(1 << n for n, traits in enumerate(model.suspects) if passes(traits, test, values))
        yield needs, passing, steps + 1 + (test.relation != "is")


def _alibis(model: Model, facts: Readings, card: int, clue: Alibi) -> Iterator[Deduction]:
    away = list(_apply(model, facts, clue.test))
    crime = Fact((crime_times(model, facts) or [CRIME_TIME])[0])
    for when, looked_up, values in _ways(facts, (clue.start, crime, clue.end)):
        minutes = [value.minutes for value in values if isinstance(value, Time)]
        if len(minutes) == len(values) and minutes == sorted(minutes):
            for who, passing, steps in away:
                yield Deduction(who | when | 1 << card, passing, card, steps + looked_up + 1)


def _share_alibis(model: Model, facts: Readings, alibis: set[Deduction]) -> set[Deduction]:
    """The alibis, and all that pass from one companion to the next."""
    pairs = [
        (number, needs | 1 << number, steps + 1, _named(model, values))
        for number, card in enumerate(model.cards)
        for clue in card.clues
        if isinstance(clue, Together)
        for needs, steps, values in _ways(facts, (clue.first, clue.second))
    ]
    found = set(alibis)
    queue = [(alibi, alibi.clears) for alibi in sorted(alibis)]
    for alibi, covered in queue:
        for card, needs, steps, pair in pairs:
            shared = Deduction(alibi.needs | needs, pair & ~covered, card, alibi.steps + steps)
            if pair & alibi.clears and shared.clears and shared not in found:
                found.add(shared)
                queue.append((shared, covered | pair))
        if len(found) > MAX_DEDUCTIONS:
            raise TooTangled
    return found


def _named(model: Model, names: Sequence[Value]) -> int:
    return sum(1 << n for n, traits in enumerate(model.suspects) if set(traits.get(NAME, ())) & set(names))


def _ways(facts: Readings, operands: Sequence[Operand]) -> Iterator[tuple[int, int, list[Value]]]:
    """(cards needed, steps, values), for each way of knowing all these operands."""
    choices = [readings(facts, operand) for operand in operands]
    if prod(map(len, choices)) > MAX_DEDUCTIONS:
        raise TooTangled
    for way in product(*choices):
        needs = 0
        for reading in way:
            needs |= reading.needs
        yield needs, sum(reading.steps for reading in way), [reading.value for reading in way]


def _moved(value: Value, offset: int) -> Value:
    if isinstance(value, Time):
        return Time(value.minutes + offset)
    return value + offset if isinstance(value, int) else value


def _bounded(deductions: Iterable[Deduction]) -> list[Deduction]:
    listed = list(deductions)
    if len(listed) > MAX_DEDUCTIONS:
        raise TooTangled
    return listed
