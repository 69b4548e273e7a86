"""`sleuth check`: proves cases, and lists every fault as file:line: message."""

import argparse
from pathlib import Path

from sleuth_tools import cases
from sleuth_tools.cases import Compiled
from sleuth_tools.commands.subjects import SUBJECTS, Subject
from sleuth_tools.errors import ToolError
from sleuth_tools.languages import finding
from sleuth_tools.source.faults import Fault, shown
from sleuth_tools.source.speech import Speech


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="case files, PO files or folders (default: all that ships)",
    )
    parser.add_argument("--explain", action="store_true", help="also show how each case fits together")


def run(args: argparse.Namespace) -> int:
    own = cases.own_translations(args.paths)
    sources, subjects = _wanted(args.paths, own)
    if not sources and not subjects:
        where = ", ".join(map(str, args.paths)) or "the shipped cases"
        raise ToolError(f"there is no case in {where}. A case is a .toml file; `sleuth new` writes one.")
    owners = {} if all(map(cases.is_shipped, sources)) else cases.shipped_ids()
    others = [fault for subject in subjects for fault in _check_subject(subject, own)]
    checked = []
    for source in sources:
        compiled = cases.check_source(source, own)
        _check_id(compiled, owners)
        print("\n".join(_lines(compiled, args.explain)), flush=True)
        checked.append(compiled)
    sound = [compiled for compiled in checked if not compiled.faults]
    _check_series(sound)
    for compiled in sound:
        if compiled.faults:  # only beside the rest of its series
            print(*compiled.faults, _verdict(compiled), sep="\n")
    for stray in _strays(args.paths, own, checked, subjects):
        print(stray)
        others.append(stray)
    faults = sum(len(compiled.faults) for compiled in checked) + sum(not one.warning for one in others)
    warnings = sum(len(compiled.warnings) for compiled in checked) + sum(one.warning for one in others)
    found = _count(faults, "fault") if faults else "no faults"
    if warnings:
        found += f", {_count(warnings, 'warning')}"
    what = _count(len(checked), "case") if checked else " and ".join(it.title for it in subjects)
    print(f"{what} checked: {found}.")
    return 1 if faults else 0


def _wanted(places: list[Path], own: list[Path]) -> tuple[list[Path], list[Subject]]:
    """A PO file stands for what it translates."""
    if not places:
        return cases.shipped_sources(), list(SUBJECTS)
    named = [place for place in places if place.is_file() and finding.parts_of(place)]
    sources = cases.find_sources(place for place in places if place not in named)
    for path in named:
        near = cases.find_sources([path.parent])
        sources += [it for it in near if it not in sources and path in finding.beside(it).values()]
    if own:
        shipped = cases.shipped_ids().items()
        sources += [source for name, source in shipped if finding.among(own, name) and source not in sources]
    folders = [(place.parent if place in named else place).resolve() for place in places]
    subjects = [
        it for it in SUBJECTS if finding.among(own, it.name) or any(map(it.folder.is_relative_to, folders))
    ]
    return sources, subjects


def _check_subject(subject: Subject, own: list[Path]) -> list[Fault]:
    """Faults in the English would be echoed by every translation."""
    found = sorted(subject.read(Speech(font=subject.font)).faults)
    translations = [] if found else [subject.translation(*each) for each in subject.found(own).items()]
    found += [fault for it in translations for fault in sorted(it.faults + it.warnings)]
    faults = sum(not fault.warning for fault in found)
    verdict = f"{subject.title} ({shown(subject.folder)}): {_count(faults, 'fault') if faults else 'ok'}"
    print(*found, verdict, *(f"  {it.summary()}" for it in translations), sep="\n", flush=True)
    return found


def _strays(
    places: list[Path], own: list[Path], checked: list[Compiled], subjects: list[Subject]
) -> list[Fault]:
    """PO files that nothing uses, lest a translator's work be passed over in silence."""
    used = {path for compiled in checked for path in finding.beside(compiled.path).values()}
    used |= {translation.path for compiled in checked for translation in compiled.translations}
    used |= {
        path for subject in subjects for path in (*subject.found(own).values(), *subject.found().values())
    }
    used = {path.resolve() for path in used}
    files = [path for place in places if place.is_dir() for path in cases.files_in(place)]
    advice = (
        "Beside case.toml it is called es.po; beside kite.toml, kite.es.po; for the console, console.es.po."
    )
    return [
        Fault(path, 1, f"Nothing uses this file, because of its name. {advice}", warning=True)
        for path in files
        if path.suffix.lower() == ".po" and path.resolve() not in used
    ]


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
    found = compiled.faults + compiled.warnings
    lines = [str(it) for it in sorted(found, key=lambda one: (one.path != compiled.path, one.path, one.line))]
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
