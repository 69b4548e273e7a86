"""Compiles a case again with the words of each PO file, and holds every language to the same logic."""

from collections.abc import Callable, Iterable
from pathlib import Path

from sleuth_tools.languages import finding
from sleuth_tools.languages.codes import ADVICE, code_of, nearest_code
from sleuth_tools.languages.translation import Translation, open_translation, stock_catalog
from sleuth_tools.packs.writer import LOGIC, PackWriter
from sleuth_tools.source.catalog import ENGLISH, Catalog
from sleuth_tools.source.document import Document
from sleuth_tools.source.speech import STOCK, Speech

Compile = Callable[[Document], tuple[object, PackWriter | None]]  # no writer if the logic has faults
StockFor = Callable[[str], Catalog]  # the console's words in the language that serves a code

_UNSPOKEN = (
    'The console does not speak "{0}", so its own words and those that it puts in slots stay English. '
    "`sleuth translate {0}` starts that."
)


def speak_own_language(document: Document, stock_for: StockFor) -> None:
    """Give a source the stock words of the language that its `language` key names."""
    root = document.root
    typed = root.string("language", ENGLISH) or ENGLISH
    if not (code := code_of(typed)):
        root.fault(f'"language" cannot be "{typed}". {ADVICE}', "language", cosmetic=True)
    elif code != ENGLISH:
        stock = stock_for(code)
        document.speech = Speech(Catalog(stock.language), stock)
        if not _is_spoken(stock):
            root.warn(_UNSPOKEN.format(code), "language")


def add_translations(
    source: Document, first: PackWriter, found: finding.Found, stock_for: StockFor, compile_: Compile
) -> list[Translation]:
    """Each one that can be used joins `first.others`."""
    translations = []
    for code, path in found.items():
        stock = stock_for(code)
        taken = {first.language, *found, *(other.language for other in first.others)}
        translation = open_translation(code if stock.language in taken else stock.language, path, stock)
        if not _is_spoken(stock):
            translation.note(_UNSPOKEN.format(code), warning=True)
        if code == first.language:
            translation.refuse('The case is in this language already. If it is not, set its "language" key.')
        if translation.usable:
            _translate(source, first, translation, compile_)
        translations.append(translation)
    return translations


def _translate(source: Document, first: PackWriter, translation: Translation, compile_: Compile) -> None:
    document = Document(source.path, source.table, translation.speech)
    translation.case, writer = compile_(document)
    # Own words, as in {helper|ayudó}, may spare a translation a term that its file still has an entry for.
    asked = {key: message for key, message in source.speech.messages.items() if not key[0].startswith(STOCK)}
    translation.speech.messages = asked | translation.speech.messages
    # These could not be traced to an entry. While the source has faults of its own, they may be echoes.
    known = {(fault.line, fault.message) for fault in source.warnings}
    for fault in () if source.faults else document.faults + document.warnings:
        if (fault.line, fault.message) not in known:
            where = f"{fault.path.name}:{fault.line}"
            translation.note(f"With these words, at {where}: {fault.message}", warning=fault.warning)
    if writer and writer.entries.get(LOGIC) == first.entries.get(LOGIC):
        first.others.append(writer)
    elif translation.faults:
        translation.usable = False
    else:
        translation.refuse("These words would change how the case plays, so they are left out.")


def console_stock(code: str, own: Iterable[Path] = ()) -> Catalog:
    """The words of the console's language that serves this one, as "es" does "es_MX"."""
    console = finding.of_console(own)
    language = nearest_code(code, {ENGLISH, *console})
    return stock_catalog(language, console.get(language))


def _is_spoken(stock: Catalog) -> bool:
    return stock.language == ENGLISH or stock.path != Path()
