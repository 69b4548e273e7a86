"""`sleuth new`: writes a small, commented case that passes the checker."""

import argparse
import shlex
from pathlib import Path

from sleuth_tools.cases import STARTERS, new_source
from sleuth_tools.errors import ToolError
from sleuth_tools.source.names import fold

GAMES = STARTERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES)
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="the file to write, such as the-lost-kite.toml"
    )


def run(args: argparse.Namespace) -> int:
    path: Path = args.file
    if path.is_dir():
        raise ToolError(f"{path} is a folder. Name the file too, as in {path / 'my-case.toml'}")
    if path.suffix.lower() != ".toml":
        path = path.with_name(path.name + ".toml")
    source = new_source(args.game, path.absolute().parent.name if fold(path.stem) == "case" else path.stem)
    if path.parent.is_file():
        raise ToolError(f"{path.parent} is a file, so no case can go inside it.")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(source)
    except FileExistsError:
        raise ToolError(f"{path} is already there, and is left as it was. Choose another name.") from None
    print(f"Wrote {path}. Change it in any text editor, then:")
    print(f"  sleuth check {shlex.quote(str(path))}")
    print(f"  sleuth play --cases {shlex.quote(str(path))}")
    return 0
