"""Asks which dice to pay with."""

from sleuth import paging
from sleuth.rules.expedition.codes import CASE
from sleuth.rules.expedition.failures import ACTION
from sleuth.rules.expedition.state import NONE, SHARED
from sleuth.rules.expedition.ways import CLOVER_COST, owner_of, spent_by
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.rows import Rows
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.paying import Deed
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View


def show(sitting: "Expedition", deed: "Deed", best: "list[tuple[Way, int]]") -> None:
    sitting.console.push(Dice(deed, best))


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
            _, figure, dice, turnings = way
            if card != NONE:
                text, sign = sitting.label(card), CASE if card == ACTION else game.case.symbols[card]
                sign = looks.symbol(sign, 0)
            elif keeps and way[0] < CLOVER_COST:
                text, sign = words["other"], looks.GO
            else:
                key = (
                    "clover"
                    if way[0] >= CLOVER_COST
                    else "change"
                    if turnings
                    else "many"
                    if dice[1:]
                    else ""
                )
                key = key or ("free" if not dice else "shared" if dice[0] < SHARED else "own")
                text = words[key].format(sitting.name(owner_of(dice[0])) if key == "own" else len(dice))
                sign = looks.FIGURE + figure
            rows.append((text, [sign], deed.pay, way))
        super().__init__(sitting, "dice", "", rows)
        if keeps:
            self.top, self.shown = 42, 2
            room = (128 - 16 * min(3, max([len(spent_by(way)) for way, _ in best]))) // view.CELL
            doing = words["walk"] if deed.card == NONE else paging.shortened(sitting.label(deed.card), room)
            self.head = view.lines(0, 0, [doing, words["costs"]]) + [view.heading(words["next"], 0, 28)]
        else:
            self.head = view.lines(0, 0, words["which"]) + [view.box(0, 24, 78, 1)]

    def view(self) -> "View":
        way = self.choices[self.at][3]
        return looks.dice_taken(self.console, 0, self.sitting.game.faces, way) + super().view()
