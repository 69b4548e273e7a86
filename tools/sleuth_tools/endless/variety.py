"""How alike ten cases in a row are, as each generator's console picks them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean
from typing import TYPE_CHECKING

from sleuth.rules.endless import recipes
from sleuth.rules.endless.generator import generate
from sleuth.rules.endless.numbers import number_of
from sleuth.rules.teatime.game import WITNESSES
from sleuth.saves.town import TownNotes
from sleuth.screens.endless.case import EndlessCase
from sleuth.screens.endless.town_telling import TownTelling, pick_number
from sleuth_tools.endless.town.model import source_of
from sleuth_tools.endless.town.parts import Town

if TYPE_CHECKING:
    from sleuth.packs.pack import Source

RUNS = 100
RUN = 10
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[^a-z])")


@dataclass(frozen=True)
class Met:
    """One case, as a player would compare it with another."""

    crime: int
    reasoning: frozenset[object]
    evidence: frozenset[str]
    sentences: list[str]


@dataclass(frozen=True)
class Variety:
    """Shares are of 1."""

    crime_twice: int  # runs
    same_reasoning: int  # pairs of cases in a row
    commonest_evidence: float
    seen_before: float  # of the last case's sentences: the mean of the runs
    most_seen_before: float  # and the worst run


def measure(run: Callable[[int], Iterator[Met]], runs: int = RUNS) -> Variety:
    """`run` gives the cases of a new notebook on a console with that seed."""
    played = [list(run(7919 * seed)) for seed in range(1, runs + 1)]
    evidence = Counter(kind for cases in played for case in cases for kind in case.evidence)
    seen = [_seen_before(cases) for cases in played]
    return Variety(
        sum(len({case.crime for case in cases}) < len(cases) for cases in played),
        sum(one.reasoning == other.reasoning for cases in played for one, other in pairwise(cases)),
        max(evidence.values()) / (runs * RUN),
        mean(seen),
        max(seen),
    )


def first_run(book: "Source", level: int, seed: int) -> Iterator[Met]:
    """Generator 1 took the next serial."""
    for serial in range(seed, seed + RUN):
        case = EndlessCase(book, generate(number_of(level, serial)))
        forms = {
            min(clue.form, recipes.OVER) if clue.form <= recipes.UNDER else clue.form
            for clue in case.mystery.cards
        }
        names = [*case.telling.names, case.telling.slots["thief"]]
        yield _met(case, case.mystery.crime, frozenset(forms), names)


def town_run(town: Town, book: "Source", level: int, seed: int) -> Iterator[Met]:
    notes = TownNotes(b"")
    for turn in range(RUN):
        told = TownTelling(book, pick_number(book, level, seed + turn, notes))
        plot = told.plot
        notes.note(plot.number, 0, True)
        kinds = frozenset(source_of(town, plot, played).kind for played in plot.tricks)
        names = [resident.name for resident in town.residents] + [town.crimes[plot.crime].thief]
        yield _met(told.case, plot.crime, kinds, names)


def _met(case: "Source", crime: int, reasoning: frozenset[object], names: list[str]) -> Met:
    """Its sentences are those of the case card, every account, the evidence and the ending."""
    cards = case.load("names")["cards"]
    told = [
        "case",
        *(f"card{card}" for card in range(len(cards))),
        f"reply{case.load('logic')['culprit']}",
        "solution",
    ]
    anyone = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b", re.IGNORECASE)
    sentences = []
    for entry in told:
        text = " ".join(" ".join(page[2] for page in case.load(entry)).split())
        sentences += _SENTENCE_END.split(anyone.sub("X", text))
    return Met(crime, reasoning, frozenset(name for name, _ in cards[WITNESSES:]), sentences)


def _seen_before(cases: list[Met]) -> float:
    earlier = {sentence for case in cases[:-1] for sentence in case.sentences}
    return mean(sentence in earlier for sentence in cases[-1].sentences)
