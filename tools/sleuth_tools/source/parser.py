"""Reads TOML into a tree with line numbers.

`tomllib` gives no lines, stops at the first mistake, and takes [[Witness]] and [[witness]] for two lists. So
the structure is read here, and `tomllib` reads the numbers and escape codes. The tests hold the two equal.
"""

import re
import tomllib
from datetime import date, time

from sleuth_tools.source import limits, tree
from sleuth_tools.source.faults import SourceError
from sleuth_tools.source.numbers import TIME_ADVICE, number_advice
from sleuth_tools.source.strings import QUOTES, BadText, read_string
from sleuth_tools.source.tree import Entry, Table

_SPACE = re.compile(r"(?:[^\S\n]|[\u200b\u2060])*+")
_GAP = re.compile(r"(?:[\s\u200b\u2060]++|#[^\n]*+)*+")
_LINE_END = re.compile(r"(?:#[^\n]*+)?(?:\n|\Z)")
_BARE_KEY = re.compile(r"[\w-]++(?:[^\S\n]++[\w-]++)*+")
_BARE_VALUE = re.compile(r"[^\n#,\]}]*+")
_NEXT_STATEMENT = re.compile(
    r"^(?:\[\[?[\w. -]{1,200}\]\]?[^\S\n]*+(?:#|$)|[\w.-]{1,200}+ *+=)", re.MULTILINE
)
_FENCE = re.compile(r"`++\w*+")  # round a source that was copied from a chat or a guide
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_DATE_OR_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}:[0-9]{2}")
_DECIMAL_COMMA = re.compile(r"-?[0-9]{1,18},[0-9]{1,18}+(?![0-9])(?![^\S\n]*+[\w.-]*+[^\S\n]*+=)")
_QUOTED_LETTERS = 30
_LONGEST_NUMBER = 40


class _PastLimit(SourceError):
    """There is no point in reading on."""


def parse(source: str) -> tuple[Table, list[SourceError]]:
    """The top table, and every mistake in the way the file is written.

    A guess at curly quotes, or at a missing bracket, could spoil sound TOML. So the first reading makes none.
    """
    table, errors = _Parser(source, exact=True).read(1)
    return _Parser(source, exact=False).read(limits.SYNTAX_FAULTS) if errors else (table, errors)


class _Parser:
    def __init__(self, source: str, exact: bool) -> None:
        self.source = source
        self.exact = exact
        self.at = 0
        self.values = 0
        self.line, self.counted_to = 1, 0
        self.root: Table = {}
        self.table = self.root

    def read(self, most_errors: int) -> tuple[Table, list[SourceError]]:
        errors: list[SourceError] = []
        while self._skip(_GAP) and len(errors) < most_errors:
            start = self.at
            try:
                self._statement()
            except _PastLimit as error:
                return self.root, [*errors, error]
            except SourceError as error:
                errors.append(error)
                following = _NEXT_STATEMENT.search(self.source, max(start + 1, self.at))
                self.at = following.start() if following else len(self.source)
        return self.root, errors

    def _statement(self) -> None:
        if self.source.startswith("```", self.at):
            self._skip(_FENCE)
        elif self._take("["):
            self._heading()
        else:
            self._pair(self.table, "", 0)
        self._skip(_SPACE)
        if not _LINE_END.match(self.source, self.at):
            raise self._error(f"{self._rest()} is left over at the end of this line.{self._quote_advice()}")

    def _heading(self) -> None:
        self.table = {}  # if the heading is wrong, its keys must not clash with those of the table before
        closer = "]]" if self._take("[") else "]"
        line = self._count(0)
        names = self._key("]")
        if not all(self._take(bracket) for bracket in closer):
            raise self._error(f"This heading needs {closer} after its name.")
        self.table = (tree.append_table if closer == "]]" else tree.open_table)(self.root, names, line)

    def _pair(self, table: Table, enders: str, depth: int) -> None:
        names = self._key("=")
        if not self._take("="):
            raise self._error(
                f'Expected = after "{names[-1][:_QUOTED_LETTERS]}". If this is a note, start it with #.'
            )
        entry = self._value(names[-1], enders, depth + len(names))
        tree.put(tree.descend(table, names[:-1], entry.line), entry)

    def _key(self, ender: str) -> list[str]:
        names: list[str] = []
        while not names or self._take("."):
            if self._skip(_SPACE) in QUOTES:
                names.append(self._string("." + ender))
            elif bare := _BARE_KEY.match(self.source, self.at):
                names.append(bare[0])
                self.at = bare.end()
            else:
                raise self._error(f'Expected a key, as in title = "...", but found {self._rest()}.')
            if len(names[-1]) > limits.KEY_LETTERS:
                raise self._error(
                    f"This key is longer than {limits.KEY_LETTERS} letters. Is it text without quotes?"
                )
            self._count(len(names), 0 if len(names) == 1 else 1)
        return names

    def _value(self, name: str, enders: str, depth: int) -> Entry:
        sign = self._skip(_SPACE)
        line = self._count(depth)
        start = self.at
        if self._take("["):
            items: list[Entry] = []
            while self._has_more("]", line, bool(items)):
                items.append(self._value(name, ",]", depth + 1))
            return Entry(name, line, items)
        if self._take("{"):
            table: Table = {}
            while self._has_more("}", line, bool(table)):
                self._pair(table, ",}", depth)
            return Entry(name, line, table)
        value = self._string(enders) if sign in QUOTES else self._bare_value(name, in_list="]" in enders)
        return Entry(name, line, value, written=self.source[start : self.at].strip())

    def _has_more(self, closer: str, opened: int, after_item: bool) -> bool:
        """Step to the next item between brackets, or past the closing one."""
        item_line = self._line()
        self._skip(_GAP)
        separated = not after_item or self._take(",")
        sign = self._skip(_GAP)
        if self._take(closer):
            return False
        if not sign or ((closer == "]" or not separated) and self._at_statement(separated)):
            raise SourceError(opened, f"The bracket that opens here is never closed with {closer}.")
        if not separated:
            advice = self._quote_advice()
            raise SourceError(item_line, f"A comma or {closer} is missing before {self._rest()}.{advice}")
        return True

    def _at_statement(self, separated: bool) -> bool:
        found = None if self.exact else _NEXT_STATEMENT.match(self.source, self.at)
        # After a comma, [1] on a line of its own is a list in a list, not a heading.
        return found is not None and not (separated and re.match(r"\[+ *(?:[\d-]|true|false)", found[0]))

    def _string(self, enders: str) -> str:
        try:
            text, self.at = read_string(self.source, self.at, enders, self.exact)
        except BadText as error:
            raise self._error(str(error)) from None
        return text

    def _bare_value(self, name: str, in_list: bool) -> int | float | bool | date | time:
        start = self.at
        if not in_list and (number := _DECIMAL_COMMA.match(self.source, start)):
            raise self._error(number_advice(number[0]))
        self._skip(_BARE_VALUE)
        word = self.source[start : self.at].strip()
        if not word:
            raise self._error(f'A value is missing for "{name}".')
        if word.isascii() and word.isdecimal() and len(word) <= _LONGEST_NUMBER:
            return int(word)
        if clock := _CLOCK.fullmatch(word):
            return time(int(clock[1]), int(clock[2]))
        try:
            value = tomllib.loads(f"value = {word[:_LONGEST_NUMBER].lower().replace('–', '-')}")["value"]
        except tomllib.TOMLDecodeError:
            value = None
        if isinstance(value, int | float | date | time) and len(word) <= _LONGEST_NUMBER:
            return value
        word = word[:_QUOTED_LETTERS]
        if _DATE_OR_TIME.match(word):
            raise self._error(f"A case has no use for {word}. {TIME_ADVICE}")
        raise self._error(number_advice(word) or f'Text needs quotes round it: "{word}".')

    def _count(self, depth: int, values: int = 1) -> int:
        """Hold what comes next to the limits, and give its line."""
        self.values += values
        if self.values > limits.VALUES:
            raise _PastLimit(self._line(), f"This file has more than {limits.VALUES:,} keys and list items.")
        if depth > limits.NESTING:
            raise _PastLimit(
                self._line(), f"Lists and tables are nested more than {limits.NESTING} deep here."
            )
        return self._line()

    def _skip(self, pattern: re.Pattern[str]) -> str:
        """Step over what matches, and give the next sign ("" at the end of the file)."""
        if found := pattern.match(self.source, self.at):
            self.at = found.end()
        return self.source[self.at : self.at + 1]

    def _take(self, sign: str) -> bool:
        found = self.source.startswith(sign, self.at) or self._skip(_SPACE) == sign
        self.at += found
        return found

    def _line(self) -> int:
        self.line += self.source.count("\n", self.counted_to, self.at)
        self.counted_to = self.at
        return self.line

    def _rest(self) -> str:
        rest = self.source[self.at : self.at + _QUOTED_LETTERS].partition("\n")[0].strip()
        return f"`{rest}`" if rest else "the end of the line"

    def _quote_advice(self) -> str:
        if self.source[: self.at].rstrip(" ")[-1:] not in QUOTES:
            return ""
        return ' If the text has quotes inside it, put """ before and after the whole text.'

    def _error(self, message: str) -> SourceError:
        return SourceError(self._line(), message)
