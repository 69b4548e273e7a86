"""The difference between two values, in few bytes.

A patch is the new length, then runs of changed bytes. Each is led by two bytes, low byte first: for a run,
ten bits of offset and six of length less one.
"""

from sleuth.shedding import seldom

MOST_BYTES = 1024
_LONGEST_RUN = 64
_JOIN_GAP = 2  # a new run costs as much as copying this many unchanged bytes
_STRIDE = 16


def make_patch(old: bytes, new: bytes) -> bytes:
    size = len(new)
    if size > MOST_BYTES:
        raise ValueError("value too long to save")
    patch = size.to_bytes(2, "little")
    start = end = 0
    for block in range(0, size, _STRIDE):
        # Most of a game is unchanged by a move, and comparing slices is far quicker than a Python loop.
        if old[block : block + _STRIDE] == new[block : block + _STRIDE]:
            continue
        for at in range(block, min(block + _STRIDE, size)):
            if at >= len(old) or old[at] != new[at]:
                if at - end > _JOIN_GAP or at - start >= _LONGEST_RUN or not end:
                    patch += _run(new, start, end)
                    start = at
                end = at + 1
    return patch + _run(new, start, end)


def apply_patch(old: bytes, patch: bytes) -> bytes:
    """Raises ValueError if the bytes are no patch."""
    return bytes(patched(bytearray(old), patch, 0, len(patch)))


@seldom
def patched(value: bytearray, data: bytes, at: int, end: int) -> bytearray:
    """Apply the patch in `data[at:end]`, in place unless the length changes. Power-on repeats this often."""
    size = data[at] | data[at + 1] << 8 if at + 2 <= end <= len(data) else -1
    if size != len(value):
        if not 0 <= size <= MOST_BYTES:
            raise ValueError("not a patch")
        value = (value + bytes(size))[:size]
    at += 2
    while at + 2 < end:
        start, length = data[at] >> 6 | data[at + 1] << 2, (data[at] & 63) + 1
        at += 2 + length
        if at > end or start + length > size:
            raise ValueError("not a patch")
        if length == 1:
            value[start] = data[at - 1]
        else:
            value[start : start + length] = data[at - length : at]
    if at != end:
        raise ValueError("not a patch")
    return value


def _run(value: bytes, start: int, end: int) -> bytes:
    if start == end:
        return b""
    return (start << 6 | end - start - 1).to_bytes(2, "little") + value[start:end]
