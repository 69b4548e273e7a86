"""Packs the console's own words, pictures, tunes and font from cases/console."""

import json
import tomllib

from sleuth.games import GAMES
from sleuth.packs.label import CONSOLE
from sleuth_tools import paths
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, read_art
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.drive.album_pack import add_album, shipped_heads
from sleuth_tools.drive.font_pack import add_font
from sleuth_tools.noted.tables import read_tables
from sleuth_tools.packs.writer import PackWriter, key_of
from sleuth_tools.source.speech import Speech

FOLDER = paths.CASES / "console"
TUNES = "tunes.toml"
CHARLIE = "charlie"  # the one portrait from the cast that the console shows outside a pack


def pack_for(speech: Speech) -> PackWriter:
    """The whole pack in one language. What is wrong with its words is added to `speech.faults`."""
    writer = PackWriter(CONSOLE, "console", "Pocket Sleuth")
    words = words_in(speech)
    add_font(writer, json.dumps(words, ensure_ascii=False))
    writer.add("plurals", speech.plural_table())
    writer.add_json("series", [_series(game.name) for _, game in sorted(GAMES.items()) if game.series])
    for name, table in words.items():
        writer.add_json(f"words.{name}", table)
    for name, tune in tomllib.loads((FOLDER / TUNES).read_text(encoding="utf-8")).items():
        writer.add_json(f"tune.{name}", parse_tune(tune))
    for path in sorted((FOLDER / "art").glob("*.txt")):
        writer.add(path.stem, read_art(path).encode())
    add_album(writer, FOLDER / "album")
    writer.add(CHARLIE, find_picture(CHARLIE, None, PORTRAIT).encode())
    return writer


def words_in(speech: Speech) -> dict[str, dict[str, object]]:
    """By the names that `Console.words` takes. Each table stands alone: a screen loads only its own."""
    words: dict[str, dict[str, object]] = {}
    for path in sorted(FOLDER.glob("*.toml")):
        if path.name != TUNES:
            tables = read_tables(path, speech)
            words |= {f"{path.stem}.{key}": it for key, it in tables.items() if isinstance(it, dict)}
            if own := {key: it for key, it in tables.items() if not isinstance(it, dict)}:
                words[path.stem] = own
    return words


def greeting(writer: PackWriter) -> str:
    """What the list of languages says over this pack's."""
    return str(json.loads(writer.entries["words.shell.language"])["hello"])


def _series(game: str) -> list[str]:
    """The keys of a game's shipped cases. They make the notebook's pages, so that no code names a case."""
    return [key_of(head.id.encode()).hex() for head in shipped_heads(game)]
