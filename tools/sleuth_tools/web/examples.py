"""The cases that the editor offers to start from."""

import re

from sleuth_tools import cases, paths
from sleuth_tools.source.document import read_document
from sleuth_tools.source.encoding import decode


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


def _with_own_id(source: str) -> str:
    """Saves are filed by id, so a copy may not keep the original's."""
    return re.sub(r'(?m)^(id *= *")', r"\1my-", source, count=1)
