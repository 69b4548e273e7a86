"""One PO file at work: it gives a compiler its `speech`, and then says how that went."""

from dataclasses import dataclass, field
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from sleuth_tools.source import limits
from sleuth_tools.source.catalog import Catalog
from sleuth_tools.source.faults import Fault, SourceError, shown
from sleuth_tools.source.speech import Speech


@dataclass
class Translation:
    """It is not `usable` if its file is broken, or if it would change how a case plays."""

    language: str
    path: Path
    speech: Speech
    usable: bool = True
    case: object = None  # the game's own model, with these words
    _found: list[Fault] = field(default_factory=list)

    @property
    def faults(self) -> list[Fault]:
        return self._all(warning=False)

    @property
    def warnings(self) -> list[Fault]:
        return self._all(warning=True)

    def note(self, message: str, line: int = 1, warning: bool = False) -> None:
        self._found.append(Fault(self.path, line, message, cosmetic=True, warning=warning))

    def refuse(self, message: str, line: int = 1) -> None:
        self.usable = False
        self.note(message, line)

    def counts(self) -> tuple[int, int, int]:
        """How many entries are translated, stale and missing. The last two show in the source's language."""
        speech, answers = self.speech, self.speech.catalog.answers
        written = {key for key, answer in answers.items() if any(answer.texts)}
        reworded = {context for context, _ in written - speech.messages.keys()}
        rest = [key for key, message in speech.messages.items() if not speech.answer_to(message)]
        stale = sum(key in written if key in answers else key[0] in reworded for key in rest)
        return len(speech.messages) - len(rest), stale, len(rest) - stale

    def summary(self) -> str:
        if not self.usable:
            return f"{self.language} ({shown(self.path)}): left out"
        done, stale, missing = self.counts()
        rest = f", {stale} stale, {missing} missing" if stale or missing else ""
        return f"{self.language} ({shown(self.path)}): {done} of {done + stale + missing} translated{rest}"

    def _all(self, warning: bool) -> list[Fault]:
        found = {fault for fault in (*self._found, *self.speech.faults) if fault.warning == warning}
        return sorted(found)[: limits.FAULTS]


def open_translation(
    language: str, path: Path, console: Catalog | None = None, font: bool = True
) -> Translation:
    """Never raises. `console` has the stock words, unless this file is the console's own."""
    catalog, error, doubts = _read(language, path, _stamp(path))
    translation = Translation(language, path, Speech(catalog, console, font))
    if error:
        translation.refuse(error.message, error.line)
    for doubt in doubts:
        translation.note(doubt.message, doubt.line, warning=True)
    return translation


def stock_catalog(language: str, path: Path | None) -> Catalog:
    """The console's words in a language. Without a file, or with a broken one, they stay English."""
    return _read(language, path, _stamp(path))[0] if path else Catalog(language)


@lru_cache(maxsize=16)
def _read(language: str, path: Path, stamp: object) -> tuple[Catalog, SourceError | None, list[SourceError]]:
    try:
        po = import_module("sleuth_tools.languages.po").read_po(path)
        return po.catalog(language, path), None, po.doubts
    except SourceError as error:
        return Catalog(language, path), error, []


def _stamp(path: Path) -> object:
    """What tells an edited file from the one that was read: every case asks for the console's."""
    try:
        with path.open("rb") as file:
            return hash(file.read(limits.PO_BYTES + 1))
    except OSError:
        return None
