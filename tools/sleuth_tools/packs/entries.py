"""Reads every entry of a pack that may be anybody's. The console's reader knows them only by name."""

import io
import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sleuth.packs import label
from sleuth.packs.pack import KEY_SIZE, KEYED_SIZE, RECORD, RECORD_SIZE
from sleuth_tools.packs.layout import Body
from sleuth_tools.packs.limits import PACK_BYTES

_MOST_BYTES = 8 * PACK_BYTES  # read and inflated, in all of a pack's languages together
_LEAST_BYTES = 32  # that an entry counts as, since an index may list an empty one many times


class Swollen(Exception):
    """The console's reader inflates without limit, so a small file could fill the memory."""


def entries(data: bytes, languages: Iterable[str]) -> Iterator[bytes]:
    """In each of these languages. Raises PackError or Swollen."""
    room = _MOST_BYTES
    try:
        for language in languages:
            index = label.Label("", io.BytesIO(data), language).index
            for body in _indexed(data, *index) if index else _listed(data):
                entry = body.data
                if body.deflated:
                    entry = zlib.decompressobj(label.RAW_DEFLATE).decompress(entry, room + 1)
                room -= max(len(entry), len(body.data), _LEAST_BYTES)
                if room < 0:
                    raise Swollen
                yield entry
    except (struct.error, zlib.error, TypeError, OverflowError):
        raise label.PackError(label.DAMAGED, "") from None


def _indexed(data: bytes, records: int, spread: int, reach: int, numbered: int, _: int) -> Iterator[Body]:
    if min(records - RECORD_SIZE * numbered, spread, reach, numbered) < 0:
        raise label.PackError(label.DAMAGED, "")
    keyed = range(records + KEY_SIZE, records + KEYED_SIZE * (max(0, spread - 1) + reach), KEYED_SIZE)
    last = None
    for places in (keyed, range(records - RECORD_SIZE, records - RECORD_SIZE * (numbered + 1), -RECORD_SIZE)):
        for at in places:
            record = start, size, _ = struct.unpack_from(RECORD, data, at)
            # Copies of a record fill the gaps in an index.
            yield Body(data[start >> 8 : (start >> 8) + abs(size)], size < 0) if record != last else Body(b"")
            last = record


def _listed(data: bytes) -> Iterator[Body]:
    """The list of names comes first."""
    title_size, count, names_size = struct.unpack_from(label.HEADER, data)[8:]
    names = label.HEADER_SIZE + title_size
    offsets = struct.unpack_from(f"<{count + 1}I", data, names + names_size)
    body = names + names_size + KEY_SIZE * len(offsets)
    if list(offsets) != sorted(offsets):
        raise label.PackError(label.DAMAGED, "")
    for start, end in [(names, names + names_size), *pairwise(body + offset for offset in offsets)]:
        yield Body(data[start:end], deflated=True)
