"""What is wrong, and where."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, order=True)
class Fault:
    """A `cosmetic` fault (a letter, a picture, a tune) leaves the logic whole, so it can still be proved."""

    path: Path
    line: int
    message: str
    cosmetic: bool = field(default=False, compare=False)
    warning: bool = field(default=False, compare=False)  # the case still builds

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}: {'warning: ' * self.warning}{self.message}"


class SourceError(Exception):
    """Reading cannot go on from this line."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
        self.message = message


def shown(path: Path) -> str:
    """A path as short as it can be while an editor still finds it."""
    try:
        return str(Path(path).relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)
