"""A one-bit picture, and the text file that it is drawn in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sleuth_tools.charsets import best_reading

Size = tuple[int, int]

PORTRAIT: Size = (32, 32)
SCENE: Size = (128, 48)
PLACE: Size = (80, 40)
ICON: Size = (16, 16)

LIT = "#"
DARK = "."
MAX_SIDE = 255  # a pack gives the width and the height one byte each
MAX_TEXT_BYTES = 256 * 1024  # room for the largest picture, even as UTF-16
_DIGITS = bytes.maketrans(b"\0\1", b"01")


class PictureError(ValueError):
    """A picture cannot be found or used; the message is for the case's writer."""


@dataclass(frozen=True)
class Picture:
    """`pixels[y][x]` is True where lit. Pictures that look alike are equal, whatever their headers."""

    width: int
    height: int
    pixels: tuple[tuple[bool, ...], ...] = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, compare=False)

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[bool]], headers: Mapping[str, str] | None = None) -> "Picture":
        """Make a picture from equally long rows, top first."""
        pixels = tuple(tuple(row) for row in rows)
        return cls(len(pixels[0]), len(pixels), pixels, dict(headers or {}))

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def wears(self) -> list[str]:
        """The things that it has on, such as ["hat", "glasses"]."""
        return split_list(self.headers.get("wears", ""))

    @property
    def traits(self) -> dict[str, str]:
        """The `traits:` header, such as {"size": "big", "horns": "yes"}."""
        pairs = (trait.partition("=") for trait in split_list(self.headers.get("traits", "")))
        return {kind.strip(): value.strip() for kind, _, value in pairs}

    def encode(self) -> bytes:
        """Width, height, then rows padded to whole bytes, the leftmost pixel in the top bit."""
        stride = (self.width + 7) // 8
        rows = (int(bytes(row).translate(_DIGITS).ljust(8 * stride, b"0"), 2) for row in self.pixels)
        return bytes(self.size) + b"".join(row.to_bytes(stride) for row in rows)

    def to_text(self) -> str:
        """The picture as a file that `read_art` reads back."""
        lines = [f"{key}: {value}" for key, value in self.headers.items()]
        lines += ["".join(LIT if lit else DARK for lit in row) for row in self.pixels]
        return "\n".join(lines) + "\n"


def split_list(header: str) -> list[str]:
    """The parts of a header that lists things between commas."""
    return [part.strip() for part in header.split(",") if part.strip()]


def read_art(path: Path | str) -> Picture:
    """Read a picture file: optional `key: value` lines, then rows of `#` and `.`."""
    headers, rows = read_grid(Path(path), LIT + DARK)
    return Picture.from_rows(([mark == LIT for mark in row] for row in rows), headers)


def read_grid(path: Path, marks: str) -> tuple[dict[str, str], list[str]]:
    """A picture file's headers and rows, which may hold only the given marks."""
    headers: dict[str, str] = {}
    rows: list[str] = []
    for number, line in enumerate(_read_text(path).splitlines(), 1):
        line = line.strip()
        if ":" in line and not rows:
            key, _, value = line.partition(":")
            headers[key.strip().lower()] = value.strip()
        elif line:
            row = line.replace("…", "...")  # word processors join three dots into one sign
            _check_row(row, rows, marks, f"{path.name}, line {number}")
            rows.append(row)
    if not rows:
        raise PictureError(f"{path.name} has no picture in it: draw rows of # (lit) and . (dark)")
    return headers, rows


def _check_row(row: str, above: Sequence[str], marks: str, where: str) -> None:
    if stray := re.search(f"[^{re.escape(marks)}]", row):
        raise PictureError(f"{where}: {stray.group()!r} cannot be drawn; use # for lit and . for dark")
    if len(row) > MAX_SIDE or len(above) >= MAX_SIDE:
        raise PictureError(f"{where}: a picture may be at most {MAX_SIDE} dots wide and high")
    if above and len(row) != len(above[0]):
        raise PictureError(f"{where}: this row has {len(row)} dots, but the first has {len(above[0])}")


def read_limited(path: Path, limit: int) -> bytes:
    """A file's bytes, refused without reading them all if there are more than `limit`."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise PictureError(f"{path.name} cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise PictureError(f"{path.name} is too big: such a file may be at most {limit // 1024:,} KB")
    return data


def _read_text(path: Path) -> str:
    read = best_reading(read_limited(path, MAX_TEXT_BYTES))
    if read is None:
        raise PictureError(f"{path.name} is not plain text: save it again with the encoding UTF-8")
    return str(read)
