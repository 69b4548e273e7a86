"""How the team knew: each clue that it heard, over the faces that the clue cleared."""

from sleuth.presses import LEFT, UP, A, B
from sleuth.rules.teatime.game import EVERYONE, members
from sleuth.rules.teatime.reasons import grounds, mistaken, retraced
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

    Leaf = tuple[str, list[int], int]  # words, or "" for the card's own; the suspects cleared; the card

_ACROSS = 4


def leaves(table: "Table", words: "dict[str, Any]") -> "list[Leaf]":
    """Of those whom nothing heard clears, it says only who knew: the team may have had good reasons."""
    logic, heard = table.logic, table.game.heard
    told: list[Leaf] = []
    left = EVERYONE ^ 1 << logic["culprit"]
    for card, suspects in retraced(logic, heard):
        left &= ~suspects
        if mistaken(logic) >> card & 1:
            told += _leaves(words["mistaken"].format(name=table.cards[card][0]), 0, card)
        elif suspects or table.recap(card):
            told += _leaves("", suspects, card)
    knew = [0] * len(table.cards)
    for suspect in members(left):
        knew[members(grounds(logic, suspect, heard) & ~heard)[0]] |= 1 << suspect
    for card, suspects in enumerate(knew):
        told += _leaves(words["unheard"].format(name=table.speaker(card)[0]), suspects) if suspects else []
    return told + _leaves(
        words["left"].format(name=table.suspects[logic["culprit"]][0]), 1 << logic["culprit"]
    )


def _leaves(text: str, suspects: int, card: int = 0) -> "list[Leaf]":
    cleared = members(suspects)
    return [(text, cleared[at : at + _ACROSS], card) for at in range(0, len(cleared) or 1, _ACROSS)]


class Recap(Screen):
    """Its leaves turn as a story's pages do."""

    name = "recap"

    def __init__(self, table: "Table", then: "Action") -> None:
        super().__init__(table.console)
        self.page = 0
        self._table = table
        self._words = self.console.words("teatime.recap")
        self._told = leaves(table, self._words)
        self._then = then

    def view(self) -> "View":
        table, count = self._table, len(self._told)
        lines, suspects, card = self._told[self.page]
        lines = lines or table.recap(card) or table.clue(card).get("short", "")
        items: View = [view.centred(11 * row - 1, line) for row, line in enumerate(lines.split("\n"))]
        for at, suspect in enumerate(suspects):
            x = 64 + PORTRAIT * at - PORTRAIT // 2 * len(suspects)
            items += table.face(suspect, x, FACES_Y, suspect != table.logic["culprit"])
        if not suspects:
            items.append(view.picture(48, FACES_Y, table.pack, table.speaker(card)[1]))
        footer = self._words["footer"].format(page=self.page + 1, pages=count)
        return items + [view.centred(52, footer, 19, 1, view.INVERSE), button_a(self.console.art)]

    def press(self, button: int) -> None:
        page = self.page + (-1 if button in (B, LEFT, UP) else 1)
        if 0 <= page < len(self._told):
            self.page = page
            self.console.play("page")
        elif button == A:
            self.console.later(self._then)
        elif button == B:
            self.console.pop()
