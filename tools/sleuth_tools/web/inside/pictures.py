"""Has art/png.py take its pixels from the browser's decoder, because npm's Pyodide comes without Pillow."""

from sleuth_tools.art import png
from sleuth_tools.art.grey import Grey

_SIGNATURES = {"PNG": b"\x89PNG", "JPEG": b"\xff\xd8\xff", "GIF": b"GIF8", "WEBP": b"RIFF", "BMP": b"BM"}
_decoded: dict[bytes, tuple[Grey, bytes] | None] = {}


def install() -> None:
    png.decode = decode


def most_pixels() -> int:
    return png.MAX_PIXELS


def forget_pictures() -> None:
    _decoded.clear()


def add_decoded(file: bytes, width: int, height: int, grey: bytes, alpha: bytes) -> None:
    """What the browser made of a file, upright. One with too many pixels comes without its shades."""
    _decoded[bytes(file)] = (Grey(width, height, bytes(grey)), bytes(alpha)) if len(grey) else None


def decode(data: bytes) -> tuple[Grey, bytes] | None:
    if data not in _decoded or not data.startswith(tuple(_SIGNATURES[name] for name in png.FORMATS)):
        raise OSError("the browser could not decode this")
    return _decoded[data]
