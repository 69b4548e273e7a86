"""Follows the guide's order of soldering, with a model of the iron."""

import re
from collections.abc import Iterator
from pathlib import Path

from manifold3d import Manifold

from sleuth_hardware.design import circuit, pico, shell
from sleuth_hardware.design.screens import SCREENS
from sleuth_hardware.design.shapes import Part
from sleuth_hardware.design.steps import STEPS
from sleuth_hardware.shell import solids

IRON_TIP, IRON_TOP, IRON_LENGTH = 4.0, 9.0, 10.0  # the cone that an iron and the solder need over a pad


def order(folder: Path) -> Iterator[str]:
    pictured = re.findall(r"pictures/(step-[\w-]+)\.png", (folder / "guides/handheld.md").read_text("utf-8"))
    steps = [name for name in pictured if name in STEPS]
    if steps != list(STEPS):
        yield "the guide's steps are not in the order of their pictures"
    done: list[Part] = []
    for name in steps:
        for part in STEPS[name]:
            for earlier in done:
                if (_iron(part) ^ _standing(earlier)).volume() > 0:
                    yield f"{earlier.reference} is in the iron's way at {part.reference}"
                if part is circuit.PICO and earlier.back:
                    yield f"{earlier.reference} keeps the board from lying level on the sockets"
        done += STEPS[name]


def _iron(part: Part) -> Manifold:
    from_front = part.back and part is not circuit.LEADS  # the leads loop back to their own side
    base, tip = (0.0, IRON_LENGTH) if from_front else (shell.SEAM, shell.SEAM - IRON_LENGTH)
    pads = [pad for pad in part.footprint.pads if pad.drill and not pad.bare]
    cones = (solids.rod(part.place(pad.at), IRON_TIP, base, tip, IRON_TOP) for pad in pads)
    return solids.union(solids.Piece(cone, "metal") for cone in cones)


def _standing(part: Part) -> Manifold:
    """The Pico is out of its sockets until the end, and a header may carry any screen that suits it."""
    screens = [piece for s in SCREENS if s.header == part.reference for piece in solids.screen_module(s)]
    bodies = pico.SOCKETS if part is circuit.PICO else part.footprint.bodies
    return solids.union([*screens, *(solids.body(part, shape) for shape in bodies)])
