"""A game of Teatime whose saved bytes also say which case it is."""

import struct

from sleuth.rules.endless.numbers import NEWEST, generator_of
from sleuth.rules.teatime.game import Game

_VERSION = 1
_HEAD = "<BI"
HEAD_SIZE = 5


class EndlessGame(Game):
    number = 0

    def to_bytes(self) -> bytes:
        return struct.pack(_HEAD, _VERSION, self.number) + super().to_bytes()


def number_in(state: bytes) -> int:
    """Raises ValueError unless these bytes start with a case that this console can make."""
    version, number = struct.unpack_from(_HEAD, state) if len(state) > HEAD_SIZE else (0, 0)
    if version != _VERSION or not 0 < generator_of(number) <= NEWEST:
        raise ValueError("not an Endless save")
    return int(number)
