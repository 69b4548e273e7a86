"""Mashes the buttons as a small child would, and checks that no harm comes of it."""

import random
import re
from collections import Counter
from pathlib import Path

from sleuth.device.pins import BUTTONS
from sleuth.games import GAMES
from sleuth.saves.settings import NOTEBOOKS
from sleuth_tools.sim import made_up
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.hands import Hands, Stuck
from sleuth_tools.sim.legibility import collision

# A is pressed most, and B least, or the mashing would never get far into a case.
_WEIGHTS = {"up": 2, "down": 3, "left": 2, "right": 3, "a": 10, "b": 1}
_GAMES = [game.name.capitalize() for game in GAMES.values()]
_ESCAPE = 0.002  # the chance that the way out is tried again, after a screen's first showing
_STRAY = 0.3  # the chance of being led from home back to the game
_PRESSES_A_GAME = 1500
_MOST_ESCAPE_PRESSES = 4
_BOUNCES = (1, 1, 2, 3)  # milliseconds between flips of a worn contact
_NOT_WORDS = ("languages", "notebook_code")  # other languages' names, and letters at random
_NAMES = re.compile(f"Pocket|Sleuth|{made_up.LANGUAGE}")  # the console's and the language's own


class Proofreader(Hands):
    """Also raises Stuck on words drawn over others, and in the made-up language on any English."""

    _read: object = None  # the last view that was found sound

    def look(self) -> None:
        if not self.awake or self.awake.stage.view is self._read:
            return
        super().look()
        if pair := collision(self.awake.stage.view):
            raise Stuck(f"{pair} are drawn over one another on {self.screen}")
        if self.awake.console.language == made_up.LANGUAGE and self.screen not in _NOT_WORDS:
            words = made_up.english_in(_NAMES.sub("", self.words))
            if words:
                raise Stuck(f"{words[0]!r} is English, on {self.screen}: {self.text}")
        self._read = self.awake.stage.view


class Soak:
    """`mash` raises Stuck on a fault, unreadable words, a screen with no way home, or a lost result."""

    def __init__(self, drive: Path, seed: int, language: str | None = None) -> None:
        self.hands = Proofreader(drive, Circuit(volts=4.2), seed, language=language)
        self.screens: Counter[str] = Counter()
        self.presses = 0
        self._language = self.hands.language
        self._game = _GAMES[0]
        self._random = random.Random(seed)
        self._fill_notebooks()
        self._results = self._notebook_results()

    def mash(self, presses: int, presses_a_game: int = _PRESSES_A_GAME) -> None:
        end = self.presses + presses
        while self.presses < end:
            self._game = _GAMES[self.presses // presses_a_game % len(_GAMES)]
            self._enter()
            for _ in range(min(presses_a_game, end - self.presses)):
                self._mishandle()
                self.presses += 1
                self._check()

    def _mishandle(self) -> None:
        hands, chance = self.hands, self._random.random()
        button = self._random.choices(list(_WEIGHTS), list(_WEIGHTS.values()))[0]
        if chance < 0.002:
            hands.switch_on()
        elif chance < 0.003:
            hands.wait(self._random.randrange(200_000))  # long enough to dim, and sometimes to sleep
        elif chance < 0.03:
            self._chord()
        elif chance < 0.13:
            self._bounce(button)
        elif chance < 0.25:  # too quick for any animation to end
            hands.set_button(button, True)
            hands.wait(30)
            hands.set_button(button, False)
            hands.wait(30)
        else:
            hands.press(button, self._random.randrange(1500) if chance < 0.3 else 60)

    def _chord(self) -> None:
        buttons = self._random.sample(BUTTONS, self._random.randint(2, len(BUTTONS)))
        for pressed in (True, False):
            for button in buttons:
                self.hands.set_button(button, pressed)
                self.hands.wait(self._random.choice((0, 5, 200)))

    def _bounce(self, button: str) -> None:
        for pressed in (True, False):
            for flip, ms in enumerate((*_BOUNCES, 60)):
                self.hands.set_button(button, pressed != bool(flip % 2))
                self.hands.wait(ms)

    def _check(self) -> None:
        hands = self.hands
        if hands.screen in ("crash", "distress", "off"):
            raise Stuck(f"press {self.presses} led to the screen {hands.screen}")
        if not hands.awake:
            return
        hands.look()
        results = self._notebook_results()
        if not self._results <= results:
            raise Stuck(f"press {self.presses} lost {self._results - results} from the notebooks")
        self._results = results
        self.screens[hands.screen] += 1
        if hands.awake.console.language != self._language:  # the mashing found the list of languages
            hands.awake.console.set_language(self._language)
            hands.settle()
        first_seen = self.screens[hands.screen] == 1
        if first_seen or self._random.random() < (_STRAY if hands.screen == "home" else _ESCAPE):
            self._enter()

    def _go_home(self) -> None:
        """Holding B must open the menu. The first tries may only wake the screen or skip an animation."""
        for _ in range(_MOST_ESCAPE_PRESSES):
            if self.hands.screen != "menu":
                self.hands.open_menu()
        if self.hands.screen != "menu":
            raise Stuck(f"there is no way out of {self.hands.screen}")
        self.hands.choose_home()

    def _enter(self) -> None:
        self._go_home()
        while self.hands.screen != "home":
            self.hands.press("b")
        self.hands.choose_game(self._game)

    def _fill_notebooks(self) -> None:
        """Give each notebook something to lose, which also opens every locked case."""
        assert self.hands.app
        console = self.hands.app.console
        for which in reversed(range(NOTEBOOKS)):
            console.store.settings.notebook = which
            notebook = console.store.notebook()
            for kind in [kind for kind, game in GAMES.items() if game.in_order]:
                for label in console.shelf.cases(kind)[:-1]:
                    notebook.record(label, 1, 1)
            console.store.save_notebook(notebook)

    def _notebook_results(self) -> set[tuple[int, object]]:
        assert self.hands.app
        store = self.hands.app.console.store
        return {(which, result) for which in range(NOTEBOOKS) for result in store.notebook(which).results}
