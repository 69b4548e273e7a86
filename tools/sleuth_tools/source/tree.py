"""What a source holds, with the line of every key, list item and table."""

from dataclasses import dataclass
from datetime import date, time

from sleuth_tools.source.faults import SourceError
from sleuth_tools.source.names import fold


@dataclass
class Entry:
    """`name` is the key as first written. A table's value maps folded keys to entries."""

    name: str
    line: int
    value: "dict[str, Entry] | list[Entry] | str | int | float | bool | date | time"
    headed: bool = False  # made by a [heading] or [[heading]] of its own
    written: str = ""  # a lone value as it stands in the file


Table = dict[str, Entry]


def put(table: Table, entry: Entry) -> None:
    if first := table.get(fold(entry.name)):
        raise _twice(first, entry.name, entry.line)
    table[fold(entry.name)] = entry


def descend(table: Table, names: list[str], line: int) -> Table:
    """The table that a dotted key leads to, made if need be. A [[list]] leads to its latest table."""
    for name in names:
        entry = table.setdefault(fold(name), Entry(name, line, {}))
        value = entry.value[-1].value if isinstance(entry.value, list) and entry.headed else entry.value
        if not isinstance(value, dict):
            raise _twice(entry, name, line)
        table = value
    return table


def open_table(root: Table, names: list[str], line: int) -> Table:
    """Start the table of a [heading]."""
    name = names[-1]
    entry = descend(root, names[:-1], line).setdefault(fold(name), Entry(name, line, {}))
    if entry.headed:
        raise _twice(entry, name, line, f" If there are several, head each with [[{'.'.join(names)}]].")
    if not isinstance(entry.value, dict):
        raise _twice(entry, name, line)
    entry.headed, entry.line = True, line
    return entry.value


def append_table(root: Table, names: list[str], line: int) -> Table:
    """Start one more table of a [[heading]]."""
    name = names[-1]
    entry = descend(root, names[:-1], line).setdefault(fold(name), Entry(name, line, [], headed=True))
    if not (isinstance(entry.value, list) and entry.headed):
        raise _twice(entry, name, line, f" If there are several, head each with [[{'.'.join(names)}]].")
    table: Table = {}
    entry.value.append(Entry(name, line, table))
    return table


def _twice(first: Entry, name: str, line: int, advice: str = " Keep one of them.") -> SourceError:
    if name == first.name:
        return SourceError(line, f'"{name}" is given twice: here and on line {first.line}.{advice}')
    return SourceError(
        line,
        f'"{name}" here and "{first.name}" on line {first.line} are the same key, '
        f"because letter case, spaces, - and _ do not count.{advice}",
    )
