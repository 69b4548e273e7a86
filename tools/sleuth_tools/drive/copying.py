"""Carries a plan out: checks the room, writes, flushes and reads back."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from sleuth_tools.drive.plan import BOOT_PY, Plan
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.limits import KB

BACKUP_FOLDER = "backup"
_USUAL_CLUSTER = 1024  # where the system does not tell: no smaller than a CIRCUITPY drive's


def carry_out(plan: Plan, say: Callable[[str], None] = lambda line: None) -> list[str]:
    """Returns a line for each of the owner's files that was moved, and says it at once: the rest may fail."""
    _check_room(plan)
    for name in plan.kept:
        say(f"Kept your own {name}, in place of the game's {BOOT_PY}.")
    for old, new in plan.ousted:
        say(f'"{new}" has the id of "{old}", and takes its place. To keep both, give one a new id.')
    moved = []
    for name in plan.set_aside:
        moved.append(f"Moved {name} to {_set_aside(plan.root, name)}.")
        say(moved[-1])
        _prune(plan.root, name)
    for name in plan.remove:
        (plan.root / name).unlink()
        _prune(plan.root, name)
    for name, data in plan.write.items():
        write_file(plan.root / name, data)
    _flush_folders(plan)
    for name, data in plan.write.items():
        if _read_back(plan.root / name) != data:
            raise ToolError(f"{plan.root / name} does not read back as it was written. Run this again.")
    return moved


def write_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def replace_file(path: Path, data: bytes) -> None:
    """For a file with the owner's words in it: the old one stays until the new one is whole."""
    draft = path.with_name(f".{path.name}.new")
    write_file(draft, data)
    if _read_back(draft) != data:
        raise ToolError(f"{draft} does not read back as it was written. Run this again.")
    draft.replace(path)


def _check_room(plan: Plan) -> None:
    cluster = os.statvfs(plan.root).f_frsize if hasattr(os, "statvfs") else _USUAL_CLUSTER

    def room(size: int) -> int:
        return -(-size // cluster) * cluster

    going = [plan.root / name for name in [*plan.remove, *plan.write] if name not in plan.set_aside]
    arriving = [*plan.write, *(f"{BACKUP_FOLDER}/{name}" for name in plan.set_aside)]
    folders = {parent for name in arriving for parent in (plan.root / name).parents if not parent.exists()}
    needed = sum(room(len(data)) for data in plan.write.values()) + cluster * len(folders)
    needed -= sum(room(path.stat().st_size) for path in going if path.is_file())
    free = shutil.disk_usage(plan.root).free
    if needed > free:
        raise ToolError(
            f"{plan.root} has {free // KB:,} KB free, and {-(-needed // KB):,} KB are needed. "
            "Nothing was changed. Delete files that you can spare, and empty the drive's trash."
        )


def _set_aside(root: Path, name: str) -> str:
    """Move a file into the backup folder, never over an earlier backup."""
    first = root / BACKUP_FOLDER / name
    numbered = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
    place = next(path for path in numbered if not path.exists()) if first.exists() else first
    place.parent.mkdir(parents=True, exist_ok=True)
    (root / name).rename(place)
    return place.relative_to(root).as_posix()


def _prune(root: Path, name: str) -> None:
    """Remove the folders that a file leaves empty: CircuitPython would import one as a package."""
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (root / folder).rmdir()


def _flush_folders(plan: Plan) -> None:
    names = [*plan.set_aside, *plan.remove, *plan.write]
    for folder in {plan.root / parent for name in names for parent in Path(name).parents}:
        # Windows cannot open a folder, and does not hold writes back from a USB drive.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _read_back(path: Path) -> bytes:
    with path.open("rb") as file:
        if hasattr(os, "posix_fadvise"):  # ask the drive, not the computer's memory of it
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        return file.read()
