"""Ties a line of the suspects' files to the clues about it, so that the desk can speak at the box itself."""

from sleuth_tools.source.names import fold, match
from sleuth_tools.teatime.vocabulary import value_of
from sleuth_tools.web.inside.story.clue_menus import parts_of, subject
from sleuth_tools.web.inside.story.source import Where, all_written
from sleuth_tools.web.inside.story.story import CARDS, Story
from sleuth_tools.web.inside.story.words import WORDS

_SAYS = WORDS["file_clues"]


def told_of(story: Story, trait: str) -> str:
    """What the clues say of this line, or "" if a writer may put anything in it."""
    return " ".join(
        _SAYS["told"].format(card=story.text(key, at, "name"), clue=clue.phrase)
        for key in CARDS
        for at in range(story.count(key))
        for clue in story.clues((key, at))
        if clue.key == "culprit" and subject(story, clue.phrase) == trait
    )


def clash(story: Story, card: Where) -> tuple[Where, dict[str, object]] | None:
    """For a card that clears the culprit by the file: the box, a `message` and any way to `mend` it."""
    clues = [clue for clue in story.clues(card) if clue.key != "sends"]
    trait = subject(story, clues[0].phrase) if [clue.key for clue in clues] == ["culprit"] else ""
    if not trait:
        return None
    number = story.case.model.culprit
    box = ("suspects", number, trait)
    own = all_written(story.root, box)
    test, *_, wanted = parts_of(clues[0])
    names = {"who": story.case.suspects[number].name, "card": story.text(*card, "name"), "trait": trait}
    names |= {"clue": clues[0].phrase, "new": ", ".join(own), "old": wanted}
    told: dict[str, object] = {"message": _SAYS["clash"].format(**names)}
    is_word = len(own) == 1 and isinstance(value_of(own[0]), str) and isinstance(value_of(wanted), str)
    if is_word and own[0] and fold(test) == fold(f"{trait} is") and match(wanted, story.values(trait)):
        told["mend"] = {"label": _SAYS["mend"].format(**names), "edit": ["value_for_all", box, wanted]}
    return box, told
