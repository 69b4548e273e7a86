"""Reads the labels of a trick. A translation that would change what they prove is faulted, and left out."""

import re

from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.endless.town.ciphers import NOTE_LETTERS, can_spell, plain
from sleuth_tools.source.document import Node
from sleuth_tools.source.wording import Wording

LABEL_LETTERS = 10
_RANK_LETTERS = 3  # a name of six stands before it
_CODE_LETTERS = 9
_NOTES = {
    "mirror": "Something bought, drawn in mirror writing. Any short word will do: it need not mean the same.",
    "code": "A password, drawn in the number code. Any word of the code's letters will do.",
    "clock": "Where suspects went. It fills {place}.",
}


def read_letters(node: Node) -> str:
    """Those that a code's digits stand for."""
    if not node.has("letters"):
        return ""
    note = "The first nine letters of the alphabet, in capitals. The number code gives them 1 to 9."
    letters = node.text("letters", longest=_CODE_LETTERS, note=note)
    if len(set(letters.upper())) != _CODE_LETTERS:
        letters.fault(f"The number code needs {_CODE_LETTERS} different letters.")
        return letters.source
    return letters.upper()


def read_values(node: Node, family: str, draw: str, letters: str) -> tuple[list[str], str]:
    """The values, and the letters that spell them all: the source's, unless every value is translated."""
    values = [_value(item, family, draw) for item in node.items("values")]
    sources = [Wording(value.source, blame=value.fault) for value in values]
    if draw == "code" and not all(value.translated for value in values):
        values, letters = sources, node.untranslated("letters")
    seen = [plain(value, letters) for value in values]
    faults = [(value, _flaw(value, draw, letters, seen)) for value in values]
    for value, fault in faults:
        if fault:
            value.fault(fault)
    if any(fault for _, fault in faults):
        return [*sources], node.untranslated("letters", "")
    return [*values], letters


def split_values(listed: Wording) -> list[str]:
    """A crime's own labels, which stand in one text with commas."""
    values, sources = ([it.strip() for it in text.split(",")] for text in (listed, listed.source))
    if len(values) != len(sources) or len({it.casefold() for it in values if it}) < len(values):
        listed.fault(f"This must be {len(sources)} different labels, with commas between them.")
        return sources
    for value in values:
        if len(value) > LABEL_LETTERS:
            listed.fault(f'"{value}" has {len(value)} letters, and only {LABEL_LETTERS} fit.')
    return values


def _value(item: Node, family: str, draw: str) -> Wording:
    text = item.untranslated()
    if text.isdecimal():
        return Wording(text, blame=item.fault)
    longest = None if draw == "clock" else NOTE_LETTERS if draw in ("mirror", "code") else LABEL_LETTERS
    note = _NOTES.get(draw, "A label under a suspect's face.")
    if _digits(text):
        longest, note = _RANK_LETTERS, f"{note} Keep its digit."
    return item.term(None, f"value.{family}", longest, note=note)


def _flaw(value: Wording, draw: str, letters: str, seen: list[str]) -> str:
    if seen.count(plain(value, letters)) > 1:
        return f'Two of these labels are "{value}", so a clue could not tell them apart.'
    if _digits(value) != _digits(value.source):
        return f'"{value}" must have the same digits as "{value.source}", since players compare them.'
    if draw in ("mirror", "code"):
        capitals = value.upper()
        if len(capitals) > NOTE_LETTERS or not capitals.isalpha() or missing_glyphs(capitals):
            return f'"{value}" is drawn on a note, so it must be one word of up to {NOTE_LETTERS} letters.'
        if draw == "code" and not can_spell(value, letters):
            return f'The number code cannot spell "{value}". It has only the letters {letters}.'
    return ""


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
