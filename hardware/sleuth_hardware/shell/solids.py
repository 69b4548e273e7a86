"""Solid models of everything that is bought, each in its place in the console."""

from collections.abc import Iterable
from dataclasses import dataclass

from manifold3d import CrossSection, Manifold, OpType

from sleuth_hardware.design import circuit, shell
from sleuth_hardware.design.pico import PITCH
from sleuth_hardware.design.screens import LARGE, MODULE_BOARD, STANDOFF, Screen
from sleuth_hardware.design.shapes import Body, Pad, Part, Point
from sleuth_hardware.shell.dimensions import up

SIDES = 24
CELL_LENGTH, CELL_DIAMETER, CELL_PITCH = 44.5, 10.5, 11.8


@dataclass(frozen=True)
class Piece:
    solid: Manifold
    colour: str


def union(pieces: Iterable[Piece]) -> Manifold:
    return Manifold.batch_boolean([piece.solid for piece in pieces], OpType.Add)


def box(at: Point, size: Point, z0: float, z1: float) -> Manifold:
    return Manifold.cube((*size, abs(z1 - z0)), center=True).translate((*up(at), (z0 + z1) / 2))


def rod(at: Point, diameter: float, z0: float, z1: float, end_diameter: float | None = None) -> Manifold:
    """A cylinder from z0 to z1, tapering if it is given a diameter at z1."""
    radii = [diameter / 2, (end_diameter or diameter) / 2][:: 1 if z1 > z0 else -1]
    return Manifold.cylinder(abs(z1 - z0), radii[0], radii[1], SIDES).translate((*up(at), min(z0, z1)))


def board() -> Piece:
    inner = (circuit.WIDTH - 2 * circuit.CORNER, circuit.HEIGHT - 2 * circuit.CORNER)
    outline = CrossSection.batch_hull(
        [
            CrossSection.circle(circuit.CORNER, 48).translate((x, -y))
            for x in (0, inner[0])
            for y in (0, inner[1])
        ]
    )
    solid = outline.extrude(circuit.THICKNESS).translate((circuit.CORNER, -circuit.CORNER, shell.SEAM))
    for screw in circuit.SCREWS:
        solid -= rod(screw.at, screw.footprint.pads[0].drill, shell.SEAM - 1, 1)
    return Piece(solid, "board")


def _z(part: Part, height: float) -> float:
    return shell.SEAM - height if part.back else height


def body(part: Part, shape: Body) -> Piece:
    at, z0, z1 = part.place(shape.at), _z(part, shape.low), _z(part, shape.high)
    solid = rod(at, shape.size[0], z0, z1) if shape.round else box(at, part.turned(shape.size), z0, z1)
    return Piece(solid, shape.colour)


def _joint(part: Part, pad: Pad) -> Piece:
    base = -circuit.THICKNESS if part is not circuit.LEADS else 0  # the leads loop back to their own side
    tip = base + (shell.JOINT if part is circuit.LEADS else -shell.JOINT)
    return Piece(rod(part.place(pad.at), min(pad.size), _z(part, base), _z(part, tip), 0.7), "metal")


def joints(part: Part) -> list[Piece]:
    return [_joint(part, pad) for pad in part.footprint.pads if pad.drill and not pad.bare]


def fitted(part: Part) -> list[Piece]:
    return [body(part, shape) for shape in part.footprint.bodies] + joints(part)


def screen_module(screen: Screen) -> list[Piece]:
    header = next(part for part in circuit.HEADERS if part.reference == screen.header)
    pins = [header.place(pad.at) for pad in header.footprint.pads]
    top = STANDOFF + MODULE_BOARD
    chips = (screen.size[0] - 12, screen.size[1] - 8)
    return [
        Piece(box(screen.centre, screen.size, STANDOFF, top), "blue"),
        Piece(box(screen.centre, chips, STANDOFF - (2.2 if screen is LARGE else 1.5), STANDOFF), "black"),
        Piece(box(screen.glass_centre, screen.glass_size, top, screen.face - 0.02), "glass"),
        Piece(box(screen.lit_centre, screen.lit_size, top, screen.face), "lit"),
        *(Piece(box(pin, (PITCH, PITCH), 0, STANDOFF), "black") for pin in pins),
        *(Piece(rod(pin, 1.8, top, top + shell.JOINT, 0.7), "metal") for pin in pins),
        *joints(header),
    ]


def guard(screen: Screen) -> Piece:
    """The clear sheet, lying on its rails."""
    low = shell.rails_z(screen) + shell.GUARD_RAIL
    return Piece(box(screen.lit_centre, shell.guard_size(screen), low, low + shell.GUARD_THICKNESS), "clear")


def holder_block() -> Manifold:
    return box(shell.HOLDER_AT, shell.HOLDER_SIZE[:2], shell.HOLDER_TOP, shell.SEAM - shell.SHELF)


def holder_leads() -> Manifold:
    """The room that the leads need to leave the bay, at either end."""
    width, height = shell.HOLDER_LEADS
    base = shell.SEAM - shell.SHELF
    return box(shell.HOLDER_AT, (shell.HOLDER_SIZE[0] + 12, width), base - height, base)


def cells() -> list[Piece]:
    pieces = []
    for row in (-1, 0, 1):
        at = (shell.HOLDER_AT[0], -shell.HOLDER_AT[1] + row * CELL_PITCH, shell.HOLDER_TOP + 5.8)
        for start, end, colour in ((-CELL_LENGTH / 2, 9, "grey"), (9, CELL_LENGTH / 2, "tan")):
            cell = rod((0, 0), CELL_DIAMETER, start, end).rotate((0, 90 if row else -90, 0))
            pieces.append(Piece(cell.translate(at), colour))
    return pieces


def holder() -> list[Piece]:
    inside = (shell.HOLDER_SIZE[0] - 3.4, shell.HOLDER_SIZE[1] - 2.4)
    tray = holder_block() - box(shell.HOLDER_AT, inside, shell.HOLDER_TOP - 1, shell.HOLDER_TOP + 11.4)
    return [Piece(tray, "black")]


def screw(at: Point, head: float, shank: float = 3.0) -> Piece:
    solid = rod(at, 6, head, head + 1.7, shank - 0.1) + rod(at, shank, head + 1, head + shell.SCREW_LENGTH)
    for slot in ((3.2, 0.7), (0.7, 3.2)):
        solid -= box(at, slot, head - 1, head + 0.8)
    return Piece(solid, "metal")


def case_screws() -> list[Piece]:
    """Drawn at the thread's root, for the thread is meant to cut into the front's bosses."""
    return [screw(hole.at, shell.SCREW_HEAD_Z, shank=2.4) for hole in circuit.SCREWS]


def door_screw() -> list[Piece]:
    ring = rod(shell.DOOR_SCREW_AT, 5, shell.FLOOR + 0.1, shell.FLOOR + 1.1)
    return [screw(shell.DOOR_SCREW_AT, shell.REAR), Piece(ring, "black")]


def nut() -> list[Piece]:
    solid = Manifold.cylinder(2.4, 3.175, 3.175, 6).translate((*up(shell.DOOR_SCREW_AT), shell.NUT_Z))
    return [Piece(solid - rod(shell.DOOR_SCREW_AT, 3.05, shell.REAR, 0), "metal")]


def usb_plug() -> Manifold:
    """The plug's moulding, from the socket's mouth outwards."""
    width, height = shell.USB_PLUG
    section = CrossSection.square((width - 4, height - 4), center=True).offset(2)
    return section.extrude(25).rotate((90, 0, 0)).translate((*up(shell.USB_AT), shell.USB_Z))
