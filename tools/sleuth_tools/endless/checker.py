"""Proves a sample of the cases that an Endless pack makes. `proof.prove_many` can prove them all."""

from sleuth.packs.pack import Pack
from sleuth.screens.endless.town_telling import TownTelling
from sleuth_tools.endless.compiler import Book
from sleuth_tools.endless.proof import prove_many
from sleuth_tools.endless.town.proof import judge, prove_town
from sleuth_tools.source.document import Document

SAMPLE = 60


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
