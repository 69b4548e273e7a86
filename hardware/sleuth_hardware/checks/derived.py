"""Holds each committed file to the source that it is made from."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageChops

from sleuth_hardware import build
from sleuth_hardware.pcb import kicad
from sleuth_hardware.shell import prints

# A pour's outline is left to the rule check: its last digits may differ between processors.
_POURED = re.compile(r"\(filled_polygon.*?\n    \)", re.S)
STL_TOLERANCE = 0.5  # cubic millimetres
PICTURE_TOLERANCE = 40  # pixels that differ visibly


def texts(folder: Path) -> Iterator[str]:
    for name, text in build.texts(folder).items():
        if not (folder / name).exists() or (folder / name).read_text("utf-8") != text:
            yield f"{name} differs from the design"


def board(folder: Path) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        shutil.copytree(folder / "pcb", Path(scratch, "pcb"))
        build.write_board(Path(scratch))
        fresh = Path(scratch, build.BOARD).read_text()
    if _POURED.sub("", fresh) != _POURED.sub("", (folder / build.BOARD).read_text()):
        yield f"{build.BOARD} differs from the design"


def rules(folder: Path) -> Iterator[str]:
    yield from kicad.rule_violations(folder / build.BOARD)


def gerbers(folder: Path) -> Iterator[str]:
    fresh, committed = kicad.plot(folder / build.BOARD), kicad.read_zip(folder / build.GERBERS)
    for name in sorted(fresh.keys() | committed.keys()):
        if fresh.get(name) != committed.get(name):
            yield f"{name} in the zip differs from the board"


def stls(folder: Path) -> Iterator[str]:
    """Compared as solids, since OpenSCAD may cut the same surface into other triangles."""
    for name in prints.NAMES:
        fresh = prints.solid_of(prints.render(folder / "shell", name))
        committed = prints.solid_of(prints.load(prints.stl_path(folder / "shell", name)))
        difference = (fresh - committed).volume() + (committed - fresh).volume()
        if committed.is_empty() or difference > STL_TOLERANCE:
            yield f"{name}.stl differs from the OpenSCAD source by {difference:.1f} cubic mm"


def pictures(folder: Path) -> Iterator[str]:
    for name, fresh in build.pictures(folder):
        committed = Image.open(folder / name).convert("RGB")
        changed = np.count_nonzero(np.asarray(ImageChops.difference(fresh, committed)).max(axis=2) > 48)
        if fresh.size != committed.size or changed > PICTURE_TOLERANCE:
            yield f"{name} differs from what it should show"
