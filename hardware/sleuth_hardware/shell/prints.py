"""The printed parts: made by OpenSCAD as they lie on the bed, and put back where they go in the console."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh

from sleuth_hardware.design import circuit, shell
from sleuth_hardware.design.screens import SCREENS
from sleuth_hardware.shell.dimensions import ARROW_TURNS, up
from sleuth_hardware.tools import ToolError, run

# The height of the face that lies on the bed. Every part but the back is turned over to print.
BED_FACES = {"front": shell.FACE, "back": shell.REAR, "door": shell.FLOOR, "shelf": shell.SEAM}
BED_FACES |= {f"bezel-{screen.inches}": shell.FACE for screen in SCREENS}
BED_FACES |= {f"cap-{name}": shell.CAP_TOP for name in ("arrow", "a", "b")}
TEST = "test"  # no part of the console
NAMES = (*BED_FACES, TEST)
_SLIVER = 0.002


def stl_path(folder: Path, name: str) -> Path:
    return folder / "stl" / f"{name}.stl"


def load(path: Path) -> trimesh.Trimesh:
    return trimesh.load_mesh(path)


def solid_of(mesh: trimesh.Trimesh) -> Manifold:
    return Manifold(Mesh(np.array(mesh.vertices, np.float32), np.array(mesh.faces, np.uint32)))


def mesh_of(solid: Manifold) -> trimesh.Trimesh:
    mesh = solid.to_mesh()
    return trimesh.Trimesh(np.array(mesh.vert_properties)[:, :3], np.array(mesh.tri_verts), process=False)


def render(folder: Path, name: str) -> trimesh.Trimesh:
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "part.off")
        said = run("openscad", "openscad", "-o", out, "-D", f'part="{name}"', folder / "shell.scad")
        if "WARNING" in said or "ERROR" in said:
            raise ToolError(f"OpenSCAD, on the {name}:\n{said}")
        # Edges too short for an STL's numbers would collapse there and leave the surface open.
        return mesh_of(solid_of(trimesh.load_mesh(out, process=False)).simplify(_SLIVER))


def render_all(folder: Path) -> dict[str, trimesh.Trimesh]:
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(NAMES, pool.map(lambda name: render(folder, name), NAMES), strict=True))


def assembled(folder: Path) -> dict[str, Manifold]:
    """Each committed STL in its place. Caps are named for their buttons, as in "cap-UP"."""
    parts = {}
    for name, height in BED_FACES.items():
        solid = solid_of(load(stl_path(folder, name)))
        parts[name] = (solid if name == "back" else solid.rotate((0, 180, 0))).translate((0, 0, height))
    for button in circuit.BUTTONS:
        cap = parts["cap-arrow" if button.value in ARROW_TURNS else f"cap-{button.value.lower()}"]
        turn = ARROW_TURNS.get(button.value, 0)
        parts[f"cap-{button.value}"] = cap.rotate((0, 0, turn)).translate((*up(button.at), 0))
    return {name: solid for name, solid in parts.items() if name not in ("cap-arrow", "cap-a", "cap-b")}
