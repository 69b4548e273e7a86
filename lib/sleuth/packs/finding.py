"""Finds one pack on the drive, without keeping a list of them all."""

import binascii
import os

from sleuth.packs.label import DAMAGED, Label, PackError
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def pack_paths(drive: str) -> "list[str]":
    return list(each_path(drive))


@seldom
def each_path(drive: str) -> "Iterator[str]":
    # A pack dropped beside code.py is as welcome as one put in its folder.
    for folder in (drive + "/cases/", drive + "/"):
        try:
            names = os.listdir(folder)
        except OSError:
            continue
        while names:
            name = names.pop()
            # Computers leave hidden twins such as "._jam.case" on a drive.
            if name[-5:].lower() == ".case" and not name.startswith("."):
                yield folder + name


def file_id(path: str) -> int:
    """A number that stands for a pack's file, wherever its drive is. It is never 0."""
    folder, _, name = path.rpartition("/")
    return binascii.crc32(name.encode(), folder.endswith("/cases")) >> 2 | 1


def read_label(path: str, language: str = "") -> Label:
    try:
        with open(path, "rb") as file:
            return Label(path, file, language)
    except OSError:
        raise PackError(DAMAGED, path) from None


def rank(path: str) -> "tuple[bool, int, str]":
    """Of two packs with one key, the lesser counts: "jam.case" and not "jam copy.case"."""
    return not path.rpartition("/")[0].endswith("/cases"), len(path), path


@seldom
def find_label(paths: "list[str]", game: int, key: bytes, language: str = "") -> "Label | None":
    """The build puts a case's key in its file's name, which spares reading every label."""
    digits = key.hex()
    for likely in (True, False):
        found = []
        for path in [path for path in paths if (digits in path) == likely]:
            try:
                label = read_label(path, language)
            except PackError:
                continue
            if label.key == key and label.game == game:
                found.append(label)
        if found:
            return min(found, key=lambda label: rank(label.path))
    return None
