"""What a program needs of the tools: compile, check, build and simulate. docs/api.md has an example."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sleuth_tools.cases import Compiled, check_source, compile_source
from sleuth_tools.drive.contents import drive_files
from sleuth_tools.drive.packs import write_packs
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, SIZE, Nvm
from sleuth_tools.sim.hands import Hands

__all__ = ["Compiled", "Hands", "ToolError", "build", "check", "compile", "simulate"]

Places = Path | str | Iterable[Path | str]


def compile(source: Path | str) -> Compiled:
    """Make a case's pack, without proving it. What is wrong is in the result, never raised."""
    return compile_source(source)


def check(source: Path | str) -> Compiled:
    """Compile a case, and prove that it is fair."""
    return check_source(source)


def build(cases: Places = ()) -> dict[str, bytes]:
    """Every file of a CIRCUITPY drive, by its path there, with these sources, packs or folders added."""
    return drive_files(_paths(cases))


@contextmanager
def simulate(cases: Places = (), seed: int | None = 1, save: bytes = BLANK) -> Iterator[Hands]:
    """A console, switched on, with these cases beside the shipped ones. Only one can run at a time."""
    if len(save) != SIZE:
        raise ToolError(f"a save is {SIZE:,} bytes, and this is {len(save):,}.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if faults := write_packs(folder, _paths(cases)):
            raise ToolError("\n".join(faults))
        yield Hands(Path(folder), Circuit(nvm=Nvm(save)), seed)


def _paths(places: Places) -> list[Path]:
    return [Path(places)] if isinstance(places, Path | str) else [Path(place) for place in places]
