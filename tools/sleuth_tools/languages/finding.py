"""Where PO files lie.

Beside `case.toml`, and in the console's own folder, one is `es.po`. Beside `kite.toml` it is `kite.es.po`.
Anything that ships can also be translated from a folder of one's own, as `console.es.po` or `CASE-ID.es.po`.
"""

import re
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from sleuth_tools.languages.codes import code_of
from sleuth_tools.paths import CASES
from sleuth_tools.source.names import fold

CONSOLE = "console"
_NAME = re.compile(r"(?:(.+)\.)?([^.]+)\.po(?:\.txt)?", re.IGNORECASE)  # Notepad adds .txt unasked
_SOURCE = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)

Found = dict[str, Path]  # by language


def parts_of(path: Path) -> tuple[str, str] | None:
    """What a PO file translates ("" for its folder), and into what. None for any other file, or a backup."""
    found = _NAME.fullmatch(path.name)
    code = code_of(found[2]) if found and not path.name.startswith((".", "~")) else ""
    if found and code and import_module("sleuth_tools.languages.names").is_language(code):
        return fold(found[1] or ""), code
    return None


def stem_of(source: Path) -> str:
    """What its PO files' names start with."""
    stem = _SOURCE.sub("", source.name)
    return "" if stem.lower() == "case" else stem


def po_name(stem: str, language: str) -> str:
    return f"{stem}.{language}.po" if stem else f"{language}.po"


def among(files: Iterable[Path], stem: str) -> Found:
    """Of two files for one language, such as es.po and es.po.txt, the last by name counts."""
    named = ((path, parts_of(path)) for path in files)
    return {parts[1]: path for path, parts in named if parts and parts[0] == fold(stem) and path.is_file()}


def in_folder(folder: Path, stem: str = "") -> Found:
    return among(sorted(folder.glob("*.[pP][oO]*")), stem)


def beside(source: Path) -> Found:
    return in_folder(source.parent, stem_of(source))


def of_shipped(name: str, own: Iterable[Path] = ()) -> Found:
    """For a folder of cases/ that is not a case. `own` are a user's files, which replace the shipped ones."""
    return dict(sorted((in_folder(CASES / name) | among(own, name)).items()))


def of_console(own: Iterable[Path] = ()) -> Found:
    return of_shipped(CONSOLE, own)
