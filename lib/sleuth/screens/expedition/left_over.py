"""Asks which shared die to give up, and which of the detective's own to roll."""

from sleuth.rules.expedition.state import NONE, SHARED
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition


def show(sitting: "Expedition", discard: int, reroll: "list[int]", at: int = 0) -> None:
    """With the cursor `at` a row, ask; with NONE, end the turn."""
    game, console = sitting.game, sitting.console
    if at == NONE:
        sitting.play(game.end_turn(discard, reroll))
        return
    words, faces = console.words("expedition.left_over"), game.faces
    rows: list[Row] = [(words["end"], [looks.TICK], show, sitting, discard, reroll, NONE)]
    if discard != NONE:
        shown = sorted({face for face in faces[:SHARED] if face})
        other = faces.index(shown[shown.index(faces[discard]) - 1])
        rows.append((words["discard"], [looks.die_sign(faces, discard)], show, sitting, other, reroll, 1))
    for die in game.own_dice():
        if faces[die]:
            switched = sorted(set(reroll) ^ {die})
            rows.append(
                (
                    words["reroll"][die in reroll],
                    [looks.symbol(faces[die])],
                    show,
                    sitting,
                    discard,
                    switched,
                    len(rows),
                )
            )
    screen = Rows(sitting, "end_turn", words["heading"], rows)
    screen.at = at
    (console.replace if at else console.push)(screen)
