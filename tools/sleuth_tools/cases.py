"""From a case's source to its pack: finds sources, and calls the game's own compiler."""

import os
import re
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import Any

from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.errors import ToolError
from sleuth_tools.head import GAMES as GAMES
from sleuth_tools.head import TITLE_LETTERS
from sleuth_tools.head import Head as Head
from sleuth_tools.head import read_head as read_head
from sleuth_tools.languages import finding
from sleuth_tools.languages.compiling import StockFor, add_translations, console_stock, speak_own_language
from sleuth_tools.languages.translation import Translation, open_translation
from sleuth_tools.packs import limits as pack_limits
from sleuth_tools.packs.writer import PackWriter, open_bytes
from sleuth_tools.paths import CASES
from sleuth_tools.source.catalog import Catalog, Key, Message
from sleuth_tools.source.document import Document, read_document
from sleuth_tools.source.faults import Fault, shown
from sleuth_tools.source.names import fold
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.text import clean

STARTERS = tuple(game for game in GAMES if (files("sleuth_tools") / game / "template.toml").is_file())
SOURCE_SUFFIXES = (".toml", ".toml.txt")  # Notepad adds .txt unasked
_UNNAMED = "My Case"
_TOO_MANY = "This case has more cards and pictures than a pack can hold."


@dataclass
class Compiled:
    """A source and what became of it. `case` is the game's own model; `pack` is empty if there is none."""

    document: Document
    head: Head | None = None
    case: Any = None
    pack: bytes = b""
    report: list[str] = field(default_factory=list)
    translations: list[Translation] = field(default_factory=list)
    size: int = 0  # of the pack in its own language alone, which is what the limits hold

    @property
    def path(self) -> Path:
        return self.document.path

    @property
    def faults(self) -> list[Fault]:
        """The source's, and then its translations'."""
        own = sorted(self.document.faults, key=lambda fault: fault.line)
        return own + [fault for translation in self.translations for fault in translation.faults]

    @property
    def warnings(self) -> list[Fault]:
        return sorted(self.document.warnings) + [one for it in self.translations for one in it.warnings]

    def details(self) -> list[str]:
        """The checker's report, the pack's size, and how far each translation is. Nothing without a pack."""
        if not (self.head and self.pack):
            return []
        limit = pack_limits.limit_for(GAMES[self.head.game], is_shipped(self.path))
        size = self.size or len(self.pack)
        lines = [*self.report, f"pack: {size:,} bytes of {limit:,}"]
        lines += [translation.summary() for translation in self.translations]
        return lines + [f"with every language: {len(self.pack):,} bytes"] * (size != len(self.pack))

    def explanation(self) -> list[str]:
        """How the case fits together. Nothing without a pack."""
        if not (self.head and self.pack):
            return []
        logic_key = open_bytes(self.pack).label.logic_key.hex()
        return [*game_module(self.head.game, "explain").explain_case(self.case), f"logic key: {logic_key}"]


def compile_document(document: Document, own: Iterable[Path] = (), stock: StockFor | None = None) -> Compiled:
    """Compile without proving, in its own language and in that of each PO file. Faults go into the result.

    `own` are a user's PO files, which may translate the console or a shipped case. `stock` gives the
    compilers' own words, in place of the console's PO files.
    """
    own = list(own)
    stock = stock or partial(console_stock, own=own)
    speak_own_language(document, stock)
    compiled, writer = _compile(document)
    if writer and compiled.head:
        theirs = finding.among(own if is_shipped(document.path) else (), compiled.head.id)
        found = dict(sorted((finding.beside(document.path) | theirs).items()))
        compiled.translations = add_translations(document, writer, found, stock, _recompile)
        compiled.pack = writer.to_bytes() if writer.others else compiled.pack
        if (size := len(compiled.pack)) > (limit := pack_limits.PACK_BYTES) >= compiled.size:
            message = f"With every language the pack is {size:,} bytes, and the limit is {limit:,}."
            document.root.fault(message, cosmetic=True)
    return compiled


def messages_of(document: Document, language: str, po: Path | None = None) -> list[Message]:
    """All that a translator of this source is asked for, and any term that only the sentences of `po` use."""
    speeches = [Speech(Catalog(language, document.path), Catalog(language))]
    speeches += [open_translation(language, po, Catalog(language)).speech] if po else []
    messages: dict[Key, Message] = {}
    for speech in speeches:
        _compile(Document(document.path, document.table, speech))
        messages |= {key: message for key, message in speech.messages.items() if key not in messages}
    return list(messages.values())


def _recompile(document: Document) -> tuple[object, PackWriter | None]:
    compiled, writer = _compile(document)
    return compiled.case, writer


def _compile(document: Document) -> tuple[Compiled, PackWriter | None]:
    head = read_head(document)
    if head is None:
        return Compiled(document), None
    writer = PackWriter(GAMES[head.game], head.id, head.title, head.number)
    writer.language = document.speech.language
    case = game_module(head.game, "compiler").compile_case(document, writer)
    if head.carries_on:
        writer.add_json("carries_on", head.carries_on)
    if not all(fault.cosmetic for fault in document.faults):
        return Compiled(document, head, case), None
    try:
        pack = writer.to_bytes()
    except struct.error:  # more entries than the header can count, or one that is far too long
        for excess in pack_limits.excesses(writer, 0, shipped=False) or [_TOO_MANY]:
            document.root.fault(excess)
        return Compiled(document, head, case), None
    shipped = is_shipped(document.path) and not document.speech.translating
    for excess in pack_limits.excesses(writer, len(pack), shipped):
        document.root.fault(excess, cosmetic=True)
    if not document.speech.translating:
        for fault in document.speech.faults:  # stock words that do not fit this case
            document.root.fault(f"{fault.message} ({shown(fault.path)}:{fault.line})", cosmetic=True)
    return Compiled(document, head, case, pack, size=len(pack)), writer


def check_document(document: Document, own: Iterable[Path] = (), stock: StockFor | None = None) -> Compiled:
    """Compile, then prove. The proof waits until the logic has no faults, or it would only echo them."""
    compiled = compile_document(document, own, stock)
    if compiled.head and compiled.pack:
        checker = game_module(compiled.head.game, "checker")
        compiled.report = checker.check_case(document, compiled.case, open_bytes(compiled.pack))
        # The logic is proved already. A game may have checks of words that are too slow for every compile.
        if check := getattr(checker, "check_translation", None):
            for it in [it for it in compiled.translations if it.usable and not it.faults]:
                for message in check(it.case, open_bytes(compiled.pack, language=it.language)):
                    it.note(message)
    return compiled


def compile_source(path: Path | str, own: Iterable[Path] = ()) -> Compiled:
    return compile_document(read_document(path), own)


def check_source(path: Path | str, own: Iterable[Path] = ()) -> Compiled:
    return check_document(read_document(path), own)


def pack_of(path: Path | str, own: Iterable[Path] = ()) -> bytes:
    """A source's pack, or a ToolError that lists its faults."""
    compiled = compile_source(path, own)
    if compiled.faults:
        raise ToolError("\n".join([f"{shown(compiled.path)} has faults:", *map(str, compiled.faults)]))
    return compiled.pack


def shipped_sources(game: str | None = None) -> list[Path]:
    """In the order of play."""
    return [
        path for name in ([game] if game else GAMES) for path in sorted((CASES / name).rglob("case.toml"))
    ]


@cache
def shipped_cases(game: str | None = None) -> tuple[Compiled, ...]:
    """The shipped cases, compiled but not proved. They are compiled once and shared, so change none."""
    if game is None:
        return tuple(compiled for name in GAMES for compiled in shipped_cases(name))
    return tuple(compile_source(path) for path in shipped_sources(game))


def shipped_ids() -> dict[str, Path]:
    return {fold(read_document(path).root.string("id")): path for path in shipped_sources()}


def new_source(game: str, name: str) -> str:
    """The game's template, with an id and a title made from `name`."""
    words = re.findall(r"[^\W_]+(?:'[^\W_]+)*", clean(name)) or _UNNAMED.split()
    case_id = "-".join(words).lower()
    if fold(case_id) in shipped_ids():
        case_id = f"my-{case_id}"
    title = " ".join(word[0].upper() + word[1:] for word in words)[:TITLE_LETTERS].strip()
    source = (files("sleuth_tools") / game / "template.toml").read_text("utf-8")
    for key, value in (("id", case_id), ("title", _UNNAMED if missing_glyphs(title) else title)):
        source = re.sub(rf'(?m)^({key} *= *)"[^"\n]*"', rf'\1"{value}"', source, count=1)
    return source


def same_id_message(owner: Path) -> str:
    return f"{shown(owner)} has the same id. The console files its saves by id, so give this case its own."


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(CASES)


def game_module(game: str, name: str) -> ModuleType:
    return import_module(f"sleuth_tools.{game}.{name}")


def find_sources(paths: Iterable[Path | str]) -> list[Path]:
    """The files named, and the case sources anywhere in the folders named, each once."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise ToolError(f"{path}: there is no such file or folder.")
        for source in filter(_is_source, files_in(path)) if path.is_dir() else [path]:
            found.setdefault(source.resolve(), source)
    return list(found.values())


def own_translations(places: Iterable[Path | str]) -> list[Path]:
    """The PO files among these files and folders that may translate something that ships."""
    found = [path for place in map(Path, places) for path in (files_in(place) if place.is_dir() else [place])]
    named = [path for path in found if (parts := finding.parts_of(path)) and parts[0]]
    sources = [path for path in found if named and path.name.lower().endswith(SOURCE_SUFFIXES)]
    claimed = {path for source in sources for path in finding.beside(source).values()}
    return [path for path in named if path not in claimed]


def files_in(folder: Path) -> Iterator[Path]:
    """Every file, in a fixed order, but for the hidden ones that editors and systems leave."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~")))


def _is_source(path: Path) -> bool:
    """Other TOML files may share a folder with cases. One too broken to tell is taken for a case."""
    if not path.name.lower().endswith(SOURCE_SUFFIXES) or not path.is_file():
        return False
    if path.name.lower() == "case.toml" or is_shipped(path):
        return path.name.lower() == "case.toml"
    root = read_document(path).root
    return root.absent or root.has("game") or root.has("format")
