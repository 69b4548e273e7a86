"""The ending, and what it earned."""

from sleuth.presses import A, B
from sleuth.rules.expedition.state import SCORED
from sleuth.screens.expedition import looks
from sleuth.screens.reader import Reader
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_MOST_STARS = 3


def show(sitting: "Expedition") -> None:
    console = sitting.console
    pages = sitting.pack.load("e" + str(sitting.game.ending))
    console.show(Reader(console, "ending", sitting.pack, pages, lambda: console.push(Result(sitting))))


class Result(Screen):
    name = "result"

    def __init__(self, sitting: "Expedition") -> None:
        super().__init__(sitting.console)
        console, ending = sitting.console, sitting.game.ending
        words = console.words("expedition.result")
        stars = sitting.case.stars[ending]
        verdict = (
            words["out_of_time"] if sitting.case.out_of_time[ending] and not stars else words["stars"][stars]
        )
        self._view: View = [
            view.heading(sitting.pack.load("endings")[ending]),
            view.centred(35, verdict),
            view.text(1, 52, words["scored" if sitting.game.told & SCORED else "replay"]),
            button_a(console.art),
        ]
        for at in range(_MOST_STARS):
            self._view.append(
                view.picture(
                    36 + 20 * at, 17, console.art, looks.PREFIX + ("star" if at < stars else "no_star")
                )
            )
        sitting.drop()
        console.play("win" if stars else "lose")

    def view(self) -> "View":
        return self._view

    def press(self, button: int) -> None:
        if button == A:
            self.console.go_home()
        elif button == B:
            self.console.pop()
