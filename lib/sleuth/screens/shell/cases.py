"""The list of a game's cases, and the questions between choosing one and playing it."""

from sleuth.games import GAMES
from sleuth.paging import wrap
from sleuth.presses import DOWN, RIGHT, A, B
from sleuth.saves.store import KEY_SIZE
from sleuth.screens.games import open_case, open_saved
from sleuth.screens.menu import Menu, Question
from sleuth.screens.reader import Reader, pages_of, tell
from sleuth.widgets import view
from sleuth.widgets.view import INVERSE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.label import Label
    from sleuth.screens.console import Console
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

_TITLE_LETTERS = 19
_AT_ONCE = 12  # labels in RAM, however many cases there are
_PLAYING, _SOLVED, _SOLVED_LATER, _FAILED, _LOCKED = "▶", "✓", "♥", "✗", "🔒"


class CaseList(Menu):
    """A title takes the lines that it needs. The cursor hides a case's mark, so the heading says it.

    A case that lacks the console's language has the code of its own after its title.
    `choices` holds only the cases near the cursor, and `_from` is the place of the first of them.
    """

    def __init__(self, console: "Console", game: int) -> None:
        self._game = game
        self._words = console.words("shell.cases")
        self._marks = marks = _marks_of(console, game)
        self._from = -1
        self._places: list[tuple[int, int]] = []  # each choice's page and line
        self._foreign: list[bool] = []  # whether each choice lacks the console's language
        fresh = [
            at for at, mark in enumerate(marks) if mark not in _SOLVED + _SOLVED_LATER + _FAILED + _LOCKED
        ]
        super().__init__(console, "cases", "", [])
        self._go_to(marks.index(_PLAYING) if _PLAYING in marks else fresh[0] if fresh else 0)

    def view(self) -> "View":
        at = self._from + self.at
        dots = view.dots(len(self._marks), at) if self._page[0] else None  # only beside the arrow
        words = self._words
        heading = words["marks"].get(
            self._marks[at], words["foreign" if self._foreign[self.at] else "heading"]
        )
        cursor = self.cursor_view(self._places[self.at][1])
        return [view.heading(heading), dots] + self._page + cursor

    def press(self, button: int) -> None:
        if button in (A, B):
            super().press(button)
        else:
            self._go_to((self._from + self.at + (1 if button in (DOWN, RIGHT) else -1)) % len(self._marks))
            self.console.play("move")

    def _go_to(self, at: int) -> None:
        self.at = at % _AT_ONCE
        if self._from != at - self.at:
            self._from, self._first = at - self.at, -1
            self._fetch()
        page = self._places[self.at][0]
        if self._first == page:
            return
        self._first = page
        shown = [at for at, place in enumerate(self._places) if place[0] == page]
        arrow = "▼" if self._from + shown[-1] + 1 < len(self._marks) else "▲" if self._from or page else ""
        self._page = [view.text(WIDTH - 7, 0, arrow, INVERSE)]
        for at in shown:
            y = self._row_y(self._places[at][1])
            self._page.append(view.text(3, y, self._marks[self._from + at]))
            self._page += view.lines(13, y, self._lines_of(self.choices[at][0]))

    def _fetch(self) -> None:
        console = self.console
        labels = console.shelf.page(self._game, self._from, _AT_ONCE)
        marks = self._marks[self._from : self._from + _AT_ONCE]
        self._foreign = [label.language != console.language for label in labels]
        self.choices = [
            (
                label.title + (f" ({label.language.upper()})" if foreign else ""),
                _chooser(console, label, mark == _LOCKED),
            )
            for label, mark, foreign in zip(labels, marks, self._foreign)
        ]
        self._places = []
        page = line = 0
        for choice in self.choices:
            needed = len(self._lines_of(choice[0]))
            if line + needed > self.rows:
                page, line = page + 1, 0
            self._places.append((page, line))
            line += needed

    def _lines_of(self, title: str) -> "list[str]":
        return wrap(title, _TITLE_LETTERS)[: self.rows] or [""]


def _marks_of(console: "Console", game: int) -> str:
    """A letter for each case: what has become of it, or else its number."""
    series, notebook = console.shelf.series.get(game, []), console.store.notebook()
    scores = {result[0]: result[3] for result in notebook.results if result[1] == game}
    playing = console.store.saved_game(game)[:KEY_SIZE]
    marks = []
    shut = False
    for key in console.shelf.keys(game):
        number = series.index(key) + 1 if key in series else 0
        if key == playing:
            marks.append(_PLAYING)
        elif key in scores:
            marks.append(
                _SOLVED if scores[key] else _SOLVED_LATER if (key, game) in notebook.later else _FAILED
            )
        else:
            marks.append(_LOCKED if shut and number else str(number) if 0 < number < 10 else "·")
        shut = GAMES[game].in_order and key not in scores
    return "".join(marks)


def show_cases(console: "Console", game: int) -> None:
    count = len(console.shelf.keys(game))
    if not count:
        tell(console, "no_cases", console.words("shell.cases")["none"], portrait="parcel_torn")
        return
    only = console.shelf.page(game, 0, 1)[0] if count == 1 and not GAMES[game].series else None
    if only and only.language == console.language:
        _choose(console, only, False)
    else:
        console.push(CaseList(console, game))


def explain_misfit(console: "Console", label: "Label | None") -> None:
    """A saved game cannot carry on. If its pack has gone, the save stays: the pack may come back."""
    words = console.words("shell.cases")
    if label:
        again = (words["begin_again"], lambda: open_case(console, label))
        choices = [again, (words["not_now"], console.go_home)]
        console.show(Question(console, "case_changed", words["changed"], choices, console.go_home))
    else:
        pages = pages_of(words["gone"], portrait="parcel_torn")
        console.show(Reader(console, "case_gone", console.art, pages, console.go_home, console.go_home))


def _chooser(console: "Console", label: "Label", locked: bool) -> "Action":
    return lambda: _choose(console, label, locked)


def _choose(console: "Console", label: "Label", locked: bool) -> None:
    words = console.words("shell.cases")
    saved = console.store.saved_game(label.game)
    if locked:
        console.play("refuse")
        tell(console, "locked", words["locked"])
    elif not saved:
        open_case(console, label)
    else:
        same = saved[:KEY_SIZE] == label.key
        fresh = words["another" if not GAMES[label.game].series else "begin_again" if same else "start_this"]
        choices = [
            (words["carry_on" if same else "back_to_it"], lambda: open_saved(console, label.game)),
            (fresh, lambda: open_case(console, label)),
        ]
        console.push(Question(console, "carry_on", words["begun" if same else "other_begun"], choices))
