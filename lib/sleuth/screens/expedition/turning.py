"""Turning a die by hand, to prepare a later turn."""

from sleuth.presses import B
from sleuth.rules.expedition.payment import can_turn, can_use_clover
from sleuth.rules.expedition.state import NONE
from sleuth.rules.expedition.ways import BY_CLOVER, make_turnings
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition


class Step(Rows):
    """It takes the place's room, as a walk's map does. B goes to the step before, or back to the place."""

    known: "tuple[int, ...]"

    def press(self, button: int) -> None:
        sitting, known = self.sitting, self.known
        if button == B:
            self.console.play("back")
            self.console.later(lambda: show(sitting, *known[:-1]) if known else sitting.carry_on())
        else:
            super().press(button)


def show(sitting: "Expedition", target: int = NONE, face: int = 0, payer: int = NONE) -> None:
    """Asks for the first of these that is not known yet."""
    game, words = sitting.game, sitting.console.words("expedition.dice")
    if payer != NONE:
        sitting.play(make_turnings(game, [(payer, target, face)]))
        return
    rows: list[Row]
    if target == NONE:
        dice = [die for die in range(13) if _payers(sitting, die)]
        rows = [_die(sitting, die) + (show, sitting, die) for die in dice]
    elif not face:
        faces = sorted(set(game.case.faces(target)))
        names = sitting.console.words("expedition.names")["faces"]
        rows = [
            (names[min(one, 9 + one // 32)], [looks.symbol(one)], show, sitting, target, one) for one in faces
        ]
    else:
        rows = [_die(sitting, one) + (show, sitting, target, face, one) for one in _payers(sitting, target)]
    if rows:
        step = (target != NONE) + (face > 0)
        screen = Step(sitting, ("turn_die", "turn_to", "turn_with")[step], words["steps"][step], rows)
        screen.known, sitting.place = (target, face)[:step], None
        sitting.console.show(screen)
    else:
        sitting.refuse("no_turning")


def _payers(sitting: "Expedition", target: int) -> "list[int]":
    game = sitting.game
    clovers = [BY_CLOVER + one for one in game.own_figures() if can_use_clover(game, one, target)]
    return [die for die in game.own_dice() if can_turn(game, die, target)] + clovers


def _die(sitting: "Expedition", die: int) -> "Row":
    return (looks.name_dice(sitting.console, [die]), [looks.die_sign(sitting.game.faces, die)])
