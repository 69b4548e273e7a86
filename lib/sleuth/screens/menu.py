"""Lists to choose from."""

from sleuth import paging
from sleuth.presses import DOWN, LEFT, RIGHT, UP, A
from sleuth.screens.screen import Screen
from sleuth.shedding import seldom
from sleuth.widgets import view
from sleuth.widgets.page import PORTRAIT, button_a
from sleuth.widgets.view import INVERSE, LINE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleuth.packs.pack import Source
    from sleuth.screens.console import Console
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

    # Its words (19 letters at most), what it does, and a mark or picture to go with it.
    Choice = tuple[str, Action] | tuple[str, Action, str]

_WORDS_X = 13


class Menu(Screen):
    """The A button's picture is the cursor. A long list turns by whole pages, so the cursor stays quick."""

    rows = 4

    def __init__(
        self,
        console: "Console",
        name: str,
        heading: str,
        choices: "Sequence[Choice]",
        back: "Action | None" = None,
        at: int = 0,
    ) -> None:
        super().__init__(console)
        self.name = name
        self.heading = heading
        self.choices = choices
        self.at = at
        self._back = back or console.pop
        self._first = -1
        self._page: View = []

    def selected(self) -> str:
        return self.choices[self.at][0]

    def offer(self, choices: "Sequence[Choice]") -> None:
        """Change the choices, keeping the cursor where it is."""
        self.choices = choices
        self.at = min(self.at, len(choices) - 1)
        self._first = -1

    def view(self) -> "View":
        row = self.at % self.rows
        if self._first != self.at - row:
            self._first = self.at - row
            self._page = self.page_view(self.choices[self._first : self._first + self.rows])
        return self._page + self.cursor_view(row)

    def page_view(self, choices: "Sequence[Choice]") -> "View":
        items = self.top_view()
        for row, choice in enumerate(choices):
            y = self._row_y(row)
            items += [
                view.text(_WORDS_X, y, choice[0]),
                view.text(3, y, choice[2] if len(choice) > 2 else ""),
            ]
        return items

    def top_view(self) -> "View":
        pages = (len(self.choices) + self.rows - 1) // self.rows
        page = self.at // self.rows
        arrow = view.text(WIDTH - 7, 0, "▼" if page + 1 < pages else "▲", INVERSE) if pages > 1 else None
        return [view.heading(self.heading), arrow, view.dots(pages, page)]

    def cursor_view(self, row: int) -> "View":
        return [button_a(self.console.art, 0, self._row_y(row))]

    def press(self, button: int) -> None:
        if button == A:
            self.console.play("select")
            self.console.later(self.choices[self.at][1])
        elif button in (UP, DOWN, LEFT, RIGHT):
            self.at = (self.at + (1 if button in (DOWN, RIGHT) else -1)) % len(self.choices)
            self.console.play("move")
        else:
            self.console.play("back")
            self.console.later(self._back)

    def _row_y(self, row: int) -> int:
        return 1 + LINE * (paging.ROWS - self.rows + row)


class Question(Menu):
    """Up to three lines of words over two answers, or fewer lines over more. A portrait may stand beside."""

    def __init__(
        self,
        console: "Console",
        name: str,
        question: str,
        choices: "Sequence[Choice]",
        back: "Action | None" = None,
        portrait: "tuple[Source, str] | None" = None,
    ) -> None:
        super().__init__(console, name, question, choices, back)
        self._portrait = portrait
        self._lines = paging.wrap(question, paging.BESIDE[0] if portrait else paging.COLUMNS)
        self.rows = max(1, min(len(choices), paging.ROWS - max(len(self._lines), 3 if portrait else 1)))

    def top_view(self) -> "View":
        portrait = self._portrait
        items = view.lines(PORTRAIT + 5 if portrait else 1, 0, self._lines)
        pages = (len(self.choices) + self.rows - 1) // self.rows
        items.append(view.dots(pages, self.at // self.rows))
        return items + [portrait and view.picture(0, 1, portrait[0], portrait[1])]


@seldom
class Gallery(Menu):
    """Pictures of 32x32 in a row, with the chosen one's words below. `source` holds the pictures."""

    rows = 3
    source: "Source | None" = None

    def page_view(self, choices: "Sequence[Choice]") -> "View":
        source = self.source or self.console.art
        more = self._first + self.rows < len(self.choices)
        items: View = [
            view.heading(self.heading),
            view.text(0, 24, "◀" if self._first else ""),
            view.text(WIDTH - 6, 24, "▶" if more else ""),
            button_a(self.console.art),
        ]
        for column, choice in enumerate(choices):
            items.append(view.picture(self._column_x(column), 14, source, choice[-1]))  # type: ignore[arg-type]
        return items

    def cursor_view(self, row: int) -> "View":
        # Both lie within one band of eight rows or two, which is what the display takes at a time.
        return [view.box(self._column_x(row), 48, PORTRAIT, 2), view.centred(52, self.selected(), 17, 13)]

    def _column_x(self, column: int) -> int:
        shown = min(self.rows, len(self.choices) - self._first)
        return (WIDTH - 39 * shown + 7) // 2 + 39 * column
