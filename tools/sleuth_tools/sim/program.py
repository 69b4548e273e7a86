"""code.py, as a console runs it."""

import re
from pathlib import Path

from sleuth_tools import paths

_SETTING = b'LANGUAGE = ""'


def code_py(language: str = "") -> bytes:
    """With a `language`, the console speaks that until another is chosen, and does not ask."""
    if not re.fullmatch(r"[\w@-]*", language, re.ASCII):
        raise ValueError(f"not a language's code: {language!r}")
    return paths.CODE_PY.read_bytes().replace(_SETTING, f'LANGUAGE = "{language}"'.encode())


def language_on(drive: Path) -> str:
    """The one that a drive was built with, or ""."""
    path = drive / paths.CODE_PY.name
    found = (
        re.search(rb'^LANGUAGE = "([\w@-]*)"', path.read_bytes(), re.MULTILINE) if path.is_file() else None
    )
    return found[1].decode() if found else ""
