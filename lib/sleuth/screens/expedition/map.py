"""The map: places, figures, marks and open points. With a figure, it asks where that figure goes."""

from sleuth.presses import DOWN, LEFT, RIGHT, UP, A, B
from sleuth.rules.expedition.codes import BLOCK, KANGA, ROO
from sleuth.rules.expedition.payment import MOVE
from sleuth.rules.expedition.state import NONE
from sleuth.screens.expedition import looks, paying
from sleuth.screens.expedition.looks import FIGURES
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import button_a, button_b

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_COLUMNS = 4
_ROWS = 3
_WIDE = 31  # neighbours share a border
_HIGH = 17
_LAST_X = _WIDE * _COLUMNS - 2
_LAST_Y = _HIGH * (_ROWS - 1)
_MOST_PIPS = 4
_SEATS = ((21, 2), (11, 0), (1, 0), (1, 9), (10, 9))  # where the figures in one place stand
_STEPS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}


def show_map(sitting: "Expedition", figure: int = NONE, free: bool = False) -> None:
    sitting.console.push(Map(sitting, figure, free))


class Map(Screen):
    name = "map"

    def __init__(self, sitting: "Expedition", figure: int, free: bool) -> None:
        super().__init__(sitting.console)
        self.sitting = sitting
        self.figure = figure
        self._free = free
        game = sitting.game
        self._here = self.at = game.where[sitting.figure if figure == NONE else figure]
        if free and figure in (KANGA, ROO):
            self.at = game.where[KANGA + ROO - figure]  # most often one follows the other
        self._laid = [place for place, side in enumerate(game.sides) if side]
        self.page = (-1, -1)  # the column and row at the top left
        self._origin = (0, 0)  # where column 0, row 0 would be drawn
        self._tiles: View = []
        self._scroll()

    def selected(self) -> str:
        return self.sitting.side(self.at)[0]

    def view(self) -> "View":
        x, y = self._spot(self.at)
        words = (
            self.sitting.words["where"] if self.figure != NONE and self.at == self._here else self.selected()
        )
        # As in a menu, the A button's picture is the cursor. It hides the icon of the place named below.
        return self._tiles + [button_a(self.console.art, x + 3, y + 3), view.caption(13, words)]

    def press(self, button: int) -> None:
        console = self.console
        if button in _STEPS:
            before, self.at = self.at, self.towards(self.at, button)
            x, y = self._spot(self.at)
            if not (0 <= x <= _LAST_X and 0 <= y <= _LAST_Y):
                self._scroll()
            console.play("refuse" if self.at == before else "move")
        elif button == B or self.figure == NONE:
            console.play("back")
            console.pop()
        elif button == A and self.at != self._here:
            console.later(self._go)
        else:
            console.play("refuse")

    def towards(self, start: int, button: int) -> int:
        """The nearest place that lies that way, over any gap; `start` if there is none."""
        columns, rows = self.sitting.case.columns, self.sitting.case.rows
        across, down = _STEPS[button]
        ranked = []
        for place in self._laid:
            dx, dy = columns[place] - columns[start], rows[place] - rows[start]
            ahead = dx * across + dy * down
            if ahead > 0:
                ranked.append((ahead + 3 * abs(dx * down + dy * across), place))
        return min(ranked)[1] if ranked else start

    def _go(self) -> None:
        sitting, console = self.sitting, self.console
        game = sitting.game
        step = self._first_step()
        if step == NONE:
            blocks = game.lasting_rules(BLOCK)
            cards = [rule[0] for rule in blocks if rule[1] == self.at] or [rule[0] for rule in blocks]
            paying.refuse(
                sitting, "blocked" if cards else "no_way", sitting.title(cards[0]) if cards else "", "big_go"
            )
        elif step == self.at:
            self._step_to(step)
        else:
            name = sitting.late("effects", "the", sitting.side(step)[0])()
            text = console.words("expedition.news")["far"].format(name)
            console.push(Reader(console, "news", console.art, pages_of(text), lambda: self._step_to(step)))

    def _step_to(self, step: int) -> None:
        sitting, figure = self.sitting, self.figure
        game = sitting.game
        if step != self.at:
            self.console.pop()  # the word about a far place
        if self._free:
            sitting.play(game.move_free(step))
        else:
            heading = sitting.words["go_to"].format(sitting.side(step)[0])
            paying.offer(
                sitting, heading, figure, MOVE, lambda doer, dice: game.move(doer, step, dice[0]), step
            )

    def _first_step(self) -> int:
        """A far place is as good as a near one to point at: this is the first move of the shortest way."""
        game = self.sitting.game
        found = game.exits(self._here)
        firsts = found[:]
        for at, place in enumerate(found):  # grows as it goes
            if place == self.at:
                return firsts[at]
            for other in game.exits(place):
                if other not in found:
                    found.append(other)
                    firsts.append(firsts[at])
        return NONE

    def _spot(self, place: int) -> tuple[int, int]:
        case = self.sitting.case
        return self._origin[0] + _WIDE * case.columns[place], self._origin[1] + _HIGH * case.rows[place]

    def _scroll(self) -> None:
        """A small map stands in the middle; a large one moves only when the cursor would leave it."""
        case = self.sitting.case
        corner, origin = [], []
        for axis, (spots, room, pitch) in enumerate(
            ((case.columns, _COLUMNS, _WIDE), (case.rows, _ROWS, _HIGH))
        ):
            used = [spots[place] for place in self._laid]
            first = max(min(used), spots[self.at] - room + 1, min(self.page[axis], spots[self.at]))
            corner.append(first)
            origin.append(1 - axis + max(0, room - 1 - max(used) + min(used)) * pitch // 2 - first * pitch)
        if (corner[0], corner[1]) != self.page:
            self.page, self._origin = (corner[0], corner[1]), (origin[0], origin[1])
            self._draw_tiles()

    def _draw_tiles(self) -> None:
        sitting, console = self.sitting, self.console
        game = sitting.game
        points = [len(cards) for cards in game.open_points()]
        blocked = [rule[1] for rule in game.lasting_rules(BLOCK)]
        leader = sitting.figure if self.figure == NONE else self.figure
        figures = [leader] + [figure for figure in game.figures() if figure != leader]
        items: View = []
        beyond = ""
        for place in self._laid:
            x, y = self._spot(place)
            arrow = "◀" if x < 0 else "▶" if x > _LAST_X else "▲" if y < 0 else "▼" if y > _LAST_Y else ""
            if arrow:
                beyond += "" if arrow in beyond else arrow
                continue
            name, _, icon = sitting.side(place)
            items.append(looks.icon(console, x, y, "tile_" + str(min(_MOST_PIPS, points[place]))))
            items.append(
                view.picture(x + 1, y + 1, sitting.pack, icon) if icon else view.text(x + 4, y + 3, name[:2])
            )
            crowd = [FIGURES[figure] for figure in figures if game.where[figure] == place]
            crowd += ["shut"] * (place in blocked) + ["note"] * (game.notes[place] > 0)
            for picture, (across, down) in zip(crowd, _SEATS):
                items.append(looks.icon(console, x + across, y + down, picture))
        self._tiles = items + [
            looks.icon(console, 0, 53, "arrows"),
            view.text(117 - 6 * len(beyond), view.CAPTION_Y, beyond),
            (button_b if self.figure == NONE else button_a)(console.art, 117, 53),
        ]
