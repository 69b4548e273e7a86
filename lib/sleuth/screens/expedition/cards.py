"""Reads a card."""

from sleuth.screens.expedition import looks
from sleuth.screens.reader import Reader
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View


class Card(Reader):
    """Any kind but a story has its sign in the corner of its first page."""

    def __init__(self, sitting: "Expedition", card: int, then: "Action | None" = None) -> None:
        console, pack = sitting.console, sitting.pack
        pages = pack.load("c" + str(card))
        if pack.has("l" + str(card)):
            for page in pack.load("l" + str(card)):  # a long story has only the numbers of its pages
                pages.append(page if isinstance(page, int) else ["", sitting.words["lesson"]] + page[2:])
        super().__init__(console, "card", pack, pages, then)
        self._kind = sitting.case.kinds[card]

    def view(self) -> "View":
        items = super().view()
        if self.page or not self._kind:
            return items
        bar = items[1]  # beside a portrait, the sign keeps off the face if the heading leaves room
        x = bar[1] - 1 if bar and bar[1] > 1 and bar[4].startswith("  ") else 0
        sign = looks.draw(self.console, x + 1, 1, [looks.KIND + self._kind])
        return items + [view.box(x, 0, 11, 12, False)] + sign
