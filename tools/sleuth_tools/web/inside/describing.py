"""Puts the pictures on the screen into words, for those who listen."""

from functools import lru_cache
from pathlib import Path

from sleuth.widgets.view import PICTURE
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.simulator import Simulator

_SEEN = ("seen", "seen2")  # a pack's entries: what each of its pictures shows. Endless has one a generator


def describe(simulator: Simulator) -> list[str]:
    app = simulator.awake
    if not app or not app.console.in_game:
        return []
    seen = _seen_in(Path(app.console.in_game).read_bytes())
    pictures = (item[4:6] for item in app.stage.view if item and item[0] == PICTURE)
    names = [name for source, name in pictures if source is not app.console.art]
    return list(dict.fromkeys(seen[name] for name in names if isinstance(seen.get(name), str)))


@lru_cache(maxsize=1)
def _seen_in(data: bytes) -> dict[str, str]:
    pack = open_bytes(data)
    parts = [pack.load(entry) for entry in _SEEN if pack.has(entry)]  # a friend's pack may hold anything
    return {name: words for part in parts if isinstance(part, dict) for name, words in part.items()}
