"""The words of cases/page, in each language that has a PO file, as the page takes them."""

import html
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.errors import ToolError
from sleuth_tools.languages import finding
from sleuth_tools.languages.translation import open_translation
from sleuth_tools.noted.tables import read_tables
from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.speech import Speech

NAME = "page"
Words = dict[str, str]  # by "table.key"
_SAYS = re.compile(r'(data-says="([\w.]+)"[^>]*>)')


def read(speech: Speech) -> Words:
    tables = read_tables(paths.CASES / NAME / f"{NAME}.toml", speech, screen=False)
    return {f"{table}.{key}": text for table, texts in tables.items() for key, text in texts.items()}


def by_language(own: Iterable[Path] = ()) -> dict[str, Words]:
    """`own` are a user's PO files. Any fault is a ToolError."""
    english = Speech(font=False)
    translations = [open_translation(*found, font=False) for found in finding.of_shipped(NAME, own).items()]
    words = {ENGLISH: read(english)} | {it.language: read(it.speech) for it in translations}
    if faults := english.faults + [fault for it in translations for fault in it.faults]:
        raise ToolError("\n".join(["nothing was written, because of these faults:", *map(str, faults)]))
    return words


def catalog_js(words: dict[str, Words], spoken: Sequence[str], forced: str) -> bytes:
    """For words.js. `spoken` are the console's languages, and `forced` overrides the visitor's."""
    values = {"FORCED": forced, "LANGUAGES": spoken, "WORDS": words}
    lines = (f"export const {name} = {json.dumps(it, ensure_ascii=False)};\n" for name, it in values.items())
    return "".join(lines).encode()


def filled(page: str, words: dict[str, Words], language: str) -> str:
    """index.html as it is seen before any script runs."""
    language = language if language in words else ENGLISH
    said = {key: html.escape(text) for key, text in words[language].items()}
    page = page.replace("$LANGUAGE", language.replace("_", "-"))
    page = page.replace("$DESCRIPTION", said["page.description"])
    return _SAYS.sub(lambda found: found[1] + said[found[2]], page)
