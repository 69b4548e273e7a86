"""The ring of witnesses, as a street that goes round. It slides by, so that Charlie stays where she is."""

from sleuth.presses import A, B
from sleuth.rules.teatime.game import WATCH
from sleuth.screens.screen import Animation, Screen
from sleuth.screens.teatime.street import HOUSE, MIDDLE
from sleuth.screens.teatime.table import CHARLIE
from sleuth.screens.teatime.watch import TICKS, hand
from sleuth.widgets import view
from sleuth.widgets.page import button_b

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import Item, View

RING = "teatime_ring"  # the watch, Charlie, the die and A, side by side: one wide picture draws in no time
_HOP = (0, 2, 3, 2)  # how high Charlie is in each frame between two houses
_TUMBLE = ((92, 22), (100, 36), (84, 28), (76, 43), (90, 33), (80, 37), (84, 24), (81, 19))


def town(table: "Table") -> "View":
    pawn = view.part(MIDDLE, 21, table.console.art, RING, MIDDLE, 3, HOUSE, HOUSE)
    return table.street.seen_from(table.marks(), table.game.place * HOUSE) + [pawn]


def die(table: "Table", face: "int | str", x: int, y: int) -> "Item":
    return view.picture(x, y, table.console.art, f"teatime_die_{face}")


class Roller(Screen):
    """`news` says what came of the last turn. B leads to the suspects."""

    name = "ring"

    def __init__(self, table: "Table", news: str, roll: "Action", back: "Action") -> None:
        super().__init__(table.console)
        self._actions = {A: roll, B: back}
        game, words, art = table.game, table.words, table.console.art
        items = table.street.seen_from(table.marks(), game.place * HOUSE) + [
            view.picture(0, 18, art, RING),
            hand(10, 29, 6, game.hours * TICKS),
            view.text(23, 23, table.clock()),
            die(table, WATCH, 81, 19) if game.dice.count and game.face == WATCH else None,
            view.text(104, 29, words["roll"]),
            # As `view.centred`, without the padded strings that it takes time to make.
            view.text(1 + (21 - len(news)) // 2 * view.CELL, 40, news),
        ]
        if game.players > 1:
            passing = words["pass" if game.dice.count else "first"]
            items.append(view.heading(passing.format(number=game.player + 1), 0, 52))
        else:
            items += [button_b(art, 0, 53), view.text(14, 52, words["suspects"])]
        self._view = items

    def view(self) -> "View":
        return self._view

    def press(self, button: int) -> None:
        if button in self._actions:
            self.console.later(self._actions[button])
        else:
            self.console.play("refuse")


class Tumble(Animation):
    name = "tumble"

    def __init__(self, table: "Table", then: "Action") -> None:
        super().__init__(table.console, len(_TUMBLE) + 4, then)
        self._table = table
        self._town = town(table)
        self.console.play("roll")

    def view(self) -> "View":
        table, frame = self._table, self.frame
        if frame >= len(_TUMBLE):
            return self._town + [die(table, table.game.face, 81, 19 + (frame + 1) % 2)]
        faces = table.logic["die"]
        face = "tilted" if frame % 2 else faces[(frame + table.game.dice.count) % len(faces)]
        return self._town + [die(table, face, *_TUMBLE[frame])]


class Hops(Animation):
    """Charlie has gone `steps` houses, to the left if negative. `marked` is the street as it was."""

    name = "hop"

    def __init__(self, table: "Table", marked: str, steps: int, then: "Action") -> None:
        super().__init__(table.console, len(_HOP) * max(1, abs(steps)), then)
        self._table = table
        self._marked = marked
        self._steps = steps

    def step(self) -> None:
        super().step()
        if self.frame_ms and self.frame % len(_HOP) == 1:
            self.console.play("step")

    def view(self) -> "View":
        table, frame = self._table, self.frame + 1
        place, side = table.game.place, -1 if self._steps < 0 else 1
        to_go = self._steps * HOUSE * (self.frames - frame) // self.frames
        return table.street.seen_from(self._marked, place * HOUSE - to_go) + [
            view.picture(48 + 20 * side + 2 * to_go, 28, table.pack, table.cards[place][1]),
            view.picture(48 - 20 * side, 28 - _HOP[frame % len(_HOP)], table.console.art, CHARLIE),
        ]
