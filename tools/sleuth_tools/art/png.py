"""Reads a writer's own drawing or photo as a one-bit picture of the size that a case needs."""

import hashlib
import io
import warnings
from pathlib import Path

from sleuth_tools.art.fitting import fit
from sleuth_tools.art.grey import Grey
from sleuth_tools.art.picture import Picture, PictureError, Size, read_limited

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_PIXELS = 25_000_000
FORMATS = ("PNG", "JPEG")  # a photo renamed to .png is still a JPEG inside

_fitted: dict[tuple[bytes, Size], Picture | None] = {}  # a case is compiled again at every edit


def read_png(path: Path, size: Size) -> Picture:
    """Fit the picture inside `size`, keeping its shape. A drawing's ink is lit, whatever its paper."""
    data = read_limited(path, MAX_FILE_BYTES)
    key = hashlib.sha256(data).digest(), size
    if key not in _fitted:
        try:
            pixels = decode(data)
        except (OSError, SyntaxError, ValueError, EOFError) as error:
            raise PictureError(f"{path.name} is damaged or is not a PNG; save it again as a PNG") from error
        if pixels is None:
            raise PictureError(f"{path.name} has more than {MAX_PIXELS:,} pixels; save a smaller copy")
        _fitted[key] = fit(*pixels, size)
    if picture := _fitted[key]:
        return picture
    raise PictureError(f"{path.name} is all one shade, so there would be nothing to see")


def decode(data: bytes) -> tuple[Grey, bytes] | None:
    """A file's shades and opacities, upright, or None if it has too many pixels."""
    from PIL import Image, ImageOps  # the browser has no Pillow, and puts its own decoder in this one's place

    with warnings.catch_warnings(action="ignore"):  # Pillow's own size warning; ours is stricter
        try:
            opened = Image.open(io.BytesIO(data), formats=FORMATS)
        except Image.DecompressionBombError:
            return None
        if opened.width * opened.height > MAX_PIXELS:
            return None
        image = ImageOps.exif_transpose(opened) or opened
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if not image.has_transparency_data:
        return Grey(*image.size, image.convert("L").tobytes()), b""
    grey, alpha = image.convert("RGBA").convert("LA").split()
    return Grey(*image.size, grey.tobytes()), alpha.tobytes()
