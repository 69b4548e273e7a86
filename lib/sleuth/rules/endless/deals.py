"""All that the build has dealt for one crime of generator 2, in bytes that no language changes."""

import struct

from sleuth.rules.endless.numbers import ENDINGS, LEVELS, PLANS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.endless.sheets import Read

PLAN = "<4B4HB"  # four of the crime's tricks, the order of the parts in each, and the parts vouched for
TRICK = "<H4B"  # its sheet, the crime's turn at it, and the bits that stand for its family, answer and kind
TRICKS = 4
VOUCHERS = 2
SPEAKERS = 5
SENDERS = 4
_PLAN_SIZE = 13
_TRICK_SIZE = 6
_TROUPE_SIZE = 2 + 2 * (VOUCHERS + SPEAKERS + SENDERS)
_TROUPES_AT = _PLAN_SIZE * LEVELS * PLANS
_TRICKS_AT = _TROUPES_AT + _TROUPE_SIZE * ENDINGS


class Deal:
    """Each level's plans, then a troupe for each ending, and then the crime's tricks."""

    def __init__(self, read: "Read", entry: int) -> None:
        self._data = read(f"p{entry}")

    def plan(self, level: int, plan: int) -> tuple[int, ...]:
        return struct.unpack_from(PLAN, self._data, _PLAN_SIZE * (PLANS * level + plan))

    def troupe(self, ending: int) -> list[tuple[int, int]]:
        """Pairs: the owner and the culprit, and then the vouchers, the speakers and the senders."""
        start, data = _TROUPES_AT + _TROUPE_SIZE * ending, self._data
        return [(data[at], data[at + 1]) for at in range(start, start + _TROUPE_SIZE, 2)]

    def trick(self, which: int) -> tuple[int, ...]:
        return struct.unpack_from(TRICK, self._data, _TRICKS_AT + _TRICK_SIZE * which)
