"""Tells which encoding a text file was saved in."""

import math

from charset_normalizer import CharsetMatch, from_bytes

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def best_reading(data: bytes) -> CharsetMatch | None:
    """As UTF-8, UTF-16, UTF-32 or Windows-1252. Its `str` is the text. None if it is none of them."""
    # The library ranks readings by tidiness, as of prose. A source is untidy, so no reading is dropped for
    # that, and sound UTF-8 wins even where an emoji in mid-word makes it look worse than its misreading.
    wide = b"\0" in data
    readings = from_bytes(
        data, threshold=math.inf, cp_isolation=_NARROW + _WIDE * wide, preemptive_behaviour=False
    )
    return max(readings, key=lambda one: one.encoding == "utf_8" and not wide, default=None)
