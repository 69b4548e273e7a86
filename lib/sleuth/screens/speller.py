"""Spelling with six buttons: up and down turn a letter, and the rest move along to "Done"."""

from sleuth.presses import DOWN, LEFT, RIGHT, UP, A
from sleuth.screens.menu import Question
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import button_a
from sleuth.widgets.view import CELL, INVERSE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.screens.console import Console
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

_PITCH = 11
_IN_A_ROW = 10
_ROW = 22
_BOTTOM = 52


class Speller(Screen):
    """`start` sets the length, and "Done" hands the word to `then`.

    A gap follows every `group` letters. `at` is the letter being turned, or the length when on "Done".
    """

    def __init__(
        self,
        console: "Console",
        name: str,
        heading: str,
        alphabet: str,
        start: str,
        then: "Callable[[str], object]",
        group: int = 0,
    ) -> None:
        super().__init__(console)
        self.name = name
        self.at = 0
        self._start = start
        self._letters = list(start)
        self._alphabet = alphabet
        self._then = then
        self._words = console.words("shell.speller")
        across = min(len(start), _IN_A_ROW) if len(start) <= 2 * _IN_A_ROW else (len(start) + 1) // 2
        pitch = min(_PITCH, WIDTH // across)
        xs = [pitch * at + (at // group * _PITCH if group else 0) for at in range(across)]
        left, top = (WIDTH - CELL - xs[-1]) // 2, 26 if across == len(start) else 19
        self._places = [(left + xs[at % across], top + at // across * _ROW) for at in range(len(start))]
        self._lift = 11 if across == len(start) else 9  # in one row, there is room to clear an accent
        self._heading = view.heading(heading)

    def selected(self) -> str:
        return "".join(self._letters)

    def view(self) -> "View":
        words = self._words
        items: View = [
            view.text(x, y, "_" if letter == " " else letter)
            for (x, y), letter in zip(self._places, self._letters)
        ]
        items.append(self._heading)
        if self.at == len(self._letters):
            return items + [view.centred(_BOTTOM, words["done"], 19, 0, INVERSE), button_a(self.console.art)]
        x, y = self._places[self.at]
        items += [
            view.text(x, y - self._lift, "▲" + self._turned(1)),
            view.text(x, y + 10, "▼" + self._turned(-1)),
        ]
        left = WIDTH - 13 - CELL * len(words["next"])
        if x + 2 * CELL < left or y + _ROW < _BOTTOM:  # or the lower arrow is in its place
            items += [view.text(left, _BOTTOM, words["next"]), button_a(self.console.art)]
        return items

    def press(self, button: int) -> None:
        console, letters, at = self.console, self._letters, self.at
        word, done = self.selected(), len(letters)
        console.play("move")
        if button in (UP, DOWN):
            if at < done:
                letters[at] = self._turned(1 if button == UP else -1)
        elif button == RIGHT:
            self.at = (at + 1) % (done + 1)
        elif button == A and at == done:
            console.play("select")
            self.at = 0  # should the word be refused, checking it starts here
            console.later(lambda: self._then(word))
        elif button == A:
            self.at = at + 1 if word[at:].strip() else done
        elif at == done:
            self.at = min(done - 1, len(word.rstrip()))
        elif at or button == LEFT:
            self.at = (at - 1) % (done + 1)
        elif word == self._start:
            console.play("back")
            console.pop()
        else:
            words = self._words
            choices = [(words["stay"], console.pop), (words["leave"], self._leave)]
            console.push(Question(console, "stop_spelling", words["sure"], choices))

    def _turned(self, way: int) -> str:
        """The letter that an arrow brings. It stands beside that arrow."""
        alphabet = self._alphabet
        return alphabet[(alphabet.find(self._letters[self.at]) + way) % len(alphabet)]

    def _leave(self) -> None:
        self.console.pop()
        self.console.pop()


def alphabet_of(console: "Console") -> "tuple[str, str]":
    """The language's capitals, and its small letters in the same order. Each starts with a space."""
    pairs = ["  "] + console.words("shell.speller")["alphabet"].split()
    return "".join([pair[0] for pair in pairs]), "".join([pair[1] for pair in pairs])


def ask_to_erase(console: "Console", erase: "Action") -> None:
    """Do `erase` only if a word is spelt out, which no amount of mashing will do."""
    words = console.words("shell.speller")

    def judge(word: str) -> None:
        console.pop()
        if word == words["erase"]:
            console.later(erase)
        else:
            console.play("refuse")

    letters = alphabet_of(console)[0]
    for letter in words["erase"]:  # it may be in English still
        letters += "" if letter in letters else letter
    heading = words["spell"].format(word=words["erase"])
    console.push(Speller(console, "erase", heading, letters, " " * len(words["erase"]), judge))
