"""Puts the pictures on the screen into words, for those who listen."""

from functools import lru_cache
from typing import Any

from sleuth.rules.expedition.state import SHARED
from sleuth.screens.expedition import looks
from sleuth.widgets.view import PICTURE
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.simulator import Simulator
from sleuth_tools.web.inside.foreign import case_on_show

_SEEN = ("seen", "seen2")  # a pack's entries: what each of its pictures shows. Endless has one a generator


def describe(simulator: Simulator) -> list[str]:
    """What the case's own pictures show."""
    app = simulator.awake
    if not app or not app.console.in_game or not (case := case_on_show(simulator)):
        return []
    seen = _seen_in(*case)
    pictures = (item[4:6] for item in app.stage.view if item and item[0] == PICTURE)
    names = [name for source, name in pictures if source is not app.console.art and isinstance(name, str)]
    return list(dict.fromkeys(filter(None, (_told(seen, name) for name in names))))


def _told(seen: dict[str, str], name: str) -> str:
    """Endless's "2p9" is the animal "p9" in the hat "2p"."""
    parts = [seen.get(part) for part in ((name[1:], name[:2]) if name[:1].isdigit() else (name,))]
    return ", ".join(part for part in parts if isinstance(part, str))


def signs(simulator: Simulator) -> list[tuple[str, list[str]]]:
    """What an Expedition's place screen tells without words: each a sentence of the page's, and its list."""
    if not simulator.awake or simulator.screen != "place":
        return []
    place: Any = simulator.awake.screen
    place.refill()
    game, words = place.sitting.game, simulator.awake.console.words("expedition.names")
    me = game.detective()
    company = [one for one in game.figures() if game.where[one] == game.where[me] and one != me]
    shared = [] if game.shared_used else sorted(set(game.faces[:SHARED]))
    marks = place.row(place.at)[1]
    locked = looks.LOCK in marks or looks.NO_DIE in marks
    marks = marks[:1] if locked else marks[1:]  # the icon is what a clue wants; the rest are the price

    def named(faces: list[int]) -> list[str]:
        return [words["faces"][min(face, 9 + face // 32)] for face in faces if face]

    lists = {
        "reader.company": [place.sitting.name(one) for one in company],
        "reader.dice": named([game.faces[die] for die in game.own_dice()]),
        "reader.shared": named(shared),
        "reader.locked" if locked else "reader.takes": named(list(map(_face_of, marks))),
    }
    return [(key, names) for key, names in lists.items() if names]


def _face_of(sign: int) -> int:
    """0 for a sign that is no die."""
    faces = (1, 2, 3, 4, 5, 6, 8, 16, 32, 64)
    for face in faces:
        if sign in (looks.symbol(face), looks.symbol(face, 0)):
            return face
    return next((face for face in (1, 2, 4, 8) if sign == looks.die_sign([face], 0)), 0)


@lru_cache(maxsize=1)
def _seen_in(data: bytes, language: str) -> dict[str, str]:
    pack = open_bytes(data, language=language)
    parts = [pack.load(entry) for entry in _SEEN if pack.has(entry)]  # a friend's pack may hold anything
    return {name: words for part in parts if isinstance(part, dict) for name, words in part.items()}
