"""Keeps the simulator's nvm in a file: the same 4,096 bytes that a board would hold."""

import sys
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from sleuth.saves.journal import Journal
from sleuth.saves.store import Store
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.flash import BLANK, SIZE, Nvm

_MAGIC = b"SLSV"


def default_save() -> Path:
    return user_data_path("pocket-sleuth", appauthor=False) / "console.nvm"


def open_save(path: Path) -> Nvm:
    size = path.stat().st_size if path.exists() else 0
    if path.is_dir() or size not in (0, SIZE):
        raise ToolError(
            f"{path} is not a save, which is a file of exactly {SIZE:,} bytes. It was left alone."
        )
    nvm = Nvm(path.read_bytes() if size else BLANK)
    if not _is_save(bytes(nvm.contents)):
        # The console erases another program's bytes. They may be a damaged save, so it is not refused.
        copies = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
        copy = next(copy for copy in copies if not copy.exists() or copy.read_bytes() == nvm.contents)
        copy.write_bytes(nvm.contents)
        print(f"sleuth: {path} holds no save, and will be overwritten. A copy is in {copy}.", file=sys.stderr)

    def write() -> None:
        with path.open("r+b" if path.exists() else "wb") as file:  # in place, so that it is never short
            file.write(nvm.contents)

    path.parent.mkdir(parents=True, exist_ok=True)
    write()
    nvm.on_change = write
    return nvm


def forget_language(nvm: Nvm) -> None:
    """Undo a choice made in Settings, so that the console speaks the language that it is started in."""
    store = Store(Journal(nvm.contents))
    if store.settings.language:
        store.settings.language = ""
        store.save_settings()
        if store.journal.behind:
            store.journal.tidy()
        nvm.on_change()


def _is_save(contents: bytes) -> bool:
    return contents.startswith(_MAGIC) or contents == BLANK
