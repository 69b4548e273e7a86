"""The main screen: where the detective stands, their three dice, what can be done, and the task in hand."""

from sleuth import late, paging
from sleuth.presses import LEFT, RIGHT
from sleuth.rules.expedition.codes import KANGA
from sleuth.rules.expedition.state import FOR_EVER
from sleuth.rules.expedition.ways import spare_shared_die
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.paying import Deed
from sleuth.screens.expedition.rows import Rows
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.offers import Offer
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_DICE_Y = 9


class Place(Rows):
    """Left shows the team. Right does what A does, but lets the players pick the dice."""

    top = 25
    shown = 3

    def __init__(self, sitting: "Expedition", offers: "list[Offer]") -> None:
        self._offers = offers
        super().__init__(sitting, "place", "", [offer[2] for offer in self._offers])
        game, console = sitting.game, sitting.console
        detective = game.detective()
        name, _, icon, small = [sitting.side(game.where[detective], part) for part in range(4)]
        first, second = [game.faces[die] for die in game.own_dice()]
        pair = detective == KANGA
        x = 26 if pair else 41
        self.head = [
            view.part(0, 2, sitting.pack, small, 7 * pair, 0, x - 2, 20) if small else None,
            view.picture(5, 4, sitting.pack, icon) if icon and not small else None,
            view.text(x + 1, -2, name),
            looks.large_die(console, 58 if pair else 79, _DICE_Y, first),
            looks.large_die(console, 95, _DICE_Y, second),
            view.box(0, 55, view.WIDTH, 1),
        ]
        for figure in game.own_figures():
            who = sitting.name(figure)
            self.head += [view.box(x, 11, 6 * len(who) + 1, 11), view.text(x + 1, 10, who, view.CUT)]
            x = 75
        self._spare = 0 if game.shared_used else game.faces[spare_shared_die(game)]
        # There is one line for running effects and the task, so they take turns as dice are spent.
        news = []
        for card, turns in zip(game.case.effect_cards, game.timers):
            if 0 < turns < FOR_EVER:
                title = sitting.title(card)
                words = sitting.words["effect"][turns > 1].format(title, turns)
                news.append(("!", title if words[20:] else words))
        news.append(("□", paging.shortened(sitting.task(), 20)))
        self._news = news[[first, second, self._spare].count(0) % len(news)]

    def view(self) -> "View":
        lack, face = self._offers[self.at][3:]
        sign, words = ("🔒", lack) if lack else self._news
        caption = view.caption(8, words)
        return [
            view.text(0, caption[2], sign),
            caption,
            looks.large_die(self.console, 113, _DICE_Y, face or self._spare),
            view.box(111, _DICE_Y + 2, 1, 11, bool(self._spare)),  # the rest of the pile
        ] + super().view()

    def press(self, button: int) -> None:
        row = self.choices[self.at]
        if button == LEFT:
            self.console.later(lambda: self.sitting.show(late.EXPEDITION_TEAM))
        elif button != RIGHT:
            super().press(button)
        elif isinstance(row[-1], Deed) or row[1] == [looks.TICK]:
            self.console.later(lambda: row[-1](True))
        else:
            self.console.play("refuse")
