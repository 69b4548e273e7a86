"""The suspects in a row, under a clue. Each has a label: the trait that the clue is about, or a name."""

from sleuth import late
from sleuth.presses import DOWN, LEFT, UP, A, B
from sleuth.rules.teatime.game import CLEARING, EVERYONE, LISTENING, SUSPECTS, members
from sleuth.screens.screen import Screen
from sleuth.screens.teatime.file import File
from sleuth.screens.teatime.table import CASE_CARD
from sleuth.widgets import view
from sleuth.widgets.page import PORTRAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table
    from sleuth.widgets.view import View

FACES_Y = 22
_LABELS_Y = 52
_TAB_X = 120
_FACE = 29  # few portraits reach their edges


class LineUp(Screen):
    """Those still standing come first. `at` is a place in that `order`, which holds while this is open.

    The cursor comes a moment late, and later still while A is being tapped. So nobody looks picked by the
    clue, and an A that was meant for a page crosses nobody out.
    """

    name = "line_up"
    frame_ms = 600
    _drawn: "tuple[int, int]"  # the page and the crosses that the view was made for

    def __init__(self, table: "Table", done: "Action", card: int = -1) -> None:
        super().__init__(table.console)
        self.table = table
        self.order = table.game.standing() + members(table.game.cleared)
        self.at = 0
        self._done = done
        self._browsed = False
        self._view: View = []
        self._row: View = []  # for each place from the page's `_first`: the cursor's slot, and its label
        self._first = 0
        # In Classic a card is face down again once its turn is over.
        face_down = table.classic and table.game.phase not in (LISTENING, CLEARING)
        self._opened = CASE_CARD if face_down else table.newest() if card < 0 else card
        self.pin(self._opened)
        standing = len(table.game.standing())
        for at in range(standing - 1, -1, -1):  # it opens on the page of one who is named, but not on them
            if table.suspects[self.order[at]][0] in self._short:
                self.at = [cell[0] for cell in self._cells].index(self._cells[at][0])
                self.at = (self.at + (self.at == at)) % SUSPECTS
        for _, correction in table.logic["mistakes"]:
            if correction == self.card:
                self.at = standing % SUSPECTS  # the first cross, which may have to go

    @property
    def suspect(self) -> int:
        return self.order[self.at]

    @property
    def page(self) -> tuple[int, int]:
        return self.card, self._cells[self.at][0]

    def selected(self) -> str:
        return self.table.suspects[self.suspect][0]

    def pin(self, card: int) -> None:
        """Put this card's clue on top."""
        table = self.table
        self.card = card
        clue = table.clue(card)
        self._guessed = not (
            clue or card == CASE_CARD or table.is_idle(card)
        )  # as in a pack of version 1.0.0
        if self._guessed:
            clue = late.borrow(late.TEATIME_GIST).gist(table, card)
        none = table.words["no_facts" if card == CASE_CARD else "no_clue"]
        self._short = clue.get("short") or none.format(name=table.cards[card % len(table.cards)][0])
        self._labels = clue.get("labels") or [name for name, _ in table.suspects]
        self._close_up = clue["lens"]["spots"][0][2] if "lens" in clue else ""
        self._lay_out()

    def view(self) -> "View":
        page, x, width = self._cells[self.at]
        if self._drawn != (page, self.table.game.cleared):
            self._drawn = (page, self.table.game.cleared)
            self._view = self._page_view(page)
        items = self._view + self._row
        if self.frame_ms:
            return items
        slot = len(self._view) + 2 * (self.at - self._first)
        _, left, _, _, label = items[slot + 1] or (0, 0, 0, 0, "")
        items[slot] = view.box(x, _LABELS_Y, width, view.LINE)
        items[slot + 1] = view.text(left, _LABELS_Y, label, view.CUT)
        return items

    def step(self) -> None:
        self.frame_ms = 0

    def prepare(self) -> bool:
        """Most presses here go one to the right."""
        at = self.at
        self.at = (at + 1) % SUSPECTS
        try:
            self.console.rehearse(self.view())
        finally:
            self.at = at
        return False

    def press(self, button: int) -> None:
        console = self.console
        if self.frame_ms:
            if button != A:
                self.step()
        elif button == A:
            console.later(self.change_mind)
        elif button == B:
            console.later(self._finish)
        elif button == UP:
            console.later(self.look_back)
        elif button == DOWN:
            console.play("select")
            console.push(File(self))
        else:
            console.play("move")
            self.at = (self.at + (-1 if button == LEFT else 1)) % SUSPECTS
            self._browsed = self._browsed or self._cells[self.at][0] > 0

    def look_back(self) -> None:
        """Pin another clue: first the rest of a chain, then back through the others.

        With no other, or only the gist of this, read this one whole.
        """
        table, card, opened = self.table, self.card, self._opened
        heard = table.game.latest if table.classic else table.game.heard
        if table.game.phase == LISTENING:  # the evidence of this visit is still to be shown
            heard &= EVERYONE | ~table.game.latest
        linked = table.linked(opened)
        cards = [
            other for other in members(heard | 1 << opened) if other == opened or not table.is_idle(other)
        ]
        cards += [CASE_CARD] if table.pack.has("facts") else []
        cards.sort(key=lambda other: (opened - other) % 16 - 16 * (linked >> other & 1))
        if opened == CASE_CARD:
            self.console.play("refuse")
        elif self._guessed or not cards[1:]:
            table.read("account", table.pages(card), table.extra("starts", card))
        else:
            self.console.play("page")
            self.pin((cards + cards)[cards.index(card) + 1])

    def change_mind(self) -> None:
        table, suspect = self.table, self.suspect
        game = table.game
        standing = game.standing()
        if not game.can_clear():
            table.recite("too_soon", "too_soon")
            self.console.play("refuse")
        elif suspect not in standing:
            table.played(game.restore(suspect))
            self.console.play("unclear")
        elif len(standing) > 2:
            table.played(game.clear(suspect))
            self.console.play("clear")
        else:
            late.borrow(late.TEATIME_LAST_CROSS).ask_to_accuse(table, sum(standing) - suspect)

    def _finish(self) -> None:
        """A new team may take the faces in view for all that there are."""
        table = self.table
        if self.card != self._opened:  # B first comes back from the other clues
            self.pin(self._opened)
            return
        hidden = self._cells[len(table.game.standing()) - 1][0] > 0 and not self._browsed
        if hidden and table.game.phase == CLEARING and table.is_new("more"):
            table.teach("more")
            return
        if self._browsed and table.is_new("more"):
            table.learn("more")
        self._done()

    def _lay_out(self) -> None:
        """Give each place a page, a left edge and a width: as many to a page as their labels allow.

        The faces stand between the close-up, if there is one, and the tab. Labels may reach under either.
        """
        left = PORTRAIT if self._close_up else 0
        wanted = [max(_FACE, view.CELL * len(self._labels[suspect]) + 4) for suspect in self.order]
        pages: list[list[int]] = []  # each has its left edge, and then the widths
        for at, width in enumerate(wanted):
            last = wanted[-1] if at == SUSPECTS - 2 else 0  # who is not left alone
            over = (width - _FACE) // 2
            if not at or sum(pages[-1]) + width + last > min(view.WIDTH, _TAB_X + over):
                pages.append([max(0, left - over)])
            pages[-1].append(width)
        self._cells: list[tuple[int, int, int]] = []
        for page, widths in enumerate(pages):
            x = widths.pop(0)
            spare = max(0, _TAB_X - x - sum(widths)) // len(widths)
            for width in widths:
                self._cells.append((page, x + spare // 2, width))
                x += width + spare
        self._drawn = (-1, 0)

    def _page_view(self, shown: int) -> "View":
        table = self.table
        items: View = [view.text(0, 11 * row - 1, line) for row, line in enumerate(self._short.split("\n"))]
        top = 10 * (self._opened == CASE_CARD)  # then ▲ has nothing to show
        left = 16 * (table.game.phase != CLEARING or self.card != self._opened)  # then B only goes back
        items.append(view.part(112, top, self.console.art, "teatime_keys", left, top, 16, 20 - top))
        places = [at for at in range(SUSPECTS) if self._cells[at][0] == shown]
        self._first, self._row = places[0], []
        unseen = len(table.game.standing())
        for at in places:
            suspect, (_, x, width) = self.order[at], self._cells[at]
            crossed, label = table.game.cleared >> suspect & 1, self._labels[suspect]
            unseen -= 1 - crossed
            items += table.face(suspect, x + (width - PORTRAIT) // 2, FACES_Y, crossed, _LABELS_Y - FACES_Y)
            self._row += [None, view.text(x + (width + 1 - view.CELL * len(label)) // 2, _LABELS_Y, label)]
        if self._close_up:
            items.append(view.picture(0, FACES_Y - 1, table.pack, self._close_up))
            items.append(view.box(PORTRAIT, FACES_Y, 1, _LABELS_Y - FACES_Y))
        tab = view.picture(_TAB_X, 21, self.console.art, "teatime_more")
        return items + [tab, view.text(_TAB_X + 2, 21, str(unseen or "✗"), view.CUT)]
