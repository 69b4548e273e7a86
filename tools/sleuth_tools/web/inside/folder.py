"""A draft's own pictures, laid out as a writer's folder would have them, and the zip that holds both."""

import io
import shutil
import zipfile
import zlib
from collections.abc import Iterable
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath

from sleuth_tools.art.library import ART, SUFFIXES
from sleuth_tools.cases import SOURCE_SUFFIXES
from sleuth_tools.drive import Files
from sleuth_tools.errors import ToolError
from sleuth_tools.source.names import fold
from sleuth_tools.source.parser import parse
from sleuth_tools.source.tree import Entry

MOST_UNPACKED_BYTES = 64 * 1024 * 1024
MOST_FILES = 2500
_DAMAGED = "It is damaged, or only partly there. Download it again."


def lay_out(folder: Path, pictures: Files) -> None:
    """`pictures` go in art/. Their names come from outside, so none may lead anywhere else."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "art").mkdir(parents=True)
    for name, data in pictures.items():
        if _is_safe(name):
            (folder / "art" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "art" / name).write_bytes(data)


def names_a_picture(key: str) -> bool:
    return fold(key).endswith(("picture", "icon"))


def is_used(name: str, text: str) -> bool:
    return bool(used({name: b""}, text))


def used(pictures: Files, text: str) -> Files:
    """Those that the source names. It may have faults."""
    names = {
        fold(PureWindowsPath(part.strip()).as_posix()).removeprefix("art/")
        for name in _picture_names(Entry("", 1, parse(text)[0]))
        for part in [name, *name.split("+")]
    }
    return {name: data for name, data in pictures.items() if names & {fold(name), fold(_stem(name))}}


def is_shipped(name: str) -> bool:
    return fold(_stem(name)) in (fold(path.stem) for path in ART.rglob("*.txt"))


def free_name(wish: str, taken: Iterable[str]) -> str:
    stems = [fold(_stem(name)) for name in taken]
    names = (f"my-{wish or 'picture'}{f'-{number}' * (number > 1)}" for number in count(1))
    return next(name for name in names if fold(name) not in stems and not is_shipped(name))


def unpack(data: bytes) -> tuple[bytes, Files]:
    """A zip's one source, and the pictures beside it. A ToolError says why not."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [it for it in archive.infolist() if not it.is_dir() and _is_safe(it.filename)]
            if len(members) > MOST_FILES or sum(it.file_size for it in members) > MOST_UNPACKED_BYTES:
                raise ToolError(f"It holds more than {MOST_FILES:,} files or {MOST_UNPACKED_BYTES >> 20} MB.")
            files = {it.filename: archive.open(it).read(it.file_size) for it in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise ToolError(_DAMAGED) from error
    sources = [name for name in files if name.lower().endswith(SOURCE_SUFFIXES)]
    if len(sources) != 1:
        raise ToolError(f"It holds {len(sources)} case files that end in .toml, and must hold one.")
    source = PurePosixPath(sources[0])
    pictures = {
        path.relative_to(source.parent).as_posix().removeprefix("art/"): files[str(path)]
        for path in map(PurePosixPath, files)
        if path != source and path.is_relative_to(source.parent) and path.suffix.lower() in SUFFIXES
    }
    return files[sources[0]], pictures


def _stem(name: str) -> str:
    return name.removesuffix(PurePosixPath(name).suffix)


def _is_safe(name: str) -> bool:
    """Leaves out the hidden twins that a Mac puts in a zip, too."""
    parts = name.split("/")
    return all(
        part and len(part) < 250 and not part.startswith((".", "__")) and "\0" not in part for part in parts
    )


def _picture_names(entry: Entry) -> list[str]:
    if isinstance(entry.value, dict | list):
        children = entry.value.values() if isinstance(entry.value, dict) else entry.value
        return [name for child in children for name in _picture_names(child)]
    return [str(entry.value)] if names_a_picture(entry.name) else []
