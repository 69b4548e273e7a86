"""Stores the long parts of an entry apart, so that the console never has them all in RAM.

The entry stays whole as well, for a reader that knows nothing of pieces. docs/pack-format.md has the layout.
"""

import json
import re
from collections.abc import Callable

from sleuth.packs.pack import LOGIC, PIECES

STORY_BYTES = 2048  # past this an entry's pages go apart
LOGIC_BYTES = 6144  # and past this the logic's programs
MENTIONS_BYTES = 1200  # and past this the phrases, which must fit the piece of heap that is set aside
_PROGRAM_NUMBERS = 12  # a shorter list takes no more RAM than its piece's name would
_PAGE = [str, str, str, list]


def compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def in_pieces(entries: dict[str, bytes], programs: bool) -> dict[str, bytes]:
    """What the pack holds. Pictures and pieces come last and in order, since they are found by number.

    With `programs`, the rules take an entry's name wherever the logic has a list of small numbers.
    """
    numbered: list[bytes] = []
    named = {name: data for name, data in entries.items() if not name.endswith(PIECES)}
    while f"p{len(numbered)}" in named:
        numbered.append(named.pop(f"p{len(numbered)}"))

    def put_apart(data: bytes) -> int:
        numbered.append(data)
        return len(numbered) - 1

    # A number that is taken out of turn could be given to a piece, so such a pack stays as it is.
    if any(re.fullmatch(r"p\d+", name) for name in named):
        return entries
    for name, data in list(named.items()):
        most, split = _SPLITS.get(name, (STORY_BYTES, _pages_apart))
        if len(data) > most and data[:1] in b"[{" and (programs or name != LOGIC):
            try:
                whole = json.loads(data)
            except (ValueError, RecursionError):
                continue
            rest = split(whole, put_apart)
            if rest != whole:
                named[name + PIECES] = compact(rest)
    return named | {f"p{number}": data for number, data in enumerate(numbered)}


def _pages_apart(value: object, put_apart: Callable[[bytes], int]) -> object:
    if isinstance(value, list) and list(map(type, value)) == _PAGE:
        return put_apart(compact(value))
    return _each(value, lambda part: _pages_apart(part, put_apart))


def _programs_apart(value: object, put_apart: Callable[[bytes], int]) -> object:
    if isinstance(value, list) and len(value) >= _PROGRAM_NUMBERS and all(n in range(256) for n in value):
        return f"p{put_apart(bytes(value))}"
    return _each(value, lambda part: _programs_apart(part, put_apart))


def _phrases_apart(value: object, put_apart: Callable[[bytes], int]) -> object:
    if isinstance(value, str):
        return put_apart(compact(value))
    return _each(value, lambda part: _phrases_apart(part, put_apart))


_SPLITS = {LOGIC: (LOGIC_BYTES, _programs_apart), "mentions": (MENTIONS_BYTES, _phrases_apart)}


def _each(value: object, change: Callable[[object], object]) -> object:
    if isinstance(value, dict):
        return {key: change(part) for key, part in value.items()}
    return [change(part) for part in value] if isinstance(value, list) else value
