"""Proves generator 2's cases: fair by the Teatime prover, of their level by its grade, and never silly."""

from functools import cache
from typing import TYPE_CHECKING

from sleuth.rules.endless.numbers import LEVELS, NEWEST, SERIALS, level_of, number_of
from sleuth.screens.endless.town_telling import TownTelling
from sleuth_tools.endless.proof import LEVEL_NAMES, Tally
from sleuth_tools.endless.town.model import model_of
from sleuth_tools.endless.town.parts import Town
from sleuth_tools.endless.town.plans import level_at
from sleuth_tools.endless.town.sense import silliness
from sleuth_tools.teatime.prover import Proof

if TYPE_CHECKING:
    from sleuth.packs.pack import Source


class Remembered:
    """A pack that inflates each entry once, for making thousands of cases."""

    def __init__(self, book: "Source") -> None:
        self.label = book.label
        self._book = book
        self._read, self._load = cache(book.read), cache(book.load)

    def read(self, name: str) -> bytes:
        return self._read(name)

    def load(self, name: str) -> object:
        return self._load(name)

    def has(self, name: str) -> bool:
        return self._book.has(name)

    def close(self) -> None:
        self._book.close()


def prove_town(town: Town, book: "Source", count: int = SERIALS) -> list[Tally]:
    """Prove the first `count` cases of each level. The default is every case there is."""
    book = Remembered(book)
    tallies = [Tally(name) for name in LEVEL_NAMES]
    for level in range(LEVELS):
        for serial in range(count):
            number = number_of(level, serial, NEWEST)
            depth, faults = judge(town, TownTelling(book, number))
            if faults:
                tallies[level].failed.append(number)
            else:
                tallies[level].proved += 1
                tallies[level].depths[depth] += 1
    return tallies


def judge(town: Town, told: TownTelling) -> tuple[int, list[str]]:
    """The case's depth, and a sentence for each thing that is wrong with it."""
    plot = told.plot
    proof = Proof(model_of(town, plot))
    held = {
        "The prover does not find its culprit alone.": proof.standing == [plot.culprit],
        "Some evidence is out of reach.": proof.reachable.bit_count() == len(proof.model.cards),
        "A mistake can trap a careful team.": next(proof.traps(), None) is None,
        "The hints do not rest on the prover's deductions.": proof.logic() == plot.logic,
        f"Depth {proof.depth} is not of its level.": level_at(proof.depth) == level_of(plot.number),
    }
    return proof.depth, [fault for fault, holds in held.items() if not holds] + silliness(
        town, plot, told.case
    )
