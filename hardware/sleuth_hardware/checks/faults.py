"""Faults to plant in a copy of the folder. A check that does not notice its fault is itself at fault."""

import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from manifold3d import Manifold
from PIL import Image

from sleuth_hardware import build
from sleuth_hardware.checks import derived, fit, printing, soldering
from sleuth_hardware.design import circuit, shell
from sleuth_hardware.design.screens import SMALL
from sleuth_hardware.pcb.footprint_file import net_code
from sleuth_hardware.shell import prints, solids
from sleuth_hardware.tools import ToolError

Check = Callable[[Path], Iterator[str]]
Plant = Callable[[Path], None]


@dataclass(frozen=True)
class Fault:
    story: str
    plant: Plant
    check: Check
    complaint: str

    def noticed(self, folder: Path) -> str | None:
        """The check's complaint about a spoiled copy of the folder."""
        with TemporaryDirectory() as scratch:
            copy = Path(shutil.copytree(folder, Path(scratch, "hardware")))
            self.plant(copy)
            return next((said for said in self.check(copy) if self.complaint in said), None)


def _edit(name: str, pattern: str, replacement: str) -> Plant:
    def plant(folder: Path) -> None:
        text, count = re.subn(pattern, replacement, (folder / name).read_text("utf-8"))
        if not count:
            raise ToolError(f"cannot plant a fault: nothing in {name} matches {pattern}")
        (folder / name).write_text(text, "utf-8")

    return plant


def _reshape(name: str, change: Callable[[Manifold], Manifold]) -> Plant:
    def plant(folder: Path) -> None:
        path = prints.stl_path(folder / "shell", name)
        prints.mesh_of(change(prints.solid_of(prints.load(path)))).export(path)

    return plant


def _add(name: str, lump: Manifold) -> Plant:
    """Add plastic, given in the assembled console's coordinates."""
    lump = lump.translate((0, 0, -prints.BED_FACES[name]))
    return _reshape(name, lambda solid: solid + (lump if name == "back" else lump.rotate((0, 180, 0))))


def _puncture(folder: Path) -> None:
    path = prints.stl_path(folder / "shell", "door")
    mesh = prints.load(path)
    mesh.faces = mesh.faces[1:]
    mesh.export(path)


def _swap_picture(folder: Path) -> None:
    Image.open(folder / "pictures/board-back.png").save(folder / "pictures/board-front.png")


_FAT_TRACKS = _edit(build.BOARD, r"(\(segment .*\(width) 0\.8\)", r"\1 3)")
_NO_TRACK = _edit(build.BOARD, rf"  \(segment .*\(net {net_code('UP')}\).*\n", "")
_THIN_WALL = _edit("shell/dimensions.scad", r"wall = [\d.]+", "wall = 2")
_ON_THE_PIEZO = _add("front", solids.rod(circuit.PIEZO.at, 8, 5, shell.FACE))
_ON_THE_BOARD = _add("back", solids.rod((20, 70), 3, shell.REAR, -1))
_IN_THE_PORT = _add("back", solids.box((50, circuit.HEIGHT + 1.5), (16, 2), shell.FLOOR, shell.USB_Z))
_ON_THE_WINDOW = _add("bezel-0.96", solids.box(SMALL.lit_centre, (2, 30), shell.CEILING, shell.FACE))
_ON_THE_LEADS = _add("back", solids.box((shell.DOOR_SCREW_AT[0], 28), (2, 2), shell.NUT_Z, -4))
_ROOF = _add("back", solids.box((50, 70), (102, 10), -6, -5))
_SHORT_CAP = _reshape("cap-a", lambda cap: cap.scale((1, 1, 0.9)))
_NO_FLANGE = _reshape("cap-a", lambda cap: cap ^ solids.rod((0, 0), 14, -1, 20))
_NO_RAILS = _reshape("bezel-0.96", lambda bezel: bezel.trim_by_plane((0, 0, -1), -3.1))
_WIDE_TEST = _reshape(prints.TEST, lambda test: test.scale((1, 1.03, 1)))
_SOCKETS_LATE = _edit(
    "guides/handheld.md", r"(?s)step-pico(.*)step-switch-fuse", r"step-switch-fuse\1step-pico"
)

FAULTS = (
    Fault("a dimension edited by hand", _THIN_WALL, derived.texts, "dimensions.scad differs"),
    Fault("the board edited by hand", _NO_TRACK, derived.board, "differs from the design"),
    Fault("tracks too close", _FAT_TRACKS, derived.rules, "[clearance]"),
    Fault("a track missing", _NO_TRACK, derived.rules, "[unconnected_items]"),
    Fault("Gerbers older than the board", _NO_TRACK, derived.gerbers, "_Cu"),
    Fault("STLs older than their source", _THIN_WALL, derived.stls, "front.stl differs"),
    Fault("the wrong picture", _swap_picture, derived.pictures, "board-front.png differs"),
    Fault("a triangle missing", _puncture, printing.watertight, "door.stl is not watertight"),
    Fault("a roof on thin air", _ROOF, printing.unsupported, "back.stl needs support"),
    Fault("plastic where the piezo is", _ON_THE_PIEZO, fit.fit, "front runs into BZ1"),
    Fault("a post through the board", _ON_THE_BOARD, fit.fit, "back runs into the board"),
    Fault("a narrow USB opening", _IN_THE_PORT, fit.fit, "back runs into a USB plug"),
    Fault("a bar across the window", _ON_THE_WINDOW, fit.fit, "hides part of the picture"),
    Fault("a wall across the leads", _ON_THE_LEADS, fit.fit, "pinches the holder's leads"),
    Fault("a bezel with no rails", _NO_RAILS, fit.fit, "can be pushed onto the glass"),
    Fault("a test print that flatters", _WIDE_TEST, printing.test_print, "is not what the front would have"),
    Fault("sockets after the piezo", _SOCKETS_LATE, soldering.order, "BZ1 is in the iron's way at U1"),
    Fault("sockets after the fuse", _SOCKETS_LATE, soldering.order, "F1 keeps the board from lying level"),
    Fault("a short cap", _SHORT_CAP, fit.fit, "cap-A does not reach"),
    Fault("a cap with no flange", _NO_FLANGE, fit.fit, "cap-A can fall out"),
)
