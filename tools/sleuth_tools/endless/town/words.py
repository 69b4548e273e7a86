"""Reads the town's texts in the language being compiled, and holds a translation to what they must do."""

import re
from collections.abc import Collection, Iterable

from sleuth_tools.endless.wordings import wording
from sleuth_tools.source.document import Node
from sleuth_tools.source.slots import BRACES
from sleuth_tools.source.wording import Wording

SHORT = (18, 18)
RECAP = (21, 21)
_CHECKS = {
    "gendered": "Words that would give the culprit a gender. No clue may have one.",
    "farewells": "Ways of saying goodbye. No witness may, since they may have evidence to show next.",
    "you": 'Words for "you". A confession that has one must name the owner, or it would mean the player.',
    "cleared": "How a recap says that the faces under it are innocent. Each has this, or names one of them.",
}
_NO_GENDER = "Anyone may say this, and anyone may be the culprit: give neither a gender."


class Words:
    def __init__(self, checks: Node, names: list[Wording]) -> None:
        checks.only(*_CHECKS)
        self.checks: dict[str, list[str]] = {}
        for key, note in _CHECKS.items():
            listed = checks.text(key, note=f"Not shown: a list for sleuth check, with commas. {note}")
            both = f"{listed},{listed.source}" if key == "cleared" else listed  # a recap may be untranslated
            self.checks[key] = [word.strip() for word in both.split(",") if word.strip()]
        self._names = {name.source: name for name in names if name != name.source}

    def text(
        self,
        node: Node,
        key: str | None,
        note: str,
        needs: Collection[str] = (),
        may: Collection[str] = (),
        *,
        longest: int | None = None,
        box: tuple[int, ...] = (),
    ) -> Wording:
        """A text that is not translated yet still calls the residents by their translated names."""
        wording(node, key, needs, may)
        room = f"{len(box)} line{'s' * (len(box) > 1)} of {box[0]}" if box else ""
        said = node.text(key, None, longest, slots=(), room=room, note=note)
        if said.translated or not self._names:
            return said
        renamed = re.sub(r"\w+", lambda word: self._names.get(word[0], word[0]), said)
        return Wording(renamed, said.source, blame=said.fault)

    def clue(
        self,
        node: Node,
        key: str | None,
        note: str,
        needs: Collection[str] = (),
        may: Collection[str] = (),
        *,
        box: tuple[int, ...] = (),
    ) -> Wording:
        """A text that is told whoever did it. A "she" in it would wrongly clear every he."""
        said = self.text(node, key, f"{note} {_NO_GENDER}", needs, may, box=box)
        if word := first_of(self.checks["gendered"], BRACES.sub(" ", said)):
            said.fault(f'"{word}" gives the culprit a gender, and so seems to clear some suspects.')
        return said


def first_of(words: Iterable[str], text: str) -> str:
    """The first of these words or phrases that stands in the text, or ""."""
    flowed = " ".join(text.casefold().split())
    phrases = {" ".join(word.casefold().split()): word for word in words}
    found = (it for it in phrases if it in flowed and re.search(rf"(?<!\w){re.escape(it)}(?!\w)", flowed))
    return phrases.get(next(found, ""), "")
