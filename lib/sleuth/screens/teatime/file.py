"""A suspect's file."""

from sleuth.presses import DOWN, LEFT, RIGHT, A
from sleuth.rules.teatime.game import SUSPECTS
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import BESIDE_PORTRAIT, button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.teatime.line_up import LineUp
    from sleuth.widgets.view import View


class File(Screen):
    """Left and right leaf through the suspects, down turns the page, and up or B goes back."""

    name = "file"

    def __init__(self, line_up: "LineUp") -> None:
        super().__init__(line_up.console)
        self._line_up = line_up
        self.page = 0
        self._open(line_up.at)

    def selected(self) -> "str | None":
        return self._line_up.selected()

    def view(self) -> "View":
        table, suspect = self._line_up.table, self._line_up.suspect
        words, crossed = table.words, table.game.cleared >> suspect & 1
        title = "◀" + view.centred(0, self.heading, 13)[4] + "▶"
        items = table.face(suspect, 0, 1, crossed) + [view.text(BESIDE_PORTRAIT, 0, title, view.INVERSE)]
        for row, line in enumerate((self._pages[self.page] + "\n\n").split("\n")[:3]):
            items.append(view.text(BESIDE_PORTRAIT if row < 2 else 1, 13 + 12 * row, line))
        return items + [
            view.box(0, 50, view.WIDTH, 1),
            view.text(0, 52, words["more"] if len(self._pages) > 1 else ""),
            button_a(self.console.art, 60, 53),
            view.text(74, 52, words["cross"][crossed]),
        ]

    def press(self, button: int) -> None:
        console = self.console
        if button == A:
            console.later(self._line_up.change_mind)
        elif button == DOWN:
            console.play("page")
            self.page = (self.page + 1) % len(self._pages)
        elif button in (LEFT, RIGHT):
            console.play("page")
            self._open((self._line_up.at + (-1 if button == LEFT else 1)) % SUSPECTS)
        else:
            console.play("back")
            console.pop()

    def _open(self, at: int) -> None:
        line_up = self._line_up
        line_up.at = at
        self.heading = str(line_up.table.extra("full_names", line_up.suspect) or self.selected())
        self._pages: list[str] = line_up.table.pack.load(f"file{line_up.suspect}")
        self.page = 0
