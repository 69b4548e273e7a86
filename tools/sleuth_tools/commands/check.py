"""`sleuth check`: proves cases, and lists every fault as file:line: message."""

import argparse
from pathlib import Path

from sleuth_tools import cases
from sleuth_tools.cases import Compiled
from sleuth_tools.errors import ToolError
from sleuth_tools.source.faults import shown


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="case files or folders (default: the shipped cases)",
    )
    parser.add_argument("--explain", action="store_true", help="also show how each case fits together")


def run(args: argparse.Namespace) -> int:
    sources = cases.find_sources(args.paths) if args.paths else cases.shipped_sources()
    if not sources:
        where = ", ".join(map(str, args.paths)) or "the shipped cases"
        raise ToolError(f"there is no case in {where}. A case is a .toml file; `sleuth new` writes one.")
    owners = {} if all(map(cases.is_shipped, sources)) else cases.shipped_ids()
    checked = []
    for source in sources:
        compiled = cases.check_source(source)
        _check_id(compiled, owners)
        print("\n".join(_lines(compiled, args.explain)), flush=True)
        checked.append(compiled)
    sound = [compiled for compiled in checked if not compiled.faults]
    _check_series(sound)
    for compiled in sound:
        if compiled.faults:  # only beside the rest of its series
            print(*compiled.faults, _verdict(compiled), sep="\n")
    faults = sum(len(compiled.faults) for compiled in checked)
    warnings = sum(len(compiled.warnings) for compiled in checked)
    found = _count(faults, "fault") if faults else "no faults"
    if warnings:
        found += f", {_count(warnings, 'warning')}"
    print(f"{_count(len(checked), 'case')} checked: {found}.")
    return 1 if faults else 0


def _check_series(checked: list[Compiled]) -> None:
    """Let each game compare its numbered cases. A writer's series is apart from the shipped one."""
    series: dict[tuple[str, bool], list[tuple[int, Compiled]]] = {}
    for compiled in checked:
        if compiled.head and compiled.head.number:
            key = compiled.head.game, cases.is_shipped(compiled.path)
            series.setdefault(key, []).append((compiled.head.number, compiled))
    for (game, _), members in series.items():
        if check := getattr(cases.game_module(game, "checker"), "check_series", None):
            members.sort(key=lambda member: member[0])
            check([(compiled.document, compiled.case) for _, compiled in members])


def _check_id(compiled: Compiled, owners: dict[str, Path]) -> None:
    if compiled.head and compiled.head.id:
        owner = owners.setdefault(compiled.head.id, compiled.path)
        if owner.resolve() != compiled.path.resolve():
            compiled.document.root.fault(cases.same_id_message(owner), "id")


def _lines(compiled: Compiled, explain: bool) -> list[str]:
    lines = [str(fault) for fault in sorted(compiled.faults + compiled.warnings, key=lambda one: one.line)]
    if compiled.head is None or not compiled.pack:
        return lines
    details = compiled.details()
    if explain:
        details += ["", *compiled.explanation()]
    return [*lines, _verdict(compiled), *(f"  {line}".rstrip() for line in details)]


def _verdict(compiled: Compiled) -> str:
    assert compiled.head
    verdict = _count(len(compiled.faults), "fault") if compiled.faults else "ok"
    return f"{compiled.head.title} ({shown(compiled.path)}): {verdict}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
