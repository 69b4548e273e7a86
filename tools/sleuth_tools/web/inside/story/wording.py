"""Lets a writer type plain sentences: takes the {slots} out of a text, and puts them back after a change."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from sleuth_tools.source.document import Document
from sleuth_tools.source.names import fold
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.web.inside.story.words import WORDS

SLOT = re.compile(r"\{\{|\}\}|\{([^{}|]*)(?:\|([^{}]*))?\}")
_SENTENCE = re.compile(r"(?:\{[^{}]*\}|[^.!?\n])+[.!?]*[\"')]* *|.", re.DOTALL)


@dataclass(frozen=True)
class Need:
    """A part of a clue that the text must say, which is `told` so in the case's language.

    `said` has the words that say it, or is empty.
    """

    part: str
    told: str
    said: str


def plain(text: str, slots: Slots) -> str:
    """As players will read it."""
    return slots.fill(Document(Path(), {}).root, "", text, complete=False)


def needs(text: str, slots: Slots) -> list[Need]:
    said: dict[str, str] = {}
    for found in _slots_in(text):
        said |= dict.fromkeys(map(fold, _parts_of(found, slots)), plain(found[0], slots))
    return [
        Need(part, slots.words.say(part), said.get(fold(part), "")) for part in dict.fromkeys(slots.parts)
    ]


def unsaid(text: str, slots: Slots) -> set[str]:
    """The parts that the text has yet to say, folded."""
    return {fold(need.part) for need in needs(text, slots) if not need.said}


def slotted(typed: str, earlier: str, slots: Slots, meant: Iterable[tuple[str, str]] = ()) -> str:
    """The source for what was typed. `meant` has (part, words) where the writer has said which is which."""
    pieces = [(typed, False)]  # each with whether it is a slot already

    def wrap(words: str, slot: str, flags: int = 0) -> bool:
        pattern = re.compile(whole(words), flags)
        for at, (piece, is_slot) in enumerate(pieces):
            if words and not is_slot and (found := pattern.search(piece)):
                filled = slot.replace("\0", found[0])
                pieces[at : at + 1] = [
                    (piece[: found.start()], False),
                    (filled, True),
                    (piece[found.end() :], False),
                ]
                return True
        return False

    def joined() -> str:
        return "".join(it if is_slot else re.sub("[{}]", r"\g<0>\g<0>", it) for it, is_slot in pieces)

    for part, words in meant:
        if not re.search("[{}]", words):
            wrap(words.strip(), f"{{{part}|\0}}")
    for found in _slots_in(earlier):
        if knows(slots, found[1]):
            wrap(plain(found[0], slots), found[0])
    for part, told in [(need.part, need.told) for need in needs(joined(), slots) if not need.said]:
        if not wrap(told, slot_for(part, slots)):
            ways = [told, *(WORDS["other_ways"].get(part, []) if told == part else [])]
            any(wrap(way, f"{{{part}|\0}}", re.IGNORECASE) for way in ways)
    return joined()


def slot_for(part: str, slots: Slots) -> str:
    """By its alias if it has one of its own, so that the words follow when the value changes."""
    aliases = [alias for alias, _ in slots.aliases]
    own = [alias for alias, words in slots.aliases if words == (part,) and aliases.count(alias) == 1]
    return f"{{{own[0] if own else part}}}"


def knows(slots: Slots, name: str) -> bool:
    return fold(name) in map(fold, [*slots.parts, *slots.spare, *(alias for alias, _ in slots.aliases)])


def without_sentences(text: str, names: Iterable[str]) -> str:
    """Less every sentence that has one of these slots."""
    gone = set(map(fold, names))
    kept = (
        sentence
        for sentence in _SENTENCE.findall(text)
        if not any(fold(found[1]) in gone for found in _slots_in(sentence))
    )
    return re.sub(r" *\n\s*\n", "\n\n", "".join(kept)).strip()


def whole(words: str) -> str:
    """A pattern for these words, but not as part of a longer word or number."""
    return rf"(?<!\w)(?<!\d:){re.escape(words)}(?!\w|:\d)"


def _parts_of(slot: re.Match[str], slots: Slots) -> list[str]:
    """Own words answer only for the very part that they name, and not for an alias's."""
    name = fold(slot[1])
    meant = [word for alias, words in slots.aliases if fold(alias) == name for word in words]
    return [name] if slot[2] is not None or name in map(fold, slots.parts) else meant


def _slots_in(text: str) -> list[re.Match[str]]:
    return [found for found in SLOT.finditer(text) if found[1] is not None]
