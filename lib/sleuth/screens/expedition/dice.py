"""Asks which dice to pay with."""

from sleuth import paging
from sleuth.rules.expedition.codes import KANGA
from sleuth.rules.expedition.failures import ACTION
from sleuth.rules.expedition.state import NONE, SHARED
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
    """Each row shows the very dice that it spends. Below is what the chosen one leaves possible."""

    def __init__(self, deed: "Deed", best: "list[tuple[Way, int]]") -> None:
        sitting = deed.sitting
        game, words = sitting.game, sitting.console.words("expedition.dice")
        rows: list[Row] = []
        prices = [(looks.paid(game.faces, way), way[1]) for way, _ in best]
        for (way, _), (signs, _) in zip(best, prices):
            spent = sorted(spent_by(way), reverse=True)
            if not spent[1:]:
                text = looks.name_dice(sitting.console, spent)
            elif way[0] >= CLOVER_COST:
                text = words["clover_shared" if spent[-1] < SHARED else "clover"]
            else:
                text = words["all" if spent[2:] else "mixed" if spent[-1] < SHARED else "both"]
            if [1 for other, doer in prices if other == signs and doer != way[1]] and (
                spent[1:] or game.detective() != KANGA or spent[0] < SHARED
            ):
                text = words["name"].format(name=sitting.name(way[1]))
            rows.append((text, signs, deed.pay, way))
        only = not best[1:] and best[0][0][0] >= CLOVER_COST
        super().__init__(sitting, "dice", words["only" if only else "which"], rows)
        self.deed, self.ways = deed, best
        self._kept: list[str] = []
        if [card for _, card in best if card != NONE]:
            self._kept = [_kept_for(deed, card, words) for _, card in best]
            self.head += [view.box(0, 45, view.WIDTH, 1), view.text(0, 45, words["next"])]
            self.shown = 3

    def view(self) -> "View":
        kept = view.caption(0, paging.shortened(self._kept[self.at], paging.COLUMNS)) if self._kept else None
        return super().view() + [kept]


def _kept_for(deed: "Deed", card: int, words: "dict[str, str]") -> str:
    """A clue's own words only if it is where the deed ends: else they would seem to promise that it is."""
    sitting = deed.sitting
    game = sitting.game
    if card == NONE:
        return words["other"]
    here = deed.route[-1] if deed.route else game.where[deed.figures[0]]
    if card == ACTION or card in game.points(here):
        return sitting.label(card)
    return words["elsewhere"]
