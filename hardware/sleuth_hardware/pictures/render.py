"""Draws solids as a flat-shaded, outlined illustration. It needs no graphics card and no display."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from sleuth_hardware.shell.prints import mesh_of
from sleuth_hardware.shell.solids import Piece

Array = NDArray[np.float64]
OVERSAMPLE = 2
MARGIN = 4.0  # mm
LIGHT = np.array([-0.35, 0.5, 0.79])
COLOURS = {
    "black": "#34363b",
    "grey": "#5b5f68",
    "metal": "#c9ced6",
    "white": "#f3f0e8",
    "green": "#2f9e57",
    "board": "#1d6b45",
    "blue": "#2a5db0",
    "tan": "#dba869",
    "yellow": "#f2c230",
    "red": "#e2503f",
    "glass": "#111318",
    "lit": "#05060a",
    "clear": "#bfe3f2",
    "honey": "#f7b545",
    "brown": "#6b4630",
    "teal": "#27a39a",
}


@dataclass(frozen=True)
class Decal:
    """A picture on the faces of one colour that look to the front (+1) or the back (-1)."""

    colour: str
    facing: int
    image: Image.Image
    corner: tuple[float, float]  # its top left, on the board
    size: tuple[float, float]


def view(spin: float, tilt: float, roll: float = 0) -> Array:
    """Turn the console about its upright axis, then tip its top away, in degrees; `roll` comes first."""

    def about(axis: int, degrees: float) -> Array:
        a, b, matrix = (axis + 1) % 3, (axis + 2) % 3, np.eye(3)
        matrix[a, a] = matrix[b, b] = math.cos(math.radians(degrees))
        matrix[b, a] = math.sin(math.radians(degrees))
        matrix[a, b] = -matrix[b, a]
        return matrix

    return about(0, -tilt) @ about(1, spin) @ about(2, roll)


def _rasterise(triangles: Array, shape: tuple[int, int]) -> tuple[Array, NDArray[np.int64]]:
    """For each pixel, the height of the nearest triangle and that triangle's index (-1 for none)."""
    depth, nearest = np.full(shape, -1e6), np.full(shape, -1)
    lows, highs = np.ceil(triangles.min(axis=1)).astype(int), np.floor(triangles.max(axis=1)).astype(int) + 1
    for index, (a, b, c) in enumerate(triangles.tolist()):
        (left, top, _), (right, bottom, _) = lows[index], highs[index]
        area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])
        if area > -1e-6 or left >= right or top >= bottom:
            continue  # it faces away, or covers no pixel
        x, y = np.arange(left, right) - a[0], np.arange(top, bottom)[:, None] - a[1]
        u = x * ((c[1] - a[1]) / area) - y * ((c[0] - a[0]) / area)
        v = y * ((b[0] - a[0]) / area) - x * ((b[1] - a[1]) / area)
        z = a[2] + u * (b[2] - a[2]) + v * (c[2] - a[2])
        window = np.s_[top:bottom, left:right]
        seen = (u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (z > depth[window])
        depth[window][seen], nearest[window][seen] = z[seen], index
    return depth, nearest


def _edges(places: Array, normals: Array, owners: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Where the piece changes, or its surface creases or steps."""
    edges = np.zeros(owners.shape, bool)
    for axis in (0, 1):
        step = abs(((np.roll(places, 1, axis) - places) * normals).sum(axis=2)) > 0.2
        crease = (np.roll(normals, 1, axis) * normals).sum(axis=2) < 0.8
        found = (np.roll(owners, 1, axis) != owners) | ((step | crease) & (owners >= 0))
        edges |= found | np.roll(found, -1, axis)
    return edges


def _paste(pixels: Array, decal: Decal, where: NDArray[np.bool_], places: Array) -> None:
    texture = np.asarray(decal.image.convert("RGB"))
    across = (places[where][:, 0] - decal.corner[0]) / decal.size[0]
    down = (-places[where][:, 1] - decal.corner[1]) / decal.size[1]
    columns = ((across if decal.facing > 0 else 1 - across) * texture.shape[1]).astype(int)
    rows = (down * texture.shape[0]).astype(int)
    pixels[where] = texture[rows.clip(0, texture.shape[0] - 1), columns.clip(0, texture.shape[1] - 1)]


def draw(pieces: Sequence[Piece], turn: Array, decals: Sequence[Decal], scale: float = 5.5) -> Image.Image:
    """`scale` is in pixels a millimetre."""
    meshes = [mesh_of(piece.solid) for piece in pieces]
    scale *= OVERSAMPLE
    to_screen = np.diag([scale, -scale, scale]) @ turn
    triangles = np.concatenate([mesh.triangles for mesh in meshes]) @ to_screen.T
    origin = np.floor(triangles.min(axis=(0, 1)) - MARGIN * scale) + 0.37  # off the grid: no ties at edges
    triangles -= origin
    width, height, _ = (triangles.max(axis=(0, 1)) + MARGIN * scale).astype(int) // OVERSAMPLE * OVERSAMPLE
    depth, nearest = _rasterise(triangles, (height, width))

    owner_of = np.concatenate([[n] * len(mesh.faces) for n, mesh in enumerate(meshes)] + [[-1]])
    owners, normals = owner_of[nearest], np.concatenate([mesh.face_normals for mesh in meshes])[nearest]
    on_screen = np.dstack([*np.meshgrid(np.arange(width), np.arange(height)), depth])
    places = (on_screen + origin) @ np.linalg.inv(to_screen).T

    pixels = np.array([ImageColor.getrgb(COLOURS[piece.colour]) for piece in pieces], float)[owners]
    for decal in decals:
        bearers = [n for n, piece in enumerate(pieces) if piece.colour == decal.colour]
        _paste(pixels, decal, np.isin(owners, bearers) & (normals[..., 2] * decal.facing > 0.99), places)
    pixels *= (0.58 + 0.5 * (normals @ (LIGHT @ turn)).clip(0, 1))[..., None]
    pixels[owners < 0] = 255
    pixels[_edges(places, normals, owners)] *= 0.45
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).reduce(OVERSAMPLE)


def side_by_side(images: Sequence[Image.Image]) -> Image.Image:
    height = max(image.height for image in images)
    sheet, left = Image.new("RGB", (sum(image.width for image in images), height), "white"), 0
    for image in images:
        sheet.paste(image, (left, (height - image.height) // 2))
        left += image.width
    return sheet
