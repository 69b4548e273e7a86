"""Proves a sample of the cases that an Endless pack makes. `proof.prove_many` can prove them all."""

from sleuth.packs.pack import Pack
from sleuth.rules.endless.numbers import CRIMES, ENDINGS, LEVELS, NEWEST, PLANS, number_of
from sleuth.screens.endless.town_telling import TownTelling
from sleuth_tools.endless.compiler import Book
from sleuth_tools.endless.proof import prove_many
from sleuth_tools.endless.town.proof import Remembered, judge, prove_town
from sleuth_tools.endless.town.sense import silliness
from sleuth_tools.source.document import Document

SAMPLE = 60
_MOST_FAULTS = 20


def check_case(document: Document, case: Book, pack: Pack) -> list[str]:
    """Lines to report. Faults go into the document."""
    tallies = prove_many(SAMPLE)
    for tally in tallies:
        for number in tally.failed:
            document.root.fault(f"Case {number} is not fair: the prover does not find its culprit alone.")
    lines = [str(tally) for tally in tallies]
    if case.town:
        for tally in prove_town(case.town, pack, SAMPLE):
            lines.append(f"Generator 2, {tally}")
            for number in tally.failed:
                for fault in judge(case.town, TownTelling(pack, number))[1]:
                    document.root.fault(f"Case {number}: {fault}")
    return lines


def check_translation(case: Book, pack: Pack) -> list[str]:
    """What a translation makes silly, over every ending at every level. Its logic is the source's."""
    if not case.town:
        return []
    book, found = Remembered(pack), dict[str, int]()
    for serial in range(CRIMES * ENDINGS * LEVELS):
        ending, level = serial % (CRIMES * ENDINGS), serial // (CRIMES * ENDINGS)
        number = number_of(level, ending + CRIMES * ENDINGS * (serial % (PLANS - 1)), NEWEST)
        told = TownTelling(book, number)
        for fault in silliness(case.town, told.plot, told.case):
            found.setdefault(fault, number)
    return [f"Case {number}: {fault}" for fault, number in found.items()][:_MOST_FAULTS]
