"""The slots of a sentence: how they are written, and how they are filled. docs/translating.md lists them."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sleuth_tools.source.names import fold
from sleuth_tools.source.wording import Wording

BRACES = re.compile(r"\{\{|\}\}|\{([^{}|:?]*)(?:([|:?])([^{}]*))?\}|[{}]")
OWN, FORM, CHOICE = "|:?"
Value = str | int


@dataclass(frozen=True)
class Slot:
    """{name}, {name|own words}, {name:form} or {name?f=una|un}. `kind` is the sign after the name, or ""."""

    name: str
    kind: str = ""
    rest: str = ""

    @property
    def shows(self) -> bool:
        """A choice only agrees with its word, and does not tell players what that is."""
        return self.kind != CHOICE


def slot_of(found: re.Match[str]) -> Slot | None:
    """None for a doubled brace, or one with no partner."""
    return None if found[1] is None else Slot(found[1].strip(), found[2] or "", found[3] or "")


def slots_in(text: str) -> list[Slot]:
    return [slot for slot in map(slot_of, BRACES.finditer(text)) if slot]


def lone_brace(text: str) -> str:
    return next((found[0] for found in BRACES.finditer(text) if len(found[0]) == 1), "")


def printed(slot: Slot, value: Value, category: Callable[[int], str]) -> str:
    """What stands in the slot's place. `category` gives a number's plural tag, such as "one"."""
    if slot.kind == OWN:
        return slot.rest.strip()
    if slot.kind == CHOICE:
        return _chosen(slot.rest, value, category)
    text = str(value)
    if slot.kind == FORM and isinstance(value, Wording):
        text = value.form(slot.rest.strip())
    capital = slot.name[:1].isupper() and slot.name[1:] == slot.name[1:].lower()
    return _capitalised(text) if capital else text


def filled(text: str, values: Mapping[str, Value], category: Callable[[int], str], keep: bool) -> str:
    """A slot that `values` lacks stays as it is. With `keep`, so do doubled braces, for a later filling."""
    known = {fold(name): value for name, value in values.items()}

    def replace(found: re.Match[str]) -> str:
        slot = slot_of(found)
        if slot is None:
            return found[0] if keep else found[0][0]
        value = values.get(slot.name, known.get(fold(slot.name)))
        if value is None:
            return found[0]
        words = printed(slot, value, category)
        return words.replace("{", "{{").replace("}", "}}") if keep and slot.shows else words

    return BRACES.sub(replace, text)


def _chosen(options: str, value: Value, category: Callable[[int], str]) -> str:
    """The first option that fits. In "f pl,x=words", spaces join tags that must all fit, and commas any."""
    word = str(value)
    tags = set(value.tags) if isinstance(value, Wording) else set()
    if word.isdecimal() and len(word) < len(str(2**31)):
        tags |= {str(int(word)), category(int(word))}
    plain = "".join(c for c in unicodedata.normalize("NFD", word.casefold()) if not unicodedata.combining(c))

    def fits(tag: str) -> bool:
        return plain.startswith(tag[:-1]) if tag.endswith("*") else tag in tags

    for option in options.split("|"):
        test, equals, words = option.partition("=")
        if not equals:
            return option
        if any(all(map(fits, part.split())) for part in test.casefold().split(",")):
            return words
    if "|" in options and isinstance(value, Wording) and value.translated:
        value.fault(f'This word fits no option of a sentence\'s "?{options}". Give it a tag, as in: luna [f]')
    return ""


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
