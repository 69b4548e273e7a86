"""Packs the console's own words, pictures, tunes and font from cases/console."""

import tomllib

from sleuth.games import GAMES
from sleuth.packs.label import CONSOLE
from sleuth_tools import cases, paths
from sleuth_tools.art import font
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, read_art
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.drive.album_pack import add_album
from sleuth_tools.drive.font_pack import add_font
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.writer import PackWriter, key_of
from sleuth_tools.source.document import read_document

FOLDER = paths.CASES / "console"
TUNES = "tunes"
CHARLIE = "charlie"  # the one portrait from the cast that the console shows outside a pack


def build() -> bytes:
    writer = PackWriter(CONSOLE, "console", "Pocket Sleuth")
    add_font(writer)
    writer.add("plurals", bytes(number != 1 for number in range(200)))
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
