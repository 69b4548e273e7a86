"""The console's own pack in every language that has a PO file."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from sleuth.packs.label import ONLY_INDEXED
from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.drive.console_pack import greeting, pack_for
from sleuth_tools.errors import ToolError
from sleuth_tools.languages.finding import of_console
from sleuth_tools.languages.translation import open_translation
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.stock import stock


def build(own: Iterable[Path] = ()) -> bytes:
    """`own` are a user's PO files. Any fault is a ToolError."""
    english = Speech()
    first = pack_with_stock(english)
    translations = [open_translation(code, path) for code, path in of_console(own).items() if code != ENGLISH]
    first.others = [pack_with_stock(it.speech) for it in translations if it.usable]
    if faults := english.faults or [fault for it in translations for fault in it.faults]:
        raise ToolError("\n".join(map(str, faults)))
    writers = (first, *first.others)
    rows = [[writer.language, _own_name(writer.language), greeting(writer)] for writer in writers]
    for writer in writers:
        writer.add_json("languages", rows)
    return first.to_bytes()


def pack_with_stock(speech: Speech) -> PackWriter:
    """The console's PO file has the compilers' stock words too, so they are asked for here."""
    writer = pack_for(speech)
    writer.language = speech.language
    writer.version = ONLY_INDEXED  # it always goes with its own firmware
    for key in stock():
        speech.stock_text(key)
    return writer


def _own_name(code: str) -> str:
    name = "English" if code == ENGLISH else str(import_module("sleuth_tools.languages.names").own_name(code))
    return code if missing_glyphs(name) else name
