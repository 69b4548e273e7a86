"""`sleuth build`: makes everything for the CIRCUITPY drive in a folder."""

import argparse
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from sleuth_tools.commands.options import add_cases, add_language, language_of
from sleuth_tools.drive import MANIFEST, PACK_SUFFIX, Files
from sleuth_tools.drive.boards import PICO
from sleuth_tools.drive.contents import drive_files
from sleuth_tools.drive.copying import carry_out, write_file
from sleuth_tools.drive.fat import too_big
from sleuth_tools.drive.finding import BOOT_OUT
from sleuth_tools.drive.manifest import manifest_of
from sleuth_tools.drive.plan import make_plan
from sleuth_tools.drive.whole import for_a_board
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.limits import KB

DEFAULT_OUT = Path("build", "CIRCUITPY")

say = partial(print, flush=True)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR", help="default: %(default)s")
    add_content_arguments(parser)


def add_content_arguments(parser: argparse.ArgumentParser) -> None:
    add_cases(parser)
    add_language(parser)
    parser.add_argument(
        "--mpy-cross",
        type=Path,
        metavar="PATH",
        help="CircuitPython's own mpy-cross, in place of the bundled one",
    )


def run(args: argparse.Namespace) -> int:
    out: Path = args.out
    _refuse_foreign(out)
    files = console_files(args)
    if not (out / MANIFEST).is_file():
        write_file(out / MANIFEST, b"")  # so that a first build, if interrupted, is known for ours
    carry_out(make_plan(out, files, keep_cases=False), say)
    print(f"Built {out}: {summary(files)}.")
    if reason := too_big(files | {MANIFEST: manifest_of(files)}, PICO):
        warn([reason])
    return 0


def console_files(args: argparse.Namespace) -> Files:
    return for_a_board(drive_files(args.cases, args.mpy_cross, language_of(args)))


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"sleuth: warning: {warning}", file=sys.stderr)


def summary(files: Files) -> str:
    packs = sum(name.endswith(PACK_SUFFIX) for name in files)
    return f"{len(files)} files, {sum(map(len, files.values())) // KB} KB, {packs} of them case packs"


def _refuse_foreign(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise ToolError(f"{out} is a file. Give --out a folder.")
    if (out / BOOT_OUT).is_file():
        raise ToolError(f"{out} is a CircuitPython drive. Use `sleuth install`, which checks it first.")
    has_files = any(path.is_file() and not path.name.startswith(".") for path in out.rglob("*"))
    if has_files and not (out / MANIFEST).is_file():
        raise ToolError(
            f"{out} has files in it, and is not an earlier build. Give --out a new or empty folder."
        )
