"""Holds clues such as "has hat" against the portraits, of which the checker sees only what it is told."""

from collections.abc import Iterable

from sleuth_tools.source.names import suggest
from sleuth_tools.teatime.case import Case, Suspect
from sleuth_tools.teatime.model import PORTRAIT, Alibi, Card, Culprit, Fact, Innocent, States, Value


def blame_portrait(case: Case, card: int) -> bool:
    """If a card clears the culprit for want of something in the picture, say so there, and give True."""
    culprit = case.suspects[case.model.culprit]
    for clue in case.model.cards[card].clues:
        if not (isinstance(clue, Culprit) and clue.test.trait == PORTRAIT and clue.test.relation == "is"):
            continue
        things = clue.test.operands
        if any(isinstance(thing, Fact) or thing in culprit.traits[PORTRAIT] for thing in things):
            continue
        thing = case.words.spell(things[0])
        advice = (
            f'If it does show that, write shows = ["{thing}"] under it.'
            if _is_own(culprit)
            else "Choose a picture that does, or change the clue."
        )
        culprit.node.fault(
            f"{culprit.name} is the culprit, but this picture shows no {thing}, "
            f"so {case.title(card)} clears {culprit.name}. {advice}",
            "picture",
        )
        return True
    return False


def check_own_portraits(case: Case) -> None:
    """Warns where a writer's picture may show more than the checker counts."""
    asked = _asked_about(case.model.cards)
    stated = [clue.value for card in case.model.cards for clue in card.clues if isinstance(clue, States)]
    words = [case.words.spell(thing) for thing in asked]
    for suspect in filter(_is_own, case.suspects):
        node = suspect.node
        if asked and not node.has("shows") and suspect is not case.suspects[case.model.culprit]:
            node.warn(
                f'A clue is about "{words[0]}". Say what this picture shows, '
                f'as in shows = ["{words[0]}"], or write shows = [].',
                "picture",
            )
        known = {*asked, *stated, *case.model.facts.values()}
        for other in case.suspects:
            known.update(
                value
                for trait, values in other.traits.items()
                if other is not suspect or trait != PORTRAIT
                for value in values
            )
        for item in node.items("shows"):
            if case.words.learn(thing := item.string()) not in known:
                item.warn(
                    f'No clue or other picture knows "{thing}", so it is unused.{suggest(thing, words)}'
                )


def _asked_about(cards: Iterable[Card]) -> list[Value]:
    tests = [
        clue.test for card in cards for clue in card.clues if isinstance(clue, Culprit | Innocent | Alibi)
    ]
    things = [thing for test in tests if test.trait == PORTRAIT for thing in test.operands]
    return list(dict.fromkeys(thing for thing in things if not isinstance(thing, Fact)))


def _is_own(suspect: Suspect) -> bool:
    return suspect.picture is not None and not suspect.picture.traits
