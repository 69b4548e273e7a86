"""The pages that explain an idea, and the list of them all."""

from sleuth.screens.expedition import looks
from sleuth.screens.expedition.cards import Telling
from sleuth.screens.expedition.rows import Rows
from sleuth.screens.reader import pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.screen import Action


def show(sitting: "Expedition", tip: str = "", then: "Action | None" = None) -> None:
    console = sitting.console
    if not tip:
        _list_all(sitting)
        return
    pages = []
    for picture, heading, text in console.words("expedition." + tip + "_tip")["pages"]:
        pages += pages_of(text, heading, picture and looks.PREFIX + picture)
    pages[0][3] = "hint"
    if tip == "case":  # the case's own words for its action; they have no picture, so any source will do
        pages += [page for page in sitting.pack.load("action") if not (isinstance(page, int) or page[0])]
    (console.show if then else console.push)(Telling(sitting, "tip", console.art, pages, then))


def _list_all(sitting: "Expedition") -> None:
    words = sitting.console.words("expedition.help")
    topics = words["topics"] + [topic for one in sitting.game.team for topic in words["abilities"][one]]
    sitting.console.push(
        Rows(sitting, "help", words["heading"], [(it[1], [], show, sitting, it[0]) for it in topics])
    )
