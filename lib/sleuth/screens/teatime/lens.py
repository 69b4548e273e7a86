"""Evidence under Charlie's lens. It enlarges the scene, and over a spot it shows that spot's close-up."""

from sleuth.presses import DOWN, LEFT, RIGHT, A, B
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Clue, Table
    from sleuth.widgets.view import View

COLUMNS = 5
_CELL_ROWS = 24
_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"  # each four bits as eight


def cell_of(x: int, y: int) -> tuple[int, int]:
    return x * COLUMNS // view.WIDTH, y // _CELL_ROWS


class Lens(Screen):
    """A on the first spot, which is the clue, does `then`. It is also the source of the pictures it shows."""

    name = "lens"

    def __init__(self, table: "Table", lens: "Clue", then: "Action") -> None:
        super().__init__(table.console)
        self.label = table.pack.label
        self.lens = lens
        self.at = (2, 0)
        self._heading = 1
        self._table = table
        self._then = then
        self._scene = table.pack.read(lens["scene"])
        self._spots = {cell_of(spot[0], spot[1]): spot for spot in lens["spots"]}
        self._words = lens["ask"]
        self.console.play("evidence")

    def read(self, name: str) -> bytes:
        """The scene, or for its name and then "x,y" the 16 by 16 pixels from there, twice the size."""
        scene, corner = self._scene, name[len(self.lens["scene"]) :]
        if not corner:
            return scene
        x, y = map(int, corner.split(","))
        large, at, shift, doubled = bytearray(130), 2 + 16 * y + x // 8, 8 - x % 8, _DOUBLED
        large[0] = large[1] = 32
        for to in range(2, 130, 8):  # written out, since every move of the lens waits for it
            bits = (scene[at] << 16 | scene[at + 1] << 8 | scene[at + 2]) >> shift
            large[to] = large[to + 4] = doubled[bits >> 12 & 15]
            large[to + 1] = large[to + 5] = doubled[bits >> 8 & 15]
            large[to + 2] = large[to + 6] = doubled[bits >> 4 & 15]
            large[to + 3] = large[to + 7] = doubled[bits & 15]
            at += 16
        return bytes(large)

    def view(self) -> "View":
        art, scene = self.console.art, self.lens["scene"]
        column, row = self.at
        x, y = 2 + 23 * column, 9 * row
        if self.at in self._spots:
            inside = view.picture(x, y, self._table.pack, self._spots[self.at][2])
        else:
            inside = view.picture(x, y, self, f"{scene}{6 + 25 * column},{4 + _CELL_ROWS * row}")
        return [
            view.picture(0, 0, self, scene),
            inside,
            view.picture(x - 7, y - 7, art, "teatime_lens_shade", view.CUT),
            view.picture(x - 7, y - 7, art, "teatime_lens", view.CLEAR),
            view.text(max(1, 58 - 3 * len(self._words)), 52, self._words),
            button_a(art),
        ]

    def prepare(self) -> bool:
        """Paint the lens on either side, so that both pictures are made. The last is the way it was going."""
        at = self.at
        for step in (-self._heading, self._heading):
            if 0 <= at[0] + step < COLUMNS:
                self.at = (at[0] + step, at[1])
                self.console.rehearse(self.view())
        self.at = at
        return False

    def press(self, button: int) -> None:
        console = self.console
        column, row = self.at
        spot = self._spots.get(self.at)
        if button == B:
            console.pop()
        elif button != A:
            if button in (LEFT, RIGHT):
                self._heading = 1 if button == RIGHT else -1
                self.at = (max(0, min(COLUMNS - 1, column + self._heading)), row)
            else:
                self.at = (column, int(button == DOWN))
            self._words = self.lens["ask"]
            console.play(
                "refuse" if self.at == (column, row) else "glint" if self.at in self._spots else "move"
            )
        elif spot is self.lens["spots"][0]:
            console.play("found")
            console.later(self._then)
        else:
            self._words = spot[3] if spot else self._table.words["nothing_here"]
            console.play("unclear")
