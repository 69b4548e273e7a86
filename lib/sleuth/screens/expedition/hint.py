"""The case's first hint whose conditions hold."""

from sleuth.rules.expedition.conditions import passes
from sleuth.screens.reader import Reader, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition


def show(sitting: "Expedition") -> None:
    console, pack, game = sitting.console, sitting.pack, sitting.game
    for hint, test in enumerate(pack.load("hints")):
        if passes(game, test, game.detective()):
            console.push(Reader(console, "hint", pack, pack.load("h" + str(hint))))
            break
    else:
        tell(console, "hint", console.words("expedition.file")["no_hint"])
    console.play("hint")
