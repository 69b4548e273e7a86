"""Suspects against accounts: who clears whom, and who is still left."""

from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth_tools.teatime.case import Case
from sleuth_tools.teatime.deductions import TooTangled
from sleuth_tools.teatime.prover import Proof
from sleuth_tools.web.inside.story.words import WORDS


def table(case: Case) -> dict[str, object] | None:
    """None until there are enough people to reason about. A mark is a key of [marks] in words.toml, or ""."""
    if len(case.suspects) != SUSPECTS or len(case.accounts) < WITNESSES:
        return None
    try:
        proof = Proof(case.model)
    except TooTangled:
        return None
    suspects = [
        {
            "name": who.name,
            "dots": who.picture.encode() if who.picture else b"",
            "left": at in proof.standing,
            "culprit": at == case.model.culprit,
        }
        for at, who in enumerate(case.suspects)
    ]
    rows = [
        {
            "name": account.name,
            "card": _card(at),
            "marks": [_mark(case, proof, at, it) for it in range(SUSPECTS)],
        }
        for at, account in enumerate(case.accounts)
    ]
    levels = WORDS["levels"]
    return {"suspects": suspects, "rows": rows, "level": levels[min(proof.depth, len(levels) - 1)]}


def _card(number: int) -> str:
    return f"witnesses.{number}" if number < WITNESSES else f"evidence.{number - WITNESSES}"


def _mark(case: Case, proof: Proof, card: int, suspect: int) -> list[str]:
    """Its kind, and a sentence that says it."""
    clearing = [it for it in proof.deductions if it.needs >> card & 1 and it.clears >> suspect & 1]
    if not clearing:
        return ["", ""]
    deduction = max(clearing, key=lambda it: (it in proof.true, it.card == card))
    if deduction not in proof.true:
        kind = "seems" if deduction.needs & proof.mistaken else "unreached"
    elif suspect == case.model.culprit:
        kind = "wrong"
    else:
        kind = "clears" if deduction.needs == 1 << card else "helps"
    return [
        kind,
        WORDS["marks"][kind].format(cards=case.cards(deduction.needs), who=case.suspects[suspect].name),
    ]
