"""Finds the trait that a card is about, whose values stand under the faces in the line-up."""

from collections.abc import Iterator

from sleuth_tools.source.names import fold
from sleuth_tools.teatime.case import Account, Case
from sleuth_tools.teatime.model import Alibi, Clue, Culprit, Fact, Innocent, States


def labels_for(case: Case, account: Account) -> dict[str, object]:
    """A label for each suspect, or nothing if the card is about names or nothing."""
    traits = case.words.traits
    if account.node.has("trait"):
        about = [fold(account.node.choice("trait", traits))]
    else:
        about = [trait for clue in account.card.clues for trait in _traits(case, clue)]
    trait = next((trait for trait in about if trait in map(fold, traits)), None)
    if trait is None:
        return {}
    labels = [suspect.labels[trait] for suspect in case.suspects]
    values = {suspect.traits[trait] for suspect in case.suspects}
    if len(set(labels)) < len(values):
        return {}  # cut short, they would hide a difference
    return {"labels": labels}


def _traits(case: Case, clue: Clue) -> Iterator[str]:
    """The trait that a clue tests. For a fact: those tested against it, or against facts that rest on it."""
    if isinstance(clue, Culprit | Innocent | Alibi):
        yield clue.test.trait
    elif isinstance(clue, States):
        others = [other for card in case.model.cards for other in card.clues]
        facts = [Fact(clue.fact)]
        for fact in facts:
            for other in others:
                if isinstance(other, Culprit | Innocent | Alibi) and fact in other.test.operands:
                    yield other.test.trait
                elif isinstance(other, States) and other.value == fact and Fact(other.fact) not in facts:
                    facts.append(Fact(other.fact))
