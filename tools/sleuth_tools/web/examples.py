"""The cases that the page offers to start from."""

import re
import tomllib
from pathlib import Path
from typing import Any

from sleuth_tools import cases, paths
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import SCENE
from sleuth_tools.source.document import read_document
from sleuth_tools.source.encoding import decode

_STARTERS = Path(__file__).with_name("starters")  # Teatime puzzles that are fair already
_LEVELS = {
    "Easy": "For new detectives. Each clue works by itself.",
    "Middling": "A little more thinking. Some clues work only in pairs.",
    "Tricky": "For sharp ones. Alibis, and a witness who is mistaken.",
}


def examples() -> list[dict[str, str]]:
    """`folder` is where a shipped case's own pictures lie, under cases/."""
    found = [
        {
            "group": "Start small",
            "title": f"A new {game.title()} case",
            "name": f"my-{game}.toml",
            "folder": "",
            "text": cases.new_source(game, f"my {game}"),
        }
        for game in cases.STARTERS
    ]
    for game in cases.STARTERS:
        for source in cases.shipped_sources(game):
            found.append(
                {
                    "group": f"Change one of the {game.title()} cases (spoilers!)",
                    "title": read_document(source).root.string("title"),
                    "name": f"my-{source.parent.name.lstrip('0123456789-')}.toml",
                    "folder": source.parent.relative_to(paths.CASES).as_posix(),
                    "text": _with_own_id(decode(source.read_bytes())),
                }
            )
    return found


def starters() -> list[dict[str, Any]]:
    """One for each `level`, with its opening picture as `dots`."""
    found = []
    for level, about in _LEVELS.items():
        text = (_STARTERS / f"{level.lower()}.toml").read_text("utf-8")
        dots = find_picture(tomllib.loads(text)["picture"], None, SCENE).encode()
        found.append({"level": level, "about": about, "text": text, "folder": "", "dots": list(dots)})
    return found


def _with_own_id(source: str) -> str:
    """Saves are filed by id, so a copy may not keep the original's."""
    return re.sub(r'(?m)^(id *= *")', r"\1my-", source, count=1)
