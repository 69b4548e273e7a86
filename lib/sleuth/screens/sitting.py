"""One case being played. The one place that saves and undoes, whichever the game."""

from sleuth.saves.store import STATE_FROM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from sleuth.packs.pack import Source
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice

    class Game(Protocol):
        def to_bytes(self) -> bytes: ...


_UNDO_BYTES = 1500


class Sitting:
    """Each game subclasses this in screens/GAME/sitting.py, beside an `open_sitting(console, pack)`.

    The subclass declares `game` again, with the type of its own rules.
    """

    game: "Game"
    lessons: "tuple[str, ...]" = ()  # saves know each by its place here, so add at the end; 30 at most
    teacher = 0  # the kind of game whose lessons these are, if not this one's

    def __init__(self, console: "Console", pack: "Source") -> None:
        self.console = console
        self.pack = pack
        self.playing = False  # from `begin` or `resume` until `finish`
        self._state = b""
        self._earlier: list[bytes] = []

    # What each game supplies.

    def set_up(self) -> None:
        """Ask who is playing, then call `begin`."""
        raise NotImplementedError

    def restore(self, state: bytes) -> "Game":
        """The game from its bytes. Raises ValueError if they do not fit the case."""
        raise NotImplementedError

    def show_game(self) -> None:
        """Show the screen that the game's state calls for, from that state alone."""
        raise NotImplementedError

    def menu(self) -> "Sequence[Choice]":
        """The game's own choices in the menu, before undo, sound and leaving."""
        raise NotImplementedError

    # What each game uses.

    def begin(self, game: "Game") -> None:
        self.game = game
        self.playing = True
        self.save()
        self.console.later(self.carry_on)

    def carry_on(self) -> None:
        """Go to `show_game`. Call this often: waking from sleep replays the presses made since."""
        if self.playing:
            self.console.mark(self.pack.label.game)
        self.show_game()

    def save(self, undoable: bool = False) -> None:
        """Call after every move, before showing it. A move that rolls or reveals is not undoable."""
        if undoable:
            self._earlier.append(self._state)
            if len(self._earlier) * len(self._state) > _UNDO_BYTES:
                self._earlier.pop(0)
        else:
            self._earlier = []
        self.keep()

    def is_new(self, lesson: str) -> bool:
        """Whether this notebook has yet to have a lesson."""
        learnt = self.console.store.lessons(self.teacher or self.pack.label.game)
        return not learnt >> self.lessons.index(lesson) & 1

    def learn(self, lesson: str) -> None:
        store, game = self.console.store, self.teacher or self.pack.label.game
        store.save_lessons(game, store.lessons(game) | 1 << self.lessons.index(lesson))

    def finish(self, score: int, detail: int) -> bool:
        """Write the result in the notebook and forget the game. False if this was a replay.

        Call it as soon as the solution can be seen, so that switching off cannot take a guess back.
        """
        store = self.console.store
        notebook = store.notebook()
        first = notebook.record(self.pack.label, score, detail)
        store.save_notebook(notebook)
        self.drop()
        return first

    def drop(self) -> None:
        self.playing = False
        self._earlier = []
        self.console.store.drop_game(self.pack.label.game)

    # What the shell and the menu use.

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self.game = self.restore(self._earlier.pop())
        self.keep()
        self.console.play("undo")
        self.console.later(self.carry_on)

    def resume(self, saved: bytes) -> None:
        self._state = saved[STATE_FROM:]
        self.game = self.restore(self._state)
        self.playing = True
        self.console.later(self.carry_on)

    def begin_again(self) -> None:
        """Give the case up and start it afresh. It can still score: its solution was never opened."""
        self.drop()
        self.console.later(self.set_up)

    def keep(self) -> None:
        """Save the game as it stands. Unlike `save`, it leaves undo as it was."""
        self._state = bytes(self.game.to_bytes())
        if self.playing:
            self.console.store.save_game(self.pack.label, self._state)
