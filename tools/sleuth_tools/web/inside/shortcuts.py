"""Takes the console straight to a screen that a player would reach by menus."""

from typing import Any

from sleuth.packs.label import ENDLESS, Label
from sleuth.packs.pack import Pack
from sleuth.rules.endless.game import number_in
from sleuth.rules.teatime.game import WITNESSES
from sleuth.saves.store import KEY_SIZE, STATE_FROM, Store
from sleuth.screens import games
from sleuth.screens.console import Console
from sleuth.screens.reader import Reader, pages_of
from sleuth_tools.sim.simulator import Simulator
from sleuth_tools.web.inside.refusal import Refused


def open_case(simulator: Simulator, about: Label) -> None:
    """Carries on, if this is the game in progress."""
    console = _console(simulator)
    if console.store.saved_game(about.game)[:KEY_SIZE] == about.key:
        games.open_saved(console, about.game)
    elif on_drive := console.shelf.find(about.game, about.key):
        games.open_case(console, on_drive)
    simulator.settle()


def open_number(simulator: Simulator, number: int) -> None:
    console = _console(simulator)
    books = console.shelf.cases(ENDLESS)
    if not books:
        raise Refused("refusal.no_endless")
    if saved_number(console.store) == number:
        open_case(simulator, books[0])
        return
    games.open_case(console, books[0])
    simulator.settle()
    console = _console(simulator)
    sitting: Any = console.sitting
    console.later(lambda: sitting.start(number))
    simulator.settle()


def saved_number(store: Store) -> int:
    saved = store.saved_game(ENDLESS)
    return number_in(saved[STATE_FROM:]) if saved else 0


def number_in_play(simulator: Simulator) -> int:
    return int(getattr(simulator.awake and simulator.awake.console.sitting, "number", 0))


def pages_of_card(pack: Pack, card: str) -> list[Any]:
    """What players will read of one of the desk's cards, such as "witnesses.2", or of an entry."""
    kind, _, digits = card.partition(".")
    number = int(digits or 0)
    if kind in ("suspects", "files"):
        name, portrait = pack.load("names")["suspects"][number]
        return [[portrait, name, lines, ""] for lines in pack.load(f"file{number}")]
    entries = {"ending": "solution", "witnesses": f"card{number}", "evidence": f"card{WITNESSES + number}"}
    entry = entries.get(kind, "case" if kind == "story" else card)
    return (pack.load(entry) if pack.has(entry) else []) or pages_of(pack.label.title)


def show_pages(simulator: Simulator, pack: Pack, pages: list[Any], page: int) -> None:
    """They go round and round."""
    console = _console(simulator)
    reader = Reader(console, "preview", pack, pages, lambda: setattr(reader, "page", 0), lambda: None)
    reader.page = page
    console.later(lambda: console.show(reader))
    simulator.settle()


def _console(simulator: Simulator) -> Console:
    """Asked for anew each time: the program restarts on entering a game."""
    if not simulator.awake:
        raise Refused("failure.halted")
    return simulator.awake.console
