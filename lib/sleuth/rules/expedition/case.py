"""A case's "logic" entry, packed small: as lists it would take five times the RAM."""

from array import array

from sleuth import late
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class Rows:
    """A list of short byte strings, kept as one: each would otherwise cost 32 bytes and split the heap."""

    @seldom
    def __init__(
        self, rows: "Sequence[Sequence[int] | str]", read: "Callable[[str], bytes] | None" = None
    ) -> None:
        """A row that is a string stays in flash, and is `read` each time that it is wanted."""
        ends = [0]
        for row in rows:
            ends.append(ends[-1] + len(row))
        self._ends = array("H" if ends[-1] < 1 << 16 else "L", ends)
        self._data = b"".join([row.encode() if isinstance(row, str) else bytes(row) for row in rows])
        self._apart = bytes([isinstance(row, str) for row in rows]) if read else b""
        self._read = read

    def __getitem__(self, row: int) -> bytes:
        data = self._data[self._ends[row] : self._ends[row + 1]]
        return bytes(self._read(data.decode())) if self._read and self._apart[row] else data


class Case:
    """What never changes during a game. Many games may share one. A program is bytes, three to a step."""

    start: int
    opening: bytes
    action: bytes
    kinds: bytes
    symbols: bytes
    flags: bytes
    programs: Rows
    tests: Rows
    answers: Rows
    turns: bytes
    then: Rows
    on_enter: Rows
    lasting: Rows
    _stacks: Rows
    columns: bytes
    rows: bytes
    _printed: Rows
    items: int
    things: int
    tasks: int
    main: int
    counters: int
    stars: bytes
    out_of_time: bytes
    _dice: Rows
    questions: dict[int, range]
    effect_cards: list[int]

    def __init__(self, logic: "dict[str, Any]") -> None:
        late.borrow(late.EXPEDITION_UNPACKING).unpack(self, logic)

    def faces(self, die: int) -> list[int]:
        """The six faces of a die. Dice 0 to 4 are the shared ones, and all alike."""
        return list(self._dice[max(0, die - 4)])

    def printed(self, place: int, side: int) -> list[int]:
        """The points on a place's front (1) or back (2). One that is not laid (0) has none."""
        return list(self._printed[2 * place + side - 1]) if side else []

    def stack(self, detectives: int) -> list[int]:
        """The event cards for a team of that size, top first."""
        return list(self._stacks[detectives])
