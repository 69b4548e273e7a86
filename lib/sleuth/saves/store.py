"""Gives each thing that is saved its key in the journal."""

from sleuth.games import GAMES as GAMES
from sleuth.saves.notebook import Notebook
from sleuth.saves.settings import SETTINGS, Settings
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from sleuth.packs.label import Label
    from sleuth.saves.journal import Journal

KEY_SIZE = 4
STATE_FROM = 2 * KEY_SIZE  # a saved game is the case's key, its logic key, then the rules' state
_FIRST_NOTEBOOK = 1
_FIRST_LESSONS = 13  # the keys of games in progress are in the table of games
_FIRST_TOWN = 16
_LESSON_BYTES = 4  # for each kind of game, a bit for each lesson


class Store:
    """The settings, and the open notebook with its games in progress."""

    def __init__(self, journal: "Journal") -> None:
        self.open(journal)

    def open(self, journal: "Journal") -> None:
        self.journal = journal
        self.settings = Settings(journal.get(SETTINGS))

    def save_settings(self) -> None:
        self.journal.put(SETTINGS, self.settings.to_bytes())

    def notebook(self, which: int = -1) -> Notebook:
        """A copy of a notebook, by default the open one. Changes last once it is saved."""
        return Notebook(self.journal.get(_FIRST_NOTEBOOK + self._meant(which)))

    def save_notebook(self, notebook: Notebook, which: int = -1) -> None:
        self.journal.put(_FIRST_NOTEBOOK + self._meant(which), notebook.to_bytes())

    @seldom
    def reset_notebook(self, which: int = -1) -> None:
        which = self._meant(which)
        for game in GAMES.values():
            self.journal.put(game.keys[which], b"")
        self.journal.put(_FIRST_NOTEBOOK + which, b"")
        self.journal.put(_FIRST_LESSONS + which, b"")
        self.journal.put(_FIRST_TOWN + which, b"")

    def town(self, which: int = -1) -> bytes:
        """A notebook's `TownNotes`. They come as bytes, so that only Endless and the album load that code."""
        return self.journal.get(_FIRST_TOWN + self._meant(which))

    def save_town(self, notes: bytes) -> None:
        self.journal.put(_FIRST_TOWN + self.settings.notebook, notes)

    def lessons(self, game: int) -> int:
        """The mask of a game's lessons that the open notebook has had."""
        learnt = self.journal.get(_FIRST_LESSONS + self.settings.notebook)
        return int.from_bytes(learnt[_LESSON_BYTES * (game - 1) : _LESSON_BYTES * game], "little")

    def save_lessons(self, game: int, mask: int) -> None:
        key, end = _FIRST_LESSONS + self.settings.notebook, _LESSON_BYTES * game
        learnt = bytearray(self.journal.get(key))
        learnt += bytes(max(0, end - len(learnt)))
        learnt[end - _LESSON_BYTES : end] = mask.to_bytes(_LESSON_BYTES, "little")
        self.journal.put(key, bytes(learnt))

    def saved_game(self, game: int) -> bytes:
        return self.journal.get(self._game_key(game))

    def save_game(self, label: "Label", state: bytes) -> None:
        self.journal.put(self._game_key(label.game), label.key + label.logic_key + state)

    def drop_game(self, game: int) -> None:
        self.journal.put(self._game_key(game), b"")

    def keys_for(self, games: "Iterable[int]") -> "list[int]":
        """The keys of the settings, the open notebook, its lessons, its town notes and these of its games."""
        which = self.settings.notebook
        return [SETTINGS, _FIRST_NOTEBOOK + which, _FIRST_LESSONS + which, _FIRST_TOWN + which] + [
            self._game_key(game) for game in games
        ]

    def _meant(self, which: int) -> int:
        return self.settings.notebook if which < 0 else which

    def _game_key(self, game: int) -> int:
        return GAMES[game].keys[self.settings.notebook]
