"""The menu that holding B opens."""

from sleuth.screens.menu import Menu, Question
from sleuth.screens.reader import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice


class Pause(Menu):
    def __init__(self, console: "Console") -> None:
        self._words = console.words("shell.menu")
        super().__init__(console, "menu", self._words["heading"], [])
        self.offer_all()

    def offer_all(self) -> None:
        console, words = self.console, self._words
        sitting = console.sitting
        sound: Choice = (words["sound"][console.store.settings.sound], self._switch_sound)
        choices: list[Choice]
        if sitting and sitting.playing:
            ours = [(words["undo"], self._undo), sound, (words["again"], self._ask_again)]
            choices = list(sitting.menu()) + ours + [(words["leave"], console.go_home)]
        else:
            choices = [(words["stay"], console.pop), sound, (words["help"], self._help)]
            choices.append((words["home"], console.go_home))
        self.offer(choices)

    def _help(self) -> None:
        tell(self.console, "help", self.console.words("shell.settings")["about_buttons"])

    def _switch_sound(self) -> None:
        store = self.console.store
        store.settings.turn_sound()
        store.save_settings()
        self.offer_all()

    def _undo(self) -> None:
        sitting = self.console.sitting
        if sitting and sitting.can_undo:
            sitting.undo()
        else:
            self.console.play("refuse")
            tell(self.console, "no_undo", self._words["no_undo"])

    def _ask_again(self) -> None:
        console, words = self.console, self._words
        if console.sitting:
            choices = [(words["keep_going"], console.pop), (words["give_up"], console.sitting.begin_again)]
            console.push(Question(console, "give_up", words["sure"], choices))


def open_pause(console: "Console") -> None:
    """Open the menu, or come back to it from a screen that it opened."""
    for depth, screen in enumerate(console.stack):
        if isinstance(screen, Pause):
            console.stack = console.stack[: depth + 1]
            return
    console.play("select")
    console.push(Pause(console))
