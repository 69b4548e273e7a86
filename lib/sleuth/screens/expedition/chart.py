"""Draws a map once: places, roads, figures, marks and every route. Only the pictures stay in RAM."""

from sleuth.presses import DOWN, LEFT, RIGHT, UP
from sleuth.rules.expedition.codes import BLOCK, KANGA, LINK, ROO
from sleuth.rules.expedition.failures import failure
from sleuth.rules.expedition.state import FLOOR, NONE
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.map import BEFORE, FACTS, FAR, NAME_X, STEP, UNSEEN, WIDE, Map, X, Y
from sleuth.screens.expedition.paying import FARE, Deed
from sleuth.screens.expedition.tags import label
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import Item, View

_COLUMNS = 4
_ROWS = 3
_DOWN = 18
_EDGE = 3  # the cursor's frame lies this far outside an icon
_LAST_X = 99
_LAST_Y = 39
_MARKS = (looks.SHUT, looks.CROSS, looks.SPARKLE, looks.PARCEL)  # small, along the sheet's top edge
_CLUE = 28  # the question mark that follows them


def routes_from(start: int, roads: "list[list[int]]") -> "list[list[int]]":
    """A shortest route to each other place that can be reached, nearest first. Each begins with `start`."""
    routes, seen = [[start]], [start]
    for route in routes:  # grows as it goes
        for near in roads[route[-1]]:
            if near not in seen:
                seen.append(near)
                routes.append(route + [near])
    return routes[1:]


def draw(sitting: "Expedition", deed: "Deed | None") -> "Iterator[None]":
    """In steps, after the last of which the sitting has it `ready`."""
    chart = _Chart(Map(sitting, deed))
    chart.map.at = chart.first_place()
    chart.scroll(chart.start)
    yield
    yield from chart.paint()
    sitting.ready = chart.map


def show(sitting: "Expedition", screen: Map) -> None:
    """Draw it again, as the cursor has gone out of sight."""
    for _ in _Chart(screen).paint():
        pass


def refuse(screen: Map) -> None:
    """Say why no walk leads to the cursor."""
    sitting = screen.sitting
    blocks = sitting.game.lasting_rules(BLOCK)
    cards = [card for card, place, _ in blocks if place == screen.at] or sorted([it[0] for it in blocks])
    if screen.deed and screen.at == sitting.game.where[screen.deed.figures[0]]:
        sitting.refuse("here")
    else:
        sitting.refuse("blocked" if cards else "no_way", sitting.title(cards[0]) if cards else "")


class _Chart:
    def __init__(self, screen: Map) -> None:
        self.map = screen
        self.sitting = sitting = screen.sitting
        game, deed = sitting.game, screen.deed
        self.leader = deed.figures[0] if deed else game.detective()
        self.start = game.where[self.leader]
        self.laid = [place for place, side in enumerate(game.sides) if side]
        self.blocked = [rule[1] for rule in game.lasting_rules(BLOCK)]
        self.points = game.open_points()
        self.roads = [game.exits(place) if side else [] for place, side in enumerate(game.sides)]
        self.routes = routes_from(self.start, self.roads) if deed else []
        self.reach = deed.fare[-1] if deed else 0
        self.initials = sitting.console.words("expedition.tags")["initials"]
        columns = [game.case.columns[place] for place in self.laid]
        self.columns = max(2, min(_COLUMNS, max(columns) - min(columns) + 1))
        self.width = view.WIDTH // self.columns  # from one icon of 16 by 14 to the next
        self.figures = deed.figures if deed else game.own_figures()
        self.locked = [
            card for at, cards in enumerate(self.points) for card in cards if not self._can_do(card, at)
        ]

    def first_place(self) -> int:
        """The nearest clue with no friend by it; or as far that way as the dice go, if it is out of sight.

        A free hop makes for the other of Kanga and Roo, and never starts on a place that costs a die.
        """
        game, leader = self.sitting.game, self.leader
        free = leader == game.free_mover
        ranked = []
        for route in self.routes:
            place = route[-1]
            idle = not [card for card in self.points[place] if card not in self.locked]
            rank = 2 * len(route) + 3 * (place in game.where) + 40 * (idle + (not self.points[place]))
            if free and leader in (KANGA, ROO) and place == game.where[KANGA + ROO - leader]:
                rank = 0
            apart = [abs(spots[place] - spots[self.start]) for spots in (game.case.columns, game.case.rows)]
            seen = apart[0] < self.columns and apart[1] < _ROWS
            ranked.append((rank, place, route[1] if free else place if seen else route[: self.reach + 1][-1]))
        return min(ranked)[2] if ranked else self.start

    def _can_do(self, card: int, place: int) -> bool:
        """False if the team knows that a point would turn the walkers away, and no friend there can help."""
        game = self.sitting.game
        for one in self.figures:
            found = failure(game, one, card)
            holder = FLOOR if not found or found[0] == NONE else game.holders[found[0]]
            if not found or (holder < FLOOR and game.where[holder] == place):
                return True
        return False

    def scroll(self, place: int) -> None:
        """A small map stands in the middle; a large one moves only when a place would be out of sight."""
        case, origin = self.sitting.case, []
        for spots, room, pitch, now in (
            (case.columns, self.columns, self.width, self.map.page[0] - _EDGE),
            (case.rows, _ROWS, _DOWN, self.map.page[1] - _EDGE),
        ):
            used = [spots[one] for one in self.laid]
            spare = room - 1 - max(used) + min(used)
            first = max(min(used), spots[place] - room + 1, min(-now // pitch, spots[place]))
            origin.append(spare * pitch // 2 - min(used) * pitch if spare >= 0 else -first * pitch)
        self.map.page = (origin[0] + _EDGE, origin[1] + _EDGE)

    def paint(self) -> "Iterator[None]":
        screen, canvas = self.map, self.sitting.canvas
        self.scroll(screen.at)
        screen.views = {}
        screen.facts = facts = bytearray([UNSEEN] * (FACTS * len(self.roads)))
        items = self._tiles()
        yield
        screen.picture = canvas.map(items)
        del items
        yield
        stops = bytearray(range(len(self.roads)))  # where a walk to each place would end
        for route in self.routes:
            facts[FACTS * route[-1] + BEFORE] = route[-2]
            stops[route[-1]] = route[: self.reach + 1][-1]
            self._step(route[-2], route[-1], len(route) - 1 <= self.reach)
        for place in self.laid:
            self._aim(place)
        for at, place in enumerate(self.laid):
            if not at & 3:
                yield
            canvas.keep_line(self._line(place, stops[place]), place)

    def _aim(self, start: int) -> None:
        case = self.sitting.case
        columns, rows = case.columns, case.rows
        facts, least, at = self.map.facts, [99] * 4, FACTS * start
        facts[at : at + 4] = bytes([start] * 4)
        for place in self.laid:
            dx, dy = columns[place] - columns[start], rows[place] - rows[start]
            across, down = abs(dx), abs(dy)
            for button, ahead, aside in (
                (LEFT if dx < 0 else RIGHT, across, down),
                (UP if dy < 0 else DOWN, down, across),
            ):
                if ahead and ahead + 3 * aside < least[button]:
                    least[button], facts[at + button] = ahead + 3 * aside, place

    def _line(self, place: int, stop: int) -> "View":
        """Along the bottom, as in a row: A, the place's marks and points, its name, and the price."""
        sitting, screen, y = self.sitting, self.map, view.HEIGHT - view.CAPTION_ROWS
        deed, facts = screen.deed, screen.facts
        ways, *dice = deed.fare[FARE * stop : FARE * stop + FARE] if deed else [0]
        asks = ways > 1
        dice = [looks.ANY_DIE if asks or dice[2] else sign for sign in dice if sign]  # three are all of them
        right = view.WIDTH + 1 - looks.width_of(dice)
        # The line is a row lower than a sign, so a die gets its lower edge back, and the rest lose their top.
        items = looks.draw(sitting, right, y, dice) + [view.box(right, y + 7, view.WIDTH, 1)]
        facts[FACTS * place + FAR] = (stop != place) * (right - 1) // view.CELL
        signs = [
            looks.LOCK if card in self.locked else looks.symbol(sitting.case.symbols[card], 0)
            for card in self.points[place]
        ]
        # After the price and the name come the points, then A, the word before the price, and the marks.
        spare = right - 1 - view.CELL * len(screen.caption(place)[4])
        left = 10 * (ways > 0 and spare - looks.width_of(signs) > 9)
        word = sitting.words["pick" if asks else "pay" if dice else "free"] if ways else ""
        wide = view.CELL * len(word) + 2
        if left + looks.width_of(signs) + wide + 3 < spare:
            spare -= wide + 4
            items.append(view.text(right - wide, view.CAPTION_Y, word))
        signs += self._marks(place)
        while signs and left + looks.width_of(signs) > spare:
            signs.pop()
        facts[FACTS * place + NAME_X] = left + looks.width_of(signs)
        items += looks.draw(sitting, left, y - 1, signs)
        return items + [self._part(0, y, 0, 7, left, 8), screen.caption(place)]

    def _part(self, x: int, y: int, left: int, top: int, width: int, height: int) -> "Item":
        return view.part(x, y, self.sitting.console.art, "expedition_map", left, top, width, height)

    def _spot(self, place: int) -> "tuple[int, int]":
        case, page = self.sitting.case, self.map.page
        return page[0] + self.width * case.columns[place], page[1] + _DOWN * case.rows[place]

    def _tiles(self) -> "View":
        """Roads, short cuts and arrows to what is out of sight lie under the places."""
        game, facts = self.sitting.game, self.map.facts
        roads: View = []
        items: View = []
        for place in self.laid:
            x, y = self._spot(place)
            if 0 <= x <= _LAST_X and 0 <= y <= _LAST_Y:
                facts[FACTS * place + X], facts[FACTS * place + Y] = x - _EDGE, y - _EDGE
                items += self._place(place, x, y)
                for near in self.roads[place]:
                    there = self._spot(near)
                    if there == (x + self.width, y):
                        roads.append(view.box(x + 17, y + 7, self.width - 18, 1))
                    elif there == (x, y + _DOWN):
                        roads.append(view.box(x + 7, y + 14, 1, 4))
            else:
                arrow = "◀" if x < 0 else "▶" if x > _LAST_X else "▲" if y < 0 else "▼"
                roads.append(view.text(max(0, min(x + 21, 123)), max(-3, min(y - 4, 45)), arrow))
        for _, a, b in game.lasting_rules(LINK):
            if game.sides[a] and game.sides[b]:
                x1, y1, x2, y2 = self._road(a, b)
                roads += [view.stroke(x1, y1 + low, x2, y2 + low) for low in (0, 1)]
                roads += [view.box(x - 1, y - 1, 3, 4) for x, y in ((x1, y1), (x2, y2))]
        return roads + items

    def _step(self, start: int, end: int, paid: bool) -> None:
        """Where the route's arrow lies, and which: only a ring, if the step must wait for another turn."""
        x1, y1, x2, y2 = self._road(start, end)
        x, y = (x1 + x2) // 2 - 2, (y1 + y2) // 2 - 2
        if y1 == y2 and (start if x1 < x2 else end) in self.sitting.game.where:
            x = max(x1, x2) - 1  # past the figures
        shape = 4 if not paid else (LEFT if x2 < x1 else RIGHT) if y1 == y2 else UP if y2 < y1 else DOWN
        if 0 <= x < view.WIDTH and 0 <= y < view.CAPTION_Y - 2:
            self.map.facts[FACTS * end + STEP : FACTS * end + FACTS] = bytes([x, y, 5 * shape])

    def _place(self, place: int, x: int, y: int) -> "View":
        """Beside the icon: a tag for who is there, and the marks that it leaves room for."""
        sitting = self.sitting
        game, icon = sitting.game, sitting.side(place, looks.ICON)
        items = [
            view.part(x, y, sitting.pack, icon, 0, 1, 16, 14)
            if icon
            else view.text(x + 2, y + 1, sitting.side(place)[:2])
        ]
        crowd = [one for one in game.figures() if game.where[one] == place]
        self.map.facts[FACTS * place + WIDE] = 17 if crowd else 22
        marks = [7 * _MARKS.index(mark) for mark in self._marks(place)]
        marks = ([_CLUE] if self.points[place] and marks[:1] != [0] else []) + marks
        spots = [(x + 17, y + 8), (x + 17, y - 1)]
        if crowd:
            ends = [left for left, top in map(self._spot, self.laid) if left > x and top == y]
            drawn, spots = label(
                sitting,
                self.initials,
                crowd,
                self.figures,
                x,
                y,
                min(ends + [view.WIDTH + 3]) - 3,
                bool(marks),
            )
            items += drawn
        return items + [
            self._part(it[0] + (mark != _CLUE), it[1], mark, 0, 7, 7) for it, mark in zip(spots, marks)
        ]

    def _marks(self, place: int) -> "list[int]":
        game = self.sitting.game
        marks = [looks.SHUT] * (place in self.blocked) + [looks.CROSS] * (game.notes[place] > 0)
        things = game.held(FLOOR + place)
        return marks + sorted({looks.PARCEL if game.is_item(it) else looks.SPARKLE for it in things})

    def _road(self, start: int, end: int) -> "tuple[int, int, int, int]":
        """The ends of a line between two places. A straight short cut runs beside those that it passes."""
        (x1, y1), (x2, y2) = self._spot(start), self._spot(end)
        dx, dy = max(-8, min(8, x2 - x1)), max(-6, min(6, y2 - y1))
        x = 7 - 10 * (not dx and abs(y2 - y1) > _DOWN)
        y = 7 + 8 * (not dy and abs(x2 - x1) > self.width)
        return x1 + x + dx, y1 + y + dy, x2 + x - dx, y2 + y - dy
