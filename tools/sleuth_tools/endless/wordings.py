"""Reads texts with slots. A clue's wording must use the slots that carry its logic, and may use no others."""

from collections.abc import Collection
from string import Formatter

from sleuth_tools.source.document import Node
from sleuth_tools.source.names import suggest

ANYWHERE = ("thief", "Thief", "place")


def wording(node: Node, key: str | None, needs: Collection[str] = (), may: Collection[str] = ANYWHERE) -> str:
    text = node.untranslated(key)
    try:
        fields = [part[1:] for part in Formatter().parse(text) if part[1] is not None]
    except ValueError:
        node.fault("A { or } here has no partner. Write {{ or }} to print one.", key)
        return text
    slots = [str(name) for name, _, _ in fields]
    if any(layout or conversion for _, layout, conversion in fields):
        node.fault("A slot holds only its name, with no : or ! after it.", key)
    known = [*needs, *may]
    for slot in slots:
        if slot not in known:
            node.fault(f"{{{slot}}} is not a slot of this text.{suggest(slot, known)}", key)
    for slot in needs:
        if text and slot not in slots:
            node.fault(f"This text must use {{{slot}}}, or the case could not be solved from it.", key)
    return text


def wordings(
    node: Node, key: str, needs: Collection[str] = (), may: Collection[str] = ANYWHERE, fewest: int = 1
) -> list[str]:
    items = node.items(key, required=True)
    if node.has(key) and len(items) < fewest:
        node.fault(f'"{key}" needs at least {fewest}, so that no case says the same thing twice.', key)
    return [wording(item, None, needs, may) for item in items]


def exactly(node: Node, key: str, count: int) -> list[Node]:
    """The generator counts on the length of these lists."""
    items = node.items(key, required=True)
    if node.has(key) and len(items) != count:
        node.fault(f'There are {len(items)} of "{key}", and the generator draws from exactly {count}.', key)
    return items[:count]
