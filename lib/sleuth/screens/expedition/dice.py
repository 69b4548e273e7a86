"""Asks which dice to pay with."""

from sleuth import paging
from sleuth.rules.expedition.codes import CASE
from sleuth.rules.expedition.failures import ACTION
from sleuth.rules.expedition.state import NONE
from sleuth.rules.expedition.ways import CLOVER_COST, spent_by
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.rows import Rows
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.paying import Deed
    from sleuth.screens.expedition.rows import Row
    from sleuth.widgets.view import View


class Dice(Rows):
    """Each row is a way to pay, named for what it leaves possible, or else for what it spends."""

    top = 26
    shown = 3

    def __init__(self, deed: "Deed", best: "list[tuple[Way, int]]") -> None:
        sitting = deed.sitting
        game, words = sitting.game, sitting.console.words("expedition.dice")
        rows: list[Row] = []
        keeps = [one for one in best if one[1] != NONE]
        for way, card in best:
            if card != NONE:
                want = CASE if card == ACTION else game.case.symbols[card]
                text, sign = sitting.label(card), looks.symbol(want, 0)
            elif keeps and way[0] < CLOVER_COST:
                text, sign = words["other"], looks.GO
            elif way[3]:
                text, sign = words["clover" if way[0] >= CLOVER_COST else "change"], looks.FIGURE + way[1]
            else:
                text = looks.name_dice(sitting.console, way[2])
                sign = looks.symbol(game.faces[way[2][0]]) if len(way[2]) == 1 else looks.FIGURE + way[1]
            rows.append((text, [sign], deed.pay, way))
        super().__init__(sitting, "dice", "", rows)
        if keeps:
            self.top, self.shown = 15, 2
            room = (128 - 16 * min(3, max([len(spent_by(way)) for way, _ in best]))) // view.CELL
            doing = words["walk"] if deed.card == NONE else paging.shortened(deed.label, room)
            self.head = [view.heading(words["next"]), view.box(0, 36, view.WIDTH, 1)]
            self.head += view.lines(0, 39, [doing, words["costs"]])
        else:
            asking = words["which" if best[1:] or best[0][0][0] < CLOVER_COST else "only"]
            self.head = view.lines(0, 0, asking.split("\n")) + [view.box(0, 24, 78, 1)]

    def view(self) -> "View":
        way = self.choices[self.at][3]
        y = 40 if self.shown == 2 else 0
        return looks.dice_taken(self.sitting, y, self.sitting.game.faces, way) + super().view()
