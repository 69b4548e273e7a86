"""What screens share: the stack they lie on, the console's words and pictures, sound and the saves."""

from sleuth import late
from sleuth.memory import open_room
from sleuth.packs.finding import file_id, find_label, pack_paths, read_label
from sleuth.packs.pack import Pack
from sleuth.presses import MENU, A
from sleuth.rules.dice import SEEDS
from sleuth.screens.pause import open_pause
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from sleuth.packs.label import Label
    from sleuth.packs.shelf import Shelf
    from sleuth.saves.store import Store
    from sleuth.screens.screen import Action, Screen
    from sleuth.screens.sitting import Sitting
    from sleuth.widgets.view import Item, View

HOME = 0
TITLE = 255
MOST_PRESSES = 400  # in a trail


class Console:
    # The stage's own, which the app lends to the screens.
    rehearse: "Callable[[View], None]"
    bake: "Callable[..., Item]"

    @seldom
    def __init__(self, art: "Pack", store: "Store", drive: str, seed: int) -> None:
        self.art = art  # the console's own pack
        self.language = art.language  # its code
        self.store = store
        self.stack: list[Screen] = []
        self.sitting: Sitting | None = None
        self.actions: list[Action] = []
        self.tune: str | list[int] = ""
        self.in_game = ""  # the path of the case for which a game was loaded into this program
        self.fresh = True  # neither the shell nor a game is loaded yet, so a restart would free nothing
        self.bound_for: tuple[int, int] | None = None  # the place and case that `cross` was given
        self.next_seed = seed
        self.language_given = False  # by a choice in Settings, or by whoever built the drive
        # The last landmark (where it was, the next seed and the saves then) and the presses since. Together
        # they lead back to this very screen, after sleep or for a developer.
        self.landmark: tuple[int, int, dict[int, bytes]] = (TITLE, seed, {})
        self.landmark_case = 0  # the file of a case that was begun there
        self.trail = bytearray()
        self.spoilt: list[tuple[str, int]] = []  # the reason and file of each pack that failed when opened
        self.named_rejects = 0  # how many of the shelf's rejects the player has been told of
        self._drive = drive
        self._shelf: Shelf | None = None

    @property
    def shelf(self) -> "Shelf":
        """Read late, and never in a game: many labels take time."""
        if self._shelf is None:
            shelf: Shelf = late.load(late.SHELF).Shelf(
                self._drive, self.art.load("series"), "", self.language
            )
            for reason, case in self.spoilt:
                for path in self._paths_of(case):
                    shelf.reject(reason, path)
            self._shelf = shelf
        return self._shelf

    def shell(self) -> "Any":  # noqa: ANN401 - a module
        self.fresh = False
        shell = late.load(late.SHELL)
        open_room()
        return shell

    @seldom
    def find_case(self, game: int, key: bytes) -> "Label | None":
        spoilt = [case for _, case in self.spoilt]
        paths = [path for path in pack_paths(self._drive) if not spoilt or file_id(path) not in spoilt]
        return find_label(paths, game, key, self.language)

    def find_file(self, case: int) -> "Label | None":
        paths = self._paths_of(case)
        return read_label(paths[0], self.language) if paths else None

    def close_shelf(self) -> None:
        self._shelf = None

    def words(self, name: str) -> "dict[str, Any]":
        """A table from cases/console: "teatime" for teatime.toml's own keys, "shell.oops" for an [oops]."""
        words: dict[str, Any] = self.art.load("words." + name)
        return words

    def speak(self, art: "Pack") -> None:
        """Take the console's pack in another language."""
        self.art.close()
        self.art, self.language, self.language_given, self._shelf = art, art.language, True, None

    def open_pack(self, label: "Label") -> Pack:
        """A case, in the console's language if it has that. Each entry is checked as it is read."""
        return Pack(label.path, checked=False, piecemeal=True, language=self.language)

    def set_language(self, code: str) -> None:
        """Save the choice, and go home in that language."""
        self.store.settings.language = code
        self.store.save_settings()
        self.change_scene(lambda: self.cross(HOME))

    def count(self, forms: "list[str]", number: int) -> str:
        """The one of a sentence's plural forms that suits this number."""
        return forms[self.art.read("plurals")[number if number < 200 else 100 + number % 100]]

    def play(self, tune: "str | list[int]") -> None:
        """Sound a tune, or one named in tunes.toml, once the screen is drawn. The last one asked for wins."""
        self.tune = tune or self.tune

    def new_seed(self) -> int:
        seed = self.next_seed
        self.next_seed = (seed + 1) % SEEDS
        return seed

    def show(self, screen: "Screen") -> None:
        """Make this the only screen."""
        self.stack = [screen]

    def push(self, screen: "Screen") -> None:
        self.stack.append(screen)

    def replace(self, screen: "Screen") -> None:
        """Put this in place of the top screen."""
        self.stack[-1:] = [screen]

    def pop(self) -> None:
        """Go back to the screen below. With none below, open the menu: there are no dead ends."""
        if len(self.stack) > 1:
            self.stack.pop()
        else:
            self.later(self.open_menu)

    def later(self, action: "Action") -> None:
        """Do this before the next draw, from the bottom of the call stack, which holds only 17 frames."""
        self.actions.append(action)

    def mark(self, place: int, case: int = 0) -> None:
        """Note a screen that follows from the saves alone: the title, home, or a game resumed or begun."""
        self.landmark_case = case
        self.landmark = (place, self.next_seed, self.store.journal.values.copy())
        self.trail = bytearray()

    def press(self, button: int) -> None:
        screen = self.stack[-1]
        if screen.frame_ms:  # this press only skips an animation, which a replay lets run to its end
            screen.press(A if button == MENU else button)
            return
        if len(self.trail) <= MOST_PRESSES:
            self.trail.append(button)
        if button == MENU:
            self.later(self.open_menu)
        else:
            screen.press(button)

    def open_menu(self) -> None:
        open_pause(self)

    def change_scene(self, then: "Action") -> None:
        """Close any case and every screen before going on."""
        if self.sitting:
            self.sitting.pack.close()
        self.sitting = None
        self.stack = []
        self.later(then)

    def cross(self, place: int, case: int = 0) -> None:
        """Go to a landmark in a fresh program, once this screen is drawn."""
        self.bound_for = (place, case)

    def go_home(self) -> None:
        if self.in_game:
            self.change_scene(lambda: self.cross(HOME))
        else:
            self.change_scene(lambda: self.shell().show_home(self))

    def _paths_of(self, case: int) -> "list[str]":
        return [path for path in pack_paths(self._drive) if file_id(path) == case]
