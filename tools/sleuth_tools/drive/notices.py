"""The licence notices that must travel with a drive: compiling strips those in the sources."""

from importlib.metadata import distribution
from pathlib import Path

from sleuth_tools.drive import Files

NOTICES = "licences.txt"
CIRCUITPYTHON_NOTICES = "licences-circuitpython.txt"
_TERMS = "Permission is hereby granted"
_LIBRARY = "lib/adafruit_"


def notices_for(files: Files) -> Files:
    """Pocket Sleuth's licence and that of each Adafruit library in `files`, as their packages carry them."""
    libraries = {name.split("/")[1].removesuffix(".mpy") for name in files if name.startswith(_LIBRARY)}
    packages = [name.replace("adafruit_", "adafruit_circuitpython_", 1) for name in sorted(libraries)]
    heads_by_terms: dict[str, list[str]] = {}
    spellings: dict[tuple[str, ...], str] = {}
    for notice in map(_notice, ["pocket-sleuth", *packages]):
        head, start, terms = notice.partition(_TERMS)
        terms = spellings.setdefault(tuple(terms.split()), start + terms)
        heads_by_terms.setdefault(terms, []).append(head)
    # Terms that are the same word for word stand once, below the names of all who grant them.
    return {NOTICES: "\n\n".join("".join(heads) + terms for terms, heads in heads_by_terms.items()).encode()}


def circuitpython_notices() -> Files:
    """For a file that holds CircuitPython too, whose own UF2 comes with none."""
    return {CIRCUITPYTHON_NOTICES: Path(__file__).with_name(CIRCUITPYTHON_NOTICES).read_bytes()}


def _notice(package: str) -> str:
    found = distribution(package)
    texts = [file.read_text("utf-8") for file in found.files or [] if file.name.startswith("LICENSE")]
    return "\n".join([f"==== {found.name} {found.version} ====\n", *texts])
