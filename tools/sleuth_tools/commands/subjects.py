"""What has words and is not a case. `sleuth translate` and `sleuth check` know each by its name."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from sleuth_tools.languages import finding
from sleuth_tools.languages.translation import Translation, open_translation
from sleuth_tools.paths import CASES
from sleuth_tools.source.speech import Speech


@dataclass(frozen=True)
class Subject:
    """`reader` names a function that asks a `Speech` for every word. Without `font`, a browser draws them."""

    name: str
    title: str
    reader: str
    font: bool = True

    @property
    def folder(self) -> Path:
        return CASES / self.name

    def read(self, speech: Speech) -> Speech:
        module, _, function = self.reader.partition(":")
        getattr(import_module(module), function)(speech)
        return speech

    def found(self, own: Iterable[Path] = ()) -> finding.Found:
        return finding.of_shipped(self.name, own)

    def translation(self, language: str, path: Path) -> Translation:
        translation = open_translation(language, path, font=self.font)
        self.read(translation.speech)
        return translation


SUBJECTS = (
    Subject(finding.CONSOLE, "The console", "sleuth_tools.drive.console_languages:pack_with_stock"),
    Subject("page", "The browser's page", "sleuth_tools.web.page_words:read", font=False),
)
