"""Gives the desk the stock words as the site's build read them. Babel and its data would be 2 MB more."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from sleuth_tools.drive import Files
from sleuth_tools.languages import finding
from sleuth_tools.languages.codes import nearest_code
from sleuth_tools.languages.translation import stock_catalog
from sleuth_tools.source.catalog import ENGLISH, Answer, Catalog
from sleuth_tools.source.speech import STOCK

_FILE = "stock.json"  # beside this module


def files(own: Iterable[Path] = ()) -> Files:
    """For the desk's bundle, from the console's PO files. `own` are a user's."""
    catalogs = (stock_catalog(code, path) for code, path in finding.of_console(own).items())
    table = {it.language: [list(it.plurals), _rows(it)] for it in catalogs}
    return {f"sleuth_tools/web/inside/{_FILE}": json.dumps(table).encode()}


def bundled(code: str) -> Catalog:
    """The words of the site's language that serves this one."""
    language = nearest_code(code, {ENGLISH, *_catalogs()})
    return _catalogs().get(language, Catalog(language))


@cache
def _catalogs() -> dict[str, Catalog]:
    catalogs = {}
    for code, (plurals, rows) in json.loads(Path(__file__).with_name(_FILE).read_bytes()).items():
        answers = {(context, text): Answer(tuple(texts), *rest) for context, text, texts, *rest in rows}
        catalogs[code] = Catalog(code, Path(finding.CONSOLE, f"{code}.po"), answers, bytes(plurals))
    return catalogs


def _rows(catalog: Catalog) -> list[list[object]]:
    answers = catalog.answers.items()
    return [[*key, it.texts, it.line, it.fuzzy, it.plural] for key, it in answers if key[0].startswith(STOCK)]
