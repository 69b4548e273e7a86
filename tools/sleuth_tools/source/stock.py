"""The compilers' own sentences and words, from cases/console/stock. The console's PO file translates them."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sleuth_tools.paths import CASES

FOLDER = CASES / "console" / "stock"
_NOTED_KEY = re.compile(r"((?:^#.*\n)+)^([\w-]+) *=", re.MULTILINE)


@dataclass(frozen=True)
class Stock:
    text: str
    plural: str
    note: str
    may: tuple[str, ...]
    path: Path
    line: int


@cache
def stock() -> dict[str, Stock]:
    """By "file.key". A value is a text, or a table of `text` (or `one` and `other`) and `may`.

    The comment above a key is its note. `may` lists slots that English has no use for.
    """
    found = {}
    for path in sorted(FOLDER.glob("*.toml")):
        source = path.read_text("utf-8")
        notes = {key: " ".join(note.replace("#", " ").split()) for note, key in _NOTED_KEY.findall(source)}
        for key, value in tomllib.loads(source).items():
            table = value if isinstance(value, dict) else {"text": value}
            text = table["one"] if "one" in table else table["text"]
            line = len(re.split(rf"(?m)^\[?{re.escape(key)}\b", source)[0].split("\n"))
            found[f"{path.stem}.{key}"] = Stock(
                text, table.get("other", ""), notes.get(key, ""), tuple(table.get("may", ())), path, line
            )
    return found
