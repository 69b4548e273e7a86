"""Picking a house along the street, and the two to pick from after a 1 or 2."""

from sleuth import paging
from sleuth.presses import LEFT, UP, A, B
from sleuth.rules.teatime.game import WITNESSES
from sleuth.screens.screen import Screen
from sleuth.screens.teatime.street import HOUSE, MIDDLE
from sleuth.screens.teatime.table import HEARD, LEAD
from sleuth.screens.teatime.town import town
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import Item, View

_NAME_LETTERS = 20  # for both. The chosen name is always whole


class Picker(Screen):
    """`ways` are steps along the street, from left to right. A hands the chosen one to `go`."""

    def __init__(
        self, table: "Table", ways: list[int], go: "Callable[[int], object]", back: "Action"
    ) -> None:
        super().__init__(table.console)
        self.ways = ways
        self.way = max([(_promise(table, table.game.place + way), -abs(way), way) for way in ways])[2]
        self._table = table
        self._go = go
        self._back = back
        self._view = self.backdrop()

    def backdrop(self) -> "View":
        """What stays as the cursor moves."""
        return town(self._table)

    def witness(self, way: int) -> list[str]:
        return self._table.cards[(self._table.game.place + way) % WITNESSES]

    def portrait(self, way: int, x: int, y: int) -> "Item":
        return view.picture(x, y, self._table.pack, self.witness(way)[1])

    def selected(self) -> str:
        return self.witness(self.way)[0]

    def press(self, button: int) -> None:
        console = self.console
        at = self.ways.index(self.way) + (-1 if button in (LEFT, UP) else 1)
        if button == A:
            console.later(lambda: self._go(self.way))
        elif button == B:
            console.later(self._back)
        elif 0 <= at < len(self.ways) or len(self.ways) == WITNESSES:
            self.way = self.ways[at % len(self.ways)]
            console.play("move")
        else:
            console.play("refuse")


def _promise(table: "Table", place: int) -> int:
    """How likely a team is to want this place: for its news, or else for news close by."""
    if table.classic:
        return 0
    if not table.game.heard:  # a first visit that brings a clue shows what the game is about
        return not table.is_idle(place % WITNESSES)
    news = [table.mark(place + step) != HEARD for step in range(-2, 3)]
    return 10 * news[2] + 5 * (table.mark(place) == LEAD) + 2 * (news[1] or news[3]) + (news[0] or news[4])


class Walk(Picker):
    name = "walk"

    def backdrop(self) -> "View":
        table = self._table
        items = town(table) + [
            view.centred(39, table.words["which"], 10, 34),
            button_a(self.console.art, 51, 25),
        ]
        for side, way in enumerate(self.ways):
            house = table.street.house(table.marks(), table.game.place + way, 33 + 48 * side, 22)
            items += [self.portrait(way, 96 * side, 19), house]
        return items

    def view(self) -> "View":
        right = self.way > 0
        items = self._view + [view.box(MIDDLE + self.way * HOUSE + 1, 18, HOUSE - 3, 2)]
        for side, way in enumerate(self.ways):
            name = self.selected()
            if side != right:
                name = paging.shortened(self.witness(way)[0], _NAME_LETTERS - len(name))
            width = view.CELL * len(name)
            x = max(1, min(127 - width, 16 + 96 * side - width // 2))
            items.append(view.box(x - 1, 52, width + 2, 12) if side == right else None)
            items.append(view.text(x, 52, name, view.INVERSE if side == right else view.CLEAR))
        return items
