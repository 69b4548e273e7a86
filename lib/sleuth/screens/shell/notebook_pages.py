"""The notebook itself: a page a case, and a last page with the total and a rank."""

from sleuth.packs.label import EXPEDITION, TEATIME
from sleuth.paging import COLUMNS, shortened
from sleuth.screens.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.label import Label
    from sleuth.saves.notebook import Notebook, Result
    from sleuth.screens.console import Console
    from sleuth.screens.reader import Page

_BEST = {TEATIME: 5, EXPEDITION: 3}
_AREAS = {TEATIME: "teatime", EXPEDITION: "expedition"}
_HOURS_ON_A_WATCH = 12
_AT_ONCE = 32  # labels in RAM


def read_notebook(console: "Console", last_page: bool = False) -> None:
    notebook, words = console.store.notebook(), console.words("shell.pages")
    pages = []
    for game in (TEATIME, EXPEDITION):
        for first in range(0, len(console.shelf.keys(game)), _AT_ONCE):
            for label in console.shelf.page(game, first, _AT_ONCE):
                result = notebook.result(label)
                if result or (game == TEATIME and label.number):
                    pages.append(_case_page(words, label, result))
    if any(notebook.tally):
        pages.append(["menu_endless", words["endless"], words["tally"].format(*notebook.tally), ""])
    pages.append(_last_page(words, notebook, console.shelf.series[TEATIME]))
    reader = Reader(console, "notebook_pages", console.art, pages)
    if last_page:
        reader.page = len(pages) - 1
        console.play("rank")
    console.push(reader)


def teatime_scores(notebook: "Notebook", series: "list[bytes]") -> "list[int]":
    return [result[3] for result in notebook.results if result[1] == TEATIME and result[0] in series]


def _case_page(words: "dict[str, Any]", label: "Label", result: "Result | None") -> "Page":
    area, best = _AREAS[label.game], _BEST[label.game]
    score, detail = (min(result[3], best), result[4]) if result else (0, 0)
    if not result:
        verdict, when = words["not_yet"], ""
    elif label.game == TEATIME:
        verdict = words["points"][score]
        when = words["hour" if detail <= _HOURS_ON_A_WATCH else "hours"].format(detail or _HOURS_ON_A_WATCH)
    else:
        verdict, when = words["solved" if score else "unsolved"], words["turns"].format(detail)
    lines = ["★" * score + "·" * (best - score), verdict, shortened(label.title, COLUMNS), when]
    return ["menu_" + area, words[area].format(label.number or "").strip(), "\n".join(lines), ""]


def _last_page(words: "dict[str, Any]", notebook: "Notebook", series: "list[bytes]") -> "Page":
    scores = teatime_scores(notebook, series)
    total, left = sum(scores), len(series) - len(scores)
    text = words["total"].format(total=total, best=_BEST[TEATIME] * len(series))
    if left:
        return ["menu_notebook", words["all_cases"], text + "\n" + words["to_go"].format(left), ""]
    rank = [name for least, name in words["ranks"] if total >= least][-1]
    return ["rosette", words["all_cases"], text + "\n" + words["rank"].format(rank), "rank"]
