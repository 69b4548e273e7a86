"""Translates what ships into the made-up language, and holds each text to its room."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sleuth_tools import cases
from sleuth_tools.commands.translate import translate
from sleuth_tools.drive.console_pack import words_in
from sleuth_tools.errors import ToolError
from sleuth_tools.languages.finding import CONSOLE
from sleuth_tools.noted.notes import LETTERS
from sleuth_tools.noted.tables import ROOMS
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.sim.made_up import LANGUAGE, growth_of, least_growth, made_up
from sleuth_tools.source.catalog import Answer, Catalog, Key, Message
from sleuth_tools.source.document import Document, read_document
from sleuth_tools.source.faults import Fault
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.stock import stock

_FILE = Path("made-up.po")
_LINE_BREAK = re.compile(r"(?<!\n)\n(?!\n)")
Reader = Callable[[Speech], Sequence[Fault]]  # asks for every word, and gives the source's own faults


@dataclass
class Text:
    """`wanted` more letters would be a third. `growth` is on trial, and lies from `least` to `most`."""

    message: Message
    wanted: int
    growth: int
    most: int
    least: int

    def judge(self, fits: bool) -> None:
        """Halve the range that is left to try."""
        if fits:
            self.least = self.growth
        else:
            self.most = self.growth - 1
            if self.least > self.most:  # a name that fills it has grown since
                self.least = least_growth(self.message.text)
        self.growth = (self.least + self.most + 1) // 2


def write_made_up(folder: Path, sources: Iterable[Path]) -> list[Text]:
    """A PO file for the console and for each case. A case that does not ship gets it beside its source."""
    texts = _fitted(_read_console, None)
    console = _catalog(texts)
    _write(CONSOLE, console, folder)
    for source in sources:
        own = _fitted(partial(_read_case, read_document(source)), console)
        _write(str(source), _catalog(own), folder)
        texts += own
    return texts


def summary(texts: list[Text]) -> str:
    held = [text for text in texts if text.growth < text.wanted]
    shorter = sum(text.growth < 0 for text in held)
    growth = sum(text.growth for text in texts) / sum(text.wanted for text in texts) / 3
    return (
        f"Made up {len(texts):,} texts: {len(texts) - len(held):,} a third longer, and {len(held):,} held to "
        f"their room, {shorter} of them shorter than English. In all, {growth:.0%} longer."
    )


def _fitted(read: Reader, console: Catalog | None) -> list[Text]:
    """Reads everything again and again, until each text is as long as it can be with no fault."""
    speech = Speech(Catalog(LANGUAGE, _FILE), console)
    read(speech)
    texts = [_text(message) for message in speech.messages.values()]
    while True:
        speech = Speech(_catalog(texts), console)
        faults = [fault for fault in (*read(speech), *speech.faults) if not fault.warning]
        if not faults and all(text.growth == text.most for text in texts):
            return texts
        blamed = {at for fault in faults for at in _blamed(fault, texts)}
        if faults and not blamed:
            raise ToolError("\n".join(["no made-up words can mend these faults:", *map(str, faults)]))
        for at, text in enumerate(texts):
            text.judge(at not in blamed)


def _text(message: Message) -> Text:
    is_alphabet = any(ROOMS[LETTERS] in note for note in message.notes)
    wanted = 0 if is_alphabet else growth_of(message.plural or message.text)
    spare = wanted if message.longest is None else max(0, message.longest - len(message.text))
    return Text(message, wanted, min(wanted, spare), min(wanted, spare), least=0)


def _blamed(fault: Fault, texts: list[Text]) -> list[int]:
    """The text itself. Once nothing is left of that but its slots, the longest names that may fill them."""
    if fault.path == _FILE and texts[fault.line].growth > least_growth(texts[fault.line].message.text):
        return [fault.line]
    terms = {at: text.growth for at, text in enumerate(texts) if _is_term(text.message) and text.growth > 0}
    return [at for at, growth in terms.items() if growth == max(terms.values())]


def _is_term(message: Message) -> bool:
    return any("tags and forms" in note for note in message.notes)


def _catalog(texts: list[Text]) -> Catalog:
    """A text's line is its place in the list."""
    named = [it for it in texts if _is_term(it.message) and it.message.context.endswith("name")]
    names = {it.message.text: made_up(it.message.text, it.growth) for it in named}
    answers: dict[Key, Answer] = {}
    for line, text in enumerate(texts):
        message = text.message
        words = tuple(_words(form, text, names) for form in (message.text, message.plural) if form)
        answers[message.context, message.text] = Answer(words, line, plural=message.plural)
    return Catalog(LANGUAGE, _FILE, answers)


def _words(english: str, text: Text, names: dict[str, str]) -> str:
    if text.growth < text.wanted and any("lines of" in note for note in text.message.notes):
        english = _LINE_BREAK.sub(" ", english)  # as a translator would, to use every line to its end
    return made_up(english, text.growth, None if _is_term(text.message) else names)


def _read_console(speech: Speech) -> list[Fault]:
    words_in(speech)
    for key in stock():
        speech.stock_text(key)
    return []


def _read_case(source: Document, speech: Speech) -> list[Fault]:
    document = Document(source.path, source.table, speech)
    if head := cases.read_head(document):
        writer = PackWriter(cases.GAMES[head.game], head.id, head.title)
        writer.language = LANGUAGE
        cases.game_module(head.game, "compiler").compile_case(document, writer)
    return document.faults


def _write(what: str, catalog: Catalog, folder: Path) -> None:
    translate(LANGUAGE, [what], folder, lambda message: catalog.answers[message.context, message.text].texts)
