"""`sleuth bench`: figures beside their targets, as Markdown."""

import argparse
import json
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.bench.figures import Findings
from sleuth_tools.bench.parts import PARTS, run_part
from sleuth_tools.commands.options import add_language, language_of
from sleuth_tools.drive import CONSOLE_PACK, Files
from sleuth_tools.drive.contents import drive_files
from sleuth_tools.drive.spoken import chosen_language
from sleuth_tools.drive.whole import for_a_board
from sleuth_tools.emulator.setup import check_uf2, environment
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.program import code_py
from sleuth_tools.source.catalog import ENGLISH

JSON_FORMAT = 1
Job = tuple[str, Path | None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--uf2", action="append", type=Path, default=[], metavar="FILE", help="CircuitPython for the Pico")
    add("--only", action="append", choices=PARTS, metavar="PART", help=f"one of: {', '.join(PARTS)}")
    add("--json", type=Path, metavar="FILE", help="also write the figures, and every timed press, here")
    add("--screens", action="store_true", help="also print the times of each screen")
    add("--presses", type=_count, metavar="N", help="stop a long replay after this many")
    add("--jobs", type=_count, default=1, metavar="N", help="how many parts to run at once")
    add_language(parser, "English")


def run(args: argparse.Namespace) -> int:
    jobs = _jobs(args.only, args.uf2)
    for uf2 in args.uf2:
        check_uf2(uf2)
    if any(uf2 for _, uf2 in jobs):
        environment()
    results: list[dict[str, object]] = []
    _save(args.json, results)  # a path that cannot be written should not cost a whole run
    files, typed = for_a_board(drive_files()), language_of(args)
    # Even English is named: the emulator's console must not ask, since the simulator's does not.
    language = chosen_language(typed, files[CONSOLE_PACK]) if typed else ENGLISH
    files[paths.CODE_PY.name] = code_py(language)
    failed = False
    for (name, uf2), found in zip(jobs, _findings(jobs, args.jobs, args.presses, files), strict=True):
        print(found.markdown(args.screens), flush=True)
        results.append({"part": name, "uf2": uf2 and uf2.name, "language": language, **asdict(found)})
        _save(args.json, results)
        failed |= bool(found.faults)
    if not args.uf2 and not args.only:
        print("For speed and heap, add --uf2 with CircuitPython for the Pico.", file=sys.stderr)
    return int(failed)


def _jobs(only: list[str] | None, uf2s: list[Path]) -> list[Job]:
    names = list(dict.fromkeys(only or [name for name, part in PARTS.items() if part.usual]))
    emulated = [name for name in names if PARTS[name].emulated]
    if only and emulated and not uf2s:
        raise ToolError(f'"{emulated[0]}" runs on the emulator. Add --uf2 with CircuitPython for the Pico.')
    on_host: list[Job] = [(name, None) for name in names if name not in emulated]
    return on_host + [(name, uf2) for uf2 in uf2s for name in emulated]


def _findings(jobs: list[Job], at_once: int, presses: int | None, files: Files) -> Iterator[Findings]:
    if at_once == 1:
        yield from (run_part(name, uf2, files, presses) for name, uf2 in jobs)
        return
    with ProcessPoolExecutor(at_once) as pool:  # not threads: a process has only one simulator
        names, uf2s = zip(*jobs, strict=True)
        yield from pool.map(run_part, names, uf2s, [files] * len(jobs), [presses] * len(jobs))


def _save(path: Path | None, results: list[dict[str, object]]) -> None:
    if path:
        path.write_text(json.dumps({"format": JSON_FORMAT, "parts": results}, indent=1), encoding="utf-8")


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f'"{text}" is not a number from 1 up')
    return int(text)
