"""For makers: hold any button while switching on. docs/settings.md says how to read it."""

import sys

from sleuth import VERSION, late
from sleuth.games import GAMES
from sleuth.packs.label import PackError
from sleuth.packs.pack import Pack
from sleuth.presses import UP, A, B
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.view import CLEAR, HEIGHT, INVERSE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.device import Device
    from sleuth.screens.console import Console
    from sleuth.widgets.view import View

_PLACES = ((24, 15), (24, 39), (6, 27), (42, 27), (100, 21), (76, 33))  # as the buttons lie on the console
_NOTES = (1175, 1319, 1480, 1568, 1760, 1976)
_NOTE_MS = 200
_STRIPES = 8
_AT_ONCE = 16  # labels in RAM


class SelfTest(Screen):
    """The border and pattern, then each button with a note of its own, then the report."""

    name = "self_test"

    def __init__(self, console: "Console", device: "Device") -> None:
        super().__init__(console)
        self._device = device
        self._words = console.words("shell.self_test")
        self._pressed: list[int] | None = None  # None while the pattern is on show

    def view(self) -> "View":
        items = view.frame(0, 0, WIDTH, HEIGHT)
        if self._pressed is None:
            items += [view.box(4 + 2 * n, 4, 1, 16) for n in range(_STRIPES)]
            items += [view.box(108, 4 + 2 * n, 16, 1) for n in range(_STRIPES)]
            items += [view.box(4, 44, 16, 16), view.stroke(108, 44, 123, 59), view.stroke(108, 59, 123, 44)]
            return items + [
                view.centred(8 + 12 * n, line, 14, 22)
                for n, line in enumerate(self._words["pattern"].split("\n"))
            ]
        for button, (x, y) in enumerate(_PLACES):
            style = INVERSE if button in self._pressed else CLEAR
            items.append(view.text(x, y, " " + self._words["buttons"][button] + " ", style))
        return items + [view.centred(2, self._words["press_each"]), view.centred(51, self._words["skip"])]

    def press(self, button: int) -> None:
        pressed = self._pressed
        self._device.buzzer.play([_NOTES[button], _NOTE_MS])  # even with sound off: this tests the buzzer
        if pressed is None:
            self._pressed = []
        elif button == A and A in pressed:
            self.console.later(self._report)
        elif button not in pressed:
            pressed.append(button)

    def _report(self) -> None:
        pages = pages_of("\n\n".join(self._findings()), self._words["heading"])
        self.console.push(
            Reader(self.console, "self_test_report", self.console.art, pages, self.console.go_home)
        )

    def _findings(self) -> "list[str]":
        words, device, journal = self._words, self._device, self.console.store.journal
        missed = [words["buttons"][n] for n in range(UP, B + 1) if n not in (self._pressed or ())]
        battery = device.battery
        saves = "newer" if journal.newer else "saves" if journal.kept else "no_saves"
        power = "usb" if battery.on_usb else "cells" if battery.on_cells else "no_cells"
        guarded = late.borrow(late.TIDYING).is_guarded()
        return [
            words["missed"].format(buttons=" ".join(missed)) if missed else words["all_buttons"],
            words["screen"].format(driver=device.config.display, address=device.panel.address)
            if device.panel.address
            else words["own_screen"],
            words[power].format(volts=battery.millivolts / 1000),
            self._packs(),
            words[saves].format(room=journal.room) + ("" if guarded else "\n\n" + words["unguarded"]),
            words["versions"].format(
                ours=VERSION,
                theirs=".".join([str(part) for part in sys.implementation.version[:3]]),
                board=device.board_name,
            ),
        ]

    def _packs(self) -> str:
        shelf = self.console.shelf
        good = 0
        for game in GAMES:
            for first in reversed(range(0, len(shelf.keys(game)), _AT_ONCE)):
                for label in shelf.page(game, first, _AT_ONCE):
                    try:
                        Pack(label.path).close()
                        good += 1
                    except PackError as error:
                        shelf.reject(*error.args)
        names = "".join(["\n" + name for _, name in shelf.rejects if name])
        return str(self._words["packs"].format(good=good, bad=len(shelf.rejects)) + names)
