"""The screen after a fault in the firmware."""

from sleuth import base32
from sleuth.screens.games import open_saved
from sleuth.screens.menu import Question
from sleuth.screens.reader import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice

_GROUP = 4


class Oops(Question):
    """`game` is the kind of game to carry on with, or 0 to go home. Nothing happens without a press."""

    def __init__(self, console: "Console", code: str, game: int) -> None:
        words = console.words("shell.oops")
        self.code = code
        about = words["about_code"] + "\n\n" + base32.grouped(code, _GROUP)
        choices: list[Choice] = [
            (words["carry_on"], lambda: open_saved(console, game))
            if game
            else (words["home"], console.go_home),
            (words["code"], lambda: tell(console, "fault_code", about)),
        ]
        super().__init__(console, "crash", words["sorry"], choices, console.go_home, (console.art, "oops"))
        console.play("oops")
