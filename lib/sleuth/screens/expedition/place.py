"""The main screen: where the detective stands, their three dice, what can be done, and the task in hand."""

from sleuth import late, paging
from sleuth.presses import LEFT, RIGHT
from sleuth.rules.expedition.state import NONE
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
    """Left shows the team. Right does what A does, but lets the players pick the dice.

    A row's first sign is its icon, and the rest are its price.
    What can be done in another figure's place is such a screen too, opened from the detective's own.
    """

    top = 25

    def __init__(self, sitting: "Expedition", offers: "list[Offer]", head: "View", shown: int) -> None:
        super().__init__(sitting, "place", "", [offer[2] for offer in offers])
        self._notes = [offer[3] for offer in offers]
        self.head, self.shown = head, shown

    def likeliest(self) -> "Deed | None":
        """The deed to get ready: the cursor's; but if that has just one way to pay, the first walk."""
        for row in [self.choices[self.at]] + self.choices:
            deed = row[2]
            if isinstance(deed, Deed) and (
                deed.card == NONE or (row is self.choices[self.at] and len(deed.ways) != 1)
            ):
                return deed
        return None

    def line(self, y: int, words: str, signs: "list[int]") -> "View":
        """An icon, the words, and under the dice the price. Long words take the icon's room."""
        sitting, price = self.sitting, signs[1:]
        word = ""
        if price == [looks.FREE]:
            word, price = sitting.words["free"], []
        elif price == [looks.ANY_DIE]:
            word = sitting.words["any"]
        word *= view.CELL * len(words + word) + looks.width_of(price) < 116
        right = view.WIDTH + 1 - looks.width_of(price)
        items = looks.draw(sitting, right, y, price)
        if word:
            right -= view.CELL * len(word) + 4
            items.append(view.text(right + 3, y - 1, word))
        x = 11 + looks.width_of(signs[:1])
        if x + view.CELL * len(words) > right:
            x = 10
        else:
            items += looks.draw(sitting, 10, y, signs[:1])
        return items + [view.text(x, y - 1, paging.shortened(words, (right - x) // view.CELL))]

    def let_go(self) -> None:
        """A rare screen needs the rows' room. What is on show stays, so that coming back takes no time."""
        self.choices, self.sitting.place = [], None
        self._notes = [self._notes[self.at]] * (self.at + 1)

    def refill(self) -> None:
        """Take the rows back from a place that is made anew."""
        sitting = self.sitting
        if not self.choices:
            while not sitting.place:
                sitting.look_ahead()
            self.choices, self._notes = sitting.place.choices, sitting.place._notes
            sitting.place = self

    def selected(self) -> str:
        self.refill()
        return super().selected()

    def view(self) -> "View":
        return super().view() + [view.caption(0, self._notes[self.at])]

    def prepare(self) -> bool:
        if self.sitting.place:
            self.refill()
        if self.choices and self is not self.sitting.place and isinstance(self.row(self.at)[2], Deed):
            return bool(self.row(self.at)[2].prepare())
        return self.sitting.look_ahead() or super().prepare()

    def press(self, button: int) -> None:
        if not self.choices:
            self.console.later(self.refill)
            self.console.later(lambda: self.press(button))
            return
        row = self.choices[self.at]
        if button == LEFT:
            self.console.later(lambda: self.sitting.show(late.EXPEDITION_TEAM))
        elif button != RIGHT:
            super().press(button)
        elif isinstance(row[-1], Deed) or row[1] == [looks.HOURGLASS]:
            self.console.later(lambda: row[-1](True))
        else:
            self.console.play("refuse")
