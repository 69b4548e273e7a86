"""An hour passing on the big watch."""

from sleuth.rules.teatime.game import CHOOSING, LISTENING
from sleuth.screens.screen import Animation
from sleuth.screens.teatime.table import MIDNIGHT
from sleuth.screens.teatime.watch import QUARTER, TICKS, hand
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

_WORDS_X = 55


class Ticking(Animation):
    """The hand moves on an hour, and rests for long enough to read why: the die, or calling `guest` over."""

    name = "ticking"

    def __init__(self, table: "Table", guest: str, then: "Action") -> None:
        super().__init__(table.console, 6 * TICKS, self._go_on)
        self._next = then
        self._table = table
        words = self.console.words("teatime.hour")
        why = words["paid"].format(name=guest) if guest else words["rolled"][bool(table.game.face)]
        self._why = view.lines(_WORDS_X, 14, why.split("\n"))
        self._times = self.console.words("teatime.times")["hours"]
        self.console.play("hour")

    def view(self) -> "View":
        table = self._table
        moved = min(TICKS, (self.frame + 1) // 2)
        ticks = (table.game.hours - 1) * TICKS + moved
        upright = (ticks + QUARTER // 2) // QUARTER % 2 == 0  # a second stroke makes the hand bold
        return self._why + [
            view.heading(self._times[min(MIDNIGHT + 1, table.game.hours - (moved < TICKS))], _WORDS_X),
            view.picture(0, 0, self.console.art, "teatime_watch"),
            hand(25, 37, 15, ticks),
            hand(25 + upright, 38 - upright, 15, ticks),
            view.box(_WORDS_X, 63, 3 * self.frame + 3, 1),
        ]

    def _go_on(self) -> None:
        """Charlie remarks on some hours, and explains each kind of watch once."""
        table = self._table
        self._next()
        remark = table.phrases("remarks").get(str(table.game.hours))
        if remark:
            table.say("lesson", remark)
        elif table.game.phase != LISTENING:
            table.teach("anyone" if table.game.phase == CHOOSING else "watch")
