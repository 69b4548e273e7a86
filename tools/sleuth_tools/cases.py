"""From a case's source to its pack: finds sources, reads their head, and calls the game's own compiler."""

import os
import re
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import Any

from sleuth import games
from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.errors import ToolError
from sleuth_tools.packs import limits as pack_limits
from sleuth_tools.packs.writer import PackWriter, open_bytes
from sleuth_tools.paths import CASES
from sleuth_tools.source.document import Document, Node, read_document
from sleuth_tools.source.faults import Fault, shown
from sleuth_tools.source.names import fold, match
from sleuth_tools.source.text import clean

FORMAT = 1
GAMES = {game.name: kind for kind, game in games.GAMES.items()}
STARTERS = tuple(game for game in GAMES if (files("sleuth_tools") / game / "template.toml").is_file())
SOURCE_SUFFIXES = (".toml", ".toml.txt")  # Notepad adds .txt unasked
TITLE_LETTERS = 42  # two lines of the screen
HIGHEST_NUMBER = 255
MOST_EARLIER_KEYS = 32
_UNNAMED = "My Case"


@dataclass(frozen=True)
class Head:
    """What every source starts with. `id` is folded, since saves are filed under it."""

    game: str
    id: str
    title: str
    number: int
    carries_on: tuple[str, ...] = ()  # earlier logic keys, in hex, whose saves still fit


@dataclass
class Compiled:
    """A source and what became of it. `case` is the game's own model; `pack` is empty if there is none."""

    document: Document
    head: Head | None = None
    case: Any = None
    pack: bytes = b""
    report: list[str] = field(default_factory=list)

    @property
    def path(self) -> Path:
        return self.document.path

    @property
    def faults(self) -> list[Fault]:
        return sorted(self.document.faults, key=lambda fault: fault.line)

    @property
    def warnings(self) -> list[Fault]:
        return sorted(self.document.warnings)

    def details(self) -> list[str]:
        """The checker's report, then the pack's size. Nothing without a pack."""
        if not (self.head and self.pack):
            return []
        limit = pack_limits.limit_for(GAMES[self.head.game], is_shipped(self.path))
        return [*self.report, f"pack: {len(self.pack):,} bytes of {limit:,}"]

    def explanation(self) -> list[str]:
        """How the case fits together. Nothing without a pack."""
        if not (self.head and self.pack):
            return []
        logic_key = open_bytes(self.pack).label.logic_key.hex()
        return [*game_module(self.head.game, "explain").explain_case(self.case), f"logic key: {logic_key}"]


def compile_document(document: Document) -> Compiled:
    """Compile without proving. Faults go into the document."""
    head = read_head(document)
    if head is None:
        return Compiled(document)
    writer = PackWriter(GAMES[head.game], head.id, head.title, head.number)
    case = game_module(head.game, "compiler").compile_case(document, writer)
    if head.carries_on:
        writer.add_json("carries_on", head.carries_on)
    if not all(fault.cosmetic for fault in document.faults):
        return Compiled(document, head, case)
    try:
        pack = writer.to_bytes()
    except struct.error:  # more entries than the header can count
        document.root.fault("This case has more cards and pictures than a pack can hold.")
        return Compiled(document, head, case)
    for excess in pack_limits.excesses(writer, len(pack), is_shipped(document.path)):
        document.root.fault(excess, cosmetic=True)
    return Compiled(document, head, case, pack)


def check_document(document: Document) -> Compiled:
    """Compile, then prove. The proof waits until the logic has no faults, or it would only echo them."""
    compiled = compile_document(document)
    if compiled.head and compiled.pack:
        checker = game_module(compiled.head.game, "checker")
        compiled.report = checker.check_case(document, compiled.case, open_bytes(compiled.pack))
    return compiled


def compile_source(path: Path | str) -> Compiled:
    return compile_document(read_document(path))


def check_source(path: Path | str) -> Compiled:
    return check_document(read_document(path))


def pack_of(path: Path | str) -> bytes:
    """A source's pack, or a ToolError that lists its faults."""
    compiled = compile_source(path)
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


def read_head(document: Document) -> Head | None:
    """None if the file is unreadable, newer than these tools or of no known game."""
    root = document.root
    if root.absent or _is_newer(root):
        return None
    root.integer("format", FORMAT, FORMAT)
    game = root.choice("game", GAMES)
    title = " ".join(root.text("title", longest=TITLE_LETTERS).split())[:TITLE_LETTERS]
    number = root.integer("number", 0, HIGHEST_NUMBER, default=0)
    head = Head(game, fold(root.string("id")), title, number, _earlier_keys(root))
    return head if match(root.string("game"), GAMES) else None


def _earlier_keys(root: Node) -> tuple[str, ...]:
    items = root.items("carries_on")
    if len(items) > MOST_EARLIER_KEYS:
        root.fault(f'"carries_on" has {len(items)} keys, and the limit is {MOST_EARLIER_KEYS}.', "carries_on")
    for item in items:
        if not (isinstance(item.value, str) and re.fullmatch("[0-9a-fA-F]{8}", item.value.strip())):
            item.fault(
                'A logic key is eight digits and letters in quotes, such as "1a2b3c4d". '
                "`sleuth check --explain` shows it."
            )
    return tuple(str(item.value).strip().lower() for item in items[:MOST_EARLIER_KEYS])


def _is_newer(root: Node) -> bool:
    node = root.get("format")
    if node is None or not isinstance(node.value, int) or node.value <= FORMAT:
        return False
    node.fault(
        f"This case is in format {node.value}, and this sleuth reads format {FORMAT}. Update Pocket Sleuth."
    )
    return True


def find_sources(paths: Iterable[Path | str]) -> list[Path]:
    """The files named, and the case sources anywhere in the folders named, each once."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise ToolError(f"{path}: there is no such file or folder.")
        for source in filter(_is_source, files_in(path)) if path.is_dir() else [path]:
            found.setdefault(source.resolve(), source)
    return list(found.values())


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
