"""Who plays which detective, and who begins."""

from sleuth.rules.expedition.codes import KANGA, ROO
from sleuth.rules.expedition.events import to_tell
from sleuth.rules.expedition.game import Game
from sleuth.screens.expedition.looks import portrait
from sleuth.screens.menu import Gallery
from sleuth.screens.players import MOST_PLAYERS, Players
from sleuth.screens.reader import Reader, pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.menu import Choice


def show(sitting: "Expedition") -> None:
    screen = Players(sitting.console, lambda players: _next_seat(sitting, players, []))
    check_pack = screen.prepare

    def prepare() -> bool:
        """The case is read while the team counts itself."""
        sitting.read_case()
        return check_pack()

    screen.prepare = prepare  # type: ignore[method-assign]
    sitting.console.show(screen)


def _next_seat(sitting: "Expedition", players: int, team: list[int]) -> None:
    console = sitting.console
    words = console.words("expedition.team")
    if len(team) < min(ROO, max(2, players)):
        heading = words["solo"][len(team)] if players == 1 else words["pick"].format(seat=len(team) + 1)
        free = [detective for detective in range(ROO) if detective not in team]
        choices = [
            _choice(words["detectives"], one, lambda one: _next_seat(sitting, players, team + [one]))
            for one in free
        ]
        console.push(Gallery(console, "team", heading, choices))
        return
    choices = [_choice(words["names"], one, lambda one: _begin(sitting, players, team, one)) for one in team]
    first = Gallery(console, "first", words["first"], choices)
    if players == MOST_PLAYERS:
        pages = pages_of(words["fifth"].format(seat=team.index(KANGA) + 1), sitting.name(ROO), portrait(ROO))
        console.push(Reader(console, "fifth", console.art, pages, lambda: console.replace(first)))
    else:
        console.push(first)


def _choice(names: list[str], detective: int, then: "Callable[[int], None]") -> "Choice":
    return (names[detective], lambda: then(detective), portrait(detective))


def _begin(sitting: "Expedition", players: int, team: list[int], first: int) -> None:
    sitting.read_case()
    game = Game(sitting.case)
    happened = game.begin(team, sitting.console.new_seed(), team.index(first), players)
    game.untold = to_tell(happened)
    sitting.begin(game)
