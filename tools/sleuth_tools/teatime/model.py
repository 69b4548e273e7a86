"""A Teatime case as pure logic, with no words or pictures. The prover needs nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sleuth.rules.teatime.game import DIE

# Two traits that every suspect has. No writer's trait can have these names.
NAME = "<name>"
PORTRAIT = "<portrait>"

CRIME_TIME = "time"  # the fact that alibis are held against, in a case that has it


@dataclass(frozen=True)
class Time:
    minutes: int

    def __str__(self) -> str:
        return f"{self.minutes // 60}:{self.minutes % 60:02}"


@dataclass(frozen=True)
class Fact:
    """Stands for whatever value the case card or an account gives this name."""

    name: str


Value = str | int | Time
Operand = Value | Fact
Relation = Literal["is", "is not", "over", "under"]


@dataclass(frozen=True)
class Test:
    """Picks out suspects by a trait. With several operands, "is" means any of them and "is not" none."""

    __test__ = False  # not for pytest to collect

    trait: str
    relation: Relation
    operands: tuple[Operand, ...]


@dataclass(frozen=True)
class Culprit:
    """The culprit passes the test."""

    test: Test


@dataclass(frozen=True)
class Innocent:
    """Whoever passes the test is innocent."""

    test: Test


@dataclass(frozen=True)
class Alibi:
    """Whoever passes the test was elsewhere from `start` to `end`."""

    test: Test
    start: Operand
    end: Operand


@dataclass(frozen=True)
class Together:
    """Two suspects, by name, share each other's alibis."""

    first: Operand
    second: Operand


@dataclass(frozen=True)
class States:
    """A fact has this value, moved by `offset` (minutes, for a time)."""

    fact: str
    value: Operand
    offset: int = 0


Clue = Culprit | Innocent | Alibi | Together | States


@dataclass(frozen=True)
class Card:
    """An account or a piece of evidence. Witnesses are named by their place on the ring, from 0."""

    clues: tuple[Clue, ...] = ()
    sends: tuple[int, ...] = ()
    disproves: tuple[int, ...] = ()
    kept_by: int | None = None


Traits = Mapping[str, tuple[Value, ...]]


@dataclass(frozen=True)
class Model:
    """Eight suspects; eight witnesses' cards and then the evidence; the facts on the case card."""

    suspects: Sequence[Traits]
    cards: Sequence[Card]
    culprit: int
    facts: Mapping[str, Value] = field(default_factory=dict)
    die: tuple[int, ...] = DIE


def magnitude(value: Value) -> int | None:
    """What "over" and "under" compare. Words have none."""
    if isinstance(value, Time):
        return value.minutes
    return value if isinstance(value, int) else None
