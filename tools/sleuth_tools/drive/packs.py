"""The packs of a drive: the console's own, the shipped cases and a writer's."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from sleuth.packs import label
from sleuth_tools import cases, paths
from sleuth_tools.drive import CASES_FOLDER, CONSOLE_PACK, MANIFEST, PACK_SUFFIX, Files
from sleuth_tools.drive.cache import cached, digest
from sleuth_tools.errors import ToolError
from sleuth_tools.languages.finding import CONSOLE, among, beside
from sleuth_tools.packs import limits as pack_limits
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.source.faults import shown
from sleuth_tools.source.limits import PO_BYTES

_NAME_LETTERS = 32
_REFUSALS = {
    label.DAMAGED: "This is not a pack, or it is damaged. Copy it again.",
    label.INCOMPLETE: "This pack is only partly there. Copy it again.",
    label.NEWER: "This pack was made by a newer Pocket Sleuth. Update this one.",
}


@dataclass
class Packs:
    """`files` has the packs that could be made, and `faults` a line for each reason that others could not."""

    files: Files = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    _owners: dict[bytes, Path] = field(default_factory=dict)

    def add(self, origin: Path, data: bytes) -> None:
        about = open_bytes(data).label
        owner = self._owners.setdefault(about.key, origin)
        if owner == origin:
            self.files[_file_name(about)] = data
        elif data not in self.files.values():
            self.faults.append(f"{shown(origin)}:1: {cases.same_id_message(owner)}")


def gather_packs(case_dirs: Iterable[Path | str] = (), prove: bool = False) -> Packs:
    """Every pack. With `prove`, a writer's cases must also pass the checker, as the shipped ones have."""
    places = list(map(Path, case_dirs))
    own = cases.own_translations(places)
    key = _shipped_digest()
    shared = digest([_code_digest(), _digest_in(paths.CASES / "art"), _digest_in(paths.CASES / CONSOLE)])
    packs = Packs()
    try:
        packs.files[CONSOLE_PACK] = _shipped(CONSOLE_PACK, key, among(own, CONSOLE).values(), _console_pack)
    except ToolError as error:
        packs.faults.append(str(error))
    ids = {source: name for name, source in cases.shipped_ids().items()} if own else {}
    for source in cases.shipped_sources():
        needed = [*among(own, ids[source]).values(), *among(own, CONSOLE).values()] if own else []
        try:
            slot = str(source.relative_to(paths.CASES))
            packs.add(
                source,
                _shipped(
                    slot, digest([shared, _digest_in(source.parent)]), needed, partial(cases.pack_of, source)
                ),
            )
        except ToolError as error:
            packs.faults.append(str(error))
    for place in places:
        _add_own(packs, place, prove, own)
    return packs


def proved_packs(case_dirs: Iterable[Path | str]) -> Files:
    """Every pack, for a build or a site. Any fault in a case is a ToolError."""
    packs = gather_packs(case_dirs, prove=True)
    if packs.faults:
        raise ToolError("\n".join(["nothing was written, because of these faults:", *packs.faults]))
    return packs.files


def write_packs(folder: Path | str, case_dirs: Iterable[Path | str] = ()) -> list[str]:
    """Lay out just the packs, for the simulator, and return the faults. Run it again to pick up edits.

    `folder` must be the caller's own: other packs in it are deleted. While a source has faults, its last good
    pack stays.
    """
    folder = Path(folder)
    packs = gather_packs(case_dirs)
    if CONSOLE_PACK not in packs.files and not (folder / CONSOLE_PACK).is_file():
        packs.files[CONSOLE_PACK] = _shipped(CONSOLE_PACK, _shipped_digest(), (), _console_pack)
    (folder / CASES_FOLDER).mkdir(parents=True, exist_ok=True)
    for name, data in packs.files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            fresh = path.with_name(".new")
            fresh.write_bytes(data)
            fresh.replace(path)
    for path in (folder / CASES_FOLDER).glob(f"*{PACK_SUFFIX}"):
        renamed = key_on_disk(path) in map(key_in, packs.files.values())
        if f"{CASES_FOLDER}/{path.name}" not in packs.files and (renamed or not packs.faults):
            path.unlink()
    return packs.faults


def edits(case_dirs: Iterable[Path | str]) -> list[tuple[Path, int, int]]:
    """A value that changes when a file in these folders does. It is cheap enough to poll."""
    found = []
    for place in map(Path, case_dirs):
        for path in cases.files_in(place) if place.is_dir() else [place, *beside(place).values()]:
            try:
                found.append((path, path.stat().st_mtime_ns, path.stat().st_size))
            except OSError:  # an editor is replacing it just now
                continue
    return found


def label_in(data: bytes) -> label.Label | None:
    """What a pack says about itself, if it is a whole pack."""
    try:
        return open_bytes(data).label
    except label.PackError:
        return None


def key_in(data: bytes) -> bytes | None:
    return about.key if (about := label_in(data)) else None


def key_on_disk(path: Path) -> bytes | None:
    return key_in(path.read_bytes())


def _shipped(slot: str, key: bytes, own: Iterable[Path], make: Callable[[list[Path]], bytes]) -> bytes:
    """A pack that a user's PO files go into has a slot of its own, so that the plain one stays cached."""
    own = list(own)
    if own:
        slot, key = f"{slot} with own words", digest([key, _digest_of(own)])
    return cached(slot, key, partial(make, own))


def _console_pack(own: list[Path]) -> bytes:
    from sleuth_tools.drive.console_languages import build  # only when the cache has none

    return build(own)


def _add_own(packs: Packs, place: Path, prove: bool, own: list[Path]) -> None:
    translates = any(path == place or place in path.parents for path in own)
    ready = [path for path in _own_files(place) if path.suffix.lower() == PACK_SUFFIX]
    sources = [] if place in (*ready, *own) else cases.find_sources([place])
    if not ready and not sources and not translates:
        packs.faults.append(f"{place}: There is no case here: no .toml source and no {PACK_SUFFIX} pack.")
    for number, source in enumerate(sources, 1):
        if prove and len(sources) > 1:  # each takes a second or more
            print(f"sleuth: checking {shown(source)}, {number} of {len(sources)}", file=sys.stderr)
        compiled = (cases.check_source if prove else cases.compile_source)(source, own)
        packs.faults += map(str, compiled.faults)
        if not compiled.faults:
            packs.add(source, compiled.pack)
    for path in ready:
        _add_ready_made(packs, path)


def _own_files(place: Path) -> Iterator[Path]:
    """Earlier builds are left out: their packs are old copies of the sources beside them."""
    if place.is_file():
        yield place
    for path in cases.files_in(place):
        if not (path.parent != place and (path.parent.parent / MANIFEST).is_file()):
            yield path


def _add_ready_made(packs: Packs, path: Path) -> None:
    if path.stat().st_size > pack_limits.PACK_BYTES:
        packs.faults.append(
            f"{shown(path)}: This is past the limit of {pack_limits.PACK_BYTES:,} bytes for a pack."
        )
        return
    try:
        packs.add(path, path.read_bytes())
    except label.PackError as error:
        packs.faults.append(f"{shown(path)}: {_REFUSALS[error.args[0]]}")


def _file_name(about: label.Label) -> str:
    """Plain letters that any drive can hold, and the case's key, so that two cases never share a name."""
    plain = unicodedata.normalize("NFKD", about.title).encode("ascii", "ignore").decode()
    words = "-".join(re.findall("[a-z0-9]+", plain.lower().replace("'", "")))[:_NAME_LETTERS].strip("-")
    return f"{CASES_FOLDER}/{words or 'case'}-{about.key.hex()}{PACK_SUFFIX}"


def _shipped_digest() -> bytes:
    return digest([_code_digest(), _digest_in(paths.CASES)])


def _digest_in(folder: Path) -> bytes:
    return _digest_of(cases.files_in(folder))


@cache
def _code_digest() -> bytes:
    """Taken once, because a process keeps running the code that it started with."""
    files = [*cases.files_in(Path(cases.__file__).parent), *cases.files_in(paths.FIRMWARE)]
    return _digest_of(path for path in files if not path.is_relative_to(paths.CASES))


def _digest_of(files: Iterable[Path]) -> bytes:
    return digest(part for path in files for part in (bytes(path), _start_of(path)))


def _start_of(path: Path) -> bytes:
    """A file that is past the limit is refused whatever the rest of it holds."""
    with path.open("rb") as file:
        return file.read(PO_BYTES + 1)
