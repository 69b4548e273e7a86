"""Can each STL be printed as it lies, and does the test print tell the truth?"""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from manifold3d import CrossSection

from sleuth_hardware.design import circuit, shell
from sleuth_hardware.design.shapes import Point
from sleuth_hardware.shell import prints
from sleuth_hardware.shell.dimensions import up

LAYER = 0.2
REACH = 5.0  # from the layer below: a bridge of 10 mm, which any printer manages
FLOW = 4.0  # cubic millimetres a second, on average: assumed
TEST_MINUTES = 10


def watertight(folder: Path) -> Iterator[str]:
    for name in prints.NAMES:
        mesh = prints.load(prints.stl_path(folder / "shell", name))
        if not mesh.is_volume:
            yield f"{name}.stl is not watertight"
        elif mesh.body_count != 1:
            yield f"{name}.stl is in {mesh.body_count} pieces"


def unsupported(folder: Path) -> Iterator[str]:
    for name in prints.NAMES:
        solid = prints.solid_of(prints.load(prints.stl_path(folder / "shell", name)))
        _, _, low, _, _, high = solid.bounding_box()
        if abs(low) > 0.01:
            yield f"{name}.stl does not lie on the bed"
        layers = [(z, solid.slice(z)) for z in np.arange(LAYER * 0.55, high, LAYER).tolist()]
        for (_, below), (z, layer) in pairwise(layers):
            if (layer - below.offset(REACH)).area() > 0.01:
                yield f"{name}.stl needs support at {z:.1f} mm"
                break


def test_print(folder: Path) -> Iterator[str]:
    test, cap = (
        prints.solid_of(prints.load(prints.stl_path(folder / "shell", name)))
        for name in (prints.TEST, "cap-arrow")
    )
    minutes = (test.volume() + cap.volume()) / FLOW / 60
    if minutes > TEST_MINUTES:
        yield f"the test print and a cap take {minutes:.0f} minutes"
    front = prints.assembled(folder / "shell")["front"]
    chosen = float(
        re.findall(r"^clearance = ([\d.]+)", (folder / "shell/shell.scad").read_text("utf-8"), re.M)[0]
    )
    holes = {
        "cap": (front.slice(shell.CEILING + 1), circuit.BUTTONS[0].at, test.slice(1.4), (0.0, 0.0)),
        "screw": (front.slice(3), circuit.SCREWS[0].at, test.slice(3), shell.TEST_POST_AT),
    }
    for name, (real, real_at, trial, (x, y)) in holes.items():
        for index, gap in enumerate(shell.TEST_CLEARANCES):
            wanted = _hole(real, up(real_at)).offset(gap - chosen)
            found = _hole(trial, (x + index * shell.TEST_PITCH, y))
            if not (found - wanted.offset(0.03) + (wanted.offset(-0.03) - found)).is_empty():
                yield f"the test print's {name} hole marked {gap} is not what the front would have"


def _hole(layer: CrossSection, at: Point) -> CrossSection:
    """The hole round a point, moved to the origin."""
    gaps = (CrossSection.square((30, 30), center=True) - layer.translate((-at[0], -at[1]))).decompose()
    return max(gaps, key=lambda gap: (gap ^ CrossSection.circle(0.5)).area())
