"""Everyone's place, dice and pockets on one page, where items change hands."""

from displayio import Bitmap

from sleuth import late, paging
from sleuth.memory import with_spare
from sleuth.presses import DOWN, LEFT, RIGHT, A, B
from sleuth.rules.expedition.state import CLOVER, FLOOR, NONE, SHARED
from sleuth.rules.expedition.ways import owner_of
from sleuth.screens.expedition import looks
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.screen import Screen
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_HIGH = view.HEIGHT - view.CAPTION_ROWS


class Team(Screen):
    """Left and Right pick an item; Up and Down pick who gets it, or to leave it, or just to look."""

    name = "pockets"

    def __init__(self, sitting: "Expedition", dropper: int = NONE) -> None:
        """It starts on dropping something of `dropper`'s, if that is a figure."""
        super().__init__(sitting.console)
        self.sitting = sitting
        game, console = sitting.game, sitting.console
        self._words = console.words("expedition.pockets")
        own = game.own_figures()
        figures = own + [one for one in game.figures() if one not in own]
        pitch = min(18, 55 // len(figures))
        self._high = high = min(16, pitch - 1)
        self.things: list[tuple[int, int, int, int, str]] = []  # with its holder, where it is drawn, its name
        self.at = self.target = 0
        items: View = []
        after = 2 + view.CELL * max(6, max([len(sitting.name(one)) for one in figures]))  # the names
        for line, figure in enumerate(figures):
            y = pitch * line
            held = game.held(figure)
            middle = y + (high - 9) // 2
            dice = [looks.symbol(game.faces[die]) for die in range(SHARED, 13) if owner_of(die) == figure]
            left = view.WIDTH - sum([_width(thing) for thing in held])
            name, place = sitting.name(figure), sitting.side(game.where[figure])
            wide = looks.width_of(dice) + 1
            # On one line, the name takes the face's place, unless that would leave too little of the place's.
            named = pitch < 18 and left - after - wide >= view.CELL * min(8, len(place))
            x = after if named else 11
            if named:
                items.append(view.text(0, middle - 1, name))
            else:
                items += looks.draw(sitting, 0, middle, [looks.FIGURE + figure])
            if pitch < 18:
                items += looks.draw(sitting, x, middle, dice)
                x += wide
            else:
                items += [view.text(x, y - 2, name)] + looks.draw(sitting, 12 + after, y, dice)
                middle = y + 8
            place = paging.shortened(place, (left - x + 1) // view.CELL)
            items.append(view.text(x, middle - 1, place))
            for thing in held:
                name, icon = sitting.thing(thing)
                self.things.append((thing, figure, left, y, name))
                if icon:
                    items.append(view.part(left + 1, y, sitting.pack, icon, 0, (16 - high) // 2, 16, high))
                else:
                    items += looks.draw(
                        sitting,
                        left + (_width(thing) - 9) // 2,
                        y + (high - 9) // 2,
                        [looks.LUCK if thing == CLOVER else looks.PARCEL],
                    )
                left += _width(thing)
        # As forty items it would take 5 KB.
        self._page: View = [console.bake(items, with_spare(Bitmap, view.WIDTH, _HIGH, 2), 0, _HIGH)]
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
        name, target = self.things[self.at][4], self.targets()[self.target]
        words: str = self._words["look" if target == NONE else "leave" if target >= FLOOR else "give"]
        who = self.sitting.name(target) if target < FLOOR else ""
        return words.format(item=paging.shortened(name, 19 - len(words.format(item="", name=who))), name=who)

    def view(self) -> "View":
        if not self.things:
            return self._page + [view.caption(0, self.selected())]
        thing, _, x, y, _ = self.things[self.at]
        words = self.selected()
        hints = ("▼" * (len(self.targets()) > 1) + "▶" * (len(self.things) > 1))[: max(0, 19 - len(words))]
        arrows = view.text(129 - view.CELL * len(hints), 54, hints)
        cursor = view.frame(x, y - 1, _width(thing), self._high + 2) + looks.draw(
            self.sitting, 0, 55, [looks.PRESS_A]
        )
        return self._page + cursor + [view.caption(11, words), arrows]

    def press(self, button: int) -> None:
        console = self.console
        if button == B or not self.things:
            console.play("back")
            console.pop()
        elif button == A:
            (thing, holder), target = self.things[self.at][:2], self.targets()[self.target]
            if target == NONE:
                _look(self.sitting, thing)
            else:
                self.sitting.hand(thing, holder, target)
        else:
            step = 1 if button in (RIGHT, DOWN) else -1
            if button in (LEFT, RIGHT):
                self.at, self.target = (self.at + step) % len(self.things), 0
            else:
                self.target = (self.target + step) % len(self.targets())
            console.play("move")


def _width(thing: int) -> int:
    return 13 if thing == CLOVER else 18


def show(sitting: "Expedition", thing: int = -1, dropper: int = NONE) -> None:
    """The team, or one thing."""
    if thing < 0:
        sitting.console.push(Team(sitting, dropper))
    else:
        _look(sitting, thing)


def _look(sitting: "Expedition", thing: int) -> None:
    console, pack = sitting.console, sitting.pack
    if thing == CLOVER:
        sitting.show(late.EXPEDITION_TIPS, "clover")
        return
    name, icon = sitting.thing(thing)
    entry = "t" + str(thing)
    plain = console.words("expedition.pockets")["plain"]
    console.push(
        Reader(console, "item", pack, pack.load(entry) if pack.has(entry) else pages_of(plain, name, icon))
    )
