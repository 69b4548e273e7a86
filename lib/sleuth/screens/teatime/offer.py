"""At a witness already heard: who is here, and each neighbour who would come over, with the price."""

from sleuth import paging
from sleuth.rules.teatime.game import LEFT, RIGHT, WITNESSES
from sleuth.screens.menu import Menu
from sleuth.screens.teatime.table import HEARD, LEAD
from sleuth.screens.teatime.town import RING
from sleuth.screens.teatime.watch import TICKS, hand
from sleuth.widgets import view
from sleuth.widgets.page import PORTRAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.screens.menu import Choice
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

_NAME_LETTERS = 11


class Offer(Menu):
    """It starts on what is free. `ways` has each choice's step along the street, which A hands to `go`."""

    rows = 3

    def __init__(self, table: "Table", go: "Callable[[int], object]", back: "Action") -> None:
        words, place = table.console.words("teatime.offer"), table.game.place
        self.ways = [0] + [way for way in (LEFT, RIGHT) if table.mark(place + way) != HEARD]
        self._table = table
        here = table.mark(place) - HEARD
        news = words["asking"][here] if self.ways[1:] else words["alone"]
        self._lines = news.format(name=table.cards[place][0]).split("\n")
        choices: list[Choice] = []
        for way in self.ways:
            name = paging.shortened(table.cards[(place + way) % WITNESSES][0], _NAME_LETTERS)
            mark = "!" if table.mark(place + way) == LEAD else "▼" if way else ""
            label = words["pay"].format(name=name) if way else words["stay"][here]
            choices.append((label, lambda way=way: go(way), mark))  # type: ignore[misc]
        super().__init__(table.console, "offer", "", choices, back)

    def top_view(self) -> "View":
        table = self._table
        time = table.clock()
        items: View = [view.text(34, 10 * row - 1, line) for row, line in enumerate(self._lines)]
        return items + [
            view.part(0, 0, table.pack, table.cards[table.game.place][1], 0, 0, PORTRAIT, 30),
            view.part(107, 0, self.console.art, RING, 0, 0, 21, 22),
            hand(117, 11, 6, table.game.hours * TICKS),
            view.text(view.WIDTH + 1 - view.CELL * len(time), 22, time),
        ]

    def _row_y(self, row: int) -> int:
        return 31 + 11 * row
