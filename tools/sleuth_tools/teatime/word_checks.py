"""Checks that hints and accounts do not give the answer away."""

import re

from sleuth.rules.teatime.game import WITNESSES, members
from sleuth_tools.teatime.case import Case
from sleuth_tools.teatime.model import States
from sleuth_tools.teatime.prover import Proof


def check_words(case: Case, proof: Proof) -> None:
    """What must hold of a translation as of its source."""
    _check_hints(case, proof)
    _check_secrets(case)


def _check_hints(case: Case, proof: Proof) -> None:
    for number, account in enumerate(case.accounts):
        if not account.hint:
            continue
        cleared = 0
        for deduction in proof.true:
            cleared |= deduction.clears if deduction.card == number else 0
        if proof.mistaken >> number & 1:
            account.node.fault(f"{account.name} is mistaken, so this hint would mislead.", "hint")
        elif all(isinstance(clue, States) for clue in account.card.clues) and not account.card.disproves:
            account.node.fault(
                "This hint is never offered: put it on the card whose clue clears someone.", "hint"
            )
        if not account.hint.rstrip("\"')»!\u00a0").endswith("?"):
            account.node.fault("A hint asks a question, so it ends with a question mark.", "hint")
        for suspect in members(cleared | 1 << case.model.culprit):
            name = case.suspects[suspect].name
            if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", account.hint):
                account.node.fault(f"This hint names {name}, which gives the answer away.", "hint")


def _check_secrets(case: Case) -> None:
    """Nor may the keeper, or whoever sends the team there, tell what a lens should find."""
    for evidence in case.accounts:
        keeper, lens = evidence.card.kept_by, evidence.lens
        for number, account in enumerate(case.accounts[:WITNESSES]):
            on_the_way = number == keeper or keeper in account.card.sends
            if lens and on_the_way and not set(lens.hidden) & set(account.slots.parts):
                translating = account.node.speech.translating
                lens.keep_secret(account.node, "says", account.says if translating else "")
                lens.keep_secret(account.node, "short", account.short if translating else "")
