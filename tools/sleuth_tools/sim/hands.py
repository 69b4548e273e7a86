"""A simulator that can be told what to do in a player's words. Tests and the benchmark's players use it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from sleuth.games import GAMES
from sleuth.packs.finding import read_label
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.legibility import off_the_edge
from sleuth_tools.sim.simulator import HOLD_MS, TAP_MS, Simulator

if TYPE_CHECKING:
    from sleuth.screens.console import Console

_MOST_PRESSES = 300
_CEREMONY = ("keepsake", "office", "promotion", "notebook_pages")


class Stuck(AssertionError):
    """The console did not show what was expected."""


class Hands(Simulator):
    """`script` collects each press as a line of the headless protocol.

    A press raises Stuck if it leads to the fault screen, or to words that run off the edge.
    """

    def __init__(
        self,
        drive: Path,
        circuit: Circuit | None = None,
        seed: int | None = 1,
        lazy: bool = True,
        language: str | None = None,
    ) -> None:
        self.script: list[str] = []
        self.expects_faults = False
        super().__init__(drive, circuit, seed, lazy, language)

    def press(self, button: str, hold_ms: int = TAP_MS) -> None:
        self.script.append(button if hold_ms == TAP_MS else f"{button} {hold_ms}")
        super().press(button, hold_ms)
        if self.screen == "crash" and not self.expects_faults:
            raise Stuck(f"the firmware faulted after {self.script[-10:]}; its traceback is on stderr")
        self.look()

    def look(self) -> None:
        """Raises Stuck if there are words that cannot be read."""
        if words := off_the_edge(self.awake.stage.view if self.awake else []):
            raise Stuck(f"{words!r} runs off the edge of {self.screen}")

    def tap(self, buttons: str) -> None:
        """Several presses, as in "down down a"."""
        for button in buttons.split():
            self.press(button)

    @property
    def words(self) -> str:
        """All that can be read now, as one line."""
        return " ".join(self.text)

    def say(self, key: str) -> str:
        """The console's words in its language, by a key such as "shell.menu.home" or "album.levels.0"."""
        console, parts = self._console, key.split(".")
        end = next(
            end for end in range(len(parts), 0, -1) if console.art.has(".".join(["words", *parts[:end]]))
        )
        value: Any = console.words(".".join(parts[:end]))
        for part in parts[end:]:
            value = value[int(part)] if isinstance(value, list) else value[part]
        return str(value)

    def point_at(self, choice: str, button: str = "down") -> None:
        """Move the cursor until the highlighted choice contains these words."""
        for _ in range(_MOST_PRESSES):
            if choice in (self.selected or ""):
                return
            self.press(button)
        raise Stuck(f"no choice {choice!r} on {self.screen}: {self.text}")

    def choose(self, *choices: str) -> None:
        for choice in choices:
            self.point_at(choice)
            self.press("a")

    def open_menu(self) -> None:
        self.press("b", HOLD_MS)

    def read(self) -> str:
        """Press A through the story on show, and return all its words."""
        reader = self.awake and self.awake.screen
        pages: list[str] = []
        while self.awake and self.awake.screen is reader:
            if len(pages) > _MOST_PRESSES:
                raise Stuck(f"{self.screen} never ends: {self.text}")
            pages.append(self.words)
            self.press("a")
        return " ".join(pages)

    def spell(self, word: str) -> None:
        """Turn each letter of a speller to this word's, and finish. Any letters past it stay as they are."""
        for at, letter in enumerate(word):
            for _ in range(_MOST_PRESSES):
                if (self.selected or "")[at] == letter:
                    break
                self.press("up")
            self.press("right")
        for _ in range(len(self.selected or "") - len(word)):
            self.press("right")
        self.press("a")

    def go_home(self) -> None:
        """From anywhere, and through any ceremony on the way."""
        if self.screen == "title":
            self.press("b")
        elif self.screen != "home":
            self.open_menu()
            self.choose_home()
        while self.screen in _CEREMONY:
            self.press("a")

    def choose_home(self) -> None:
        """In the menu that holding B opens."""
        sitting = self._console.sitting
        self.choose(self.say("shell.menu.leave" if sitting and sitting.playing else "shell.menu.home"))

    def choose_game(self, game: str) -> None:
        """At home. `game` is its name in English, such as "Teatime"."""
        words = self.say(f"shell.home.{game.lower()}")
        self.point_at(words)
        while self.selected != words:  # one game's name is part of another's
            self.press("down")
        self.press("a")

    def open_case(self, game: str, title: str) -> None:
        """From anywhere to the first screen of a case, such as the number of players.

        `title` is part of its title, as it is shown or in the case's own language.
        """
        self.go_home()
        kind = next(kind for kind, it in GAMES.items() if it.name == game.lower())
        labels = self._console.shelf.cases(kind)
        title = next((it.title for it in labels if title in read_label(it.path).title), title)
        self.choose_game(game)
        self.choose(title)

    @property
    def _console(self) -> "Console":
        if not self.awake:
            raise Stuck(f"the console is {self.screen}")
        return self.awake.console
