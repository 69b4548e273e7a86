"""Sound, brightness and Classic, which A or the side arrows change; and the way to the languages."""

from sleuth import late
from sleuth.paging import shortened
from sleuth.presses import LEFT, RIGHT
from sleuth.saves.settings import BRIGHTNESSES
from sleuth.screens.menu import Menu
from sleuth.screens.reader import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice

_SETTINGS = (("sound", 3), ("brightness", BRIGHTNESSES), ("classic", 2))
_LANGUAGE_LETTERS = 10


class SettingsMenu(Menu):
    def __init__(self, console: "Console") -> None:
        self._words = console.words("shell.settings")
        super().__init__(console, "settings", self._words["heading"], [])
        self._list()

    def press(self, button: int) -> None:
        if button in (LEFT, RIGHT) and self.at < len(_SETTINGS):
            self.console.play("select")
            self._change(-1 if button == LEFT else 1)
        else:
            super().press(button)

    def _list(self) -> None:
        console, words = self.console, self._words
        settings = console.store.settings
        choices: list[Choice] = [
            (words[name][getattr(settings, name)], self._change) for name, _ in _SETTINGS
        ]
        names = {row[0]: row[1] for row in console.art.load("languages")}
        if len(names) > 1:
            name = shortened(names[console.language], _LANGUAGE_LETTERS)
            choices.append((words["language"].format(name=name), self._ask_language))
        self.offer(choices + [(words["help"], self._help)])

    def _change(self, step: int = 1) -> None:
        store = self.console.store
        name, count = _SETTINGS[self.at]
        if name == "sound":
            store.settings.turn_sound(step)
        else:
            setattr(store.settings, name, (getattr(store.settings, name) + step) % count)
        store.save_settings()
        self._list()
        if name == "classic" and store.settings.classic:
            tell(self.console, "classic", self._words["about_classic"])

    def _ask_language(self) -> None:
        self.console.push(late.borrow(late.LANGUAGES).Languages(self.console))

    def _help(self) -> None:
        tell(self.console, "help", self._words["about_buttons"])
