"""Advice on a card that solves the case by itself. Such a case is fair, but over at the first door."""

from sleuth.rules.teatime.game import EVERYONE, WITNESSES
from sleuth_tools.teatime.prover import Proof
from sleuth_tools.web.inside.story.clue_menus import subject
from sleuth_tools.web.inside.story.story import LEAD_KEYS, Story
from sleuth_tools.web.inside.story.words import WORDS


def warn_of_giveaways(story: Story) -> None:
    """For a case whose logic is sound."""
    case, proof = story.case, Proof(story.case.model)
    culprit = case.model.culprit
    for number, account in enumerate(case.accounts):
        cleared = 0
        for deduction in proof.true:
            cleared |= deduction.clears if deduction.needs == 1 << number else 0
        if cleared != EVERYONE ^ 1 << culprit:
            continue
        card = ("witnesses", number) if number < WITNESSES else ("evidence", number - WITNESSES)
        clues = [clue for clue in story.clues(card) if clue.key not in LEAD_KEYS]
        trait = subject(story, clues[0].phrase) if [clue.key for clue in clues] == ["culprit"] else ""
        advice = WORDS["giveaways"]["by_file" if trait else "otherwise"]
        who = case.suspects[culprit].name
        account.phrases[-1].warn(advice.format(card=account.name, who=who, trait=trait))
