"""The main screen: where the detective stands, their three dice, what can be done, and the task in hand."""

from sleuth import late, paging
from sleuth.presses import LEFT, RIGHT
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.paying import Deed
from sleuth.screens.expedition.rows import Rows
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.offers import Offer
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View


class Place(Rows):
    """Left shows the team. Right does what A does, but lets the players pick the dice."""

    top = 25

    def __init__(self, sitting: "Expedition", offers: "list[Offer]", head: "View", shown: int) -> None:
        super().__init__(sitting, "place", "", [offer[2] for offer in offers])
        self._notes = [offer[3] for offer in offers]
        self.head, self.shown = head, shown
        self._task = paging.shortened(sitting.task(), 20)

    def view(self) -> "View":
        note = self._notes[self.at]
        sign = "□" if not note else "" if isinstance(self.choices[self.at][2], Deed) else "🔒"
        caption = view.caption(8, note or self._task)
        return [view.text(0, caption[2], sign), caption] + super().view()

    def press(self, button: int) -> None:
        row = self.choices[self.at]
        if button == LEFT:
            self.console.later(lambda: self.sitting.show(late.EXPEDITION_TEAM))
        elif button != RIGHT:
            super().press(button)
        elif isinstance(row[-1], Deed) or row[1] == [looks.HOURGLASS]:
            self.console.later(lambda: row[-1](True))
        else:
            self.console.play("refuse")
