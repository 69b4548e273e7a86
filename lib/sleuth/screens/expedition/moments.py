"""Pictures that show for a moment and need no press: dice spent, a card's kind, whose turn begins."""

from sleuth import paging
from sleuth.rules.expedition.codes import KANGA
from sleuth.rules.expedition.state import SHARED
from sleuth.rules.expedition.ways import owner_of, spent_by
from sleuth.screens.expedition import looks
from sleuth.screens.screen import Animation
from sleuth.widgets import view
from sleuth.widgets.page import BESIDE_PORTRAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

_FRAME_MS = 130


class Moment(Animation):
    frame_ms = 1

    def __init__(self, sitting: "Expedition", name: str, items: "View", frames: int, then: "Action") -> None:
        super().__init__(sitting.console, frames, then)
        self.name, self._sitting, self._items = name, sitting, items
        self.console.show(self)

    def view(self) -> "View":
        """A line under the heading shows the time running out.

        Pictures wait for the second frame: until the first is drawn, the last screen's fill the heap.
        """
        items = (
            self._items
            if self.frame
            else [None if it and it[0] == view.PICTURE else it for it in self._items]
        )
        return items + [view.box(0, 11, view.WIDTH * self.frame // self.frames, 1, False)]

    def step(self) -> None:
        self.frame_ms = _FRAME_MS
        if self.frame:
            self._sitting.look_ahead()
        super().step()


def show_paid(sitting: "Expedition", heading: str, faces: "list[int]", way: "Way", then: "Action") -> None:
    items = _scenery(sitting, heading, way[1]) + looks.dice_taken(sitting.console, 20, faces, way)
    spent = spent_by(way)
    words = sitting.words["paid"][len(spent) > 1]
    if len(spent) == 1:
        words = sitting.words["dice"][spent[0] >= SHARED].format(sitting.name(max(0, owner_of(spent[0]))))
    items.append(view.caption(0, words))
    Moment(sitting, "paid", items, 6, then)


def show_done(sitting: "Expedition", heading: str, figure: int, then: "Action") -> None:
    """For a move that costs no die and reveals no card."""
    portrait = view.picture(88, 17, sitting.console.art, looks.portrait(figure))
    Moment(sitting, "done", _scenery(sitting, heading, figure) + [portrait], 5, then)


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
    items = _scenery(sitting, words[key].format(words["names"][detective], game.seat + 1), detective)
    items += looks.draw(console, 79, 55, [looks.symbol(face) for face in game.faces[:SHARED]]) + [
        view.picture(88, 17, console.art, looks.portrait(detective)),
        view.caption(0, words["left"][game.turns_left() > 1].format(game.turns_left())),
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
