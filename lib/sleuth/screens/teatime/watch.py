"""The hand of Charlie's pocket watch."""

from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.widgets.view import Item

TICKS = 4  # steps of the hand in an hour
QUARTER = 3 * TICKS
_SINES = (0, 13, 26, 38, 50, 61, 71, 79, 87, 92, 97, 99, 100)  # in hundredths, a tick apart


def hand(x: int, y: int, length: int, ticks: int) -> "Item":
    return view.stroke(x, y, x + _sine(ticks, length), y - _sine(ticks + QUARTER, length))


def _sine(ticks: int, length: int) -> int:
    half, at = divmod(ticks, 2 * QUARTER)
    size = (_SINES[min(at, 2 * QUARTER - at)] * length + 50) // 100
    return -size if half % 2 else size
