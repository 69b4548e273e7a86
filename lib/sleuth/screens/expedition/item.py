"""A closer look at an item or a token."""

from sleuth import late
from sleuth.rules.expedition.state import CLOVER
from sleuth.screens.reader import Reader, pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition


def show(sitting: "Expedition", thing: int) -> None:
    console, pack = sitting.console, sitting.pack
    if thing == CLOVER:
        sitting.show(late.EXPEDITION_TIPS, "clover")
        return
    name, icon = sitting.thing(thing)
    entry = "t" + str(thing)
    plain = console.words("expedition.pockets")["plain"]
    console.push(
        Reader(console, "item", pack, pack.load(entry) if pack.has(entry) else pages_of(plain, name, icon))
    )
