"""Crossing out the seventh suspect accuses the last, so it is asked about first."""

from sleuth.screens.menu import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.menu import Choice
    from sleuth.screens.teatime.table import Table


def ask_to_accuse(table: "Table", last: int) -> None:
    console = table.console
    words = table.phrases("accusation")
    name, portrait = table.suspects[last]

    def accuse() -> None:
        table.played(table.game.accuse(last))
        table.carry_on()

    # "Not yet" comes first, so that one press of A too many cannot end the game.
    choices: list[Choice] = [(words["not_yet"], console.pop), (words["yes"], accuse, "▼")]
    question = words["accuse"].format(name=name)
    console.play("select")
    console.push(Question(console, "accuse", question, choices, portrait=(table.pack, portrait)))
