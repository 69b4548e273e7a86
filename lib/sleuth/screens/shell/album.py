"""The album: Charlie's office, the rank, a page for each keepsake, and Teatime Town."""

from sleuth.games import ENDLESS, EXPEDITION, TEATIME
from sleuth.presses import LEFT, UP, A, B
from sleuth.screens.reader import Reader, tell
from sleuth.screens.screen import Screen
from sleuth.screens.shell.collection import Collection, bottom_line
from sleuth.screens.shell.town_album import TOWN_PAGES, TownPages
from sleuth.widgets import view
from sleuth.widgets.page import button_a
from sleuth.widgets.view import INVERSE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.saves.notebook import Case, Notebook
    from sleuth.screens.console import Console
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View


class Album(Screen):
    """The arrows turn pages, round and round. A reads a solved case's ending, and elsewhere turns too."""

    name = "album"

    def __init__(self, console: "Console", notebook: "Notebook", which: int = -1) -> None:
        super().__init__(console)
        self._collection = collection = Collection(console, notebook)
        # The pages before the cases' own. Each gives its picture and its bottom line.
        self._front: list[Callable[[], tuple[View, str]]] = [
            lambda: (collection.office(), ""),
            collection.progress,
        ]
        others = collection.others(TEATIME) + collection.others(EXPEDITION)
        self._cases = collection.cases + [case for case in others if collection.has(case)]
        self._town = TownPages(console, which)
        self._turn_to(0)

    def view(self) -> "View":
        return self._view

    def press(self, button: int) -> None:
        console, opens = self.console, self._opens
        if button == B:
            console.play("back")
            console.pop()
        elif button == A and opens:
            console.later(opens)
        else:
            console.play("page")
            self._turn_to(self._page + (-1 if button in (LEFT, UP) else 1))

    def _turn_to(self, page: int) -> None:
        collection, count = self._collection, len(self._front) + len(self._cases) + TOWN_PAGES
        self._page = page = page % count
        self._opens: Action | None = None
        of_town = page + TOWN_PAGES - count
        if page < len(self._front):
            items, line = self._front[page]()
        elif of_town >= 0:
            items, line = self._town.view(of_town)
            if self._town.has(of_town):
                self._opens = lambda: self._town.open(of_town)
        else:
            case = self._cases[page - len(self._front)]
            items, line = collection.case_page(case, collection.has(case)), collection.words["to_earn"]
            if case[1] == ENDLESS:
                line = collection.words["tally"].format(count=collection.notebook.tally[case[0][0]])
            elif collection.has(case):
                self._opens, line = lambda: self._read_ending(case), collection.words["read"]
        if page:
            items += [view.text(1, 0, "◀", INVERSE), view.text(WIDTH - 7, 0, "▶", INVERSE)]
        if self._opens or not page:
            items += [bottom_line(line), button_a(self.console.art)]
        else:
            items.append(view.centred(50, line))
        self._view: View = items + [view.dots(count, page)]

    def _read_ending(self, case: "Case") -> None:
        console, collection = self.console, self._collection
        label = console.shelf.find(case[1], case[0])
        if not label:
            tell(console, "case_gone", collection.words["gone"], portrait="parcel_torn")
            return
        pack = console.open_pack(label)
        if case[1] == TEATIME:
            confession = "reply" + str(pack.load("logic")["culprit"])
            pages = (pack.load(confession) if pack.has(confession) else []) + pack.load("solution")
        else:  # the notebook knows an ending only by its stars
            best = collection.notebook.best(case)
            gaps = [abs(ending[0] - best) for ending in pack.load("logic")["endings"]]
            pages = pack.load("e" + str(gaps.index(min(gaps))))

        def back() -> None:
            pack.close()
            console.pop()

        console.push(Reader(console, "album_ending", pack, pages, back, back))
