"""`sleuth translate`: starts a language's PO file, or brings one up to date."""

import argparse
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sleuth_tools import cases, paths
from sleuth_tools.commands.subjects import SUBJECTS, Subject
from sleuth_tools.drive.copying import replace_file
from sleuth_tools.errors import ToolError
from sleuth_tools.languages import finding
from sleuth_tools.languages.codes import ADVICE, code_of
from sleuth_tools.languages.names import code_called, english_name, is_language
from sleuth_tools.languages.po import PoFile, read_po
from sleuth_tools.languages.translation import open_translation
from sleuth_tools.languages.updating import Invent, updated
from sleuth_tools.source.catalog import ENGLISH, Catalog, Message
from sleuth_tools.source.document import read_document
from sleuth_tools.source.faults import Fault, SourceError, shown
from sleuth_tools.source.names import fold, suggest
from sleuth_tools.source.speech import Speech

OWN_FOLDER = Path("translations")  # where what ships is translated, once the package is installed


@dataclass(frozen=True)
class Job:
    """`path` is the PO file to write, and `start` the one that it carries on from."""

    title: str
    messages: list[Message]
    path: Path
    start: Path | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("language", metavar="LANGUAGE", help="its code, such as es or pt_BR")
    parser.add_argument(
        "what",
        nargs="*",
        metavar="WHAT",
        help="console (the default), page (the web page), a case's file or folder, or a shipped case's id",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help=f"keep translations of what ships in this folder; default: {OWN_FOLDER}, or in a checkout "
        "beside their sources",
    )


def run(args: argparse.Namespace) -> int:
    language = _language(args.language)
    out: Path | None = args.out or (OWN_FOLDER if paths.IN_WHEEL else None)
    jobs = translate(language, args.what or [finding.CONSOLE], out)
    for job in jobs:
        translation = open_translation(language, job.path)
        translation.speech.messages = {(it.context, it.text): it for it in job.messages}
        print(f"{job.title}, {translation.summary()}")
    places = {shlex.quote(shown(job.path.parent)): cases.is_shipped(job.path) for job in jobs}
    adding = "".join(f" --cases {place}" for place, shipped in places.items() if not shipped)
    print("Translate in Poedit or any text editor, then:")
    print(f"  sleuth check {' '.join(places)}")
    print(f"  sleuth play --language {language}{adding}")
    return 0


def translate(language: str, what: list[str], out: Path | None, invent: Invent | None = None) -> list[Job]:
    """Write each PO file. Nothing is written if any source or file has a fault."""
    jobs = list({job.path: job for name in what for job in _jobs(name, language, out)}.values())
    texts = []
    for job in jobs:
        try:
            po = read_po(job.start) if job.start else PoFile()
            texts.append(updated(po, job.messages, language, job.title, invent).encode())
        except SourceError as error:
            fault = Fault(job.start or job.path, error.line, error.message)
            raise ToolError(f"nothing was written, because of this fault:\n{fault}") from None
    for job, text in zip(jobs, texts, strict=True):
        if job.path.parent.is_file():
            raise ToolError(f"{job.path.parent} is a file. Give --out a folder.")
        if not job.path.is_file() or job.path.read_bytes() != text:
            job.path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(job.path, text)
    return jobs


def _language(typed: str) -> str:
    code = code_of(typed)
    if code and is_language(code):
        return code
    advice = f'Write its code, "{meant}".' if (meant := code_called(typed)) else ADVICE
    raise ToolError(f'"{typed}" is not a language\'s code. {advice}')


def _jobs(name: str, language: str, out: Path | None) -> Iterator[Job]:
    place = Path(name)
    subjects = [it for it in SUBJECTS if name.lower() == it.name or it.folder.is_relative_to(place.resolve())]
    yield from (_subject_job(subject, language, out) for subject in subjects)
    if name.lower() in [it.name for it in SUBJECTS]:
        return
    if place.exists():
        sources = cases.find_sources([place])
    elif fold(name) in (shipped := cases.shipped_ids()):
        sources = [shipped[fold(name)]]
    else:
        known = [it.name for it in SUBJECTS] + [_id_of(source) for source in shipped.values()]
        raise ToolError(f"{name}: there is no such file, folder or shipped case.{suggest(name, known)}")
    if not sources and not subjects:
        raise ToolError(f"there is no case in {name}. A case is a .toml file.")
    yield from (_case_job(source, language, out) for source in sources)


def _subject_job(subject: Subject, language: str, out: Path | None) -> Job:
    _refuse_own(subject.title, language, ENGLISH)
    speech = subject.read(Speech(Catalog(language, subject.folder), font=subject.font))
    path, start = _placed(language, subject.found().get(language), subject.folder, "", out, subject.name)
    return Job(subject.title, list(speech.messages.values()), path, start)


def _case_job(source: Path, language: str, out: Path | None) -> Job:
    if finding.parts_of(source):
        raise ToolError(f"{source} is a translation. Name the case's .toml file, or its folder.")
    document = read_document(source)
    head = cases.compile_document(document).head
    if head is None or not all(fault.cosmetic for fault in document.faults):
        raise ToolError(
            "\n".join(["nothing was written, because of these faults:", *map(str, document.faults)])
        )
    _refuse_own(head.title, language, head.language)
    beside, stem = finding.beside(source).get(language), finding.stem_of(source)
    out = out if cases.is_shipped(source) else None
    path, start = _placed(language, beside, source.parent, stem, out, _id_of(source))
    return Job(head.title, cases.messages_of(document, language, start), path, start)


def _placed(
    language: str, start: Path | None, folder: Path, stem: str, out: Path | None, name: str
) -> tuple[Path, Path | None]:
    """A job's `path` and `start`. A user's own file starts as a copy of the shipped one."""
    if out is None:
        return start or folder / finding.po_name(stem, language), start
    own = finding.in_folder(out, name).get(language)
    return own or out / finding.po_name(name, language), own or start


def _id_of(source: Path) -> str:
    return read_document(source).root.string("id")


def _refuse_own(title: str, language: str, own: str) -> None:
    if language == own:
        raise ToolError(f"{title} is written in {english_name(language)} already.")
