"""Charlie's pocket watch, and an hour passing on it."""

from sleuth import paging
from sleuth.screens.screen import Animation
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import Item, View

_TICKS = 4  # steps of the hand in an hour
_SINES = (0, 13, 26, 38, 50, 61, 71, 79, 87, 92, 97, 99, 100)  # in hundredths, a tick apart
_QUARTER = 3 * _TICKS
_WORDS_X = 55
_WORDS_COLUMNS = 12


def _hand(x: int, y: int, length: int, ticks: int) -> "Item":
    return view.stroke(x, y, x + _sine(ticks, length), y - _sine(ticks + _QUARTER, length))


def _sine(ticks: int, length: int) -> int:
    half, at = divmod(ticks, 2 * _QUARTER)
    size = (_SINES[min(at, 2 * _QUARTER - at)] * length + 50) // 100
    return -size if half % 2 else size


def small_watch(table: "Table", hours: int, x: int, y: int) -> "View":
    dial = view.picture(x, y, table.console.art, "teatime_small_watch")
    return [dial, _hand(x + 10, y + 13, 6, hours * _TICKS)]


class Ticking(Animation):
    """The hand moves on an hour, and rests for long enough to read why."""

    name = "ticking"

    def __init__(self, table: "Table", why: str, then: "Action") -> None:
        super().__init__(table.console, 6 * _TICKS, then)
        self._table = table
        self._why = view.lines(_WORDS_X, 14, paging.wrap(why, _WORDS_COLUMNS))
        self.console.play("hour")

    def view(self) -> "View":
        table = self._table
        moved = min(_TICKS, (self.frame + 1) // 2)
        ticks = (table.game.hours - 1) * _TICKS + moved
        upright = (ticks + _QUARTER // 2) // _QUARTER % 2 == 0  # a second stroke makes the hand bold
        return self._why + [
            view.heading(table.time("time", -1 if moved < _TICKS else 0), _WORDS_X),
            view.picture(0, 0, self.console.art, "teatime_watch"),
            _hand(25, 37, 15, ticks),
            _hand(25 + upright, 38 - upright, 15, ticks),
            view.box(_WORDS_X, 63, 3 * self.frame + 3, 1),
        ]
