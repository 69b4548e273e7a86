"""The console, and a picture for each step of building it. Parts being added hover over their places."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from manifold3d import Manifold
from PIL import Image

from sleuth_hardware.design import circuit, pico
from sleuth_hardware.design.screens import LARGE, MEDIUM, SCREENS, Screen
from sleuth_hardware.design.shapes import Part
from sleuth_hardware.design.steps import STEPS
from sleuth_hardware.pictures.render import Array, Decal, draw, side_by_side, view
from sleuth_hardware.shell import prints, solids
from sleuth_hardware.shell.solids import Piece

FRONT, BACK = view(-14, 24), view(194, 24)
BACK_LOW = view(180, 52, -18)
_PRINT_COLOURS = {"front": "honey", "back": "honey", "door": "brown", "shelf": "teal"}
_PRINT_COLOURS |= {"cap-A": "red", "cap-a": "red", "cap-B": "teal", "cap-b": "teal"}


def _lifted(pieces: Iterable[Piece], z: float, x: float = 0) -> list[Piece]:
    return [Piece(piece.solid.translate((x, 0, z)), piece.colour) for piece in pieces]


def _fitted(*parts: Part) -> list[Piece]:
    return [piece for part in parts for piece in solids.fitted(part)]


def _holder_on_its_leads() -> list[Piece]:
    pieces = _lifted(solids.holder(), 0, 92)
    for pad, colour, y, bow in (("1", "red", 28, -4), ("2", "black", 38, 4)):
        x0, y0 = circuit.LEADS.pad_at(pad)
        route = [
            (x0 - 4.5, y0, -2),
            (x0 - 4.5, y0, -7),
            (x0, y0 + bow, -7),
            (106, y0 + bow, -7),
            (117, y, -7),
        ]
        beads = [Manifold.sphere(0.8, 12).translate((x, -y, z)) for x, y, z in route]
        pieces += [Piece(Manifold.batch_hull(list(pair)), colour) for pair in pairwise(beads)]
    return pieces


class Studio:
    def __init__(self, shell: Path, faces: Sequence[Image.Image], shown: Image.Image) -> None:
        self._shell, self._prints, self._shown = shell, prints.assembled(shell), shown
        size = (circuit.WIDTH, circuit.HEIGHT)
        self._decals = [
            Decal("board", way, face, (0, 0), size) for way, face in zip((1, -1), faces, strict=True)
        ]

    def pictures(self) -> Iterator[tuple[str, Image.Image]]:
        yield "console", self._draw(self._console(LARGE), FRONT, LARGE, scale=7)
        yield "console-back", self._draw(self._console(LARGE), view(212, 24))
        yield "screens", side_by_side([self._draw(self._console(s), view(0, 0), s, 3.6) for s in SCREENS])
        yield "exploded", self._draw(self._exploded(), view(0, 64, -24), LARGE)
        yield "prints", self._draw(self._on_the_bed(), view(0, 35), scale=4.2)
        yield "test-print", self._draw(self._test_print(), view(0, 35), scale=11)
        yield from self._soldering()
        yield from self._closing()

    def _draw(
        self, pieces: list[Piece], turn: Array, lit: Screen | None = None, scale: float = 5
    ) -> Image.Image:
        decals = list(self._decals)
        if lit:
            corner = (lit.corner[0] + lit.lit_corner[0], lit.corner[1] + lit.lit_corner[1])
            decals.append(Decal("lit", 1, self._shown, corner, lit.lit_size))
        return draw(pieces, turn, decals, scale)

    def _printed(self, *names: str) -> list[Piece]:
        return [Piece(self._prints[name], _PRINT_COLOURS.get(name, "brown")) for name in names]

    def _caps(self) -> list[Piece]:
        return self._printed(*(f"cap-{button.value}" for button in circuit.BUTTONS))

    def _board(self, screen: Screen) -> list[Piece]:
        parts = [part for part in circuit.PARTS if part not in circuit.HEADERS]
        return [solids.board(), *_fitted(*parts), *solids.screen_module(screen)]

    def _console(self, screen: Screen) -> list[Piece]:
        outside = self._printed("front", "back", "door", f"bezel-{screen.inches}") + self._caps()
        return outside + self._board(screen) + solids.case_screws() + solids.door_screw()

    def _exploded(self) -> list[Piece]:
        return [
            *_lifted(self._printed("front"), 74),
            *_lifted(self._caps() + self._printed("bezel-2.42"), 30),
            *self._board(LARGE),
            *_lifted(self._printed("shelf"), -38),
            *_lifted(solids.holder() + solids.cells(), -46),
            *_lifted(self._printed("back"), -78),
        ]

    def _on_the_bed(self) -> list[Piece]:
        places = [("front", 0, 0), ("back", 124, 0), ("bezel-2.42", -18, -88), ("door", 60, -88)]
        places += [("shelf", 124, -88), ("cap-a", 166, -76), ("cap-b", 166, -98)]
        places += [("cap-arrow", x, -126) for x in (32, 52, 72, 92)]
        pieces = []
        for name, x, y in places:
            mesh = prints.load(prints.stl_path(self._shell, name))
            middle = mesh.bounds.mean(axis=0)
            solid = prints.solid_of(mesh).translate((x - middle[0], y - middle[1], 0))
            pieces.append(Piece(solid, _PRINT_COLOURS.get(name, "brown")))
        return pieces

    def _test_print(self) -> list[Piece]:
        test, cap = (
            prints.solid_of(prints.load(prints.stl_path(self._shell, name)))
            for name in (prints.TEST, "cap-arrow")
        )
        return [Piece(test, "honey"), Piece(cap.translate((54, 0, 0)), "brown")]

    def _soldering(self) -> Iterator[tuple[str, Image.Image]]:
        done = [solids.board()]
        for name, parts in STEPS.items():
            if parts == (circuit.PICO,):  # it comes out again after this step
                done += [solids.body(circuit.PICO, shape) for shape in pico.SOCKETS] + solids.joints(
                    circuit.PICO
                )
                module = [solids.body(circuit.PICO, shape) for shape in pico.MODULE]
                yield name, self._draw(done + _lifted(module, -12), BACK)
            elif parts == (circuit.LEADS,):
                done += _fitted(*parts)
                yield name, self._draw(done + _holder_on_its_leads(), view(180, 12))
            elif parts == circuit.HEADERS:
                yield (
                    name,
                    side_by_side(
                        [self._draw(done + solids.screen_module(s), FRONT, s, 3.6) for s in SCREENS]
                    ),
                )
            else:
                done += _fitted(*parts)
                yield name, self._draw(done, BACK if parts[0].back else FRONT)

    def _closing(self) -> Iterator[tuple[str, Image.Image]]:
        front, back = self._printed("front"), self._printed("back")
        loose = self._caps() + self._printed("bezel-2.42")
        bezel = [Piece(self._prints["bezel-1.3"], "honey")]
        yield "step-guard", self._draw(bezel + _lifted([solids.guard(MEDIUM)], -22), BACK_LOW, scale=8)
        yield "step-front", self._draw(front + _lifted(loose, -16), BACK_LOW)
        yield "step-nut", self._draw(back + _lifted(solids.nut(), 0, -11), view(0, 44, 70))
        stack = _lifted(self._printed("shelf"), -14) + _lifted(solids.holder(), -34)
        yield "step-back", self._draw(front + self._board(LARGE) + stack, BACK_LOW)
        shut = front + back + solids.holder() + self._board(LARGE)
        yield "step-screws", self._draw(shut + _lifted(solids.case_screws(), -36), BACK_LOW)
        door = _lifted(self._printed("door") + solids.door_screw(), -44)
        yield "step-door", self._draw(shut + solids.cells() + door, BACK_LOW)
