"""Changes a source's values where they stand. tomlkit keeps its comments and layout."""

from collections.abc import Iterator, Sequence
from typing import Any

import tomlkit

from sleuth_tools.errors import ToolError
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import match

Where = tuple[str | int, ...]  # the way to a value, as in ("witnesses", 2, "says")


class Source:
    """Keys are found as the compiler finds them, whatever their letter case and spacing."""

    def __init__(self, text: str) -> None:
        try:
            self._root = tomlkit.parse(text)
        except tomlkit.exceptions.TOMLKitError as error:
            raise ToolError(
                f"The desk changes only strict TOML, with straight quotes. Mend this under Text: {error}."
            ) from None

    @property
    def text(self) -> str:
        return self._root.as_string()

    def put(self, where: Where, value: object) -> None:
        """Tables on the way are made if need be. None removes the value."""
        holder, key = self._holder(where)
        if value is not None:
            holder[key] = _item(value)
        elif isinstance(key, int) or key in holder:
            del holder[key]

    def append(self, where: Where, values: dict[str, object]) -> None:
        """Add a table to a list of tables."""
        holder, key = self._holder(where)
        tables = holder.setdefault(key, tomlkit.aot())
        table = tomlkit.table() if isinstance(tables, tomlkit.items.AoT) else tomlkit.inline_table()
        table.update({name: _item(value) for name, value in values.items()})
        tables.append(table)

    def rename_key(self, where: Where, name: str) -> None:
        """The key keeps its place among its neighbours."""
        holder, key = self._holder(where)
        if key in holder:
            keys = list(holder)
            moved = [(each, holder.pop(each)) for each in keys[keys.index(key) :]]
            for each, value in moved:
                holder[name if each == key else each] = value

    def _holder(self, where: Where) -> tuple[Any, str | int]:
        holder: Any = self._root
        for depth, step in enumerate(where, 1):
            key = step if isinstance(step, int) else match(step, holder) or step
            if depth == len(where):
                break
            if isinstance(key, str) and key not in holder:
                holder[key] = tomlkit.table()
            if isinstance(key, str) or isinstance(holder, list):  # a lone value counts as a list of one
                holder = holder[key]
        if isinstance(key, int) and not isinstance(holder, list):
            return self._holder(where[:-1])
        return holder, key


def find(root: Node, where: Where) -> Node | None:
    node: Node | None = root
    for step in where:
        if node is not None:
            node = next(iter(node.items()[step:]), None) if isinstance(step, int) else node.get(step)
    return node


def written(root: Node, where: Where) -> str:
    """A value as the compiler reads it, or "". A list's values are joined by commas."""
    return ", ".join(all_written(root, where))


def all_written(root: Node, where: Where) -> list[str]:
    node = find(root, where)
    return [item.string(default="") for item in (node.items() if node else []) if is_plain(item)]


def is_plain(node: Node) -> bool:
    return not isinstance(node.value, dict | list | bool)


def walk(node: Node, where: Where = ()) -> Iterator[tuple[Where, Node]]:
    """Every table, list and value below this one."""
    steps: Sequence[str | int] = range(len(node.items())) if node.is_list() else node.keys()
    children = node.items() if node.is_list() else [node.get(str(step)) for step in steps]
    for step, child in zip(steps, children, strict=True):
        if child:
            yield (*where, step), child
            yield from walk(child, (*where, step))


def _item(value: object) -> object:
    """A text of several pages is written as a writer would, with a blank line between them."""
    if not isinstance(value, str):
        return value
    pages = [tomlkit.string(page).as_string()[1:-1] for page in value.split("\n\n")]
    if len(pages) == 1 or value.rstrip().endswith("="):  # the parser would take that for a swallowed key
        return tomlkit.string(value)
    body = "\n\n".join(pages)
    if '""' not in value and "\\" not in value:
        body = body.replace('\\"', '"')
    return tomlkit.value(f'"""\n{body}\n"""')
