"""What a program needs of the tools: compile, check, build and simulate. docs/api.md has an example."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sleuth_tools.cases import Compiled, check_source, compile_source
from sleuth_tools.drive import CONSOLE_PACK
from sleuth_tools.drive.contents import drive_files
from sleuth_tools.drive.packs import write_packs
from sleuth_tools.drive.spoken import chosen_language
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, SIZE, Nvm
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.save_file import forget_language
from sleuth_tools.source.catalog import ENGLISH

__all__ = ["Compiled", "Hands", "ToolError", "build", "check", "compile", "simulate"]

Places = Path | str | Iterable[Path | str]


def compile(source: Path | str) -> Compiled:
    """Make a case's pack, without proving it. What is wrong is in the result, never raised."""
    return compile_source(source)


def check(source: Path | str) -> Compiled:
    """Compile a case, and prove that it is fair."""
    return check_source(source)


def build(cases: Places = (), language: str | None = None) -> dict[str, bytes]:
    """Every file of a CIRCUITPY drive, by its path there, with these sources, packs or folders added.

    With `language`, such as "es", the console starts in that one and does not ask.
    """
    return drive_files(_paths(cases), language=language)


@contextmanager
def simulate(
    cases: Places = (), seed: int | None = 1, save: bytes = BLANK, language: str | None = None
) -> Iterator[Hands]:
    """A console, switched on, with these cases beside the shipped ones. Only one can run at a time.

    It speaks `language`, or else the one chosen in `save`, or else English.
    """
    if len(save) != SIZE:
        raise ToolError(f"a save is {SIZE:,} bytes, and this is {len(save):,}.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if faults := write_packs(folder, _paths(cases)):
            raise ToolError("\n".join(faults))
        nvm = Nvm(save)
        if code := chosen_language(language, Path(folder, CONSOLE_PACK).read_bytes()):
            forget_language(nvm)
        yield Hands(Path(folder), Circuit(nvm=nvm), seed, language=code or ENGLISH)


def _paths(places: Places) -> list[Path]:
    return [Path(places)] if isinstance(places, Path | str) else [Path(place) for place in places]
