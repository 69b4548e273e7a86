"""Reads a card, or other pages that lead on to the place."""

from sleuth.screens.expedition import looks
from sleuth.screens.reader import Reader
from sleuth.shedding import shed
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.pack import Pictures
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View


class Telling(Reader):
    """Pages in the course of the game. While they are read, what follows them is got ready."""

    def __init__(
        self, sitting: "Expedition", name: str, source: "Pictures", pages: "list[Page]", then: "Action | None"
    ) -> None:
        """With no `then` they are only being looked up."""
        super().__init__(sitting.console, name, source, pages, then)
        self.sitting = sitting
        self._leads_on = bool(then)

    def prepare(self) -> bool:
        shed()
        return (self._leads_on and self.sitting.look_ahead()) or super().prepare()


class Card(Telling):
    """Any kind but a story has its sign in the corner of its first page."""

    def __init__(self, sitting: "Expedition", card: int, then: "Action | None" = None) -> None:
        pack = sitting.pack
        pages = pack.load("c" + str(card))
        if pack.has("l" + str(card)):
            for page in pack.load("l" + str(card)):  # a long story has only the numbers of its pages
                pages.append(page if isinstance(page, int) else ["", sitting.words["lesson"]] + page[2:])
        super().__init__(sitting, "card", pack, pages, then)
        self._kind = sitting.case.kinds[card]

    def view(self) -> "View":
        items = super().view()
        if self.page or not self._kind:
            return items
        bar = items[1]  # beside a portrait, the sign keeps off the face if the heading leaves room
        if bar and bar[1] == 1 and not bar[4].startswith("  "):  # the longest title moves over for it
            items[1] = view.heading("  " + bar[4].strip())
        x = bar[1] - 1 if bar and bar[1] > 1 and bar[4].startswith("  ") else 0
        sign = looks.draw(self.sitting, x + 1, 1, [looks.KIND + self._kind])
        return items + [view.box(x, 0, 11, 12, False)] + sign
