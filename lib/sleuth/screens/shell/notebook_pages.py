"""The notebook itself: a page a case, and a last page with Teatime's total and the rank."""

from sleuth.games import EXPEDITION, GAMES, TEATIME
from sleuth.paging import BESIDE, COLUMNS, shortened
from sleuth.screens.reader import Reader
from sleuth.screens.shell.collection import MOST_STARS, Collection, stars_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.saves.notebook import Case, Notebook
    from sleuth.screens.console import Console
    from sleuth.screens.reader import Page

_HOURS_ON_A_WATCH = 12


class _Pages:
    """Each is made when it is turned to, as a writer's own case has its title only in its pack."""

    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        self._words = words = collection.console.words("shell.pages")
        notebook = collection.notebook
        self._cases: list[Case] = []
        for game in (TEATIME, EXPEDITION):
            shipped = [case for case in collection.cases if case[1] == game]
            self._cases += [case for case in shipped if game == TEATIME or notebook.first(case)]
            self._cases += collection.others(game)
        self._open: tuple[int, Page] = (-1, [])
        self._ends = [_last_page(words, collection)]
        if any(notebook.tally):
            self._ends.insert(0, _tally_page(words, notebook))

    def __len__(self) -> int:
        return len(self._cases) + len(self._ends)

    def __getitem__(self, at: int) -> "Page":
        if at >= len(self._cases):
            return self._ends[at - len(self._cases)]
        if at != self._open[0]:
            self._open = (at, _case_page(self._words, self._collection, self._cases[at]))
        return self._open[1]


def read_notebook(console: "Console", notebook: "Notebook", last_page: bool = False) -> None:
    pages = _Pages(Collection(console, notebook))
    reader = Reader(console, "notebook_pages", console.art, pages)  # type: ignore[arg-type]
    if last_page:
        reader.page = len(pages) - 1
    console.push(reader)


def _case_page(words: "dict[str, Any]", collection: Collection, case: "Case") -> "Page":
    console, notebook, game = collection.console, collection.notebook, case[1]
    name = GAMES[game].name
    if case in collection.shipped:
        number = [it for it in collection.cases if it[1] == game].index(case) + 1
        heading = words["numbered"][name].format(number=number)
    else:
        heading = words["games"][name]
    result = notebook.first(case)
    score, detail = result[3:] if result else (0, 0)
    if not result:
        verdict, when = words["not_yet"], ""
    elif notebook.best(case) and not score:
        verdict, when = words["later"], words["no_points"]
    elif game == TEATIME:
        verdict = words["points"][min(score, MOST_STARS[game])]
        key = "hour" if detail <= _HOURS_ON_A_WATCH else "hours"
        when = _counted(console, words[key], detail or _HOURS_ON_A_WATCH)
    else:
        verdict, when = words["solved" if score else "unsolved"], _counted(console, words["turns"], detail)
    text = "\n".join([stars_of(game, score), verdict, shortened(collection.title(case), COLUMNS), when])
    return ["menu_" + name, heading, text, ""]


def _tally_page(words: "dict[str, Any]", notebook: "Notebook") -> "Page":
    """A table, whose lower rows are set in to line up with those beside the picture."""
    width = max([len(level) for level in words["tally"]])
    rows = [
        level + " " * (width + 1 - len(level)) + str(count)
        for level, count in zip(words["tally"], notebook.tally)
    ]
    indent = " " * (COLUMNS - BESIDE[0])
    return [
        "menu_endless",
        words["games"]["endless"],
        "\n".join(rows[:2] + [indent + row for row in rows[2:]]),
        "",
    ]


def _counted(console: "Console", forms: "list[str]", count: int) -> str:
    return console.count(forms, count).format(count=count)


def _last_page(words: "dict[str, Any]", collection: Collection) -> "Page":
    results = [collection.notebook.first(case) for case in collection.cases if case[1] == TEATIME]
    total, left = sum([result[3] for result in results if result]), results.count(None)
    rank = collection.rank(collection.stars)
    text = collection.console.count(words["total"], total).format(
        count=total, best=MOST_STARS[TEATIME] * len(results)
    )
    text += "\n" if "\n" in text else "\n\n"  # the rest goes under the picture
    if left:
        return ["menu_notebook", words["all_cases"], text + words["to_go"].format(count=left), ""]
    text += words["rank"].format(rank=collection.words["ranks"][rank][1])
    return ["rank_" + str(rank), words["all_cases"], text, "rank"]
