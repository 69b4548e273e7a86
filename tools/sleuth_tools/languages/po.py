"""Reads a PO file, however it was saved. Babel parses it; what it would pass over in silence is refused."""

import gettext
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from babel.messages import Catalog as BabelCatalog
from babel.messages import Message as Entry
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, PoFileParser

from sleuth_tools.source import limits
from sleuth_tools.source.catalog import PLURAL_NUMBERS, Answer, Catalog, Key
from sleuth_tools.source.encoding import decode
from sleuth_tools.source.faults import SourceError

MOST_FORMS = 6
_TWO_FORMS = ("(n != 1)", "(n > 1)")
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr\[[0-9]\]|msgstr)(?![\w\[])\s*|")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')
_ESCAPE = re.compile(r"\\(.)")
_PLURAL_FORMS = re.compile(r"^Plural-Forms: *nplurals *= *(\w+) *; *plural *= *([^;\n]*)", re.I | re.M)
_CHARSET = re.compile(rb"charset=((?:iso|windows|cp|koi)[-\w]{1,12})", re.IGNORECASE)
_MAY_FOLLOW = {
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[",),
    "msgstr": ("msgctxt", "msgid", "#"),
    "msgstr[": ("msgstr[", "msgctxt", "msgid", "#"),
    "#": ("msgctxt", "msgid", "#"),
}


@dataclass
class PoFile:
    """All that a file holds. `lines` has the line of each entry's msgstr."""

    header: Entry | None = None
    entries: dict[Key, Entry] = field(default_factory=dict)
    obsolete: list[Entry] = field(default_factory=list)
    last_comments: list[str] = field(default_factory=list)
    lines: dict[Key, int] = field(default_factory=dict)
    doubts: list[SourceError] = field(default_factory=list)

    def plural_rule(self, language: str) -> tuple[int, list[int]]:
        """How many forms an entry has, and the one that each number takes."""
        found = _PLURAL_FORMS.search(texts_of(self.header)[0]) if self.header else None
        count, rule = found.groups() if found and found[1].isdecimal() else usual_plural(language)
        try:
            table = _table(rule)
        except (ValueError, SyntaxError, ZeroDivisionError, RecursionError):
            table = [-1]
        if len(count) > 1 or not 0 <= min(table) <= max(table) < int(count) <= MOST_FORMS:
            message = "The header's Plural-Forms cannot be used. The usual one is nplurals={}; plural={};"
            raise SourceError(self.lines.get(("", ""), 1), message.format(*usual_plural(language)))
        return int(count), table

    def catalog(self, language: str, path: Path) -> Catalog:
        """Forms that no small number takes are left out: Poedit gives Spanish one for millions."""
        table = self.plural_rule(language)[1]
        used = sorted(set(table))
        answers = {}
        for key, entry in self.entries.items():
            texts, plural = texts_of(entry), plural_of(entry)
            texts = tuple(texts[form] for form in used) if plural else texts
            answers[key] = Answer(texts, self.lines[key], entry.fuzzy, plural)
        return Catalog(language, path, answers, bytes(map(used.index, table)))


def usual_plural(language: str) -> tuple[str, str]:
    """Where small numbers need only two forms, a translator is asked for only two."""
    known = BabelCatalog(language.partition("_")[0]).locale
    count, rule = get_plural(BabelCatalog(language).locale or known or "en")

    def shape(rule: str) -> list[bool]:
        return [form == 0 for form in _table(rule)] if len(set(_table(rule))) == 2 else []

    return next((("2", plain) for plain in _TWO_FORMS if shape(plain) == shape(rule)), (str(count), rule))


def _table(rule: str) -> list[int]:
    return list(map(gettext.c2py(rule), range(PLURAL_NUMBERS)))


def read_po(path: Path) -> PoFile:
    """Raises SourceError."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.PO_BYTES + 1)
    except OSError as error:
        raise SourceError(1, f"This file cannot be read: {error.strerror}.") from None
    if len(data) > limits.PO_BYTES:
        raise SourceError(1, f"This file is larger than the limit of {limits.PO_BYTES:,} bytes.")
    if data[:4] in (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde"):
        raise SourceError(1, "This is a compiled .mo file. Use the .po file that it was made from.")
    po = PoFile()
    lines = _vetted(decode(_as_declared(data), po.doubts.append).split("\n"))
    parser = PoFileParser(_Collector(po, lines), abort_invalid=True)
    try:
        parser.parse(lines)
    except PoFileError as error:
        raise SourceError(error.lineno + 1, f"This line cannot be read: {error}.") from None
    po.last_comments = parser.user_comments
    return po


def _as_declared(data: bytes) -> bytes:
    """A header may name an old encoding. An editor that saves as UTF-8 leaves that line be, so UTF-8 wins."""
    if declared := _CHARSET.search(data):
        for encoding in ("utf-8", declared[1].decode()):
            with suppress(ValueError, LookupError):
                return data.decode(encoding).encode()
    return data


def key_of(entry: Entry) -> Key:
    return entry.context or "", entry.id if isinstance(entry.id, str) else entry.id[0]


def plural_of(entry: Entry) -> str:
    return "" if isinstance(entry.id, str) else entry.id[1]


def texts_of(entry: Entry) -> tuple[str, ...]:
    return tuple(entry.string) if isinstance(entry.string, list | tuple) else (entry.string or "",)


class _Obsolete(dict[tuple[str, str] | str, Entry]):
    def __init__(self, po: PoFile) -> None:
        self._po = po

    def __setitem__(self, key: tuple[str, str] | str, entry: Entry) -> None:
        self._po.obsolete.append(entry)


class _Collector(BabelCatalog):
    """Babel's own catalog drops an entry that is given twice, and header lines that it does not know."""

    num_plurals = 10  # as many as `_KEYWORD` lets through

    def __init__(self, po: PoFile, lines: list[str]) -> None:
        super().__init__()
        self.obsolete = _Obsolete(po)
        self._po, self._lines = po, lines

    def __setitem__(self, _: object, entry: Entry) -> None:
        po, key, line = self._po, key_of(entry), entry.lineno or 1
        while line < len(self._lines) and not self._lines[line - 1].startswith("msgstr"):
            line += 1
        if key in po.lines:
            raise SourceError(line, f"This entry is given twice: here and on line {po.lines[key]}. Keep one.")
        if max(map(len, texts_of(entry))) > limits.TEXT_LETTERS:
            raise SourceError(line, f"This text is longer than the limit of {limits.TEXT_LETTERS:,} letters.")
        po.lines[key] = line
        if key == ("", ""):
            po.header = entry
        else:
            po.entries[key] = entry


def _vetted(lines: list[str]) -> list[str]:
    """The lines as Babel wants them. It takes any first and last letter for quotes, so they are checked."""
    if len(lines) > limits.PO_LINES:
        raise SourceError(1, f"This file is longer than the limit of {limits.PO_LINES:,} lines.")
    vetted, last, last_line = [], "#", 1
    forms: set[str] = set()
    for number, line in enumerate(map(str.strip, lines), 1):
        lead = "#~ " if line.startswith("#~") else ""
        body = line[2:].lstrip() if lead else line
        if not body or (body.startswith("|") if lead else body.startswith("#|")):  # an earlier msgid
            vetted.append("")
            continue
        if line.startswith(("<<<<<<<", "=======", ">>>>>>>", "#-#-#")):
            raise SourceError(number, "Two versions of this file are mixed here. Keep one, and no markers.")
        keyword, text = ("#", "") if body.startswith("#") and not lead else _parts(body, number)
        kind = keyword.rstrip("]0123456789")
        if not keyword and last == "#":
            raise SourceError(number, "This text belongs to nothing. Put msgid or msgstr before it.")
        if keyword and kind not in _MAY_FOLLOW[last]:
            raise _out_of_turn(number, keyword, last)
        if keyword in forms:
            raise SourceError(number, f"This entry has {keyword} twice. Keep one.")
        if keyword:
            last, last_line, forms = kind, number, forms | {keyword} if kind == "msgstr[" else set()
        # Babel reads "#-" as a sign of conflict, and has no use for where an entry stood.
        comment = "" if line.startswith("#:") else line.replace("#-", "# -", line.startswith("#-"))
        vetted.append(comment if keyword == "#" else lead + f"{keyword} {text}".strip())
    if "#" not in _MAY_FOLLOW[last]:
        raise _out_of_turn(last_line, "", last)
    return vetted


def _parts(line: str, number: int) -> tuple[str, str]:
    start = _KEYWORD.match(line)
    assert start
    keyword, text = start[1] or "", line[start.end() :]
    if _QUOTED.fullmatch(text):
        if wrong := [letter for letter in _ESCAPE.findall(text) if letter not in 'nrt"\\']:
            raise SourceError(number, f"\\{wrong[0]} means nothing. Write \\n for a new line, \\\\ for a \\.")
        return keyword, text
    if (text[:1] and text[:1] in "“”„«") or (text.startswith('"') and text.endswith(("“", "”"))):
        raise SourceError(number, 'A text must stand between straight quotes ("), not curly ones.')
    if closed := _QUOTED.match(text):
        after = text[closed.end() :].strip()[:20]
        raise SourceError(
            number, f'The text ends at a quote, before: {after}. Inside a text, write \\" for ".'
        )
    if text.startswith('"'):
        raise SourceError(number, 'This text has no closing quote. Each of its lines starts and ends with ".')
    if keyword:
        raise SourceError(number, f'The text after {keyword} must stand between quotes: {keyword} "...".')
    raise SourceError(number, f'A line starts with msgctxt, msgid, msgstr, " or #, and not with: {line[:20]}')


def _out_of_turn(number: int, keyword: str, last: str) -> SourceError:
    wanted = {"msgctxt": "msgid", "msgid": "msgstr", "msgid_plural": "msgstr[0]"}.get(last, "msgid")
    found = {"": "the file ends", "#": "this is a comment"}.get(keyword, f"this is {keyword}")
    return SourceError(number, f"The entry needs its {wanted} next, and {found}.")
