"""On coming home from a case: the keepsake is unveiled and put in the office, and a new badge pinned on."""

from sleuth.games import TEATIME
from sleuth.presses import A, B
from sleuth.screens.screen import Screen
from sleuth.screens.shell.collection import KEEPSAKE_X, TOP, Collection, bottom_line
from sleuth.screens.shell.notebook_pages import read_notebook
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.saves.notebook import Case, Notebook
    from sleuth.screens.console import Console
    from sleuth.widgets.view import View

_WAIT = 9  # frames of drum roll
_FRAMES = 19
_SPARKS = ((2, 0), (27, 4), (0, 24), (26, 26), (14, -2))  # round a picture of 32x32


class Unveiling(Screen):
    """Frames that any press skips. The last one stays until A or B."""

    frame_ms = 100

    def __init__(self, console: "Console", name: str, draw: "Callable[[int], View]", tune: str) -> None:
        super().__init__(console)
        self.name = name
        self._draw = draw
        self._tune = tune
        self._frame = 0

    def step(self) -> None:
        if not self._frame:  # only now is it on top
            self.console.play(self._tune)
        self._frame += 1
        if self._frame == _FRAMES:
            self.frame_ms = 0

    def view(self) -> "View":
        return self._draw(self._frame) + [None if self.frame_ms else button_a(self.console.art)]

    def press(self, button: int) -> None:
        if self.frame_ms:
            self._frame, self.frame_ms = _FRAMES, 0
        elif button in (A, B):
            self.console.pop()


def celebrate(console: "Console", notebook: "Notebook") -> None:
    """Lay a screen over home for each piece of the notebook's news, the last at the bottom."""
    news, notebook.news = notebook.news, {}
    console.store.save_notebook(notebook)
    collection = Collection(console, notebook)
    teatimes = [case for case in collection.cases if case[1] == TEATIME]
    if any(case in news for case in teatimes) and all(notebook.first(case) for case in teatimes):
        read_notebook(console, notebook, last_page=True)
    before = collection.rank(max(0, collection.stars - sum([stars for stars, _ in news.values()])))
    if before < collection.rank(collection.stars):
        _promote(collection, before)
    for case in sorted(news, reverse=True):
        if news[case][1]:
            _unveil(collection, case)


def _unveil(collection: Collection, case: "Case") -> None:
    console, words = collection.console, collection.words
    shipped = case in collection.shipped
    hidden, shown = collection.case_page(case, False), collection.case_page(case, True)
    hidden[1], shown[1] = view.heading(words["drumroll"]), view.heading(words["yours"])
    shown.append(bottom_line(words["to_office" if shipped else "cheers"]))
    if shipped:
        rooms = collection.office(), collection.office(case)
        console.push(
            Unveiling(console, "office", lambda frame: rooms[(_FRAMES - frame) % 4 // 2], "home_at_last")
        )
    console.push(Unveiling(console, "keepsake", _reveal(console, hidden[:3], shown, KEEPSAKE_X), "keepsake"))


def _promote(collection: Collection, before: int) -> None:
    console, words = collection.console, collection.words
    old = collection.rank_page(before, words["promoting"])
    new = collection.rank_page(collection.rank(collection.stars), words["promoted"])
    new.append(bottom_line(words["cheers"]))
    console.push(Unveiling(console, "promotion", _reveal(console, old, new, 0), "promotion"))


def _reveal(console: "Console", before: "View", after: "View", x: int) -> "Callable[[int], View]":
    """The first item of `before` hops, and then `after` is shown, with sparks round the picture at x."""

    def draw(frame: int) -> "View":
        first = before[0]
        if first and frame < _WAIT:
            return [first[:2] + (TOP + 2 * (frame % 2),) + first[3:]] + before[1:]
        right, down = _SPARKS[frame % len(_SPARKS)]
        return after + [
            view.picture(x + right, TOP + down, console.art, "spark") if frame < _FRAMES else None
        ]

    return draw
