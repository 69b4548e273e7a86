"""The Python that the browser runs: the installed files themselves, laid out as a wheel has them."""

import io
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.cases import files_in
from sleuth_tools.drive import Files
from sleuth_tools.web import pyodide

# What our code and Blinka's displayio import. The simulator stands in for the rest of Blinka.
LIBRARIES = (
    "adafruit-blinka-displayio",
    "adafruit-circuitpython-debouncer",
    "adafruit-circuitpython-display-text",
    "adafruit-circuitpython-displayio-sh1106",
    "adafruit-circuitpython-displayio-ssd1306",
    "adafruit-circuitpython-ticks",
    "adafruit-circuitpython-typing",
    "segno",
    "typing-extensions",
)
DESK_LIBRARIES = ("charset-normalizer", "folder2uf2", "tomlkit")
_TOOLS = Path(__file__).resolve().parents[1]
_SHIPPED = "sleuth_tools/shipped"
_LEFT_OUT = tuple(f"sleuth_tools/{name}/" for name in ("bench", "emulator", "shipped", "web/page"))
_FOR_THE_DESK = tuple(
    f"sleuth_tools/{name}"
    for name in ("commands/", "endless/", "expedition/", "teatime/", "web/inside/story/", "web/inside/first-")
)
_PYODIDE_NOTICE = """\
Pyodide is included unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It contains CPython, copyright the Python Software Foundation. The licences of CPython, and of the software
built into it, are at https://docs.python.org/3/license.html
It was compiled with Emscripten, under the MIT licence: https://github.com/emscripten-core/emscripten
"""


def console_files() -> Files:
    """What a player waits for."""
    return {
        **files_under(paths.FIRMWARE, "sleuth"),
        "sleuth_moved.py": paths.FIRMWARE.with_name("sleuth_moved.py").read_bytes(),
        **{name: data for name, data in _tools().items() if not name.startswith(_FOR_THE_DESK)},
        f"{_SHIPPED}/code.py": paths.CODE_PY.read_bytes(),
        **_code_of(LIBRARIES),
    }


def desk_files() -> Files:
    """What the desk needs besides."""
    cases = files_under(paths.CASES, f"{_SHIPPED}/cases")
    return {
        **{name: data for name, data in _tools().items() if name.startswith(_FOR_THE_DESK)},
        **{name: data for name, data in cases.items() if not name.endswith(".po")},
        **_code_of(DESK_LIBRARIES),
    }


def licences() -> bytes:
    sections = [
        (f"{name} {metadata.version(name)}", _licence_of(name))
        for name in ("pocket-sleuth", *LIBRARIES, *DESK_LIBRARIES)
    ]
    sections.append((f"Pyodide {pyodide.VERSION}", _PYODIDE_NOTICE))
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in sections).encode()


def files_under(folder: Path, prefix: str = "") -> Files:
    """`files_in` leaves out __pycache__, and keeps __init__.py."""
    return {Path(prefix, path.relative_to(folder)).as_posix(): path.read_bytes() for path in files_in(folder)}


def zipped(files: Files) -> bytes:
    """Without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _tools() -> Files:
    tools = files_under(_TOOLS, "sleuth_tools")
    return {name: data for name, data in tools.items() if not name.startswith(_LEFT_OUT)}


def _code_of(libraries: Iterable[str]) -> Files:
    files = (file for library in libraries for file in metadata.files(library) or [])
    return {it.as_posix(): it.read_binary() for it in files if it.suffix == ".py" and ".." not in it.parts}


def _licence_of(library: str) -> str:
    files = metadata.files(library) or []
    return "\n".join(file.read_text("utf-8") for file in files if file.name.startswith("LICENSE"))
