"""Why there is an X in a place."""

from sleuth.rules.expedition.codes import PUT_NOTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition


def show(sitting: "Expedition", place: int) -> None:
    """The last card read that names the place for a note token. One that says "here" names none."""
    for card in reversed(sitting.game.cards_read()):
        steps = list(sitting.case.programs[card])
        if (PUT_NOTE, place) in zip(steps[::3], steps[1::3]):
            sitting.read(card)
            return
    sitting.refuse("note")
