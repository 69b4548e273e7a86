"""Makes every derived file, in stages, in a hardware/ folder or a copy of one."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from sleuth_hardware import power, shopping
from sleuth_hardware.design import circuit
from sleuth_hardware.pcb import board_file, footprint_file, kicad, router
from sleuth_hardware.pictures import board, breadboard, diagrams
from sleuth_hardware.pictures.assembly import Studio
from sleuth_hardware.schematic import kicad_file, picture
from sleuth_hardware.sexpr import LIBRARY, library_table
from sleuth_hardware.shell import dimensions, prints

BOARD = f"pcb/{circuit.NAME}.kicad_pcb"
GERBERS = f"pcb/{circuit.NAME}-gerbers.zip"
ON_SCREEN = "pictures/on-screen.png"  # a source: what the console shows in its pictures
_POWER_TABLE = re.compile(r"^\| Screen \|.*(?:\n\|.*)*", re.M)


def texts(folder: Path) -> dict[str, str]:
    """The derived files that need no outside program, by path."""
    footprints = dict.fromkeys(part.footprint for part in circuit.PARTS)
    return {
        f"pcb/{circuit.NAME}.kicad_pro": board_file.project_text(),
        f"pcb/{circuit.NAME}.kicad_sch": kicad_file.schematic_text(),
        f"pcb/{LIBRARY}.kicad_sym": kicad_file.library_text(),
        "pcb/sym-lib-table": library_table("sym", f"{LIBRARY}.kicad_sym"),
        "pcb/fp-lib-table": library_table("fp", f"{LIBRARY}.pretty"),
        **{f"pcb/{LIBRARY}.pretty/{f.name}.kicad_mod": footprint_file.library_entry(f) for f in footprints},
        "shell/dimensions.scad": dimensions.dimensions_text(),
        "pictures/schematic.svg": picture.picture(),
        "pictures/breadboard.svg": breadboard.picture(),
        "pictures/screen-trial.svg": diagrams.screen_trial(),
        "pictures/jumpers.svg": diagrams.jumpers(),
        "pictures/macropad.svg": diagrams.macropad(),
        "pictures/bootsel.svg": diagrams.bootsel(),
        "guides/parts.md": shopping.page(folder),
        "guides/power.md": _POWER_TABLE.sub(power.table(), (folder / "guides/power.md").read_text("utf-8")),
    }


def pictures(folder: Path) -> Iterator[tuple[str, Image.Image]]:
    """Drawn from the folder's Gerbers and STLs, so that they show what a maker will get."""
    gerbers = kicad.read_zip(folder / GERBERS)
    faces = [board.face(gerbers, back) for back in (False, True)]
    yield "pictures/board-front.png", faces[0]
    yield "pictures/board-back.png", faces[1]
    for name, image in Studio(folder / "shell", faces, Image.open(folder / ON_SCREEN)).pictures():
        yield f"pictures/{name}.png", image


def write_texts(folder: Path) -> None:
    for name, text in texts(folder).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def write_board(folder: Path) -> None:
    (folder / BOARD).write_text(board_file.board_text(router.route()))
    kicad.fill_pours(folder / BOARD)


def write_gerbers(folder: Path) -> None:
    kicad.write_zip(folder / GERBERS, kicad.plot(folder / BOARD))


def write_stls(folder: Path) -> None:
    (folder / "shell/stl").mkdir(exist_ok=True)
    for name, mesh in prints.render_all(folder / "shell").items():
        mesh.export(prints.stl_path(folder / "shell", name))


def write_pictures(folder: Path) -> None:
    for name, image in pictures(folder):
        image.save(folder / name, optimize=True)


STAGES: dict[str, Callable[[Path], None]] = {
    "texts": write_texts,
    "board": write_board,
    "gerbers": write_gerbers,
    "stls": write_stls,
    "pictures": write_pictures,
}
