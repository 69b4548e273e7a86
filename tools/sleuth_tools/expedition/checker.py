"""Proves an Expedition case. docs/expedition-proofs.md says what is proved and what is assumed."""

import textwrap
from collections.abc import Iterator

from sleuth.packs.pack import Pack
from sleuth.rules.expedition.case import Case as Rules
from sleuth_tools.expedition.case import Case
from sleuth_tools.expedition.fairness.best_ending import reach_best_ending
from sleuth_tools.expedition.fairness.lost_clues import final_clues, find_lost_clues
from sleuth_tools.expedition.fairness.traps import find_traps
from sleuth_tools.expedition.features import features_of
from sleuth_tools.expedition.proof.coverage import prove_all_reachable
from sleuth_tools.expedition.proof.dead_ends import prove_no_dead_end
from sleuth_tools.expedition.proof.in_time import InTime
from sleuth_tools.expedition.proof.searching.open_map import is_open
from sleuth_tools.expedition.proof.verdict import Verdict
from sleuth_tools.expedition.structure import structural_faults
from sleuth_tools.packs.writer import LOGIC
from sleuth_tools.source.document import Document

_WIDTH = 100


def check_case(document: Document, case: Case, pack: Pack) -> list[str]:
    """The report's lines. Faults ("not proved" is one) and warnings of unfairness go into the document."""
    report = [_size(case)]
    try:
        verdicts = list(_verdicts(case, Rules(pack.load(LOGIC))))
    except RecursionError:
        verdicts = [
            Verdict.fault(1, 'Not proved: reveals and "else if" lines are nested too deeply to follow.')
        ]
    for verdict in verdicts:
        report += verdict.report
        for line, message in verdict.faults:
            document.fault(line, message)
        for line, message in verdict.warnings:
            document.warn(line, message)
    return report + textwrap.wrap(f"uses: {', '.join(features_of(case))}", _WIDTH, subsequent_indent="  ")


def _verdicts(case: Case, rules: Rules) -> Iterator[Verdict]:
    """A proof is skipped when it would only echo a fault found before it."""
    if faults := list(structural_faults(case)):
        yield Verdict(faults, ["the proofs wait until these faults are mended"])
        return
    open_map = is_open(case)
    dead_ends = prove_no_dead_end(case, rules, open_map)
    yield dead_ends
    in_time = InTime(case, rules, open_map)
    waiting = Verdict([], ["winning in time is proved once that is mended"])
    yield (won := waiting if dead_ends.faults else in_time.prove())
    yield (reached := prove_all_reachable(case, rules, open_map, in_time.seen))
    if not (dead_ends.faults or won.faults or reached.faults):
        yield from judge_fairness(case, rules, open_map)


def judge_fairness(case: Case, rules: Rules, open_map: bool) -> list[Verdict]:
    """For a case that is proved. Clues that are warned of already are not held against the best ending."""
    traps, lost = find_traps(case, open_map), find_lost_clues(case, open_map)
    clues = frozenset() if traps.warnings or lost.warnings else final_clues(case)
    return [traps, lost, reach_best_ending(case, rules, open_map, clues)]


def _size(case: Case) -> str:
    events = sum(bool(card.teams) for card in case.cards)
    counts = {
        "card": len(case.cards) - events,
        "event": events,
        "place": len(case.places),
        "item": case.items,
        "ending": len(case.endings),
    }
    return ", ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
