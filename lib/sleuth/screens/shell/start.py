"""What the rest of the firmware may ask of the shell, through `Console.shell`."""

from sleuth.screens.shell.cases import explain_misfit as explain_misfit
from sleuth.screens.shell.home import show_home as show_home
from sleuth.screens.shell.notices import ask_about_newer_saves as ask_about_newer_saves
from sleuth.screens.shell.notices import tell_of_mistakes as tell_of_mistakes
