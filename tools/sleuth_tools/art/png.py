"""Reads a writer's own drawing or photo as a one-bit picture of the size that a case needs."""

import hashlib
import io
import re
import warnings
from pathlib import Path

from sleuth_tools.art.fitting import fit
from sleuth_tools.art.grey import Grey
from sleuth_tools.art.picture import Picture, PictureError, Size, read_limited

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_PIXELS = 120_000_000  # a phone takes 48, 50 or 108 million
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")  # a photo renamed to .png is still a JPEG inside
NOT_READ = "is not a PNG, JPEG, GIF, WebP or BMP picture; save it as one of those"
_FITTED_WHOLE = 25_000_000  # pixels; a larger picture is shrunk as it is read
_SHRUNK_BY = 4
_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|BM", re.DOTALL)

_fitted: dict[tuple[bytes, Size], Picture | None] = {}  # a case is compiled again at every edit


def read_png(path: Path, size: Size) -> Picture:
    """Fit the picture inside `size`, keeping its shape. A drawing's ink is lit, whatever its paper."""
    data = read_limited(path, MAX_FILE_BYTES)
    key = hashlib.sha256(data).digest(), size
    if key not in _fitted:
        try:
            pixels = decode(data)
        except (OSError, SyntaxError, ValueError, EOFError) as error:
            if _START.match(data) or not data:
                raise PictureError(f"{path.name} is damaged or cut short; copy or save it again") from error
            raise PictureError(f"{path.name} {NOT_READ}") from error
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
        if opened.width * opened.height > _FITTED_WHOLE:
            opened.thumbnail(
                (max(1, opened.width // _SHRUNK_BY), max(1, opened.height // _SHRUNK_BY)), reducing_gap=1
            )
        image = ImageOps.exif_transpose(opened) or opened
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if not image.has_transparency_data:
        return Grey(*image.size, image.convert("L").tobytes()), b""
    grey, alpha = image.convert("RGBA").convert("LA").split()
    return Grey(*image.size, grey.tobytes()), alpha.tobytes()
