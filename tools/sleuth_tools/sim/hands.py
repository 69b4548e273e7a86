"""A simulator that can be told what to do in a player's words. Tests and the benchmark's players use it."""

from pathlib import Path

from sleuth.widgets.view import CAPTION, CELL, TEXT, WIDTH
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.simulator import HOLD_MS, TAP_MS, Simulator

_MOST_PRESSES = 300
_CEREMONY = ("keepsake", "office", "promotion", "notebook_pages")


class Stuck(AssertionError):
    """The console did not show what was expected."""


class Hands(Simulator):
    """`script` collects each press as a line of the headless protocol.

    A press raises Stuck if it leads to the fault screen, or to words that run off the edge.
    """

    def __init__(
        self, drive: Path, circuit: Circuit | None = None, seed: int | None = 1, lazy: bool = True
    ) -> None:
        self.script: list[str] = []
        self.expects_faults = False
        super().__init__(drive, circuit, seed, lazy)

    def press(self, button: str, hold_ms: int = TAP_MS) -> None:
        self.script.append(button if hold_ms == TAP_MS else f"{button} {hold_ms}")
        super().press(button, hold_ms)
        if self.screen == "crash" and not self.expects_faults:
            raise Stuck(f"the firmware faulted after {self.script[-10:]}; its traceback is on stderr")
        for item in self.awake.stage.view if self.awake else []:
            if item and item[0] in (TEXT, CAPTION) and item[1] + CELL * len(item[4].rstrip()) > WIDTH + 1:
                raise Stuck(f"{item[4]!r} runs off the edge of {self.screen}")

    def tap(self, buttons: str) -> None:
        """Several presses, as in "down down a"."""
        for button in buttons.split():
            self.press(button)

    @property
    def words(self) -> str:
        """All that can be read now, as one line."""
        return " ".join(self.text)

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
            self.choose("home")
        while self.screen in _CEREMONY:
            self.press("a")

    def open_case(self, game: str, title: str) -> None:
        """From anywhere to the first screen of a case, such as the number of players."""
        self.go_home()
        self.choose(game, title[:18])
