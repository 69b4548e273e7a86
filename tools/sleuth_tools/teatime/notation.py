"""Writes a clue as briefly as it can be put, for a card whose writer gave no "short"."""

from sleuth_tools.source.names import match
from sleuth_tools.teatime.case import Case
from sleuth_tools.teatime.model import (
    NAME,
    PORTRAIT,
    Alibi,
    Clue,
    Culprit,
    Fact,
    Innocent,
    Operand,
    States,
    Test,
    Time,
    Together,
)
from sleuth_tools.teatime.prover import Proof


def notation(case: Case, proof: Proof, clue: Clue) -> str:
    """Close to the clue language, with the case card's facts filled in: "Culprit: height under 90"."""
    if isinstance(clue, Together):
        return f"{_value(case, clue.first)} with {_value(case, clue.second)}"
    if isinstance(clue, States):
        size = abs(clue.offset)
        amount = Time(size) if isinstance(proof.facts.get(clue.fact), Time) else size
        moved = f" {'+' if clue.offset > 0 else '-'} {amount}" if size else ""
        return f"{case.words.spell(Fact(clue.fact))} = {_value(case, clue.value)}{moved}"
    if isinstance(clue, Alibi):
        return f"Alibi: {_test(case, clue.test)} {_value(case, clue.start)}-{_value(case, clue.end)}"
    if isinstance(clue, Innocent) and clue.test.trait == NAME:
        return f"It was not {_test(case, clue.test)}"
    return f"{'Culprit' if isinstance(clue, Culprit) else 'Innocent'}: {_test(case, clue.test)}"


def _test(case: Case, test: Test) -> str:
    values = [_value(case, operand) for operand in test.operands]
    if test.trait == NAME:
        return ", ".join(values)
    if test.trait == PORTRAIT:
        return f"{'has' if test.relation == 'is' else 'has no'} {' or '.join(values)}"
    return f"{(match(test.trait, case.words.traits) or '').lower()} {test.relation} {' or '.join(values)}"


def _value(case: Case, operand: Operand) -> str:
    known = case.model.facts.get(operand.name, operand) if isinstance(operand, Fact) else operand
    return case.words.spell(known)
