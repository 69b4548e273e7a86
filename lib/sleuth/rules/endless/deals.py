"""All that the build has dealt for one crime of generator 2, in bytes that no language changes."""

import struct

from sleuth.rules.endless.numbers import ENDINGS, LEVELS, PLANS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.endless.sheets import Read

CRIME = "<3H7B"  # its sheet, stories and scene, 1 for a kindness, and x and y of the lens's three stops
PLAN = (
    "<5HB"  # four of the crime's tricks in four bits each, their orders of the parts, and who is vouched for
)
TRICK = "<H5B"  # its rules, the crime's turn at it, its stop, and the bits of its family, answer and kind
TRICKS = 4
VOUCHERS = 2
SPEAKERS = 5
SENDERS = 4
_CRIME_SIZE = 13
_PLAN_SIZE = 11
_TRICK_SIZE = 7
_TROUPE_SIZE = 2 + 2 * (VOUCHERS + SPEAKERS + SENDERS)
_TROUPES_AT = _CRIME_SIZE + _PLAN_SIZE * LEVELS * PLANS
_TRICKS_AT = _TROUPES_AT + _TROUPE_SIZE * ENDINGS


class Deal:
    """The crime, each level's plans, a troupe for each ending, and then the crime's tricks."""

    def __init__(self, read: "Read", entry: int) -> None:
        self._data = read(f"p{entry}")

    def crime(self) -> tuple[int, ...]:
        return struct.unpack_from(CRIME, self._data)

    def plan(self, level: int, plan: int) -> tuple[list[int], tuple[int, ...], int]:
        row = struct.unpack_from(PLAN, self._data, _CRIME_SIZE + _PLAN_SIZE * (PLANS * level + plan))
        return [row[0] >> 4 * at & 15 for at in range(TRICKS)], row[1:-1], row[-1]

    def troupe(self, ending: int) -> list[tuple[int, int]]:
        """Pairs: the owner and the culprit, and then the vouchers, the speakers and the senders."""
        start, data = _TROUPES_AT + _TROUPE_SIZE * ending, self._data
        return [(data[at], data[at + 1]) for at in range(start, start + _TROUPE_SIZE, 2)]

    def trick(self, which: int) -> tuple[int, ...]:
        return struct.unpack_from(TRICK, self._data, _TRICKS_AT + _TRICK_SIZE * which)
