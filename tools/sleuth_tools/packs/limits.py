"""How big a pack may be."""

from sleuth.packs import label
from sleuth_tools.packs.writer import PackWriter

KB = 1024
# What the cases that ship hold themselves to, so that the drive has room for dozens more.
SHIPPED_BYTES = {label.TEATIME: 12 * KB, label.EXPEDITION: 48 * KB}
# What any pack is held to: half of the drive, and what may be in RAM at once.
PACK_BYTES = 512 * KB
ENTRY_BYTES = 24 * KB
INDEX_BYTES = 24 * KB
_OFFSET_AND_SEPARATOR = 5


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
        if len(data) > ENTRY_BYTES
    ]
    return messages
