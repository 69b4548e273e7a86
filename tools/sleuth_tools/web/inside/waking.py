"""What a worker does before its memory is kept for later visits, and after that memory is taken up again.

Files are no part of that memory, so they are carried in it. No file may be open when it is kept.
"""

import importlib
import pkgutil
import random
from pathlib import Path

_files: dict[Path, bytes] = {}


def warm_up(role: str, home: str) -> None:
    ROLES[role]()
    _files.update((path, path.read_bytes()) for path in Path(home).rglob("*") if path.is_file())


def wake(home: str) -> None:
    if not Path(home).is_dir():
        for folder in {path.parent for path in _files}:
            folder.mkdir(parents=True, exist_ok=True)
        for path, data in _files.items():
            path.write_bytes(data)
    _files.clear()
    random.seed()


def _console() -> None:
    importlib.import_module("sleuth_tools.sim.modules").install()
    screens = importlib.import_module("sleuth.screens")
    names = [module.name for module in pkgutil.walk_packages(screens.__path__, "sleuth.screens.")]
    for name in [
        "sleuth.app",
        "sleuth.device.device",
        "adafruit_display_text.label",
        "adafruit_displayio_ssd1306",
        *names,
        f"{__package__}.handheld",
        f"{__package__}.parcels",
    ]:
        importlib.import_module(name)


def _desk() -> None:
    importlib.import_module(f"{__package__}.pictures").install()
    importlib.import_module(f"{__package__}.desk").shipped_ids()
    importlib.import_module("sleuth_tools.teatime.compiler")


ROLES = {"console": _console, "desk": _desk}
