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
        kind = sitting.case.kinds[card]
        self._sign = (
            [view.box(0, 0, 11, 12, False)] + looks.draw(console, 1, 1, [looks.KIND + kind]) if kind else []
        )

    def view(self) -> "View":
        return super().view() + ([] if self.page else self._sign)
