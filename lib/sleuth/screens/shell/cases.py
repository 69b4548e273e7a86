"""The list of a game's cases, and the questions between choosing one and playing it."""

from sleuth.games import GAMES
from sleuth.paging import shortened
from sleuth.saves.store import KEY_SIZE
from sleuth.screens.games import open_case, open_saved
from sleuth.screens.menu import Menu, Question
from sleuth.screens.reader import Reader, pages_of, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.label import Label
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice
    from sleuth.screens.screen import Action

_TITLE_LETTERS = 19


class _Cases:
    """A game's cases as a menu's choices. Only the page on show is in RAM, however many there are."""

    def __init__(self, console: "Console", game: int) -> None:
        self._console = console
        self._game = game
        self._first = -1
        self._page: list[Label] = []
        series = console.shelf.series.get(game, [])
        done = [result[0] for result in console.store.notebook().results if result[1] == game]
        playing = console.store.saved_game(game)[:KEY_SIZE]
        marks = []
        shut = False
        for key in console.shelf.keys(game):
            number = series.index(key) + 1 if key in series else 0
            mark = str(number) if 0 < number < 10 else "·"
            marks.append("▶" if key == playing else "✓" if key in done else "🔒" if shut and number else mark)
            shut = GAMES[game].in_order and key not in done
        self.marks = "".join(marks)

    def __len__(self) -> int:
        return len(self.marks)

    def __getitem__(self, at: "int | slice") -> "Choice | list[Choice]":
        if not isinstance(at, int):
            return [self._choice(row) for row in range(len(self))[at]]
        return self._choice(at)

    def _choice(self, at: int) -> "Choice":
        mark, first = self.marks[at], at - at % Menu.rows
        if first != self._first:
            self._first, self._page = first, self._console.shelf.page(self._game, first, Menu.rows)
        label = self._page[at - first]
        return shortened(label.title, _TITLE_LETTERS), _chooser(self._console, label, mark == "🔒"), mark


def show_cases(console: "Console", game: int) -> None:
    words = console.words("shell.cases")
    cases = _Cases(console, game)
    if not cases:
        tell(console, "no_cases", words["none"], portrait="parcel_torn")
    elif len(cases) == 1 and not GAMES[game].series:
        _choose(console, console.shelf.page(game, 0, 1)[0], False)
    else:
        fresh = [at for at, mark in enumerate(cases.marks) if mark not in "✓🔒"]
        at = cases.marks.index("▶") if "▶" in cases.marks else fresh[0] if fresh else 0
        console.push(Menu(console, "cases", words["heading"], cases, at=at))  # type: ignore[arg-type]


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
