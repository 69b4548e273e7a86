"""What home may ask of the album and the notebooks. They load late, so that the title comes sooner."""

from sleuth.screens.shell.album import Album as Album
from sleuth.screens.shell.ceremony import celebrate as celebrate
from sleuth.screens.shell.notebooks import show_notebooks as show_notebooks
