"""How the team knew: each clue that it heard, over the faces that the clue cleared."""

from sleuth.presses import LEFT, UP, A, B
from sleuth.rules.teatime.game import EVERYONE, members
from sleuth.rules.teatime.reasons import mistaken, retraced
from sleuth.screens.screen import Screen
from sleuth.screens.teatime.line_up import FACES_Y
from sleuth.widgets import view
from sleuth.widgets.page import PORTRAIT, button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

    Leaf = tuple[str, list[int], str]  # two lines, the suspects whom they clear, and a picture if none

_ACROSS = 4


def leaves(table: "Table", words: "dict[str, Any]") -> "list[Leaf]":
    """There are none for a case without recaps, whose solution does its own explaining."""
    told: list[Leaf] = []
    culprit = table.logic["culprit"]
    left = EVERYONE ^ 1 << culprit
    wanted = False
    for card, suspects in retraced(table.logic, table.game.heard):
        left &= ~suspects
        clue = table.clue(card)
        name, picture = table.speaker(card)
        wanted = wanted or "recap" in clue
        if mistaken(table.logic) >> card & 1:
            text = words["mistaken"].format(name=name)
        else:
            text = clue.get("recap") or (clue.get("short", "") if suspects else "")
        if text:
            told += _leaves(text, suspects, picture)
    if not wanted:
        return []
    told += _leaves(words["unproved"], left) if left else []
    return told + _leaves(words["left"].format(name=table.suspects[culprit][0]), 1 << culprit)


def _leaves(text: str, suspects: int, picture: str = "") -> "list[Leaf]":
    cleared = members(suspects)
    return [(text, cleared[at : at + _ACROSS], picture) for at in range(0, len(cleared) or 1, _ACROSS)]


class Recap(Screen):
    """The arrows leaf through it, for those who care to, and A goes on."""

    name = "recap"

    def __init__(self, table: "Table", told: "list[Leaf]", then: "Action") -> None:
        super().__init__(table.console)
        self.page = 0
        self._table = table
        self._told = told
        self._then = then

    def view(self) -> "View":
        table, count = self._table, len(self._told)
        lines, suspects, picture = self._told[self.page]
        items: View = [view.centred(11 * row - 1, line) for row, line in enumerate(lines.split("\n"))]
        for at, suspect in enumerate(suspects):
            x = 64 + PORTRAIT * at - PORTRAIT // 2 * len(suspects)
            items += table.face(suspect, x, FACES_Y, suspect != table.logic["culprit"])
        if not suspects:
            items.append(view.picture(48, FACES_Y, table.pack, picture))
        footer = table.words["recap"].format(page=self.page + 1, pages=count)
        return items + [view.centred(52, footer, 19, 1, view.INVERSE), button_a(self.console.art)]

    def press(self, button: int) -> None:
        if button == A:
            self.console.later(self._then)
        elif button == B:
            self.console.pop()
        else:
            self.page = (self.page + (-1 if button in (LEFT, UP) else 1)) % len(self._told)
            self.console.play("page")
