"""The keys that every case's source starts with, whatever its game."""

import re
from dataclasses import dataclass

from sleuth import games
from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.document import Document, Node
from sleuth_tools.source.names import fold, match

FORMAT = 1
GAMES = {game.name: kind for kind, game in games.GAMES.items()}
TITLE_LETTERS = 42  # two lines of the screen
HIGHEST_NUMBER = 255
MOST_EARLIER_KEYS = 32
_TITLE_NOTE = "The case's title, in the list of cases and over its first picture."


@dataclass(frozen=True)
class Head:
    """What every source starts with. `id` is folded, since saves are filed under it."""

    game: str
    id: str
    title: str
    number: int
    carries_on: tuple[str, ...] = ()  # earlier logic keys, in hex, whose saves still fit
    language: str = ENGLISH


def read_head(document: Document) -> Head | None:
    """None if the file is unreadable, newer than these tools or of no known game."""
    root = document.root
    if root.absent or _is_newer(root):
        return None
    root.integer("format", FORMAT, FORMAT)
    game = root.choice("game", GAMES)
    title = " ".join(root.text("title", longest=TITLE_LETTERS, note=_TITLE_NOTE).split())[:TITLE_LETTERS]
    number = root.integer("number", 0, HIGHEST_NUMBER, default=0)
    head = Head(game, fold(root.string("id")), title, number, _earlier_keys(root), document.speech.language)
    return head if match(root.string("game"), GAMES) else None


def _earlier_keys(root: Node) -> tuple[str, ...]:
    items = root.items("carries_on")
    if len(items) > MOST_EARLIER_KEYS:
        root.fault(f'"carries_on" has {len(items)} keys, and the limit is {MOST_EARLIER_KEYS}.', "carries_on")
    for item in items:
        if not (isinstance(item.value, str) and re.fullmatch("[0-9a-fA-F]{8}", item.value.strip())):
            item.fault(
                'A logic key is eight digits and letters in quotes, such as "1a2b3c4d". '
                "`sleuth check --explain` shows it."
            )
    return tuple(str(item.value).strip().lower() for item in items[:MOST_EARLIER_KEYS])


def _is_newer(root: Node) -> bool:
    node = root.get("format")
    if node is None or not isinstance(node.value, int) or node.value <= FORMAT:
        return False
    node.fault(
        f"This case is in format {node.value}, and this sleuth reads format {FORMAT}. Update Pocket Sleuth."
    )
    return True
