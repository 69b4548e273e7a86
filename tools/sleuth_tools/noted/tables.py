"""Reads a file of noted words in one language, and holds each text to its room."""

import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from sleuth.paging import SOFT_HYPHEN
from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.noted.lines import broken, described, misfit
from sleuth_tools.noted.notes import KEEP, LETTERS, PAGES, Note, Room, note_above
from sleuth_tools.source.document import read_document
from sleuth_tools.source.faults import Fault, SourceError
from sleuth_tools.source.letters import cannot_show
from sleuth_tools.source.names import fold
from sleuth_tools.source.slots import BRACES, slots_in
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.text import tied
from sleuth_tools.source.tree import Entry
from sleuth_tools.source.wording import Wording

_PLURAL = {"one", "other"}
_LETTER_BYTES = 2  # a notebook has 16 bytes for a name of 8 letters
ROOMS = {
    PAGES: "any number of pages",
    LETTERS: "pairs of a capital and its small letter, with spaces between the pairs",
}


def read_tables(path: Path, speech: Speech, screen: bool = True) -> dict[str, Any]:
    """The file's keys and tables, in the language of `speech`, to whose faults it adds.

    A plural becomes a list of forms. Words that are not for the `screen` need no room.
    """
    document = read_document(path)
    if document.faults:
        speech.faults += document.faults
        return {}
    source = path.read_text(encoding="utf-8-sig")
    reader = _Reader(path, source.split("\n"), speech, screen)
    tables: dict[str, Any] = reader.read(
        tomllib.loads(source), Entry("", 0, document.table), path.stem, Note()
    )
    return tables


class _Reader:
    """`tomllib` gives each value as it was typed, and our own parser its line."""

    def __init__(self, path: Path, lines: list[str], speech: Speech, screen: bool) -> None:
        self._path = path
        self._lines = lines
        self._speech = speech
        self._screen = screen

    def read(self, value: Any, entry: Entry, context: str, note: Note, column: int = 0) -> Any:  # noqa: ANN401
        if isinstance(value, dict) and value.keys() == _PLURAL:
            return self._said([value["one"], value["other"]], entry.line, context, note, column)
        if isinstance(value, dict) and isinstance(entry.value, dict):
            return {
                key: self._inner(item, entry.value[fold(key)], entry, f"{context}.{key}", note, column)
                for key, item in value.items()
            }
        if isinstance(value, list) and isinstance(entry.value, list):
            return [
                self._inner(item, entry.value[at], entry, f"{context}.{at}", note, at)
                for at, item in enumerate(value)
            ]
        if isinstance(value, str) and value:
            return self._said([value], entry.line, context, note, column)[0]
        return value

    def _inner(
        self, value: object, entry: Entry, outer: Entry, context: str, note: Note, column: int
    ) -> object:
        try:
            if entry.line != outer.line:
                note = note_above(self._lines, entry.line).under(note)
        except SourceError as error:
            self._fault(error.line, error.message)
            return value
        return self.read(value, entry, context, note, column)

    def _said(self, english: list[str], line: int, context: str, note: Note, column: int) -> list[str]:
        """One text, or from the two of a plural its forms."""
        room, blame = note.room(column), partial(self._fault, line)
        if self._screen and (missing := missing_glyphs("".join(english).replace(SOFT_HYPHEN, ""))):
            blame(cannot_show(missing))
        if self._screen and room is None:
            blame(f'"{context}" has no room. Put a note above it, such as: # [21] The heading at home.')
        if room == KEEP:
            return english
        names = list(dict.fromkeys(slot.name for slot in slots_in("".join(english))))
        if isinstance(room, tuple) and (lacking := [name for name in names if name not in note.slots]):
            blame(f"The note must say how wide {{{lacking[0]}}} can be, as in [21 {lacking[0] or 'name'}=8].")
        asked: dict[str, Any] = {"room": _described(room, names, note), "note": note.context}
        asked |= {"slots": (), "exact": room not in (PAGES, None)}
        if len(english) == 1:
            said = [self._speech.say(context, english[0], **asked)]
        else:
            said = self._speech.plural(context, english[0], english[1], **asked)
        return [_fitted(it, english, room, note, it.fault if it.translated else blame) for it in said]

    def _fault(self, line: int, message: str) -> None:
        fault = Fault(self._path, line, message, cosmetic=True)
        if fault not in self._speech.faults:
            self._speech.faults.append(fault)


def _fitted(
    said: Wording, english: list[str], room: Room | None, note: Note, blame: Callable[[str], None]
) -> str:
    known = {found[0] for found in BRACES.finditer("".join(english))}
    if odd := [found[0] for found in BRACES.finditer(said) if found[0] not in known]:
        blame(
            f"{odd[0]} cannot be used: the console fills this text itself. Spell each slot as in the source."
        )
    if room == LETTERS:
        _check_letters(said.split(), blame)
    if not isinstance(room, tuple):
        return str(said)
    lines = broken(tied(said) if said.translated else said, room, note.slots)
    if reason := misfit(lines, room, note.slots):
        blame(reason)
    return "\n".join(lines)


def _check_letters(pairs: list[str], blame: Callable[[str], None]) -> None:
    capitals = [pair[0] for pair in pairs]
    for pair in pairs:
        if len(pair) != len("Aa"):
            blame(f'"{pair}" is not a capital with its small letter, as in "Aa".')
        elif capitals.count(pair[0]) > 1:
            blame(f'"{pair[0]}" is in this alphabet twice.')
        elif any(len(letter.encode()) > _LETTER_BYTES for letter in pair):
            blame(f'A saved name has no room for "{pair}". Only letters up to U+07FF fit.')


def _described(room: Room | None, names: list[str], note: Note) -> str:
    if not isinstance(room, tuple):
        return ROOMS[room] if room else ""
    slots = [f"{{{name}}} takes up to {note.slots[name]}" for name in names if name in note.slots]
    return "; ".join([described(room), *slots])
