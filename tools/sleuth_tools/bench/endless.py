"""Endless Teatime: how alike the cases are that a player meets in a row."""

from functools import partial

from sleuth_tools.bench.desk import Desk
from sleuth_tools.bench.figures import Findings
from sleuth_tools.cases import shipped_cases
from sleuth_tools.endless import variety
from sleuth_tools.endless.proof import LEVEL_NAMES
from sleuth_tools.endless.town.proof import Remembered
from sleuth_tools.packs.writer import open_bytes

MOST_EVIDENCE = 0.40
MOST_SEEN = 0.25


def measure_variety(_: Desk, found: Findings) -> None:
    compiled = shipped_cases("endless")[0]
    book = Remembered(open_bytes(compiled.pack))
    for level, name in enumerate(LEVEL_NAMES):
        new = variety.measure(partial(variety.town_run, compiled.case.town, book, level))
        old = variety.measure(partial(variety.first_run, book, level))
        targets = (
            ("runs with a crime twice", "0", not new.crime_twice),
            ("pairs in a row with the same reasoning", "0", not new.same_reasoning),
            (
                "cases with the commonest evidence",
                f"at most {MOST_EVIDENCE:.0%}",
                new.commonest_evidence <= MOST_EVIDENCE,
            ),
            (
                "tenth case's sentences seen before",
                f"under {MOST_SEEN:.0%}",
                new.most_seen_before < MOST_SEEN,
            ),
        )
        for (figure, target, met), ours, theirs in zip(targets, _cells(new), _cells(old), strict=True):
            found.require(f"{name}: {figure}", f"{ours}; generator 1: {theirs}", target, met)


def _cells(it: variety.Variety) -> list[str]:
    seen = f"mean {it.seen_before:.0%}, worst {it.most_seen_before:.0%}"
    return [
        f"{it.crime_twice} of {variety.RUNS}",
        str(it.same_reasoning),
        f"{it.commonest_evidence:.0%}",
        seen,
    ]
