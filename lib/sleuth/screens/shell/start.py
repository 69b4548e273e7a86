"""What the rest of the firmware may ask of the shell."""

from sleuth.screens.console import TITLE
from sleuth.screens.shell.cases import explain_misfit as explain_misfit
from sleuth.screens.shell.home import show_home
from sleuth.screens.shell.notices import tell_of_mistakes as tell_of_mistakes
from sleuth.screens.shell.title import show_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console


def show_landmark(console: "Console", place: int) -> None:
    if place == TITLE:
        show_title(console)
    else:
        show_home(console)
