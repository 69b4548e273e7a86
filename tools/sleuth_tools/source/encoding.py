"""Turns a file's bytes into text, however an editor saved it."""

import re
import unicodedata
from collections.abc import Callable

from sleuth_tools.charsets import best_reading
from sleuth_tools.source.faults import SourceError

_SAVE_AGAIN = "Save it again as plain text, with the encoding UTF-8."
_NOT_TEXT = {
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a word processor's document or a zip file",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"SLTH": "a finished pack",
}
_LINE_ENDS = re.compile("\r\n|[\r\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f]\w{0,20}")


def decode(data: bytes, warn: Callable[[SourceError], object] = lambda doubt: None) -> str:
    """The text, composed (NFC) and with "\\n" ending its lines. `warn` is told if it was not Unicode."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise SourceError(1, f"This file is {kind}, not plain text. {_SAVE_AGAIN}")
    read = best_reading(data)
    if read is None:
        raise SourceError(1, f"This file is not readable as UTF-8, UTF-16 or Windows-1252. {_SAVE_AGAIN}")
    text = _LINE_ENDS.sub("\n", str(read)).replace("\ufeff", "").removesuffix("\x1a")
    if control := _CONTROLS.search(text):
        message = f"There is an invisible control code (U+{ord(control[0]):04X}). {_SAVE_AGAIN}"
        raise SourceError(_line_of(control), message)
    if read.encoding == "cp1252" and (word := _ACCENTED_WORD.search(text)):
        message = f'This file is not Unicode. It was read as Windows-1252, which gives "{word[0]}" here.'
        warn(SourceError(_line_of(word), f"{message} {_SAVE_AGAIN}"))
    return unicodedata.normalize("NFC", text)


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
