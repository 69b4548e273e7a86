"""Writes the entries that `sleuth.rules.endless.sheets` reads."""

from sleuth_tools.packs.pieces import compact


def sheet(table: object) -> bytes:
    """Each text in the table gives way to a number, and is stored once. A text from a source has no tab."""
    texts = {"": 0}

    def numbered(part: object) -> object:
        if isinstance(part, str):
            return texts.setdefault(part, len(texts))
        if isinstance(part, dict):
            return {key: numbered(value) for key, value in part.items()}
        return [*map(numbered, part)] if isinstance(part, list | tuple) else part

    head = compact(numbered(table))
    return head + "\t".join(texts).encode()
