"""Packs the console's own words, pictures, tunes and font from cases/console."""

import tomllib
from collections import defaultdict

from sleuth.games import GAMES
from sleuth.packs.label import CONSOLE
from sleuth.widgets import font_layout
from sleuth.widgets.view import CELL, LINE
from sleuth_tools import cases, paths
from sleuth_tools.art import font
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, read_art
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.drive.album_pack import add_album
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.writer import PackWriter, key_of
from sleuth_tools.source.document import read_document

FOLDER = paths.CASES / "console"
TUNES = "tunes"
# These stay in RAM with ASCII. Any other letter is read from flash when it is first shown.
SIGNS = "←→↑↓◀▶▲▼✓✗★☆♥♪●○■□🔒·…\u00a0" + font_layout.UNKNOWN
CHARLIE = "charlie"  # the one portrait from the cast that the console shows outside a pack
_CAPTION_TOP = 2


def build() -> bytes:
    writer = PackWriter(CONSOLE, "console", "Pocket Sleuth")
    _add_font(writer)
    writer.add_json("series", [_series(game.name) for _, game in sorted(GAMES.items()) if game.series])
    for path in sorted(FOLDER.glob("*.toml")):
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        if path.stem == TUNES:
            for name, tune in table.items():
                writer.add_json(f"tune.{name}", parse_tune(tune))
        else:
            _add_words(writer, path.stem, table)
    for path in sorted((FOLDER / "art").glob("*.txt")):
        writer.add(path.stem, read_art(path).encode())
    add_album(writer, FOLDER / "album")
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
    tiles = [glyphs[letter] for letter in fixed]
    # A caption's letters stand as a line's do, so most are the same tiles.
    captions = [bytes(_CAPTION_TOP) + rows + bytes(_CAPTION_TOP) for rows in font.caption_glyphs().values()]
    tiles += [rows for rows in captions if rows not in tiles]
    if len(tiles) > font_layout.TILES:
        raise ToolError(f"the font needs {len(tiles)} tiles, and font_layout.TILES is {font_layout.TILES}.")
    tiles += [bytes(LINE)] * (font_layout.TILES - len(tiles))
    writer.add("font.tiles", _strip(tiles))
    firsts = [min(LINE - len(rows.lstrip(b"\0")), len(rows.rstrip(b"\0"))) for rows in tiles]
    ends = [len(rows.rstrip(b"\0")) for rows in tiles]
    writer.add("font.table", bytes([*firsts, *ends, *map(tiles.index, captions)]))
    writer.add_json("font.signs", SIGNS)
    blocks: dict[int, list[bytes]] = defaultdict(lambda: [glyphs[font_layout.UNKNOWN]] * font_layout.BLOCK)
    for letter in sorted(glyphs.keys() - fixed):
        block, at = divmod(ord(letter), font_layout.BLOCK)
        blocks[block][at] = glyphs[letter]
    for block, letters in blocks.items():
        writer.add(f"font.{block}", bytes([CELL * len(letters), LINE]) + _strip(letters))


def _strip(letters: list[bytes]) -> bytes:
    """The letters side by side, as rows of bits."""
    rows = ["".join(f"{bits:08b}"[:CELL] for bits in row) for row in zip(*letters, strict=True)]
    return b"".join(int(row, 2).to_bytes(len(row) // 8) for row in rows)
