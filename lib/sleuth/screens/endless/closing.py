"""The end of an Endless case: the notebook, the album, and the offer of another."""

from sleuth import late
from sleuth.rules.endless.numbers import GENERATOR, generator_of, level_of
from sleuth.rules.teatime.game import COUNTED, EVERYONE, WITNESSES
from sleuth.screens.menu import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.endless.sitting import EndlessSitting
    from sleuth.screens.endless.town_case import TownCase


def record(sitting: "EndlessSitting", score: int) -> bool:
    store, number, solved = sitting.console.store, sitting.number, sitting.game.solved()
    notebook = store.notebook()
    counted = notebook.count_endless(number, level_of(number), score > 0)
    store.save_notebook(notebook)
    if generator_of(number) != GENERATOR:
        notes = late.borrow(late.TOWN_NOTES).TownNotes(store.town())
        notes.note(number, met(sitting.case, sitting.game.heard, solved), solved)
        store.save_town(notes.to_bytes())
        if solved:
            _shed(sitting.case)
    return counted


def met(case: "TownCase", heard: int, solved: bool) -> int:
    """The mask of residents who have spoken, to a team that has heard these cards."""
    spoken = heard & EVERYONE | (1 + 2 * solved) << WITNESSES
    return sum([(spoken >> at & 1) << resident for at, resident in enumerate(case.speakers)])


def offer_another(sitting: "EndlessSitting") -> None:
    console, game, number = sitting.console, sitting.game, sitting.number
    words = console.words("endless")
    said = words["won"][level_of(number)] if game.outcome & COUNTED and game.score() else words["closed"]
    choices = [(words["another"], sitting.set_up), (words["home"], console.go_home)]
    console.push(Question(console, "another", said.format(number=number), choices))


def _shed(case: "TownCase") -> None:
    """Let go of what a solved case never shows again, since its ending wants the RAM."""
    for card in range(len(case.kept["clue"])):
        case.keep("clue", card, {"recap": case.recap(card)})
    for stem in ("card", "file", "hints"):
        case.kept.pop(stem, None)
