"""The one table of modules that are loaded only when they are wanted. Each game's is in its row of `GAMES`.

The build makes a file of each, with all that only it imports.
"""

import sys

from sleuth.memory import with_spare

if sys.implementation.name == "circuitpython":
    from microcontroller import watchdog
    from watchdog import WatchDogMode
else:
    watchdog = WatchDogMode = None  # type: ignore[assignment, misc]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTINGS_FILE = "sleuth.device.settings_file"
TITLE_SCREEN = "sleuth.screens.shell.title"
SHELL = "sleuth.screens.shell.start"
RECORDS = "sleuth.screens.shell.records"
LANGUAGES = "sleuth.screens.shell.languages"
SHELF = "sleuth.packs.shelf"
WHOLE_PACK = "sleuth.packs.whole"
BIG_LETTERS = "sleuth.widgets.big_letters"
BOOKMARK = "sleuth.care.bookmark"
FAULTS = "sleuth.care.faults"
DISTRESS = "sleuth.care.distress"
DEEP_SLEEP = "sleuth.device.deep_sleep"
TIDYING = "sleuth.care.tidying"
SELF_TEST = "sleuth.care.self_test"
ENDLESS_CASE = "sleuth.screens.endless.case"
ENDLESS_GENERATOR = "sleuth.rules.endless.generator"
ENDLESS_OPENING = "sleuth.screens.endless.opening"
ENDLESS_CLOSING = "sleuth.screens.endless.closing"
SPELLER = "sleuth.screens.speller"
TOWN_NOTES = "sleuth.saves.town"
TEATIME_ACCUSATION = "sleuth.screens.teatime.accusation"
TEATIME_AIDS = "sleuth.screens.teatime.aids"
TEATIME_ANYONE = "sleuth.screens.teatime.anyone"
TEATIME_ENDING = "sleuth.screens.teatime.ending"
TEATIME_GIST = "sleuth.screens.teatime.gist"
TEATIME_HOUR = "sleuth.screens.teatime.hour"
TEATIME_LAST_CROSS = "sleuth.screens.teatime.last_cross"
TEATIME_OFFER = "sleuth.screens.teatime.offer"
TEATIME_RECAP = "sleuth.screens.teatime.recap"
TEATIME_SCORE = "sleuth.screens.teatime.score"
EXPEDITION_MILESTONES = "sleuth.rules.expedition.milestones"
EXPEDITION_UNPACKING = "sleuth.rules.expedition.unpacking"
EXPEDITION_SOUNDNESS = "sleuth.rules.expedition.soundness"  # the console trusts its own saves
# Expedition borrows these. Each has a `show(sitting, ...)`, but for the adviser, dice, notices and offers.
EXPEDITION_ADVISER = "sleuth.screens.expedition.adviser"
EXPEDITION_CHART = "sleuth.screens.expedition.chart"
EXPEDITION_DICE = "sleuth.screens.expedition.dice"
EXPEDITION_HINT = "sleuth.screens.expedition.hint"
EXPEDITION_ITEM = "sleuth.screens.expedition.item"
EXPEDITION_JOURNAL = "sleuth.screens.expedition.journal"
EXPEDITION_LEFT_OVER = "sleuth.screens.expedition.left_over"
EXPEDITION_NOTICES = "sleuth.screens.expedition.notices"
EXPEDITION_OFFERS = "sleuth.screens.expedition.offers"
EXPEDITION_QUESTIONS = "sleuth.screens.expedition.questions"
EXPEDITION_RESULT = "sleuth.screens.expedition.result"
EXPEDITION_ROSTER = "sleuth.screens.expedition.roster"
EXPEDITION_SEATING = "sleuth.screens.expedition.seating"
EXPEDITION_TASKS = "sleuth.screens.expedition.tasks"
EXPEDITION_TEAM = "sleuth.screens.expedition.team"
EXPEDITION_TIPS = "sleuth.screens.expedition.tips"
EXPEDITION_TURNING = "sleuth.screens.expedition.turning"


def load(module: str) -> "Any":  # noqa: ANN401 - a module
    """It stays until the next restart."""
    dog = watchdog if watchdog and not watchdog.mode and module not in sys.modules else None
    if dog:  # as in code.py, against a file that is cut short
        dog.timeout = 5
        dog.mode = WatchDogMode.RESET
    try:
        return with_spare(__import__, module, None, None, ("load",))
    except ValueError as error:  # it is no .mpy file
        raise ImportError(module) from error
    finally:
        if dog:
            dog.mode = None


def borrow(module: str) -> "Any":  # noqa: ANN401
    """For a rare screen or job. It is never cached, so it is garbage as soon as its screen is."""
    if module in sys.modules:
        return sys.modules[module]
    borrowed = load(module)
    package, _, name = module.rpartition(".")
    del sys.modules[module]
    delattr(sys.modules[package], name)
    return borrowed
