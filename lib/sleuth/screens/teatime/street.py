"""The witnesses' houses as one picture, since each separate picture costs the stage 2 ms."""

from sleuth.rules.teatime.game import WITNESSES
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.pack import Pictures
    from sleuth.widgets.view import Item, View

HOUSE = 16  # wide, and high
MIDDLE = 64  # where the house stands that Charlie is at: all eight are then whole
_ROW = view.WIDTH // 8  # bytes
_WALL_ROWS = 9


class Street:
    """A source of pictures, each named by a digit for every house's mark."""

    def __init__(self, art: "Pictures") -> None:
        self.label = art.label
        self._art = art
        self._marks = " " * WITNESSES
        roofs = art.read("teatime_roofs")[2:]
        self._walls = 2 + len(roofs)
        self._picture = bytearray((view.WIDTH, HOUSE + 1)) + roofs + bytes(_ROW * _WALL_ROWS) + b"\xff" * _ROW

    def read(self, name: str) -> bytes:
        picture = self._picture
        for mark in set(name):
            places = [place for place in range(WITNESSES) if name[place] == mark != self._marks[place]]
            wall = self._art.read("teatime_house_" + mark) if places else b""
            for place in places:
                at = self._walls + 2 * place
                for row in range(2, len(wall), 2):
                    picture[at], picture[at + 1] = wall[row], wall[row + 1]
                    at += _ROW
        self._marks = name
        return bytes(picture)

    def seen_from(self, marks: str, along: int) -> "View":
        """From `along` pixels past the first house."""
        first = (MIDDLE - along) % view.WIDTH
        return [view.picture(first - view.WIDTH, 0, self, marks), view.picture(first, 0, self, marks)]

    def house(self, marks: str, place: int, x: int, y: int) -> "Item":
        return view.part(x, y, self, marks, HOUSE * (place % WITNESSES), 0, HOUSE, HOUSE)
