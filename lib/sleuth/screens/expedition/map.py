"""The map: places, roads, figures and marks. Given a walk, it asks where to, and shows the route."""

from sleuth.presses import DOWN, LEFT, RIGHT, UP, B
from sleuth.rules.expedition.codes import BLOCK, KANGA, LINK, ROO
from sleuth.rules.expedition.failures import failure
from sleuth.rules.expedition.state import FLOOR
from sleuth.rules.expedition.ways import strides, ways_to_walk
from sleuth.screens.expedition import looks
from sleuth.screens.screen import Screen
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.paying import Deed
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_COLUMNS = 4
_ROWS = 3
_ACROSS = 32  # from one tile of 29 by 16 to the next
_DOWN = 19
_LAST_X = 99
_LAST_Y = 38
_SHEET = "expedition_map"
_MARKS = (looks.SHUT, looks.CROSS, looks.SPARKLE, looks.PARCEL)  # small, down the sheet's right edge
_MOST_STEPS = 7  # that a route shows


class Map(Screen):
    name = "map"

    def __init__(self, sitting: "Expedition", deed: "Deed | None" = None) -> None:
        super().__init__(sitting.console)
        self.sitting = sitting
        self._deed = deed
        game, outlook = sitting.game, sitting.outlook
        self._leader = leader = deed.figures[0] if deed else game.detective()
        self.at = game.where[leader]
        self._laid = [place for place, side in enumerate(game.sides) if side]
        self._routes: dict[int, list[int]] = {}
        self._reach = 0
        self._blocked = {place: card for card, place, _ in game.lasting_rules(BLOCK)}
        if deed:
            routes = outlook.routes(self.at)[1:]
            self._routes = {route[-1]: route for route in routes}
            self._reach = strides(game, ways_to_walk(game, deed.figures, 9)[0], deed.figures)
            # The cursor starts on the nearest clue with no friend by it. A free hop makes for the other.
            ranked = []
            for route in routes:
                place = route[-1]
                idle = not [card for card in outlook.points[place] if not failure(game, leader, card)]
                rank = len(route) + 1.5 * (place in game.where) + 20 * idle
                follows = (
                    leader == game.free_mover in (KANGA, ROO) and place == game.where[KANGA + ROO - leader]
                )
                dear = leader == game.free_mover and len(route) > 2  # a free hop must not start on paying
                ranked.append((99 * dear + (0 if follows else rank), place))
            self.at = min(ranked)[1] if ranked else self.at
        self.page = (0, 0)  # where column 0, row 0 would be drawn
        self._tiles: View = []
        self._scroll(game.where[leader])
        self._scroll(self.at)

    def selected(self) -> str:
        return self.sitting.side(self.at)

    def view(self) -> "View":
        console, sitting = self.console, self.sitting
        self._tiles = self._tiles or self._draw_tiles()
        x, y = self._spot(self.at)
        route = self._routes.get(self.at, [])
        # Each step is an arrow on the road, or only a ring if it must wait for another turn.
        steps: View = [None] * _MOST_STEPS
        for step in range(min(_MOST_STEPS, len(route) - 1)):
            x1, y1, x2, y2 = self._road(route[step], route[step + 1])
            left = 8 * (step < self._reach) * (1 + (y2 > y1) if y2 != y1 else 3 + (x2 > x1))
            if y1 + y2 <= 100:
                steps[step] = view.part(
                    (x1 + x2) // 2 - 3, (y1 + y2) // 2 - 3, console.art, _SHEET, left, 36, 7, 8
                )
        name = self.selected()
        if route[self._reach + 1 :]:
            name = sitting.words["far"].format(name)[:21]
        signs = [looks.symbol(sitting.case.symbols[card], 0) for card in sitting.outlook.points[self.at]]
        signs += self._marks(self.at)
        while looks.width_of(signs) + view.CELL * len(name) > view.WIDTH:
            signs.pop()
        left = view.WIDTH + 1 - looks.width_of(signs)
        pressable = bool(route) and left > 11 + view.CELL * len(name)
        return (
            self._tiles
            + [view.part(x - 1, y - 1, console.art, _SHEET, 0, 17, 31, 18, view.CLEAR)]
            + steps
            + [view.caption(11 * pressable, name)]
            + looks.draw(console, 0, 55, [looks.PRESS_A] * pressable)
            + looks.draw(console, left, 55, signs)
        )

    def press(self, button: int) -> None:
        console, deed = self.console, self._deed
        if button in (UP, DOWN, LEFT, RIGHT):
            before, self.at = self.at, self.towards(self.at, button)
            self._scroll(self.at)
            console.play("refuse" if self.at == before else "move")
        elif button == B or not deed:
            console.play("back")
            console.later(self.sitting.carry_on if deed else console.pop)
        elif self.at in self._routes:
            deed.route = self._routes[self.at][1:]
            console.later(deed.offer)
        elif self.at == self.sitting.game.where[self._leader]:
            self.sitting.refuse("here")
        else:
            cards = [self._blocked[self.at]] if self.at in self._blocked else sorted(self._blocked.values())
            self.sitting.refuse(
                "blocked" if cards else "no_way", self.sitting.title(cards[0]) if cards else ""
            )

    def towards(self, start: int, button: int) -> int:
        """The nearest place that lies that way, over any gap; `start` if there is none."""
        columns, rows = self.sitting.case.columns, self.sitting.case.rows
        across, down = (button == RIGHT) - (button == LEFT), (button == DOWN) - (button == UP)
        ranked = []
        for place in self._laid:
            dx, dy = columns[place] - columns[start], rows[place] - rows[start]
            ahead = dx * across + dy * down
            if ahead > 0:
                ranked.append((ahead + 3 * abs(dx * down + dy * across), place))
        return min(ranked)[1] if ranked else start

    def _spot(self, place: int) -> "tuple[int, int]":
        case = self.sitting.case
        return self.page[0] + _ACROSS * case.columns[place], self.page[1] + _DOWN * case.rows[place]

    def _scroll(self, place: int) -> None:
        """A small map stands in the middle; a large one moves only when a place would be out of sight."""
        case, origin = self.sitting.case, []
        for spots, room, pitch, now in (
            (case.columns, _COLUMNS, _ACROSS, self.page[0] - 1),
            (case.rows, _ROWS, _DOWN, self.page[1]),
        ):
            used = [spots[one] for one in self._laid]
            spare = room - 1 - max(used) + min(used)
            first = max(min(used), spots[place] - room + 1, min(-now // pitch, spots[place]))
            origin.append(spare * pitch // 2 - min(used) * pitch if spare >= 0 else -first * pitch)
        if (origin[0] + 1, origin[1]) != self.page:
            self.page, self._tiles = (origin[0] + 1, origin[1]), []

    def _draw_tiles(self) -> "View":
        """Roads lie under the places; short cuts, and arrows to what is out of sight, lie over them."""
        game = self.sitting.game
        roads: View = []
        items: View = []
        edges: View = []
        for place in self._laid:
            x, y = self._spot(place)
            if 0 <= x <= _LAST_X and 0 <= y <= _LAST_Y:
                items += self._draw_place(place, x, y)
                for near in self.sitting.outlook.roads[place]:
                    there = self._spot(near)
                    if there == (x + _ACROSS, y):
                        roads.append(view.box(x + 24, y + 7, 12, 1))
                    elif there == (x, y + _DOWN) and y < _LAST_Y:
                        roads.append(view.box(x + 13, y + 16, 2, 3))
            else:
                arrow = "◀" if x < 0 else "▶" if x > _LAST_X else "▲" if y < 0 else "▼"
                edges.append(view.text(max(0, min(x + 23, 123)), max(-3, min(y + 2, 45)), arrow))
        for _, a, b in game.lasting_rules(LINK):
            if game.sides[a] and game.sides[b]:
                x1, y1, x2, y2 = self._road(a, b)
                items += [view.stroke(x1, y1 + low, x2, y2 + low) for low in (0, 1)]
                for x, y in ((x1, y1), (x2, y2)):  # one that runs beside its places hooks into them
                    items.append(view.box(x - 8, y, 9, 2) if x1 == x2 else view.box(x - 1, y - 2, 3, 6))
                if max(y1, y2) > 51:
                    items.append(view.box(0, 55, view.WIDTH, 9, False))
        return roads + items + edges

    def _draw_place(self, place: int, x: int, y: int) -> "View":
        """Figures stand in a dotted box: one or two by the place's icon, and more in its stead."""
        sitting, console = self.sitting, self.console
        game = sitting.game
        crowd = [one for one in game.figures() if game.where[one] == place] if place in game.where else []
        items: View = [view.part(x, y, console.art, _SHEET, 0, 0, 29, 16)] if crowd else []
        if not crowd[2:]:
            icon = sitting.side(place, looks.ICON)
            left = x + (1 if crowd else 6)
            items.append(
                view.part(left, y + 1, sitting.pack, icon, 0, 1, 16, 14)
                if icon
                else view.text(x + 3, y + 2, sitting.side(place)[: 2 if crowd else 4])
            )
        if crowd[3:]:
            crowd = [self._leader if self._leader in crowd else crowd[0], looks.TEAM - looks.FIGURE]
        for at, one in enumerate(crowd):
            low = 6 * at * (len(crowd) == 2)
            items += looks.draw(console, x + 19 - 9 * at, y + 1 + low, [looks.FIGURE + one])
        for at, mark in enumerate(self._marks(place)[:2]):
            left, top = (x + 17 - 16 * at, y + 11) if crowd else (x + 23 - 23 * at, y + 1)
            items.append(view.part(left, top, console.art, _SHEET, 33, 6 * _MARKS.index(mark), 5, 5))
        if sitting.outlook.points[place]:
            dots = 5 if sitting.outlook.points[place][1:] else 2
            items.append(view.part(x + 23, y + 12, console.art, _SHEET, 33, 24, dots, 2))
        return items

    def _marks(self, place: int) -> "list[int]":
        game = self.sitting.game
        marks = [looks.SHUT] * (place in self._blocked) + [looks.CROSS] * (game.notes[place] > 0)
        if FLOOR + place in game.holders or game.clovers[FLOOR + place]:
            marks += sorted(
                {looks.PARCEL if game.is_item(it) else looks.SPARKLE for it in game.held(FLOOR + place)}
            )
        return marks

    def _road(self, start: int, end: int) -> "tuple[int, int, int, int]":
        """The ends of a line between two places. A straight short cut runs beside those that it passes."""
        (x1, y1), (x2, y2) = self._spot(start), self._spot(end)
        dx, dy = max(-11, min(11, x2 - x1)), max(-5, min(5, y2 - y1))
        x = 14 + 16 * (not dx and abs(y2 - y1) > _DOWN)
        y = 7 + (9 if y1 < _LAST_Y else -10) * (not dy and abs(x2 - x1) > _ACROSS)
        return x1 + x + dx, y1 + y + dy, x2 + x - dx, y2 + y - dy
