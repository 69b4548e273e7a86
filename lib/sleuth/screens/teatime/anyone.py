"""After Watch + ?: the hour that it took, and any house along the street."""

from sleuth.screens.teatime.pickers import Picker
from sleuth.screens.teatime.street import HOUSE, MIDDLE
from sleuth.screens.teatime.town import town
from sleuth.widgets import view
from sleuth.widgets.page import BESIDE_PORTRAIT, button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.widgets.view import View


class Anyone(Picker):
    name = "choose"

    def backdrop(self) -> "View":
        table = self._table
        self._words = words = self.console.words("teatime.anyone")
        return town(table)[:-1] + [
            view.centred(21, words["hour"].format(time=table.clock())),
            view.text(BESIDE_PORTRAIT, 53, words["pick"]),
            button_a(self.console.art, 117, 53),
        ]

    def view(self) -> "View":
        table, way = self._table, self.way
        return self._view + [
            view.box(MIDDLE + way * HOUSE + 1, 18, HOUSE - 3, 3),
            self.portrait(way, 0, 32),
            view.heading(self.selected(), BESIDE_PORTRAIT, 32),
            view.text(BESIDE_PORTRAIT, 43, self._words["marks"][table.mark(table.game.place + way)]),
        ]
