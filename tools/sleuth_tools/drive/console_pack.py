"""Packs the console's own words, pictures, tunes and font from cases/console."""

import tomllib
from collections import defaultdict

from sleuth.packs.label import CONSOLE
from sleuth.widgets import font_layout
from sleuth.widgets.view import CELL
from sleuth_tools import cases, paths
from sleuth_tools.art import font
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, read_art
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.writer import PackWriter, key_of
from sleuth_tools.source.document import read_document

FOLDER = paths.CASES / "console"
TUNES = "tunes"
# These have fixed tiles, because the first showing of a borrowed one redraws all the text on the screen.
SIGNS = "←→↑↓◀▶▲▼✓✗★☆♥♪●○■□🔒·…\u00a0" + font_layout.UNKNOWN
CHARLIE = "charlie"  # the one portrait from the cast that the console shows outside a pack


def build() -> bytes:
    writer = PackWriter(CONSOLE, "console", "Pocket Sleuth")
    _add_font(writer)
    writer.add_json("series", [_series("teatime"), _series("expedition")])
    for path in sorted(FOLDER.glob("*.toml")):
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        if path.stem == TUNES:
            for name, tune in table.items():
                writer.add_json(f"tune.{name}", parse_tune(tune))
        else:
            _add_words(writer, path.stem, table)
    for path in sorted((FOLDER / "art").glob("*.txt")):
        writer.add(path.stem, read_art(path).encode())
    writer.add(CHARLIE, find_picture(CHARLIE, None, PORTRAIT).encode())
    return writer.to_bytes()


def _series(game: str) -> list[str]:
    """The keys of a game's shipped cases. They make the notebook's pages, so that no code names a case."""
    heads = (cases.read_head(read_document(path)) for path in cases.shipped_sources(game))
    return [key_of(head.id.encode()).hex() for head in heads if head]


def _add_words(writer: PackWriter, area: str, table: dict[str, object]) -> None:
    """Each table is an entry of its own, so that a screen loads only its own words."""
    own = {key: value for key, value in table.items() if not isinstance(value, dict)}
    entries = {f"words.{area}.{key}": value for key, value in table.items() if key not in own}
    for name, value in (entries | ({f"words.{area}": own} if own else {})).items():
        writer.add_json(name, value)
        if missing := font.missing_glyphs(writer.entries[name].decode()):
            raise ToolError(f"{area}.toml: the font has no {' '.join(missing)}.")


def _add_font(writer: PackWriter) -> None:
    glyphs = font.glyphs()
    fixed = [*map(chr, range(ord(" "), ord("~") + 1)), *SIGNS]
    writer.add("font.tiles", _strip([glyphs[letter] for letter in fixed], font_layout.TILES))
    writer.add("font.captions", _strip(list(font.caption_glyphs().values()), font_layout.CAPTION_TILES))
    writer.add_json("font.signs", SIGNS)
    blocks: dict[int, list[bytes]] = defaultdict(lambda: [glyphs[font_layout.UNKNOWN]] * font_layout.BLOCK)
    for letter in sorted(glyphs.keys() - fixed):
        block, at = divmod(ord(letter), font_layout.BLOCK)
        blocks[block][at] = glyphs[letter]
    for block, letters in blocks.items():
        writer.add(f"font.{block}", b"".join(letters))


def _strip(letters: list[bytes], tiles: int) -> bytes:
    """The letters side by side, as rows of bits, then blanks up to `tiles`."""
    rows = ["".join(f"{bits:08b}"[:CELL] for bits in row) for row in zip(*letters, strict=True)]
    return b"".join(int(row.ljust(CELL * tiles, "0"), 2).to_bytes(CELL * tiles // 8) for row in rows)
