"""Packs the album's pictures from cases/console/album, whose README says how they are drawn."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from sleuth.games import ENDLESS, EXPEDITION, TEATIME
from sleuth_tools import cases
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, Picture, Size, read_art
from sleuth_tools.art.silhouette import Dots, dots_of, silhouette
from sleuth_tools.packs.writer import PackWriter, key_of
from sleuth_tools.source.document import parse_document
from sleuth_tools.source.names import fold

CUPS = ("easy", "tricky", "hard")


def add_album(writer: PackWriter, folder: Path) -> None:
    """A screen shows windows on a few sheets: each entry of the console's pack takes RAM during games too."""
    office = read_art(folder / "office.txt")
    bare, full = dots_of(office), dots_of(office)
    rows = []
    drawn = {fold(path.stem): path.stem for path in folder.glob("*.txt")}
    for key, game, case_id, title in _keepsakes():
        if not (name := drawn.get(case_id)):
            continue
        large, small = read_art(folder / f"{name}.txt"), read_art(folder / f"{name}-small.txt")
        sheet = dots_of(large) | _moved(silhouette(large), PORTRAIT[0], 0)
        if culprit := large.headers.get("culprit"):
            sheet |= _moved(dots_of(find_picture(culprit, None, PORTRAIT)), 2 * PORTRAIT[0], 0)
        writer.add(f"album.{name}", _encoded(sheet, (3 * PORTRAIT[0], PORTRAIT[1])))
        x, y = map(int, small.headers["at"].split())
        bare |= _moved(silhouette(small, faint=True), x, y)
        full |= _moved(dots_of(small), x, y)
        rows.append([key.hex(), game, name, title, [x, y, *small.size]])
    writer.add("office.bare", _encoded(bare, office.size))
    writer.add("office.full", _encoded(full, office.size))
    writer.add_json("album", rows)


def shipped_heads(game: str) -> list[cases.Head]:
    return [head for path in cases.shipped_sources(game) if (head := _head_of(path.read_bytes(), path))]


@lru_cache(maxsize=32)
def _head_of(source: bytes, path: Path) -> cases.Head | None:
    """Each language's pack asks for every case's, and reading them is most of its work."""
    return cases.read_head(parse_document(source, path))


def _keepsakes() -> Iterator[tuple[bytes, int, str, str]]:
    """Each one's case as the notebook knows it, its id, and the case's title."""
    for game, area in ((TEATIME, "teatime"), (EXPEDITION, "expedition")):
        for head in shipped_heads(area):
            yield key_of(head.id.encode()), game, head.id, head.title
    for level, name in enumerate(CUPS):
        yield level.to_bytes(4, "little"), ENDLESS, name, ""


def _moved(dots: Dots, right: int, down: int) -> Dots:
    return {(x + right, y + down) for x, y in dots}


def _encoded(dots: Dots, size: Size) -> bytes:
    return Picture.from_rows([(x, y) in dots for x in range(size[0])] for y in range(size[1])).encode()
