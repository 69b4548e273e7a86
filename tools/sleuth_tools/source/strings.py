"""Reads one quoted text of TOML, with whichever quotes a word processor left round it."""

import re
import tomllib
from functools import cache, lru_cache

from sleuth_tools.source import limits
from sleuth_tools.source.text import FORCED_BREAK

DOUBLE = '"“”„'
SINGLE = "'‘’"
QUOTES = frozenset(DOUBLE + SINGLE)

_STRICT = {
    '"""': re.compile(r'"""((?:[^"\\]|\\.|"(?!"")|"(?="""))*+)"""', re.DOTALL),
    "'''": re.compile(r"'''((?:[^']|'(?!'')|'(?='''))*+)'''"),
    '"': re.compile(r'"((?:[^"\\\n]|\\.)*+)"'),
    "'": re.compile(r"'([^'\n]*+)'"),
}
_LONG_CURLY = {
    quotes: re.compile(rf"[{quotes}]{{3}}(.*?)[{quotes}]{{3}}(?![{quotes}])", re.DOTALL)
    for quotes in (DOUBLE, SINGLE)
}
_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|[^\S\n]*\n\s*|.|$)")
_SWALLOWED_KEY = re.compile(r"\n[^\n=]{1,60}=[^\S\n]*\Z")
_TOO_LONG = f"This text is longer than {limits.TEXT_LETTERS:,} letters, or its closing quotes are missing."


class BadText(Exception):
    """The message says what is wrong with the text that starts here."""


def read_string(source: str, at: int, enders: str, exact: bool = False) -> tuple[str, int]:
    """The text whose quote is at `at`, and where it ends. `enders` are the signs that may follow it.

    With `exact`, only TOML's own quotes count.
    """
    quotes = DOUBLE if source[at] in DOUBLE else SINGLE
    stop = min(len(source), at + 2 * limits.TEXT_LETTERS)
    if exact:
        body, end = _exact(source, at, stop)
    elif at + 3 <= stop and all(sign in quotes for sign in source[at : at + 3]):
        body, end = _long(source, at, stop, quotes)
    else:
        body, end = _short(source, at, stop, quotes, enders)
    if len(body) > limits.TEXT_LETTERS:
        raise BadText(_TOO_LONG)
    return (_ESCAPE.sub(lambda escape: _unescape(escape[0]), body) if quotes == DOUBLE else body), end


def _exact(source: str, at: int, stop: int) -> tuple[str, int]:
    strict = _STRICT.get(source[at : at + 3]) or _STRICT.get(source[at])
    if found := strict and strict.match(source, at, stop):
        return found[1].removeprefix("\n"), found.end()
    raise BadText("This text is not quoted as TOML has it.")


def _long(source: str, at: int, stop: int, quotes: str) -> tuple[str, int]:
    strict = _STRICT.get(source[at : at + 3])
    found = strict.match(source, at, stop) if strict else None
    if not found or _SWALLOWED_KEY.search(found[1]):
        found = _LONG_CURLY[quotes].match(source, at, stop)
    if not found and stop < len(source):
        raise BadText(_TOO_LONG)
    if not found or _SWALLOWED_KEY.search(found[1]):
        raise BadText(f"The long text that starts here never ends. Put {quotes[0] * 3} after its last word.")
    return found[1].removeprefix("\n"), found.end()


def _short(source: str, at: int, stop: int, quotes: str, enders: str) -> tuple[str, int]:
    follows = _follows(enders)
    strict = _STRICT[source[at]].match(source, at, stop) if source[at] in _STRICT else None
    if strict and follows.match(source, strict.end()):
        return strict[1], strict.end()
    line_end = source.find("\n", at, stop)
    line = source[at : stop if line_end < 0 else line_end]
    if len(line) > limits.TEXT_LETTERS:
        raise BadText(_TOO_LONG)
    if close := _curly_close(line, quotes, follows):
        return line[1:close], at + close + 1
    if strict:
        return strict[1], strict.end()  # the parser says what is wrong with whatever follows
    raise BadText(
        f"This text has no closing {quotes[0]} on its line. "
        'Add one, or put """ before and after a text that takes several lines.'
    )


@cache
def _follows(enders: str) -> re.Pattern[str]:
    return re.compile(rf"[^\S\n]*+(?:[{re.escape(enders)}#\n]|\Z)")


def _curly_close(line: str, quotes: str, follows: re.Pattern[str]) -> int:
    """Where the text closes, or 0. Speech in curly quotes may stand inside it."""
    speaking = False
    for at in range(1, len(line)):
        if line[at] not in quotes or line[at - 1] == "\\":
            continue
        if follows.match(line, at + 1) and not (speaking and line[at + 1 :].strip()):
            return at
        if line[at] == quotes[0] == line[0]:
            return 0
        speaking = line[at] in "“„‘" and not speaking
    return 0


@lru_cache(maxsize=4096)
def _unescape(written: str) -> str:
    if "\n" in written:
        return ""
    if written == r"\n":
        return FORCED_BREAK
    if written[1:] in ("“", "”"):
        return '"'
    try:
        return str(tomllib.loads(f'letter = "{written}"')["letter"])
    except tomllib.TOMLDecodeError:
        raise BadText(
            f"A backslash starts a code, and {written} is not one. Write / or \\\\ in its place."
        ) from None
