"""Picking a notebook, and what can be done with one."""

from sleuth import base32
from sleuth.saves import notebook_code
from sleuth.saves.notebook import NAME_LETTERS
from sleuth.saves.settings import NOTEBOOKS
from sleuth.screens.menu import Gallery, Menu
from sleuth.screens.reader import tell
from sleuth.screens.shell.album import Album
from sleuth.screens.shell.notebook_pages import read_notebook
from sleuth.screens.speller import Speller, alphabet_of, ask_to_erase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.saves.notebook import Notebook
    from sleuth.screens.console import Console
    from sleuth.screens.screen import Action

_CODE_GROUP = 5


def show_notebooks(console: "Console", back: "Action", at: int = -1) -> None:
    words, in_use = console.words("shell.notebooks"), console.store.settings.notebook

    def opener(which: int) -> "Action":
        return lambda: console.show(
            NotebookMenu(console, which, lambda: show_notebooks(console, back, which))
        )

    choices = [
        (words["in_use"].format(name=title_of(console, which)), opener(which), "notebook_open")
        if which == in_use
        else (title_of(console, which), opener(which), "menu_notebook")
        for which in range(NOTEBOOKS)
    ]
    console.show(Gallery(console, "notebooks", words["heading"], choices, back, in_use if at < 0 else at))


def title_of(console: "Console", which: int) -> str:
    name = console.store.notebook(which).name
    return name or console.words("shell.title")["unnamed"].format(number=which + 1)


def _swapped(word: str, these: str, those: str) -> str:
    """The board's own `upper` and `lower` know only ASCII. Another language's letters stay as they are."""
    pairs = dict(zip(these, those))
    return "".join([pairs.get(letter, letter) for letter in word])


class NotebookMenu(Menu):
    """Only its "use" choice changes which notebook is open, and so whose games the console offers."""

    def __init__(self, console: "Console", which: int, back: "Action") -> None:
        self._which = which
        self._words = words = console.words("shell.notebooks")
        choices: list[tuple[str, Action]] = [
            (words["read"], lambda: read_notebook(console, self._notebook())),
            (words["album"], lambda: console.push(Album(console, self._notebook(), which))),
            (words["name"], self._ask_name),
            (words["show_code"], self._show_code),
            (words["type_code"], self._ask_code),
            (words["reset"], lambda: ask_to_erase(console, self._reset)),
        ]
        if which != console.store.settings.notebook:
            choices.insert(1, (words["use"], self._use))
        super().__init__(console, "notebook", title_of(console, which), choices, back)

    def _notebook(self) -> "Notebook":
        return self.console.store.notebook(self._which)

    def _use(self) -> None:
        store = self.console.store
        store.settings.notebook = self._which
        store.save_settings()
        self.console.go_home()

    def _ask_name(self) -> None:
        console = self.console
        capitals, smalls = alphabet_of(console)
        name = (_swapped(self._notebook().name, smalls, capitals) + " " * NAME_LETTERS)[:NAME_LETTERS]
        console.push(Speller(console, "name", self._words["your_name"], capitals, name, self._name))

    def _name(self, letters: str) -> None:
        notebook = self._notebook()
        capitals, smalls = alphabet_of(self.console)
        notebook.name = " ".join([word[0] + _swapped(word[1:], capitals, smalls) for word in letters.split()])
        self.console.store.save_notebook(notebook, self._which)
        self.console.pop()
        self._refresh()

    def _show_code(self) -> None:
        console = self.console
        code = base32.grouped(notebook_code.code_of(self._notebook(), console.shelf.series), _CODE_GROUP)
        half = len(code) // 2
        text = self._words["code"].format(first=code[:half], second=code[half + 1 :])
        tell(console, "notebook_code", text, self._words["show_code"])

    def _ask_code(self) -> None:
        console, heading = self.console, self._words["type_code"]
        blank = base32.ALPHABET[0] * notebook_code.LETTERS
        console.push(
            Speller(console, "type_code", heading, base32.ALPHABET, blank, self._restore, _CODE_GROUP)
        )

    def _restore(self, code: str) -> None:
        console, words = self.console, self._words
        before, notebook = self._notebook(), self._notebook()
        if not notebook_code.restore(notebook, console.shelf.series, code):
            tell(console, "wrong_code", words["wrong_code"])  # the letters stay, to be mended
            console.play("refuse")
            return
        console.pop()
        cases = [result[:2] for result in notebook.results]
        count = len([1 for it in cases if not before.first(it) or before.best(it) < notebook.best(it)])
        count += sum(notebook.tally) - sum(before.tally)
        if count:
            console.store.save_notebook(notebook, self._which)
            tell(console, "restored", words["restored"].format(count=count), portrait="rosette")
            console.play("unlock")
        else:
            tell(console, "nothing_restored", words["nothing_new"])

    def _reset(self) -> None:
        self.console.store.reset_notebook(self._which)
        self._refresh()
        tell(self.console, "erased", self._words["erased"], portrait="menu_notebook")

    def _refresh(self) -> None:
        self.heading = title_of(self.console, self._which)
        self.offer(self.choices)
