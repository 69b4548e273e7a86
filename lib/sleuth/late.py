"""The one table of modules that are loaded only when they are wanted. Each game's is in its row of `GAMES`.

The build makes a file of each, with all that only it imports. Once loaded it stays until the next restart.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SHELL = "sleuth.screens.shell.start"
SHELF = "sleuth.packs.shelf"
BIG_LETTERS = "sleuth.widgets.big_letters"
BOOKMARK = "sleuth.care.bookmark"
FAULTS = "sleuth.care.faults"
DISTRESS = "sleuth.care.distress"
SELF_TEST = "sleuth.care.self_test"


def load(module: str) -> "Any":  # noqa: ANN401 - a module
    return __import__(module, None, None, ("load",))
