"""Everything that a console's drive needs."""

from collections.abc import Iterable
from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.cases import files_in
from sleuth_tools.drive import CONSOLE_PACK, Files
from sleuth_tools.drive.libraries import libraries_of
from sleuth_tools.drive.linking.linker import link
from sleuth_tools.drive.mpy import MpyCross
from sleuth_tools.drive.packs import proved_packs
from sleuth_tools.drive.spoken import chosen_language
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.program import code_py


def drive_files(
    case_dirs: Iterable[Path] = (), mpy_cross: Path | None = None, language: str | None = None
) -> Files:
    """The firmware, its libraries and the packs. Any fault in a case is a ToolError.

    Every language is on the drive. With `language`, the console starts in that one and does not ask.
    """
    packs = proved_packs(case_dirs)
    starter = {paths.CODE_PY.name: code_py(chosen_language(language, packs[CONSOLE_PACK]))}
    return firmware_files(mpy_cross) | starter | packs


def firmware_files(mpy_cross: Path | None = None) -> Files:
    # These lie at the root as source: CircuitPython looks for two there, and no .mpy may be able to load.
    for_trouble = [paths.CODE_PY.parent / "lib" / name for name in ("safemode.py", "five_beeps.py")]
    starters = {path.name: path.read_bytes() for path in (paths.CODE_PY, *for_trouble)}
    ours = firmware_sources()
    modules = {name: source for name, source in ours.items() if name.endswith(".py")}
    data = {f"lib/{name}": content for name, content in ours.items() if name not in modules}
    libraries = libraries_of(modules | starters)  # first, because it names syntax errors
    linked = libraries | link(modules, starters[paths.CODE_PY.name])
    compiler = MpyCross(mpy_cross)
    try:
        compiled = {
            f"lib/{name.removesuffix('.py')}.mpy": compiler.compile(name, source)
            for name, source in linked.items()
        }
    except ToolError:
        for name, source in modules.items():  # to blame the line as it was written
            compiler.compile(name, source)
        raise
    return compiled | data | starters


def firmware_sources() -> Files:
    """By their paths under lib/."""
    return {
        f"sleuth/{path.relative_to(paths.FIRMWARE).as_posix()}": path.read_bytes()
        for path in files_in(paths.FIRMWARE)
    }
