"""Crossing out the seventh suspect accuses the last, so it is asked about first."""

from sleuth.screens.menu import Question
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleuth.screens.menu import Choice
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View


class _Asking(Question):
    """Until the cursor is on the second answer, that row says which buttons accuse."""

    how = ""

    def page_view(self, choices: "Sequence[Choice]") -> "View":
        return super().page_view([choices[0], ("", choices[1][1], "▼")])

    def cursor_view(self, row: int) -> "View":
        words = self.selected() if row else self.how
        return super().cursor_view(row) + [view.text(13, self._row_y(1), words)]


def ask_to_accuse(table: "Table", last: int) -> None:
    console = table.console
    words = table.phrases("accusation")
    name, portrait = table.suspects[last]

    def accuse() -> None:
        table.played(table.game.accuse(last))
        table.carry_on()

    # "Not yet" comes first, so that one press of A too many cannot end the game.
    choices: list[Choice] = [(words["not_yet"], console.pop), (words["yes"], accuse)]
    question = words["accuse"].format(name=name)
    console.play("select")
    asking = _Asking(console, "accuse", question, choices, portrait=(table.pack, portrait))
    asking.how = words["then_a"]
    console.push(asking)
