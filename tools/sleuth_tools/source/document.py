"""A source file, read. Asking for a value never raises: it records a fault and gives a harmless default."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime, time
from functools import cached_property, partial
from pathlib import Path

from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import Picture, PictureError
from sleuth_tools.art.tunes import TuneError, parse_tune
from sleuth_tools.source import limits
from sleuth_tools.source.encoding import decode
from sleuth_tools.source.faults import Fault, SourceError
from sleuth_tools.source.letters import NAMED_LETTERS, cannot_show
from sleuth_tools.source.names import fold, match, nearest, nobody_called, suggest
from sleuth_tools.source.numbers import TIME_ADVICE
from sleuth_tools.source.parser import parse
from sleuth_tools.source.speech import Slots, Speech
from sleuth_tools.source.text import clean, for_pages
from sleuth_tools.source.tree import Entry, Table
from sleuth_tools.source.wording import Wording

HEAD_KEYS = ("format", "game", "id", "title", "number", "carries_on", "language")
_ITEM_NAMES = ("id", "name", "number", "title")
PAGES = "any number of pages"


class Document:
    """`root` is the top table. `faults` and `warnings` grow as values are asked for.

    `speech` gives players' words in the language that is being compiled.
    """

    def __init__(self, path: Path, table: Table, speech: Speech | None = None) -> None:
        self.path = path
        self.table = table
        self.speech = speech or Speech()
        self.translated: dict[int, Wording] = {}  # by the identity of the entry that it stands for
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.root = Node(self, Entry("", 1, table))

    @property
    def full(self) -> bool:
        """There are more faults than anyone would read."""
        return len(self.faults) > limits.FAULTS

    def fault(self, line: int, message: str, cosmetic: bool = False) -> None:
        if len(self.faults) == limits.FAULTS:
            line, message, cosmetic = line, f"There are more faults than these {limits.FAULTS}.", False
        fault = Fault(self.path, line, message, cosmetic)
        if not self.full and fault not in self.faults:
            self.faults.append(fault)

    def warn(self, line: int, message: str) -> None:
        """For what a writer may have meant, and should look at. The case still builds."""
        warning = Fault(self.path, line, message, warning=True)
        if len(self.warnings) < limits.FAULTS and warning not in self.warnings:
            self.warnings.append(warning)


def read_document(path: Path | str) -> Document:
    """Never raises. A file that cannot be read has faults, and a root that adds no more."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            return parse_document(file.read(limits.FILE_BYTES + 1), path)
    except OSError as error:
        return _unreadable(path, [SourceError(1, f"This file cannot be read: {error.strerror}.")])


def parse_document(data: bytes, path: Path) -> Document:
    """As `read_document`, for a file's bytes. Pictures are looked for beside `path`."""
    doubts: list[SourceError] = []
    try:
        if len(data) > limits.FILE_BYTES:
            raise SourceError(1, f"This file is larger than the limit of {limits.FILE_BYTES:,} bytes.")
        table, errors = parse(decode(data, doubts.append))
    except SourceError as error:
        table, errors = {}, [error]
    document = _unreadable(path, errors) if errors else Document(path, table)
    for doubt in doubts:
        document.warn(doubt.line, doubt.message)
    return document


def _unreadable(path: Path, errors: list[SourceError]) -> Document:
    document = Document(path, {})
    document.root.absent = True
    for error in errors:
        document.fault(error.line, error.message)
    return document


class Node:
    """A table, list or value, with its `line` and the `name` of its key.

    A reader takes the key of a value in this table, or None for this node's own value (an item of a list).
    Without a `default` the key is required. An `absent` node stands in for a missing table, and is silent.
    """

    def __init__(
        self, document: Document, entry: Entry, absent: bool = False, parent: "Node | None" = None
    ) -> None:
        self.document = document
        self._entry = entry
        self._parent = parent
        self.name = clean(entry.name)
        self.line = entry.line
        self.value = entry.value
        self.absent = absent
        self._written = entry.written
        self._table = entry.value if isinstance(entry.value, dict) else {}

    @property
    def speech(self) -> Speech:
        return self.document.speech

    @cached_property
    def context(self) -> str:
        """Where this stands, such as "suspects.Pip.about". A list's item goes by a name, or by place."""
        parent = self._parent
        if parent is None:
            return self.name
        own = parent._item_names[id(self._entry)] if isinstance(parent.value, list) else self.name
        return f"{parent.context}.{own}" if parent.context else own

    @cached_property
    def _item_names(self) -> dict[int, str]:
        entries = self.value if isinstance(self.value, list) else []
        tables = [entry.value if isinstance(entry.value, dict) else {} for entry in entries]
        found = [next(filter(None, map(table.get, _ITEM_NAMES)), None) for table in tables]
        names = [clean(str(it.value)) if it and isinstance(it.value, str | int) else "" for it in found]
        uses = Counter(names)
        return {
            id(entry): name if name and uses[name] == 1 else f"#{place}"
            for place, (entry, name) in enumerate(zip(entries, names, strict=True), 1)
        }

    def fault(self, message: str, key: str | None = None, cosmetic: bool = False, at: str = "") -> None:
        """Record a fault at the line of `key`, or else of this node. In a long text, at the words `at`.

        If a translation stood in for that value, the fault goes to its line in the PO file.
        """
        node = self.get(key) or self
        if (wording := self.document.translated.get(id(node._entry))) is not None:
            wording.fault(message)
        elif not self.absent:
            self.document.fault(node.line_of(at), message, cosmetic)

    def line_of(self, words: str) -> int:
        """The line on which these words first stand in this value, or else its own."""
        return self.line + self._written.count("\n", 0, max(0, self._written.find(words)))

    def warn(self, message: str, key: str | None = None) -> None:
        node = self.get(key) or self
        if (wording := self.document.translated.get(id(node._entry))) is not None:
            warning = Fault(self.speech.catalog.path, wording.line, message, warning=True)
            self.speech.faults.append(warning)
        elif not self.absent:
            self.document.warn(node.line, message)

    def get(self, key: str | None) -> "Node | None":
        if key is None:
            return self
        entry = self._table.get(fold(key))
        return Node(self.document, entry, parent=self) if entry else None

    def has(self, key: str) -> bool:
        return fold(key) in self._table

    def keys(self) -> list[str]:
        """As the writer spelt them, in the file's order."""
        return [clean(entry.name) for entry in self._table.values()]

    def is_table(self, key: str | None = None) -> bool:
        return (node := self.get(key)) is not None and isinstance(node.value, dict)

    def is_list(self, key: str | None = None) -> bool:
        return (node := self.get(key)) is not None and isinstance(node.value, list)

    def only(self, *keys: str, also: Mapping[str, str] | None = None) -> None:
        """Fault every other key. The top table may always have those of a case's head.

        `also` gives words that writers try, each with the key to suggest for it.
        """
        also = also or {}
        keys += HEAD_KEYS if self is self.document.root else ()
        known = {fold(key) for key in keys}
        for folded, entry in self._table.items():
            if folded not in known and not self.document.full:
                meant = also.get(match(entry.name, also) or "", entry.name)
                self.fault(f'"{entry.name}" is not a key of {self._place()}.{suggest(meant, keys)}', folded)

    def string(self, key: str | None = None, default: str | None = None) -> str:
        """Text that players never see, such as an id or a file's name: any letter will do."""
        node = self._find(key, required=default is None)
        if node is None:
            return default or ""
        if isinstance(node.value, dict | list | bool):
            node.fault(f'"{node.name}" must be text in quotes.')
            return default or ""
        text = clean(node._spelt())
        if not text and default is None:
            node.fault(f'"{node.name}" is empty.')
        return text

    def text(
        self,
        key: str | None = None,
        default: str | None = None,
        longest: int | None = None,
        *,
        slots: Slots = None,
        room: str = "",
        note: str = "",
    ) -> Wording:
        """Text for the screen, cleaned and translated. In it "\\n\\n" starts a page and "\\n" a line.

        A default is given back as it is. `Speech.say` explains the rest.
        """
        text, node = self.untranslated(key, default, longest), self.get(key)
        blame = partial(self._blame, key)
        if node is None:
            return text if isinstance(text, Wording) else Wording(text, blame=blame)
        room = room or (PAGES if longest is None else "")
        return node._spoken(
            self.speech.say(node.context, text, longest, slots=slots, room=room, note=note, blame=blame)
        )

    def term(
        self, key: str | None, kind: str, longest: int | None = None, *, room: str = "", note: str = ""
    ) -> Wording:
        """A name or a value, on one line. Logic must use its `source`. See `Speech.term`."""
        text, node = " ".join(self.untranslated(key, None, longest).split()), self.get(key)
        said = self.speech.term(kind, text, longest, room=room, note=note, blame=partial(self._blame, key))
        return node._spoken(said) if node else said

    def untranslated(
        self, key: str | None = None, default: str | None = None, longest: int | None = None
    ) -> str:
        """As `text`, for what is the same in every language, such as a number or a time."""
        text = self.string(key, default)
        node = self.get(key)
        if node:
            node._check_letters(text)
        if text and node and longest is None and isinstance(node.value, str):
            text = for_pages(node.value)
        if node and longest is not None and len(text) > longest:
            node.fault(f'"{node.name}" has {len(text)} letters, and only {longest} fit.', cosmetic=True)
        return text

    def lines(self, key: str | None = None) -> list[str]:
        """The rows of a long text that is a drawing, such as a map: not flowed, blank rows left out."""
        node = self.get(key)
        rows = str(node.value).splitlines() if self.string(key) and node else []
        return [clean(row) for row in rows if row.strip()]

    def integer(self, key: str | None, low: int, high: int, default: int | None = None) -> int:
        node = self._find(key, required=default is None)
        if node:
            value = node.value
            if isinstance(value, str) and value.strip().isdecimal() and len(value) < len(str(high)) + 3:
                value = int(value)
            if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
                return value
            node.fault(f'"{node.name}" must be a whole number from {low} to {high}.')
        return low if default is None else default

    def flag(self, key: str | None = None, default: bool = False) -> bool:
        node = self.get(key)
        if node is None:
            return default
        word = fold(str(node.value)) if isinstance(node.value, str | bool) else ""
        if word not in ("true", "yes", "false", "no"):
            node.fault(f'"{node.name}" must be true or false.')
        return word in ("true", "yes")

    def choice(self, key: str | None, options: Iterable[str], default: str | None = None) -> str:
        """One of `options`, in the option's spelling. After a fault: the default, or the likeliest option."""
        options = list(options)
        word = self.string(key, default)
        found = match(word, options)
        if found is None and word and word != default and not self.document.full:
            self.fault(f'"{key or self.name}" cannot be "{word}".{suggest(word, options)}', key)
            found = nearest(word, options)
        return found or (next(iter(options), "") if default is None else default)

    def person(self, key: str, role: str, people: list[str]) -> int:
        """Which of `people` is named. After a fault: the first."""
        name = self.string(key)
        found = match(name, people)
        if name and found is None:
            self.fault(nobody_called(name, role, people), key)
        return people.index(found) if found else 0

    def items(self, key: str | None = None, required: bool = False) -> "list[Node]":
        """The items of a list, each with its own line. A lone value counts as a list of one."""
        node = self._find(key, required)
        if node and isinstance(node.value, list):
            return [Node(self.document, entry, parent=node) for entry in node.value]
        return [node] if node else []

    def texts(self, key: str | None = None, default: Iterable[str] | None = None) -> list[str]:
        if key is not None and default is not None and not self.has(key):
            return list(default)
        return [item.text() for item in self.items(key, required=True)]

    def table(self, key: str | None = None, required: bool = True) -> "Node":
        node = self._find(key, required)
        if node and isinstance(node.value, dict):
            return node
        if node:
            node.fault(
                f'"{node.name}" must be one table: [{node.name}] with keys below it, or {{ key = ... }}.'
            )
        return Node(self.document, Entry(key or self.name, self.line, {}), absent=True)

    def tables(self, key: str | None = None, required: bool = False, most: int | None = None) -> "list[Node]":
        """The tables headed [[key]], up to `most` of them."""
        items = self.items(key, required)
        if most is not None and len(items) > most:
            items[most].fault(f'There are {len(items)} of "{items[most].name}", and the limit is {most}.')
        return [item.table() for item in items[:most]]

    def picture(self, key: str | None, size: tuple[int, int], default: str | None = None) -> Picture | None:
        """None if it is faulty, or left out with `default=""`. Any other default names a picture."""
        name = self.string(key, default)
        try:
            return (
                find_picture(name, self.document.path.parent, size)
                if name and not self.document.full
                else None
            )
        except PictureError as error:
            self.fault(str(error), key, cosmetic=True)
            return None

    def tune(self, key: str | None = None, default: str = "") -> list[int]:
        """A tune is never required: without one this gives the notes of `default`."""
        notes = self.string(key, default)
        try:
            return parse_tune(notes) if notes else []
        except TuneError as error:
            self.fault(str(error), key, cosmetic=True)
            return []

    def _spoken(self, wording: Wording) -> Wording:
        if wording.translated:
            self.document.translated[id(self._entry)] = wording
        return wording

    def _blame(self, key: str | None, message: str) -> None:
        self.fault(message, key, cosmetic=True)

    def _spelt(self) -> str:
        """A lone value as text. A date or a fraction stays as it was written: 1.50 is not "1.5"."""
        value = self.value
        if isinstance(value, time) and not (value.second or value.microsecond):
            return f"{value.hour}:{value.minute:02}"
        if isinstance(value, time | datetime):
            part = "seconds" if isinstance(value, time) else "a date and a time together"
            self.fault(f"A case has no use for {part}. {TIME_ADVICE}")
        return str(value) if isinstance(value, str | int) else self._written

    def _check_letters(self, text: str) -> None:
        by_line: dict[int, list[str]] = {}
        for letter in missing_glyphs(text):
            by_line.setdefault(self.line_of(letter), []).append(letter)
        for missing in list(by_line.values())[:NAMED_LETTERS]:
            self.fault(cannot_show(missing), cosmetic=True, at=missing[0])

    def _find(self, key: str | None, required: bool) -> "Node | None":
        node = self.get(key)
        if node is None and required:
            self.fault(f'"{key}" is missing from {self._place()}.')
        return node

    def _place(self) -> str:
        return "the top of the file" if self is self.document.root else f'this "{self.name}"'
