"""Picking a level, or typing a friend's case number."""

from sleuth import late
from sleuth.rules.endless import numbers
from sleuth.screens.menu import Menu
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.endless.sitting import EndlessSitting
    from sleuth.screens.menu import Choice


@seldom
def offer_levels(sitting: "EndlessSitting") -> None:
    console = sitting.console
    words = console.words("endless")
    choices = [_level(sitting, level, name) for level, name in enumerate(words["levels"])]
    choices.append((words["type"], lambda: _ask_number(sitting)))
    last = sitting.number or console.store.notebook().last_endless
    at = numbers.level_of(last) if last else 0
    console.show(Menu(console, "levels", words["heading"], choices, console.go_home, at))


def _level(sitting: "EndlessSitting", level: int, name: str) -> "Choice":
    return name, lambda: sitting.start(0, level)


@seldom
def _ask_number(sitting: "EndlessSitting") -> None:
    console = sitting.console

    def judge(digits: str) -> None:
        generator = numbers.generator_of(int(digits))
        if 0 < generator <= sitting.generators:
            sitting.start(int(digits))
        else:
            console.play("refuse")
            sitting.say("bad_number", console.words("endless")["newer" if generator else "wrong"])

    lowest = str(10 ** (numbers.DIGITS - 1))
    speller = late.borrow(late.SPELLER).Speller
    console.push(speller(console, "number", console.words("endless")["ask"], "0123456789", lowest, judge))
