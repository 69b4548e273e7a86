"""code.py, as a console runs it."""

import re

from sleuth_tools import paths

_SETTING = b'LANGUAGE = ""'


def code_py(language: str = "") -> bytes:
    """With a `language`, the console speaks that until another is chosen, and does not ask."""
    if not re.fullmatch(r"[\w@-]*", language, re.ASCII):
        raise ValueError(f"not a language's code: {language!r}")
    return paths.CODE_PY.read_bytes().replace(_SETTING, f'LANGUAGE = "{language}"'.encode())
