"""What a notebook has earned, and how each thing looks. All of it follows from the notebook's results."""

import binascii

from sleuth.games import ENDLESS, EXPEDITION, TEATIME
from sleuth.paging import BESIDE, shortened, wrap
from sleuth.saves.notebook import LEVELS
from sleuth.widgets import view
from sleuth.widgets.page import BESIDE_PORTRAIT, PORTRAIT
from sleuth.widgets.view import LINE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.label import Label
    from sleuth.saves.notebook import Case, Notebook
    from sleuth.screens.console import Console
    from sleuth.widgets.view import Item, View

MOST_STARS = {TEATIME: 5, EXPEDITION: 3}
TOP = 15  # of the pictures under a heading
KEEPSAKE_X = WIDTH - PORTRAIT
_DESK = 73  # its middle
_TITLE_LETTERS = 19  # between the arrows of a heading
_KEEPSAKE, _SILHOUETTE, _CULPRIT = range(3)  # side by side on a keepsake's sheet


class _Culprit:
    """The culprit's portrait from a writer's own Teatime case, whose pack need not stay open."""

    def __init__(self, console: "Console", label: "Label") -> None:
        self.label = label
        pack = console.open_pack(label)
        self._picture = pack.read(pack.load("names")["suspects"][pack.load("logic")["culprit"]][1])
        pack.close()

    def read(self, name: str) -> bytes:
        return self._picture


class Collection:
    def __init__(self, console: "Console", notebook: "Notebook") -> None:
        self.console = console
        self.notebook = notebook
        self.words = console.words("album")
        rows = console.art.load("album")
        self.cases: list[Case] = [(binascii.unhexlify(row[0]), row[1]) for row in rows]
        # The keepsake's name, the case's title, and the keepsake's place in the office.
        self.shipped: dict[Case, list[Any]] = {case: row[2:] for case, row in zip(self.cases, rows)}
        self.stars = sum([result[3] for result in notebook.results])
        self.stars += sum([notebook.tally[level] * (level + 1) for level in range(LEVELS)])

    def has(self, case: "Case") -> bool:
        return bool(self.notebook.tally[case[0][0]] if case[1] == ENDLESS else self.notebook.best(case))

    def others(self, game: int) -> "list[Case]":
        """Writers' own cases that have a result, while their packs are on the drive."""
        keys = self.console.shelf.keys(game)
        cases = [result[:2] for result in self.notebook.results if result[1] == game and result[0] in keys]
        return [case for case in cases if case not in self.shipped]

    def title(self, case: "Case") -> str:
        """As the list of cases has it. Of a shipped case that is not on the drive, the English is known."""
        label = self.console.shelf.find(case[1], case[0])
        return label.title if label else self.shipped[case][1] if case in self.shipped else ""

    def rank(self, stars: int) -> int:
        return len([1 for least, _ in self.words["ranks"] if least <= stars]) - 1

    def office(self, without: "Case | None" = None) -> "View":
        art = self.console.art
        items: View = [view.picture(0, 0, art, "office.bare")]
        for case in self.cases:
            x, y, width, height = self.shipped[case][2]
            shown = case != without and self.has(case)
            items.append(view.part(x, y, art, "office.full", x, y, width, height) if shown else None)
        count = self.words["count"].format(count=len([1 for it in items[1:] if it]), all=len(self.cases))
        return items + [view.text(_DESK - view.CELL * len(count) // 2, 48, count)]

    def rank_page(self, rank: int, heading: str) -> "View":
        """The badge comes first, for the ceremony to move."""
        name = wrap(self.words["ranks"][rank][1], BESIDE[0])
        items: View = [view.picture(0, TOP, self.console.art, "rank_" + str(rank)), view.heading(heading)]
        items.append(view.text(BESIDE_PORTRAIT, 37, self.words["stars"].format(count=self.stars)))
        return items + view.lines(BESIDE_PORTRAIT, 25 - LINE // 2 * len(name), name)

    def progress(self) -> "tuple[View, str]":
        """The rank page, with how far it is to the next; and that in words."""
        words, name, rank = self.words, self.notebook.name, self.rank(self.stars)
        items = self.rank_page(rank, words["rank_of"].format(name=name) if name else words["rank"])
        if rank + 1 == len(words["ranks"]):
            return items, words["top"]
        return items, words["to_go"].format(count=words["ranks"][rank + 1][0])

    def case_page(self, case: "Case", earned: bool) -> "View":
        """The keepsake comes first and the heading second, for the ceremony to change."""
        words, art, (key, game) = self.words, self.console.art, case
        face = view.picture(0, TOP, art, "album_who")
        if case in self.shipped:
            name = self.shipped[case][0]
            keepsake = self._part(KEEPSAKE_X, name, _KEEPSAKE if earned else _SILHOUETTE)
            about = self.console.words("album.keepsakes")[name]
            if earned:
                face = self._part(0, name, _CULPRIT)
        else:
            keepsake, about = view.picture(KEEPSAKE_X, TOP, art, "rosette"), words["rosette"]
            label = self.console.shelf.find(game, key)
            if earned and game == EXPEDITION:  # its pack does not say who did it
                face = view.picture(0, TOP, art, "menu_expedition")
            elif earned and label:
                face = view.picture(0, TOP, _Culprit(self.console, label), "culprit")
        result = self.notebook.first(case)
        if game == ENDLESS:
            title, face = words["levels"][key[0]], view.picture(0, TOP, art, "menu_endless")
        else:
            title = self.title(case)
        if not earned:
            about = words["solve_one" if game == ENDLESS else "who"]
        elif result:
            about += "\n" + (stars_of(game, result[3]) if result[3] else words["later"])
        lines = about.split("\n")
        items: View = [keepsake, view.heading(shortened(title, _TITLE_LETTERS)), face]
        top = 31 - LINE // 2 * len(lines)
        return items + [view.centred(top + LINE * row, line, 10, 34) for row, line in enumerate(lines)]

    def _part(self, x: int, name: str, which: int) -> "Item":
        return view.part(x, TOP, self.console.art, "album." + name, PORTRAIT * which, 0, PORTRAIT, PORTRAIT)


def stars_of(game: int, score: int) -> str:
    return ("★" * score + "·" * MOST_STARS[game])[: MOST_STARS[game]]


def bottom_line(words: str) -> "Item | None":
    """Words that end at the A button's picture."""
    return view.text(WIDTH - 13 - view.CELL * len(words), 50, words)
