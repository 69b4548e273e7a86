"""A picture in shades of grey, as plain bytes: the browser's Python has no Pillow."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from sleuth_tools.art.picture import Size

WHITE = 255
MIDDLE = 128


@dataclass(frozen=True)
class Grey:
    """`shades` has a byte for each pixel, row by row."""

    width: int
    height: int
    shades: bytes

    @property
    def rows(self) -> list[bytes]:
        return [self.shades[y * self.width : (y + 1) * self.width] for y in range(self.height)]

    @property
    def mean(self) -> float:
        return sum(self.shades) / len(self.shades)

    def changed(self, change: Callable[[int], int]) -> "Grey":
        return Grey(self.width, self.height, self.shades.translate(bytes(map(change, range(WHITE + 1)))))

    def stretched(self, ignored: float = 0) -> "Grey":
        """From black to white, but for the `ignored` share of the pixels at each end."""
        counts, spare = Counter(self.shades), ignored * len(self.shades)
        passed = list(accumulate(counts[shade] for shade in range(WHITE + 1)))
        low = sum(count <= spare for count in passed)
        high = sum(count < len(self.shades) - spare for count in passed)
        return (
            self.changed(lambda shade: clipped((shade - low) * WHITE // (high - low))) if high > low else self
        )

    def trimmed(self) -> "Grey":
        """Without its black margins. It must not be all black."""
        return self._without_black_rows()._flipped()._without_black_rows()._flipped()

    def resized(self, size: Size) -> "Grey":
        """Each new pixel is the mean of those that it covers."""
        return self._with_height(size[1])._flipped()._with_height(size[0])._flipped()

    def _with_height(self, height: int) -> "Grey":
        """A row becomes one long integer, with four bytes for each shade, so that whole rows add at once."""
        rows, blended = self.rows, []
        halves = _widened(b"\1" * self.width) << 23
        for y in range(height):
            top, end = ((edge * self.height + height // 2) // height for edge in (y, y + 1))
            covered = rows[top:end] if height < self.height else [rows[y * self.height // height]]
            means = sum(map(_widened, covered)) * ((1 << 24) // len(covered)) + halves
            blended.append(means.to_bytes(4 * self.width, "little")[3::4])
        return Grey(self.width, height, b"".join(blended))

    def _without_black_rows(self) -> "Grey":
        lit = [y for y, row in enumerate(self.rows) if any(row)]
        return Grey(self.width, lit[-1] + 1 - lit[0], b"".join(self.rows[lit[0] : lit[-1] + 1]))

    def _flipped(self) -> "Grey":
        """Columns become rows."""
        return Grey(
            self.height, self.width, b"".join(self.shades[x :: self.width] for x in range(self.width))
        )


def clipped(shade: int) -> int:
    return min(max(shade, 0), WHITE)


def _widened(row: bytes) -> int:
    return int.from_bytes(row.decode("latin-1").encode("utf-32-le"), "little")
