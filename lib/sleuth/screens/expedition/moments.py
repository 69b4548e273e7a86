"""Pictures that show for a moment and need no press: dice spent, a card's kind, whose turn begins."""

from sleuth import paging
from sleuth.rules.expedition.codes import KANGA
from sleuth.rules.expedition.ways import spent_by
from sleuth.screens.expedition import looks
from sleuth.screens.screen import Animation
from sleuth.shedding import seldom, shed
from sleuth.widgets import view
from sleuth.widgets.page import BESIDE_PORTRAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

_FRAME_MS = 130
_BUSY_FRAME_MS = 30  # the work takes the rest


class Moment(Animation):
    frame_ms = 1
    move: "Callable[[], Action] | None" = None  # to be made once the first frame shows. It gives `then`

    def __init__(self, sitting: "Expedition", name: str, items: "View", frames: int, then: "Action") -> None:
        super().__init__(sitting.console, frames, then)
        self.name, self._sitting, self._items = name, sitting, items
        self.console.show(self)

    def view(self) -> "View":
        """A line under the heading shows the time running out."""
        return self._items + [view.box(0, 11, view.WIDTH * self.frame // self.frames, 1, False)]

    def step(self) -> None:
        look_ahead = self._sitting.look_ahead
        shed()  # what a rare move has called back would take the room that the next place needs
        busy = self._make_move() or (look_ahead() and look_ahead())
        self.frame_ms = _BUSY_FRAME_MS if busy else _FRAME_MS
        super().step()

    def press(self, button: int) -> None:
        self._make_move()
        super().press(button)

    def _make_move(self) -> bool:
        move, self.move = self.move, None
        if move:
            self._then = move()
            self.console.show(self)
        return bool(move)


def show_paid(sitting: "Expedition", heading: str, faces: "list[int]", way: "Way", then: "Action") -> Moment:
    items = _scenery(sitting, heading, way[1]) + looks.dice_taken(sitting, faces, way)
    items.append(view.caption(0, looks.name_dice(sitting.console, spent_by(way))))
    return Moment(sitting, "paid", items, 7, then)


@seldom
def show_done(sitting: "Expedition", heading: str, figure: int, then: "Action") -> None:
    """For a move that costs no die and reveals no card."""
    portrait = view.picture(88, 17, sitting.console.art, looks.portrait(figure))
    Moment(sitting, "done", _scenery(sitting, heading, figure) + [portrait], 9, then)


def show_cover(sitting: "Expedition", card: int, then: "Action") -> None:
    """As a card's colour would show on the table."""
    console = sitting.console
    heading, picture, tune = console.words("expedition.cards")["kinds"][sitting.case.kinds[card] - 1]
    title = paging.wrap(sitting.title(card), paging.BESIDE[0])
    items = view.lines(BESIDE_PORTRAIT, 36 - 6 * len(title), title)
    items += [view.heading(heading), view.picture(1, 17, console.art, looks.PREFIX + picture)]
    Moment(sitting, "cover", items, 9, then)
    console.play(tune)


def show_turn(sitting: "Expedition") -> None:
    game, console = sitting.game, sitting.console
    detective, words = game.detective(), console.words("expedition.turn")
    key = "solo" if game.players == 1 else "fifth" if game.players == 5 and detective == KANGA else "seat"
    heading = words[key].format(name=words["names"][detective], seat=game.seat + 1)
    left = game.turns_left()
    items = _scenery(sitting, heading, detective)
    items += [
        view.picture(88, 17, console.art, looks.portrait(detective)),
        view.caption(0, console.count(words["left"], left).format(count=left)),
    ]
    Moment(sitting, "turn", items, 13, sitting.carry_on)
    console.play("turn")


def _scenery(sitting: "Expedition", heading: str, figure: int) -> "View":
    place = sitting.game.where[figure]
    picture = sitting.side(place, looks.PICTURE)
    icon = "" if picture else sitting.side(place, looks.ICON)
    x, y = (0, 13) if picture else (32, 24)
    return [
        view.heading(heading),
        view.picture(x, y, sitting.pack, picture or icon) if picture or icon else None,
    ]
