"""A closer look at an item, a token or an X."""

from sleuth import late
from sleuth.rules.expedition.codes import PUT_NOTE
from sleuth.rules.expedition.state import CLOVER, NONE
from sleuth.screens.reader import Reader, pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition


def show(sitting: "Expedition", thing: int, place: int = NONE) -> None:
    """Given a place, the last card read that names it for an X. One that says "here" names none."""
    console, pack = sitting.console, sitting.pack
    if place != NONE:
        for card in sitting.game.cards_read()[::-1]:
            steps = list(sitting.case.programs[card])
            if (PUT_NOTE, place) in list(zip(steps[::3], steps[1::3])):
                sitting.read(card)
                return
        sitting.refuse("note")
        return
    if thing == CLOVER:
        sitting.show(late.EXPEDITION_TIPS, "clover")
        return
    name, icon = sitting.thing(thing)
    entry = "t" + str(thing)
    plain = console.words("expedition.pockets")["plain"]
    console.push(
        Reader(console, "item", pack, pack.load(entry) if pack.has(entry) else pages_of(plain, name, icon))
    )
