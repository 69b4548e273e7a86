"""The games that the benchmark plays."""

from collections.abc import Callable
from pathlib import Path

from sleuth.packs.label import TEATIME
from sleuth.rules.expedition.codes import KANGA, PIGLET, POOH, TIGGER
from sleuth.saves.journal import Journal
from sleuth.saves.notebook import MOST_RESULTS
from sleuth.saves.settings import NOTEBOOKS
from sleuth.saves.store import Store
from sleuth_tools.bench.recording import Recorder
from sleuth_tools.cases import Compiled, shipped_cases
from sleuth_tools.expedition.bots.endings import moves_to_ending
from sleuth_tools.expedition.player import Player as ExpeditionPlayer
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.flash import BLANK
from sleuth_tools.sim.hands import Stuck
from sleuth_tools.teatime.player import Player as TeatimePlayer

TEAM = (TIGGER, PIGLET, POOH, KANGA)  # the largest team, which has the most figures and dice to weigh
_BEST_ENDING = 0
_LATE = 0.9  # of a game's presses
_MOST_PAGES = 50


def largest(game: str) -> Compiled:
    """In its own language, so that a new translation does not change which is played."""
    return max(shipped_cases(game), key=lambda compiled: compiled.size)


def title_of(compiled: Compiled) -> str:
    return open_bytes(compiled.pack).label.title


def opened_series() -> bytes:
    """An nvm whose notebook has the Expeditions before the largest, which is locked until then."""
    nvm = bytearray(BLANK)
    store = Store(Journal(nvm))
    notebook = store.notebook()
    cases = shipped_cases("expedition")
    for compiled in cases[: cases.index(largest("expedition"))]:
        notebook.record(open_bytes(compiled.pack).label, 1, 0)
    notebook.news = {}
    store.save_notebook(notebook)
    return bytes(nvm)


def with_full_notebooks(nvm: bytes) -> bytes:
    """The same saves, and in every notebook as many results of writers' cases as it holds."""
    contents = bytearray(nvm)
    store = Store(Journal(contents))
    store.journal.tidy()
    for store.settings.notebook in range(NOTEBOOKS):
        notebook = store.notebook()
        for case in range(MOST_RESULTS):
            notebook.add((case.to_bytes(4), TEATIME, 0, 1, 1))
        store.save_notebook(notebook)
    return bytes(contents)


def play_teatime(console: Recorder, compiled: Compiled | None = None) -> None:
    """By default the largest shipped case, to its score and back home."""
    player = TeatimePlayer(console)
    player.start(title_of(compiled or largest("teatime")), players=2)
    player.play_until("score")
    console.go_home()


def play_expedition(console: Recorder, compiled: Compiled | None = None) -> None:
    """By default the largest shipped case, to its best ending and back home."""
    compiled = compiled or largest("expedition")
    console.open_case("Expedition", title_of(compiled))
    read_to(console, "players")
    assert console.app
    player = ExpeditionPlayer(console.press, console.app.console)
    player.begin(TEAM)
    player.play(moves_to_ending(compiled.case, _BEST_ENDING, TEAM, player.game.dice.seed))
    console.go_home()


def play_endless(console: Recorder) -> None:
    """A case of the hardest level, to its score and back home."""
    console.go_home()
    console.choose_game("Endless")
    console.tap("down down a a")
    TeatimePlayer(console).play_until("score")
    console.go_home()


GAMES: dict[str, Callable[[Recorder], None]] = {
    "Teatime": play_teatime,
    "Expedition": play_expedition,
    "Endless": play_endless,
}


def play_games(drive: Path, games: list[str], frames: bool = True, most_steps: int | None = None) -> Recorder:
    """Whole games, one after another in one power-on."""
    console = Recorder(drive, opened_series(), frames)
    console.most_frames = most_steps
    for game in games:
        console.game = game
        GAMES[game](console)
    return console


def late_save(drive: Path, game: str, nvm: bytes | None = None) -> bytes:
    """The nvm of a console that was switched off shortly before the game's end."""
    console = Recorder(drive, nvm or opened_series(), frames=False)
    GAMES[game](console)
    saves = [step.nvm for step in console.steps if _in_play(step.nvm)]
    return saves[int(len(saves) * _LATE)]


def nearly_full(nvm: bytes) -> bytes:
    """The same saves, after the sound was switched off and on until the next pause must tidy."""
    contents = bytearray(nvm)
    store = Store(Journal(contents))
    while not store.journal.untidy or not store.settings.sound:
        store.settings.sound ^= 1
        store.save_settings()
    return bytes(contents)


def read_to(console: Recorder, screen: str) -> None:
    for _ in range(_MOST_PAGES):
        if console.screen == screen:
            return
        console.press("a")
    raise Stuck(f"A never led to {screen}; now on {console.screen}")


def _in_play(nvm: bytes) -> bool:
    store = Store(Journal(bytearray(nvm)))
    return bool(store.settings.playing and store.saved_game(store.settings.playing))
