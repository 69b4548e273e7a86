"""Everyone's place, dice and pockets on one page, where items change hands."""

from sleuth import late, paging
from sleuth.presses import DOWN, LEFT, RIGHT, A, B
from sleuth.rules.expedition.state import FLOOR, NONE
from sleuth.screens.expedition import looks
from sleuth.screens.screen import Screen
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View


class Team(Screen):
    """Left and Right pick an item; Up and Down pick who gets it, or to leave it, or just to look."""

    name = "pockets"

    def __init__(self, sitting: "Expedition", dropper: int = NONE) -> None:
        """It starts on dropping something of `dropper`'s, if that is a figure."""
        super().__init__(sitting.console)
        self.sitting = sitting
        self._words = sitting.console.words("expedition.pockets")
        self.at = self.target = 0
        self._page, self.things = late.borrow(late.EXPEDITION_ROSTER).draw(sitting)
        if dropper != NONE:
            mine = [at for at, one in enumerate(self.things) if one[1] == dropper]
            self.at = mine[-1]  # a clover, if there is one
            self.target = len(self.targets()) - 1

    def targets(self) -> "list[int]":
        """Who could be handed the chosen item, pockets allowing. NONE is for a look."""
        game = self.sitting.game
        holder, own = self.things[self.at][1], game.own_figures()
        place = game.where[holder]
        near = [
            one
            for one in (game.figures() if holder in own else own)
            if game.where[one] == place and one != holder
        ]
        return near + [NONE] + [FLOOR + place] * (holder in own)

    def selected(self) -> str:
        if not self.things:
            return str(self._words["empty"])
        name, target = self.things[self.at][2], self.targets()[self.target]
        words: str = self._words["look" if target == NONE else "leave" if target >= FLOOR else "give"]
        who = self.sitting.name(target) if target < FLOOR else ""
        return words.format(item=paging.shortened(name, 19 - len(words.format(item="", name=who))), name=who)

    def view(self) -> "View":
        if not self.things:
            return [self._page, view.caption(0, self.selected())]
        words = self.selected()
        hints = ("▼" * (len(self.targets()) > 1) + "▶" * (len(self.things) > 1))[: max(0, 19 - len(words))]
        arrows = view.text(129 - view.CELL * len(hints), 54, hints)
        cursor = view.frame(*self.things[self.at][3]) + looks.draw(self.sitting, 0, 55, [looks.PRESS_A])
        return [self._page, view.caption(11, words), arrows] + cursor

    def press(self, button: int) -> None:
        console = self.console
        if button == B or not self.things:
            console.play("back")
            console.pop()
        elif button == A:
            (thing, holder), target = self.things[self.at][:2], self.targets()[self.target]
            if target == NONE:
                self.console.later(lambda: self.sitting.show(late.EXPEDITION_ITEM, thing))
            else:
                self.sitting.hand(thing, holder, target)
        else:
            step = 1 if button in (RIGHT, DOWN) else -1
            if button in (LEFT, RIGHT):
                self.at, self.target = (self.at + step) % len(self.things), 0
            else:
                self.target = (self.target + step) % len(self.targets())
            console.play("move")


def show(sitting: "Expedition", dropper: int = NONE) -> None:
    sitting.console.push(Team(sitting, dropper))
