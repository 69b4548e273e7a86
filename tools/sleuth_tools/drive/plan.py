"""Works out the least that must change for a folder to hold a build, with nothing of the owner's lost.

The plan follows from what is on the drive now, not from a record of what was done. So making it again after
an interruption finishes the job.
"""

from dataclasses import dataclass, field
from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.cases import files_in
from sleuth_tools.drive import CASES_FOLDER, FIRMWARE_FOLDER, MANIFEST, PACK_SUFFIX, SPARE, Files
from sleuth_tools.drive.manifest import checksum, manifest_of, read_manifest
from sleuth_tools.drive.packs import key_in, key_on_disk, label_in

_STARTED_FIRST = "code.txt"  # CircuitPython runs this in place of code.py
BOOT_PY = "boot.py"
_BOOT_FILES = (BOOT_PY, "boot.txt")  # it runs the first of these that it finds


@dataclass
class Plan:
    """Carried out in this order. `set_aside` are the owner's files that are in the way.

    `kept` are the owner's files that stay in place of ours. `ousted` has the title of each case that gives
    way to another with its id, and that other's.
    """

    root: Path
    set_aside: list[str] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)
    write: Files = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)
    ousted: list[tuple[str, str]] = field(default_factory=list)


def make_plan(root: Path, files: Files, keep_cases: bool) -> Plan:
    """With `keep_cases`, packs that an earlier run wrote stay although `files` lacks them."""
    listed = read_manifest(root)
    plan = Plan(root, kept=_own_boot_files(root, files, listed))
    # A FAT drive ignores letter case.
    wanted = {name.casefold() for name in [*files, MANIFEST]}
    files = {name: data for name, data in files.items() if not (plan.kept and name == BOOT_PY)}
    keys = {key_in(data) for name, data in files.items() if name.endswith(PACK_SUFFIX)} - {None}
    shadows = _shadows(files)
    for path in files_in(root):
        name = path.relative_to(root).as_posix()
        if name.casefold() in wanted:
            continue
        is_pack = path.suffix.lower() == PACK_SUFFIX and name.rpartition("/")[0].lower() in ("", CASES_FOLDER)
        in_the_way = name.casefold() in shadows or (is_pack and key_on_disk(path) in keys)
        if in_the_way or (name in listed and not (is_pack and keep_cases)):
            (plan.remove if _is_ours(name, path.read_bytes(), listed) else plan.set_aside).append(name)
    for name, data in _in_writing_order(root, files).items():
        there = (root / name).read_bytes() if (root / name).is_file() else None
        if there != data:
            plan.write[name] = data
            if there and not _begun(there, data) and not _is_ours(name, there, listed):
                plan.set_aside.append(name)
    if keep_cases:
        _spare_namesakes(plan, files)
    return plan


def _spare_namesakes(plan: Plan, files: Files) -> None:
    """A pack that gives way to one of another title may be another case, whose source is elsewhere."""
    coming = {about.key: about.title for about in map(label_in, files.values()) if about}
    for name in [*plan.remove, *plan.write, *plan.set_aside]:
        path = plan.root / name
        there = label_in(path.read_bytes()) if name.lower().endswith(PACK_SUFFIX) and path.is_file() else None
        if there and coming.get(there.key, there.title) != there.title:
            plan.remove = [other for other in plan.remove if other != name]
            plan.set_aside = list(dict.fromkeys([*plan.set_aside, name]))
            plan.ousted = list(dict.fromkeys([*plan.ousted, (there.title, coming[there.key])]))


def _own_boot_files(root: Path, files: Files, listed: dict[str, str]) -> list[str]:
    """The game runs without its boot.py, so it gives way to the one that the owner's CircuitPython runs."""
    for name in _BOOT_FILES:
        if BOOT_PY in files and (root / name).is_file():
            there = (root / name).read_bytes()
            return [] if _begun(there, files[BOOT_PY]) or _is_ours(name, there, listed) else [name]
    return []


def _begun(there: bytes, data: bytes) -> bool:
    """Whether a file is what an interrupted copy of `data` leaves: its start, then unwritten flash."""
    return data.startswith(there.rstrip(b"\xff\0"))


def _is_ours(name: str, data: bytes, listed: dict[str, str]) -> bool:
    """Whether a file can go without loss: it is as we wrote it, or a copy of the firmware's source."""
    source = paths.FIRMWARE / name.removeprefix(f"{FIRMWARE_FOLDER}/")
    is_source = name.startswith(f"{FIRMWARE_FOLDER}/") and source.is_file() and source.read_bytes() == data
    return name in (MANIFEST, SPARE) or is_source or listed.get(name) == checksum(data)


def _shadows(files: Files) -> set[str]:
    """Files that CircuitPython would load in place of ours: a .py before a .mpy, and the root before lib/."""
    stems = [name.casefold().removesuffix(".mpy") for name in files if name.endswith(".mpy")]
    at_root = [stem.removeprefix("lib/") for stem in stems]
    return {_STARTED_FIRST, *(f"{stem}.py" for stem in stems + at_root), *(f"{stem}.mpy" for stem in at_root)}


def _in_writing_order(root: Path, files: Files) -> Files:
    """Files that shrink make room for the rest. code.py comes once all it needs is there.

    The spare file comes after the others, when they have filled the drive's gaps.
    """

    def place(name: str) -> tuple[bool, bool, bool, str]:
        grows = not (root / name).is_file() or len(files[name]) > (root / name).stat().st_size
        return name == "code.py", name == SPARE, grows, name

    return {name: files[name] for name in sorted(files, key=place)} | {MANIFEST: manifest_of(files)}
