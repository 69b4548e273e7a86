"""The map's cursor. `chart` has drawn all that stands still, and worked out where each arrow leads."""

from sleuth import late, paging
from sleuth.presses import A, B
from sleuth.screens.screen import Screen
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.paying import Deed
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import Item, View

# Each place has this many bytes in `facts`. The first four are the places that the arrows lead to.
FACTS = 13
X = 4  # of the cursor's frame, or UNSEEN
Y = 5
BEFORE = 6  # the place before it on the walk, or UNSEEN
NAME_X = 7  # where its name starts
WIDE = 8  # the frame's width: it is open where the figures' tags are
FAR = 9  # if this turn's dice fall short, the letters that the price leaves room for; else 0
STEP = 10  # the arrow from the place before: x or UNSEEN, y, and where it is on the frame's sheet
UNSEEN = 255


class Map(Screen):
    """Given a walk, it asks where to."""

    name = "map"
    at: int
    facts: bytearray
    picture: "Item"

    def __init__(self, sitting: "Expedition", deed: "Deed | None") -> None:
        super().__init__(sitting.console)
        self.sitting = sitting
        self.deed = deed
        self.views: dict[int, View] = {}  # of the places that the arrows lead to
        self._heading = -1  # the last arrow
        self.page = (0, 0)  # where column 0, row 0 would be drawn

    def selected(self) -> str:
        return self.sitting.side(self.at)

    def towards(self, start: int, button: int) -> int:
        """The nearest place that lies that way, over any gap; `start` if there is none."""
        return self.facts[FACTS * start + button]

    def view(self) -> "View":
        return self.views.get(self.at) or self._view(self.at)

    def _view(self, at: int) -> "View":
        """The frame's sides have a gap that lies in one of the display's bands, which so needs no sending."""
        facts = self.facts
        x, y = facts[FACTS * at + X], facts[FACTS * at + Y]
        art = self.console.art
        cursor = view.part(
            x, y, art, "expedition_cursor", 22 * (y & 7), 0, facts[FACTS * at + WIDE], 20, view.CLEAR
        )
        name = self.caption(at)
        plain = len(name[4]) == len(name[4].encode())  # other letters may stand taller than the baked line
        line = self.sitting.canvas.line(at, [name] if plain else [])
        items: View = [self.picture, cursor, line, None if plain else name]
        if self.deed and self.deed.by_hand:  # the price that was baked is not the one to be paid
            x, word = name[1] + view.CELL * len(name[4]), self.sitting.words["pick"]
            left = view.WIDTH - view.CELL * len(word)
            cover = view.box(x, view.HEIGHT - view.CAPTION_ROWS, view.WIDTH - x, view.CAPTION_ROWS, False)
            items += [cover, view.caption(left, word) if left > x else None]
        fixed = len(items)
        while facts[FACTS * at + BEFORE] != UNSEEN:
            x, y, left = facts[FACTS * at + STEP : FACTS * at + FACTS]
            items.insert(fixed, view.part(x, y, art, "expedition_cursor", left, 20, 5, 5))
            at = facts[FACTS * at + BEFORE]
        return items if items[fixed + 1 :] else items[:fixed]  # next door needs no arrow

    def caption(self, place: int) -> "Item":
        name, room = self.sitting.side(place), self.facts[FACTS * place + FAR]
        if room:
            name = paging.shortened(self.sitting.words["far"].format(place=name), room)
        return view.caption(self.facts[FACTS * place + NAME_X], name)

    def prepare(self) -> bool:
        """Weigh the dice for A, then lay out what each arrow leads to and paint the likeliest."""
        deed, at, facts = self._aimed(), self.at, self.facts
        if deed and deed.prepare():
            return True
        nears = [self.towards(at, button) for button in range(4)]
        likeliest = facts[FACTS * at + BEFORE] if self._heading < 0 else nears[self._heading]
        nears = [near for near in nears if near != at and facts[FACTS * near + X] != UNSEEN]
        self.views = {near: self._view(near) for near in nears}
        if nears:
            self.console.rehearse(self.views[likeliest if likeliest in nears else nears[0]])
        return False

    def press(self, button: int) -> None:
        console, sitting = self.console, self.sitting
        if button < A:
            before, self.at, self._heading = self.at, self.towards(self.at, button), button
            console.play("refuse" if self.at == before else "move")
            if self.facts[FACTS * self.at + X] == UNSEEN:
                console.later(lambda: sitting.show(late.EXPEDITION_CHART, self))
        elif button == B or not self.deed:
            console.play("back")
            console.later(sitting.carry_on if self.deed else console.pop)
        else:
            deed = self._aimed()
            console.later(deed.offer if deed else lambda: late.borrow(late.EXPEDITION_CHART).refuse(self))

    def _aimed(self) -> "Deed | None":
        """The walk, with its route to the cursor, if there is one."""
        route: list[int] = []
        at = self.at
        while self.facts[FACTS * at + BEFORE] != UNSEEN:
            route.insert(0, at)
            at = self.facts[FACTS * at + BEFORE]
        if not (route and self.deed):
            return None
        self.deed.route = route
        return self.deed
