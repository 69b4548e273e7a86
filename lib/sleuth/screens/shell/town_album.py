"""The album's pages for Teatime Town: the residents met, and the crimes solved."""

from sleuth import late
from sleuth.games import ENDLESS
from sleuth.rules.endless.numbers import CRIMES, ENDINGS
from sleuth.screens.menu import Menu
from sleuth.screens.reader import Reader, tell
from sleuth.widgets import view
from sleuth.widgets.page import BESIDE_PORTRAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.pack import Pack
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice
    from sleuth.widgets.view import View

TOWN_ALBUM = "town2.album"
TOWN_PAGES = 2
RESIDENTS, SOLVED = range(TOWN_PAGES)
_TOP = 15


class TownPages:
    def __init__(self, console: "Console", which: int) -> None:
        self._console = console
        self._words = console.words("album.town")
        self._notes = notes = late.borrow(late.TOWN_NOTES).TownNotes(console.store.town(which))
        # Each resident has one crime, so there are as many of each.
        self._found = (
            [at for at in range(CRIMES) if notes.residents >> at & 1],
            [at for at in range(CRIMES) if notes.solved[at]],
        )

    def has(self, page: int) -> bool:
        return bool(self._found[page])

    def view(self, page: int) -> "tuple[View, str]":
        """Its picture, with a mark for each to be found, and its bottom line."""
        words, found = self._words, self._found[page]
        items: View = [view.heading(words["headings"][page])]
        items.append(view.picture(0, _TOP, self._console.art, ("album_who", "rosette")[page]))
        marks = "".join([words["marks"][page] if at in found else "·" for at in range(CRIMES)])
        count = words["counts"][page].format(count=len(found), all=CRIMES)
        items += view.lines(BESIDE_PORTRAIT, 13, [count, marks[: CRIMES // 2], marks[CRIMES // 2 :]])
        return items, words["open"][page] if found else words["none"]

    def open(self, page: int) -> None:
        console = self._console
        labels = console.shelf.page(ENDLESS, 0, 1)
        pack = console.open_pack(labels[0]) if labels else None
        if not (pack and pack.has(TOWN_ALBUM)):
            if pack:
                pack.close()
            tell(console, "case_gone", console.words("album")["gone"], portrait="parcel_torn")
            return
        album = pack.load(TOWN_ALBUM)

        def back() -> None:
            pack.close()
            console.pop()

        if page == RESIDENTS:
            pages = [album["residents"][at] for at in self._found[page]]
            console.push(Reader(console, "album_residents", pack, pages, back, back))
        else:
            crimes, solved = album["crimes"], self._notes.solved
            choices = [
                self._crime(pack, crimes[at][0], crimes[at][1], solved[at]) for at in self._found[page]
            ]
            console.push(Menu(console, "album_crimes", self._words["headings"][page], choices, back))

    def _crime(self, pack: "Pack", title: str, entry: int, solved: int) -> "Choice":
        """Its cover, and then the confession and amends of each ending that this notebook has reached."""

        def read() -> None:
            stories = pack.load(f"p{entry}")
            pages = stories[-1][:1]
            for ending in range(ENDINGS):
                if solved >> ending & 1:
                    pages += stories[2 * ending] + stories[2 * ending + 1]
            self._console.push(Reader(self._console, "album_ending", pack, pages))

        return title, read
