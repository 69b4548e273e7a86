"""A clue as a row of menus: "The culprit · has · hat". The phrases are those of teatime/clues.py."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sleuth_tools.source.names import fold, match
from sleuth_tools.teatime.model import PORTRAIT, Fact, States
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.vocabulary import kind_of, value_of
from sleuth_tools.web.inside.story.source import Where
from sleuth_tools.web.inside.story.story import Clue, Story
from sleuth_tools.web.inside.story.wording import slot_for
from sleuth_tools.web.inside.story.words import WORDS

_JOINTS = {"alibi": (" from ", " to "), "together": (" with ",), "fact": (" is ",), "culprit": (" ",)}
_LOOKS = ("has", "has no")
_SIZES = {"number": ("over", "under"), "time": ("after", "before"), "word": ()}
_TEST = re.compile(r"(has no|has|.+? (?:is not|(?:is )?(?:over|under|after|before)|is)) (.+)", re.IGNORECASE)


@dataclass(frozen=True)
class Menu:
    """With `free`, the options are only suggestions."""

    value: str
    options: list[str]
    free: bool = False


def phrase_of(key: str, parts: Sequence[str]) -> str:
    return "".join(part + joint for part, joint in zip(parts, [*_JOINTS.get(key, ()), ""], strict=False))


def parts_of(clue: Clue) -> list[str]:
    """One part, the whole phrase, if it cannot be taken apart."""
    pattern = "(.+?)" + "(.+?)".join([*_JOINTS.get(clue.key, ()), ""])
    found = re.fullmatch(_TEST.pattern if clue.key == "culprit" else pattern, clue.phrase, re.IGNORECASE)
    return list(found.groups()) if found else [clue.phrase]


def menus(story: Story, card: Where, clue: Clue) -> list[Menu]:
    parts = parts_of(clue)
    offered = _offered(story, card, clue.key, parts[0])
    if len(offered) != len(parts):
        return [Menu(clue.phrase, [], free=True)]
    return [
        Menu(found, menu.options, menu.free)
        if (found := match(part, menu.options))
        else Menu(part, [part, *menu.options], menu.free)
        for part, menu in zip(parts, offered, strict=True)
    ]


def first_clue(story: Story, card: Where, key: str) -> Clue:
    """What a new clue of this kind says, until the writer changes it."""
    return Clue(key, phrase_of(key, [menu.value for menu in _offered(story, card, key, _LOOKS[0])]))


def changed(story: Story, card: Where, clue: Clue, at: int, value: str) -> Clue:
    """After a choice in one menu. A value that does not go with a new test gives way to one that does."""
    parts = parts_of(clue)
    parts[at] = value
    if clue.key == "culprit" and at == 0 and len(parts) > 1:
        before, now = (subject(story, test) for test in (parts_of(clue)[0], value))
        parts[1] = parts[1] if before == now else _values(story, value).value
    return Clue(clue.key, phrase_of(clue.key, parts))


def sentence(story: Story, all_slots: Slots, clue: Clue) -> str:
    """Words that state the clue, with every slot that it needs. `all_slots` are its card's."""
    slots, parts = story.slots_of(clue), parts_of(clue)
    sentences = WORDS["sentences"]
    key, named = clue.key, ""
    if key == "culprit":
        named = subject(story, parts[0])
        key = parts[0].lower().removeprefix(named.lower()).strip().replace("is ", "", 1)
    elif key == "fact":
        named = parts[0]
    filled = [slot_for(part, all_slots) for part in slots.parts]
    template = sentences.get(key, "")
    if template.count("{}") != len(filled):
        return " ".join(filled) + "." * bool(filled)
    return str(template.replace("{name}", named).format(*filled))


def _offered(story: Story, card: Where, key: str, test: str) -> list[Menu]:
    """The menus of a kind of clue, each at a likely choice."""
    culprit = fold(story.text("culprit"))
    people = sorted(story.names("suspects"), key=lambda name: fold(name) == culprit) or [""]
    who = Menu(people[0], people + _facts(story, "word"))
    if key == "culprit":
        return [Menu(test, _tests(story)), _values(story, test)]
    if key == "alibi":
        return [who, *(Menu(time, _facts(story, "time"), free=True) for time in WORDS["new"]["alibi"])]
    if key == "together":
        return [who, Menu(people[1 % len(people)], who.options)]
    if key == "fact":
        return [Menu(WORDS["new"]["fact"], [], free=True), Menu(people[0], people, free=True)]
    if key == "innocent":
        return [who]
    keepers = [story.text("evidence", at, "kept_by") for at in range(story.count("evidence"))]
    others = [name for name in story.names("witnesses") if name != story.text(*card, "name")]
    names = (list(dict.fromkeys(keepers)) if key == "sends" else others) or [""]
    return [Menu(next((name for name in names if name in others), names[0]), names)]


def _tests(story: Story) -> list[str]:
    return [
        *_LOOKS,
        *(
            f"{trait} {relation}"
            for trait in story.case.words.traits
            for relation in ("is", "is not", *(f"is {size}" for size in _SIZES[_kind(story, trait)]))
        ),
    ]


def subject(story: Story, test: str) -> str:
    """The trait that a test is about, or "" for the portrait."""
    traits = sorted(story.case.words.traits, key=len, reverse=True)
    return next((trait for trait in traits if test.casefold().startswith(f"{trait.casefold()} ")), "")


def _values(story: Story, test: str) -> Menu:
    case, trait = story.case, subject(story, test)
    key = fold(trait) or PORTRAIT
    values = list(dict.fromkeys(case.words.spell(it) for who in case.suspects for it in who.traits[key]))
    own = [case.words.spell(it) for it in case.suspects[case.model.culprit].traits[key]] if values else []
    kind = _kind(story, trait) if trait else "word"
    options = sorted(values, key=lambda value: (len(value) * (kind != "word"), value)) + _facts(story, kind)
    return Menu(next(iter(own + options), ""), options, free=kind != "word")


def _kind(story: Story, trait: str) -> str:
    return kind_of(value_of(next(iter(story.values(trait)), "")))


def _facts(story: Story, kind: str) -> list[str]:
    """The names of the facts that hold a word, a number or a time."""
    model = story.case.model
    stated = [(it.fact, it.value) for card in model.cards for it in card.clues if isinstance(it, States)]
    return list(
        dict.fromkeys(
            story.case.words.spell(Fact(name))
            for name, value in [*model.facts.items(), *stated]
            if isinstance(value, Fact) or kind_of(value) == kind
        )
    )
