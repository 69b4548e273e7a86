"""Proves that a case is fair, and says in the story's terms where it is not."""

from collections.abc import Sequence
from itertools import pairwise

from sleuth.packs.pack import Pack
from sleuth.rules.teatime.game import EVERYONE, WITNESSES, members
from sleuth_tools.source.document import Document
from sleuth_tools.source.names import fold
from sleuth_tools.teatime.case import Case
from sleuth_tools.teatime.clue_checks import check_clues
from sleuth_tools.teatime.model import PORTRAIT
from sleuth_tools.teatime.portraits import blame_portrait, check_own_portraits
from sleuth_tools.teatime.prover import Proof
from sleuth_tools.teatime.teams import CAREFUL, CHILD_LIKE, simulate
from sleuth_tools.teatime.vocabulary import listed
from sleuth_tools.teatime.word_checks import check_words

GAMES_PLAYED = 60  # enough for a writer to tune by; the benchmark plays more
_DIFFERENCES_NAMED = 4


def check_case(document: Document, case: Case, pack: Pack) -> list[str]:
    """Lines to report. Faults go into the document."""
    return _report(case, Proof(case.model), pack) if check_fairness(document, case) else []


def check_fairness(document: Document, case: Case) -> bool:
    """Finds every fault, without the simulated teams. True if the logic is sound."""
    if not all(suspect.picture for suspect in case.suspects):
        return False  # that is a fault already, and clues about portraits would only echo it
    before = len(document.faults)
    proof = Proof(case.model)
    check_clues(case, proof)
    _check_evidence(case, proof)
    if len(document.faults) == before:
        _check_verdict(document, case, proof)
    sound = len(document.faults) == before
    check_words(case, proof)
    check_own_portraits(case)
    return sound


def check_series(series: Sequence[tuple[Document, Case]]) -> None:
    """Depth must not fall from one case of a series to the next."""
    for (earlier, first), (later, second) in pairwise(series):
        before, now = Proof(first.model).depth, Proof(second.model).depth
        if now < before:
            title = earlier.root.string("title")
            message = f'This case has depth {now}, but "{title}" comes before it and has depth {before}.'
            later.root.fault(message, "number")


def _check_evidence(case: Case, proof: Proof) -> None:
    keepers = [keeper for keeper, _ in proof.evidence]
    for number, account in enumerate(case.accounts):
        for witness in account.card.sends:
            if witness not in keepers:
                name = case.title(witness)
                account.node.fault(f"This sends the team to {name}, who keeps no evidence.", "sends")
        if not proof.reachable >> number & 1:
            name = case.title(keepers[number - WITNESSES])
            account.node.fault(
                f'The team can never see {case.title(number)}. Give a witness sends = "{name}".', "kept_by"
            )
        for witness in account.card.disproves:
            if not case.accounts[witness].card.clues:
                account.node.fault(f"{case.title(witness)} has no clue to be wrong about.", "disproves")


def _check_verdict(document: Document, case: Case, proof: Proof) -> None:
    culprit = 1 << case.model.culprit
    for deduction in proof.true:
        if deduction.clears & culprit and not blame_portrait(case, deduction.card):
            others = deduction.needs ^ 1 << deduction.card
            helped = f", with {case.cards(others)}," if others else ""
            account = case.accounts[deduction.card]
            account.phrases[-1].fault(
                f"{case.title(deduction.card)}{helped} clears {case.who(culprit)}, who is the culprit."
            )
    for suspect in proof.standing:
        if suspect != case.model.culprit:
            case.suspects[suspect].node.fault(_never_cleared(case, suspect, proof), "name")
    # If a true clue clears the culprit, teams are misled with no mistaken witness to blame.
    if case.model.culprit in proof.standing and (trap := next(proof.traps(), 0)):
        wrong = case.accounts[members(trap & proof.mistaken)[0]]
        wrong.node.fault(
            f"A team that hears only {case.cards(trap)} is left with {case.who(proof.left_by(trap))}, "
            f"and has no reason to doubt {wrong.name}. Let {wrong.name} send the team to the evidence."
        )


def _never_cleared(case: Case, number: int, proof: Proof) -> str:
    culprit, other = case.suspects[case.model.culprit], case.suspects[number]
    if case.model.culprit not in proof.standing:
        return f"No account clears {other.name}."
    traits = [
        name for name in case.words.traits if {*culprit.traits[fold(name)]} != {*other.traits[fold(name)]}
    ]
    shown = culprit.traits[PORTRAIT] + other.traits[PORTRAIT]
    worn = [thing for each in (culprit, other) if each.picture for thing in each.picture.wears]
    looks = [case.words.spell(thing) for thing in shown if shown.count(thing) == 1]
    differences = (traits + [thing for thing in looks if thing in worn] or looks)[:_DIFFERENCES_NAMED]
    advice = f"they differ in {listed(differences)}" if differences else "nothing tells them apart"
    return f"{culprit.name} and {other.name} both fit every clue; {advice}."


def _report(case: Case, proof: Proof, pack: Pack) -> list[str]:
    logic = pack.load("logic")
    careful, child = (simulate(logic, team, GAMES_PLAYED) for team in (CAREFUL, CHILD_LIKE))
    evidence = (proof.fewest & ~EVERYONE).bit_count()
    return [
        f"depth {proof.depth}; fewest accounts {proof.fewest.bit_count()} of {len(case.accounts)}"
        f" ({evidence} of them evidence)",
        f"simulated teams take {careful.hours:.1f} hours if careful, {child.hours:.1f} if child-like",
    ]
