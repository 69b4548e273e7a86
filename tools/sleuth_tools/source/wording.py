"""Words for the screen, which remember where they were written."""

from collections.abc import Callable, Iterable, Mapping

Blame = Callable[[str], None]


class Wording(str):
    """A text in the language being compiled.

    `source` is the source's own spelling, which logic must use. A name or a value may have `tags`, such as
    "f", and `forms`, such as {"the": "la luna"}, which its translator gave it for other sentences to use.
    """

    source: str
    translated: bool
    tags: frozenset[str]
    forms: Mapping[str, str]
    line = 0  # in the PO file, if it is translated
    _blame: Blame | None

    def __new__(
        cls,
        text: str,
        source: str | None = None,
        translated: bool = False,
        tags: Iterable[str] = (),
        forms: Mapping[str, str] | None = None,
        blame: Blame | None = None,
    ) -> "Wording":
        self = super().__new__(cls, text)
        self.source = text if source is None else source
        self.translated = translated
        self.tags = frozenset(tags)
        self.forms = forms or {}
        self._blame = blame
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """A copy, as another process gets, has no file to send faults to."""
        return Wording, (str(self), self.source, self.translated, self.tags, self.forms)

    def fault(self, message: str) -> None:
        """Record a cosmetic fault where these words stand: in the PO file, or else in the source."""
        if self._blame:
            self._blame(message)

    def form(self, name: str) -> str:
        """A word that is not translated yet stands for all of its forms."""
        if self.translated and name.casefold() not in self.forms:
            self.fault(f'A sentence asks for the form "{name}" of this word. Add it: {self} [{name}=...]')
        return self.forms.get(name.casefold(), str(self))
