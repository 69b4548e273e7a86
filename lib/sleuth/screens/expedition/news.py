"""Shows what a move did: its cards, then what they changed, then whose turn is next."""

from sleuth.rules.expedition import events
from sleuth.screens.expedition.cards import Card, Telling
from sleuth.screens.expedition.moments import show_cover, show_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition


def tell(sitting: "Expedition", untold: bytes, at: int = 0) -> None:
    """`untold` has three bytes for each event, and is told from `at` on. Then the game is shown."""
    console, game = sitting.console, sitting.game
    while at < len(untold) and untold[at] != events.CARD:
        at += 3
    if at < len(untold):
        card = untold[at + 1]

        def read() -> None:
            console.show(Card(sitting, card, lambda: tell(sitting, untold, at + 3)))

        if sitting.case.kinds[card]:
            show_cover(sitting, card, read)
        else:
            console.play("reveal")
            read()
        return
    pages = sitting.notices() if at == len(untold) else []
    if pages:
        console.show(Telling(sitting, "news", sitting.pack, pages, lambda: tell(sitting, untold, at + 1)))
        return
    game.shown, game.untold = len(game.journal) - game.journal.count(0), b""
    sitting.keep()
    if untold and untold[-3] == events.TURN:
        show_turn(sitting)
    else:
        console.later(sitting.carry_on)
