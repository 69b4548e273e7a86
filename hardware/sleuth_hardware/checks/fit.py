"""Puts the committed STLs round models of the board and its parts, and tries what a maker will try."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from pathlib import Path

from manifold3d import Manifold

from sleuth_hardware.design import circuit, footprints, shell
from sleuth_hardware.design.screens import SCREENS, Screen
from sleuth_hardware.shell import prints, solids
from sleuth_hardware.shell.solids import union

Solids = Mapping[str, Manifold]
TOUCHING = 0.05  # cubic millimetres: what two faces that only touch may share
AIR = 0.25  # between the shell and anything soldered
LOOSE = 1.2  # a part that can move this far outwards is not held in


def _overlap(a: Manifold, b: Manifold) -> bool:
    return bool((a ^ b).volume() > TOUCHING)


def _raised(solid: Manifold, z: float) -> Manifold:
    return solid.translate((0, 0, z))


def _soldered(screen: Screen) -> dict[str, Manifold]:
    parts = [part for part in circuit.PARTS if part.footprint.bodies]
    found = {part.reference: union(solids.fitted(part)) for part in parts}
    return found | {f"the {screen.inches} screen": union(solids.screen_module(screen))}


def _loose_parts() -> dict[str, Manifold]:
    return {
        "the board": solids.board().solid,
        "the holder": solids.holder_block(),
        "the case screws": union(solids.case_screws()),
        "the door screw": union(solids.door_screw()),
        "the nut": union(solids.nut()),
        "a USB plug": solids.usb_plug(),
    }


def _clear(printed: Solids, screen: Screen) -> Iterator[str]:
    bezel, soldered = f"bezel-{screen.inches}", _soldered(screen)
    fitted = {name: solid for name, solid in printed.items() if name == bezel or "bezel" not in name}
    for (a, one), (b, other) in combinations((fitted | soldered | _loose_parts()).items(), 2):
        if _overlap(one, other):
            yield f"{a} runs into {b}"
    for name in ("front", "back", "shelf", bezel):
        for part, solid in soldered.items():
            if printed[name].min_gap(solid, AIR) < AIR - 0.001:
                yield f"{name} is within {AIR} mm of {part}"
    if _overlap(printed[bezel], solids.box(screen.lit_centre, screen.lit_size, screen.face, shell.FACE)):
        yield f"{bezel} hides part of the picture"
    if not _overlap(_raised(printed[bezel], LOOSE), printed["front"]):
        yield f"{bezel} can fall out"
    for lift in (1, 2, 4, 8, 12):
        if any(_overlap(_raised(solid, lift), printed["back"]) for solid in soldered.values()):
            yield "the board cannot be lowered straight into the back"


def _guard(printed: Solids, screen: Screen) -> Iterator[str]:
    name = f"bezel-{screen.inches}"
    bezel, guard = printed[name], solids.guard(screen).solid
    play = shell.GUARD_PLAY - 0.05
    corners = [guard.translate((x, y, 0)) for x in (-play, play) for y in (-play, play)]
    if any(_overlap(_raised(placed, z), bezel) for placed in corners for z in (0, 0.2)):
        yield f"the guard does not fit {name}"
    # Wherever it has slid, 0.8 mm of it must lie on each rail, on average.
    for placed in corners:
        pushed = _raised(placed, -0.3) ^ bezel
        if len(pushed.decompose()) < 2 or pushed.volume() < 0.3 * 0.8 * 2 * shell.guard_size(screen)[0]:
            yield f"the guard in {name} can be pushed onto the glass"
        if not _overlap(_raised(placed, shell.GUARD_SLOT), bezel):
            yield f"the guard can fall out of {name}"
    for step in ((LOOSE, 0, 0), (-LOOSE, 0, 0), (0, LOOSE, 0), (0, -LOOSE, 0)):
        if not _overlap(guard.translate(step), bezel):
            yield f"the guard can slide out of {name}"


def _buttons(printed: Solids) -> Iterator[str]:
    for button in circuit.BUTTONS:
        name = f"cap-{button.value}"
        *housing, plunger = (solids.body(button, shape) for shape in button.footprint.bodies)
        cap, others = printed[name], [solid for other, solid in printed.items() if other != name]
        pressed = _raised(cap, -footprints.BUTTON_TRAVEL)
        if any(_overlap(pressed, solid) for solid in (union(housing), *others)):
            yield f"{name} jams before its switch closes"
        if not _overlap(_raised(cap, -0.1), plunger.solid):
            yield f"{name} does not reach its switch"
        if _overlap(_raised(cap, 0.2), printed["front"]):
            yield f"{name} has no play and may hold its switch down"
        if not _overlap(_raised(cap, LOOSE), printed["front"]):
            yield f"{name} can fall out"


def _battery_bay(printed: Solids) -> Iterator[str]:
    back, door = printed["back"], printed["door"]
    if any(_overlap(Manifold.batch_hull([c.solid, _raised(c.solid, -20)]), back) for c in solids.cells()):
        yield "a cell cannot be taken out"
    if not _overlap(_raised(solids.holder_block(), -shell.HOLDER_PLAY - LOOSE), back):
        yield "the holder can fall out"
    if not all(_overlap(printed["shelf"].translate((x, 0, 0)), back) for x in (-LOOSE, LOOSE)):
        yield "the shelf can slide out of the bay"
    if _overlap(solids.holder_leads(), back):
        yield "the bay pinches the holder's leads"
    if not _overlap(_raised(door, -LOOSE), back):
        yield "the door's tabs do not hold it"
    hinge = door.slice(shell.REAR + 0.01).bounds()[0], 0, shell.REAR  # its outer edge, beside the tabs
    from_hinge = door.translate((-hinge[0], 0, -hinge[2]))
    swing = [from_hinge.rotate((0, angle, 0)).translate(hinge) for angle in (2, 4, 6, 8, 10)]
    slide = [swing[-1].translate((step, 0, -step * 0.18)) for step in (1, 2, 3, 4)]
    if any(_overlap(solid, back) for solid in swing + slide):
        yield "the door cannot swing open and slide out"


def fit(folder: Path) -> Iterator[str]:
    printed = prints.assembled(folder / "shell")
    for name in (name for name, solid in printed.items() if solid.is_empty()):
        yield f"{name} is not a solid"
    yield from _buttons(printed)
    yield from _battery_bay(printed)
    for screen in SCREENS:
        yield from _clear(printed, screen)
        yield from _guard(printed, screen)
