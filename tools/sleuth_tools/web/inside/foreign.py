"""Finds the lines on the screen that are not in the console's language, so that the right voice reads them.

A case that lacks that language shares its screens with the console's own words, and a view does not say
whose each line is. So a line is the console's if it has a word that only the console's pack has, and
else a case's if it has a word that only that case has.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from sleuth.packs.finding import pack_paths, read_label
from sleuth.packs.label import PackError
from sleuth.rules.endless.numbers import generator_of
from sleuth_tools.languages.codes import code_of
from sleuth_tools.packs.entries import entries
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.simulator import Simulator
from sleuth_tools.web.inside.shortcuts import number_in_play

Vocabulary = tuple[str, frozenset[str]]  # a language, and words in it
_WORD = re.compile(r"[^\W\d_]+")
_NOT_WORDS = re.compile(r'"[\w-]+":|"\w+_\w+"|\{\w*\}|\\n')  # of JSON: keys, names, slots and line breaks


def foreign_lines(simulator: Simulator, lines: Sequence[str]) -> list[tuple[str, str]]:
    """Each with its language."""
    app = simulator.awake
    if not app:
        return []
    console = app.console
    if simulator.screen == "languages":
        named = {words: code for code, *own in console.art.load("languages") for words in own}
        return [(line, named[line]) for line in lines if line in named]
    theirs = [it for it in _cases_on_show(simulator, console.language) if it[0] != console.language]
    if not theirs:
        return []
    ours = _words_in(Path(console.art.label.path).read_bytes(), console.language)
    found = [_language_of(line, (console.language, ours), theirs) for line in lines]
    # A line that could be either, such as a name, goes with the one before it, or else the first clear one.
    last = next(filter(None, found), console.language)
    spoken = [last := code or last for code in found]
    return [(line, code) for line, code in zip(lines, spoken, strict=True) if code != console.language]


def case_on_show(simulator: Simulator) -> tuple[bytes, str] | None:
    """The pack that is played or read, and the language of the words that it shows."""
    app = simulator.awake
    source = getattr(app and app.screen, "_source", None)
    path = app and (app.console.in_game or (source and source is not app.console.art and source.label.path))
    if not (app and path and Path(path).is_file()):
        return None
    number = number_in_play(simulator)
    is_translated = not number or generator_of(number) > 1
    return Path(path).read_bytes(), read_label(path, app.console.language * is_translated).language


def _cases_on_show(simulator: Simulator, language: str) -> Iterable[Vocabulary]:
    """Outside a case, only titles can be."""
    if case := case_on_show(simulator):
        if case[1] != language:
            yield _vetted(case[1]), _words_in(*case)
        return
    for path in pack_paths(simulator.drive.as_posix()):
        with suppress(PackError):
            label = read_label(path, language)
            yield _vetted(label.language), frozenset(_WORD.findall(label.title.casefold()))


def _vetted(code: object) -> str:
    return code_of(str(code)) or "und"  # a friend's pack may hold anything


@lru_cache(maxsize=4)
def _words_in(pack: bytes, language: str) -> frozenset[str]:
    """A translation's are those of the entries that it has changed."""
    own = open_bytes(pack).language
    unchanged = set(entries(pack, [own])) if language != own else set()
    text = b" ".join(set(entries(pack, [language])) - unchanged).decode(errors="replace")
    return frozenset(_WORD.findall(_NOT_WORDS.sub(" ", text).casefold()))


def _language_of(line: str, ours: Vocabulary, theirs: list[Vocabulary]) -> str:
    """The console puts a case's names into its own lines, but never the other way round."""
    words = set(_WORD.findall(line.casefold()))
    code, known = max(theirs, key=lambda it: len(words & it[1]))
    return ours[0] if (words & ours[1]) - known else code if (words & known) - ours[1] else ""
