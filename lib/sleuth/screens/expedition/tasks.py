"""What can be looked up: tasks, time, effects and special cards."""

from sleuth import late
from sleuth.rules.expedition.codes import DELAYED, EVENT
from sleuth.rules.expedition.state import DONE, SET, SHARED
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.rows import Rows
from sleuth.screens.reader import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition


def show(sitting: "Expedition") -> None:
    """Open tasks, what is going on, the clocks, the case's counters, and tasks that are done."""
    console, game, pack = sitting.console, sitting.game, sitting.pack
    words = console.words("expedition.file")

    def say(text: str, heading: str, sign: int) -> "Row":
        return (text, [] if text[17:] else [sign], tell, console, "tasks", text, heading)

    tasks = list(zip(game.tasks, pack.load("tasks")))
    rows: list[Row] = [
        ("□" + text, [], tell, console, "tasks", text, words["task"]) for state, text in tasks if state == SET
    ]
    for card in game.in_view():
        signs = [looks.KIND + DELAYED * (card in game.case.effect_cards)]
        rows.append((sitting.title(card), signs, sitting.show, late.EXPEDITION_NOTICES, card))
    for key, turns, sign in (
        ("event", game.turns_on_card(), looks.KIND + EVENT),
        ("left", game.turns_left(), looks.HOURGLASS),
    ):
        rows.append(say(console.count(words[key], turns).format(count=turns), "", sign))
    shared = [looks.die_sign(game.faces, die) for die in range(SHARED) if game.faces[die]]
    rows.append((words["shared"], shared, sitting.show, late.EXPEDITION_TIPS, "points"))
    for name, count in zip(pack.load("counters"), game.counters):
        if name and count:
            rows.append(say(words["counter"].format(counter=name, count=count), "", looks.SPARKLE))
    rows += [say("✓" + text, words["done"], looks.TICK) for state, text in tasks if state == DONE]
    console.push(Rows(sitting, "tasks", words["heading"], rows))
