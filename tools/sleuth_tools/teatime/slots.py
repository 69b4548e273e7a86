"""Ties a card's words to its logic: every part of a clue must be printed by a {slot}."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold, suggest

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}|]*)(?:\|([^{}]*))?\}|[{}]")


@dataclass
class Slots:
    """The slots that one text may use. A part is a word of a clue; an alias is another name for some."""

    parts: list[str] = field(default_factory=list)
    aliases: list[tuple[str, tuple[str, ...]]] = field(default_factory=list)
    spare: list[str] = field(default_factory=list)  # may be used, need not be
    broken: bool = False  # a clue could not be read, so its slots are unknown

    def require(self, *words: str, alias: str = "") -> None:
        self.parts += words
        if alias:
            self.aliases.append((alias, words))

    def offer(self, alias: str, *words: str) -> None:
        self.aliases.append((alias, words))
        self.spare += words

    def without(self, optional: Collection[str]) -> "Slots":
        """A copy in which these parts may be used, and need not be."""
        parts = [part for part in self.parts if part not in optional]
        spare = self.spare + [part for part in self.parts if part in optional]
        return Slots(parts, self.aliases[:], spare, self.broken)

    def fill(self, node: Node, key: str, text: str, complete: bool = True) -> str:
        """The text with its slots filled. Faults go to `key`'s line."""
        used: set[str] = set()
        filled = _BRACES.sub(lambda found: self._replace(found, used, node, key), text)
        for part in dict.fromkeys(self.parts if complete and text and not self.broken else ()):
            if fold(part) not in used:
                name = next((alias for alias, words in self.aliases if words == (part,)), part)
                node.fault(
                    f'"{key}" never says "{part}", so players cannot know it. '
                    f"Write {{{name}}} in it, or {{{part}|your own words}}.",
                    key,
                    cosmetic=True,
                )
        return filled

    def _replace(self, found: re.Match[str], used: set[str], node: Node, key: str) -> str:
        if found[1] is None:
            if len(found[0]) == 1:
                node.fault(f'A "{found[0]}" has no partner. To show it, write it twice.', key, cosmetic=True)
            return found[0][0]
        name, own = found[1].strip(), found[2]
        words, problem = self._look_up(name)
        if problem and not self.broken:
            node.fault(problem, key, cosmetic=True, at=found[0])
        if own is not None:
            used.add(fold(name))  # own words answer only for the very word that they name
            return own.strip()
        used.update(map(fold, words))
        text = " or ".join(words)
        return text[:1].upper() + text[1:] if name[:1].isupper() and name[1:].islower() else text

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
