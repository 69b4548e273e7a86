"""How big a pack may be."""

import json
from contextlib import suppress

from sleuth.packs import label
from sleuth.packs.pack import PIECES
from sleuth_tools.packs.writer import PackWriter

KB = 1024
# What the cases that ship hold themselves to, so that the drive has room for dozens more.
SHIPPED_BYTES = {label.TEATIME: 12 * KB, label.EXPEDITION: 48 * KB}
# What any pack is held to: half of the drive, and what may be in RAM at once.
PACK_BYTES = 512 * KB
ENTRY_BYTES = 24 * KB
INDEX_BYTES = 24 * KB
HEAP_BYTES = 32 * KB  # that loading one entry may take, once its pages or programs are apart
_OFFSET_AND_SEPARATOR = 5
_FOR_BROWSERS = "seen"  # entries that say what pictures show. The console never loads them
_BLOCK = 16  # the heap's unit
_HEAP_A_LETTER = 8  # while the console lays a text out as pages


def limit_for(game: int, shipped: bool) -> int:
    return SHIPPED_BYTES.get(game, PACK_BYTES) if shipped else PACK_BYTES


def excesses(writer: PackWriter, size: int, shipped: bool) -> list[str]:
    """A message for each limit that a pack of `size` bytes is past."""
    messages = []
    limit = limit_for(writer.game, shipped)
    if size > limit:
        messages.append(f"The pack is {size:,} bytes, and the limit is {limit:,}. Cut some text or pictures.")
    if sum(len(name.encode()) + _OFFSET_AND_SEPARATOR for name in writer.entries) > INDEX_BYTES:
        messages.append(
            f"The console's memory cannot list {len(writer.entries):,} cards and pictures. Use fewer."
        )
    messages += [
        f'The part "{name}" is {len(data):,} bytes, and the console holds {ENTRY_BYTES:,}. Shorten it.'
        for name, data in writer.entries.items()
        if len(data) > ENTRY_BYTES and not name.startswith(_FOR_BROWSERS)
    ]
    stored = writer.stored()
    messages += [
        f'The part "{name}" needs {need:,} bytes of memory, and the console has {HEAP_BYTES:,}. Shorten it.'
        for name, data in writer.entries.items()
        if len(data) <= ENTRY_BYTES
        and not name.startswith(_FOR_BROWSERS)
        and (need := heap_for(stored.get(name + PIECES, data))) > HEAP_BYTES
    ]
    return messages


def heap_for(entry: bytes) -> int:
    """About how much of the board's heap an entry takes while it is loaded and its longest text is shown."""
    parts: list[object] = []
    with suppress(ValueError, RecursionError):  # a picture
        parts.append(json.loads(entry))
    need, longest = len(entry), 0
    for part in parts:
        if isinstance(part, str):
            need, longest = need + 2 * _BLOCK + len(part.encode()), max(longest, len(part))
        elif isinstance(part, list | dict):
            inner = [*part, *part.values()] if isinstance(part, dict) else part
            need += 2 * _BLOCK + 6 * len(inner)
            parts += inner
    return need + _HEAP_A_LETTER * longest
