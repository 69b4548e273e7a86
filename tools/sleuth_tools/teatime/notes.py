"""Tells a translator what a card's words must go on meaning."""

from sleuth_tools.source.document import Node
from sleuth_tools.teatime.clues import CLUE_KEYS

NO_GENDER = "No word may show whether the culprit is a he or a she."


def card_note(card: Node, what: str) -> str:
    clues = [
        f'{key} = "{item.value}"'
        for key in CLUE_KEYS
        for item in card.items(key)
        if isinstance(item.value, str)
    ]
    meaning = f" Keep the clue exact: {', '.join(clues)}." if clues else ""
    return f"{what}{meaning} {NO_GENDER}"
