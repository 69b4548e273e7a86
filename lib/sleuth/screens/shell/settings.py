"""Sound, brightness and Classic. A or the side arrows change the one that is chosen."""

from sleuth.presses import LEFT, RIGHT
from sleuth.saves.settings import BRIGHTNESSES
from sleuth.screens.menu import Menu
from sleuth.screens.reader import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console

_SETTINGS = (("sound", 3), ("brightness", BRIGHTNESSES), ("classic", 2))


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
        settings, words = self.console.store.settings, self._words
        choices = [(words[name][getattr(settings, name)], self._change) for name, _ in _SETTINGS]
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

    def _help(self) -> None:
        tell(self.console, "help", self._words["about_buttons"])
