"""Ties a card's words to its logic: every part of a clue must be printed by a {slot}, in every language."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold, suggest
from sleuth_tools.source.slots import OWN, Slot
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.vocabulary import Vocabulary

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}|]*)(?:\|([^{}]*))?\}|[{}]")
_FORM_OR_CHOICE = re.compile(r"((?:\d:\d\d|[^:?|])*)([:?])(.*)", re.DOTALL)  # a time's colon is its own


@dataclass
class Slots:
    """The slots that one text may use. A part is a word of a clue; an alias is another name for some.

    All are spelt as in the source. `words` puts them into the language, but for those that `printed` has.
    """

    parts: list[str] = field(default_factory=list)
    aliases: list[tuple[str, tuple[str, ...]]] = field(default_factory=list)
    spare: list[str] = field(default_factory=list)  # may be used, need not be
    broken: bool = False  # a clue could not be read, so its slots are unknown
    words: Vocabulary = field(default_factory=Vocabulary)
    printed: dict[str, str] = field(default_factory=dict)

    def require(self, *words: str, alias: str = "") -> None:
        self.parts += words
        if alias:
            self.aliases.append((alias, words))

    def offer(self, alias: str, *words: str) -> None:
        self.aliases.append((alias, words))
        self.spare += words

    def offer_list(self, alias: str, words: list[str]) -> None:
        """A slot for all of a trait's values, one after another."""
        self.offer(alias, ", ".join(words))
        self.printed[", ".join(words)] = self.words.speech.listed(map(self.words.say, words), "comma")

    def without(self, optional: Collection[str]) -> "Slots":
        """A copy in which these parts may be used, and need not be."""
        parts = [part for part in self.parts if part not in optional]
        spare = self.spare + [part for part in self.parts if part in optional]
        return replace(self, parts=parts, aliases=self.aliases[:], spare=spare)

    def read(
        self, node: Node, key: str, note: str, room: str = "", required: bool = True, complete: bool = True
    ) -> tuple[Wording, Wording]:
        """A key's text in the language: as written, and filled. `note` and `room` are for its translator."""
        kept = " ".join(dict.fromkeys(f"{{{slot.name}}}" for slot in self._slots_in(node.string(key, ""))))
        note += f" Slots to keep: {kept}" if kept else ""
        text = node.text(key, None if required else "", room=room, note=note)
        return text, Wording(self.fill(node, key, text, complete), text.source, text.translated)

    def fill(self, node: Node, key: str, text: str, complete: bool = True) -> str:
        """The text with its slots filled. Faults go to `key`'s line, or to its translation's."""
        used: set[str] = set()
        filled = _BRACES.sub(lambda found: self._replace(found, used, node, key), text)
        lost = self._lost(text) if isinstance(text, Wording) and text.translated else []
        for name in lost:
            node.fault(f"The slot {{{name}}} is lost. Keep it, spelt as in the source.", key, cosmetic=True)
        for part in dict.fromkeys(self.parts if complete and text and not (self.broken or lost) else ()):
            if fold(part) not in used:
                name = next((alias for alias, words in self.aliases if words == (part,)), part)
                node.fault(
                    f'"{key}" never says "{part}", so players cannot know it. '
                    f"Write {{{name}}} in it, or {{{part}|your own words}}.",
                    key,
                    cosmetic=True,
                )
        return filled

    def _lost(self, translation: Wording) -> list[str]:
        """The source's slots whose words the translation does not show, under any of their names."""
        shown = {self._look_up(slot.name)[0] for slot in self._slots_in(translation) if slot.shows}
        wanted = [slot.name for slot in self._slots_in(translation.source) if slot.shows]
        return [name for name in dict.fromkeys(wanted) if self._look_up(name)[0] not in shown]

    def _slots_in(self, text: str) -> list[Slot]:
        return [self._slot(found) for found in _BRACES.finditer(text) if found[1] is not None]

    def _slot(self, found: re.Match[str]) -> Slot:
        """A value may hold ":" or "?" itself, so the whole name is tried first."""
        name, own = found[1].strip(), found[2]
        split = _FORM_OR_CHOICE.fullmatch(found[0][1:-1])
        if split and self._look_up(name)[1] and not self._look_up(split[1].strip())[1]:
            return Slot(split[1].strip(), split[2], split[3])
        return Slot(name) if own is None else Slot(name, OWN, own)

    def _replace(self, found: re.Match[str], used: set[str], node: Node, key: str) -> str:
        if found[1] is None:
            if len(found[0]) == 1:
                node.fault(f'A "{found[0]}" has no partner. To show it, write it twice.', key, cosmetic=True)
            return found[0][0]
        slot, speech = self._slot(found), self.words.speech
        words, problem = self._look_up(slot.name)
        if problem and not self.broken:
            node.fault(problem, key, cosmetic=True, at=found[0])
        if slot.kind == OWN:
            used.add(fold(slot.name))  # own words answer only for the very word that they name
            return slot.rest.strip()
        used.update(map(fold, words if slot.shows else ()))
        said = [word if problem else self.printed.get(word) or self.words.say(word) for word in words]
        first, *others = said if slot.shows else said[:1]
        plain = replace(slot, name="")  # only the first takes a capital
        texts = [speech.printed(slot, first), *(speech.printed(plain, other) for other in others)]
        return self.words.either(texts)

    def _look_up(self, name: str) -> tuple[tuple[str, ...], str]:
        """The words that a slot prints, and what is wrong with it."""
        meanings = list(dict.fromkeys(words for alias, words in self.aliases if fold(alias) == fold(name)))
        if part := next((part for part in self.parts if fold(part) == fold(name)), None):
            return (part,), ""
        if len(meanings) > 1:
            choices = " and ".join(f"{{{words[0]}}}" for words in meanings if words)
            return (name,), f"{{{name}}} could mean two things here. Write {choices} instead."
        if meanings:
            return meanings[0], ""
        if spare := next((word for word in self.spare if fold(word) == fold(name)), None):
            return (spare,), ""
        known = dict.fromkeys([alias for alias, _ in self.aliases] + self.parts)
        return (name,), f"Nothing here fills the slot {{{name}}}.{suggest(name, known)}"
