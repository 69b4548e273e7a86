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
    stock = case.words.speech.stock
    if isinstance(clue, Together):
        return stock("teatime.together", first=_value(case, clue.first), second=_value(case, clue.second))
    if isinstance(clue, States):
        size = abs(clue.offset)
        amount = Time(size) if isinstance(proof.facts.get(clue.fact), Time) else size
        moved = f" {'+' if clue.offset > 0 else '-'} {_value(case, amount)}" if size else ""
        return f"{case.words.say(case.words.spell(Fact(clue.fact)))} = {_value(case, clue.value)}{moved}"
    test = _test(case, clue.test)
    if isinstance(clue, Alibi):
        return stock("teatime.alibi", test=test, start=_value(case, clue.start), end=_value(case, clue.end))
    if isinstance(clue, Innocent) and clue.test.trait == NAME:
        return stock("teatime.cleared", names=test)
    return stock("teatime.culprit" if isinstance(clue, Culprit) else "teatime.innocent", test=test)


def _test(case: Case, test: Test) -> str:
    speech = case.words.speech
    values = [_value(case, operand) for operand in test.operands]
    if test.trait == NAME:
        return speech.listed(values, "comma")
    value = case.words.either(values)
    if test.trait == PORTRAIT:
        return speech.stock(
            "teatime.test_has" if test.relation == "is" else "teatime.test_has_no", value=value
        )
    trait = case.words.say(match(test.trait, case.words.traits) or "").lower()
    return speech.stock(f"teatime.test_{test.relation.replace(' ', '_')}", trait=trait, value=value)


def _value(case: Case, operand: Operand) -> str:
    known = case.model.facts.get(operand.name, operand) if isinstance(operand, Fact) else operand
    return case.words.say(case.words.spell(known))
