"""Puts our lines into settings.toml, and leaves every other line of a maker's as it is."""

import codecs
import re

from sleuth_tools.drive.boards import CircuitPython
from sleuth_tools.errors import ToolError

SETTINGS = "settings.toml"
# A panel by its driver, or by the size in which that driver usually comes.
SCREENS = {"ssd1306": "0.96", "sh1106": "1.3", "ssd1309": "2.42"}
_DISPLAY = "SLEUTH_DISPLAY"
_DELAY = "CIRCUITPY_SAFE_MODE_DELAY"
_DELAY_SINCE = (10, 3)
_MOST_BYTES = 8192  # as sleuth.device.settings_file reads


def settings_for(python: CircuitPython, screen: str | None, old: bytes = b"") -> tuple[bytes, list[str]]:
    """The file's new bytes, and the lines that were set. With none, the bytes are `old`."""
    if screen and python.board and python.board.has_screen:
        raise ToolError(f"the {python.board.name} has a screen of its own. Leave --screen out.")
    utf16 = old.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # CircuitPython reads neither UTF-16 nor a key behind a byte-order mark, so a changed file has neither.
    text = old.decode("utf-16", "replace") if utf16 else old.decode("utf-8-sig", "surrogateescape")
    lines = []
    if python.release >= _DELAY_SINCE and not _line_of(_DELAY).search(text):  # a maker's own delay stays
        lines.append(f"{_DELAY} = 0")
    if screen and not _line_of(_DISPLAY).search(text):
        lines.append(f'{_DISPLAY} = "{screen}"')
    ending = "\r\n" if "\r\n" in text else "\n"
    new = "".join(line + ending for line in lines) + text  # on top, because CircuitPython stops at a [table]
    if screen and (replaced := _line_of(_DISPLAY).sub(f'{_DISPLAY} = "{screen}"', new)) != new:
        new = replaced
        lines.append(f'{_DISPLAY} = "{screen}"')
    data = new.encode("utf-8", "surrogateescape")
    if len(data) > _MOST_BYTES and screen:
        raise ToolError(
            f"{SETTINGS} would be past the {_MOST_BYTES:,} bytes that the console reads. Shorten it."
        )
    return (data, lines) if lines and len(data) <= _MOST_BYTES else (old, [])


def _line_of(key: str) -> re.Pattern[str]:
    """A key with its value, but without a comment after it."""
    return re.compile(rf"(?<![^\r\n])[ \t]*{key}[ \t]*=(?:[ \t]*[^\s#])*", re.IGNORECASE)
