"""The Python that the browser runs: the installed files themselves, laid out as a wheel has them."""

from importlib import metadata
from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.drive import Files
from sleuth_tools.web import pyodide
from sleuth_tools.web.files import files_under, zipped

# What our code and Blinka's displayio import. The simulator stands in for the rest of Blinka.
LIBRARIES = (
    "adafruit-blinka-displayio",
    "adafruit-circuitpython-debouncer",
    "adafruit-circuitpython-display-text",
    "adafruit-circuitpython-displayio-sh1106",
    "adafruit-circuitpython-displayio-ssd1306",
    "adafruit-circuitpython-ticks",
    "adafruit-circuitpython-typing",
    "charset-normalizer",
    "folder2uf2",
    "segno",
    "tomlkit",
    "typing-extensions",
)
_TOOLS = Path(__file__).resolve().parents[1]
_SHIPPED = "sleuth_tools/shipped"
_LEFT_OUT = tuple(f"sleuth_tools/{name}/" for name in ("bench", "emulator", "shipped", "web/page"))
_FOR_THE_DESK = (
    "charset_normalizer/",
    "folder2uf2/",
    "tomlkit/",
    f"{_SHIPPED}/cases/",
    *(f"sleuth_tools/{name}/" for name in ("commands", "endless", "expedition", "teatime")),
    *(f"sleuth_tools/web/inside/{name}" for name in ("first-release", "stock", "story/")),
)
_PYODIDE_NOTICE = """\
Pyodide is included unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It contains CPython, copyright the Python Software Foundation. The licences of CPython, and of the software
built into it, are at https://docs.python.org/3/license.html
It was compiled with Emscripten, under the MIT licence: https://github.com/emscripten-core/emscripten
"""


def python_files() -> Files:
    tools = files_under(_TOOLS, "sleuth_tools")
    cases = files_under(paths.CASES, f"{_SHIPPED}/cases")
    return {
        **files_under(paths.FIRMWARE, "sleuth"),
        "sleuth_moved.py": paths.FIRMWARE.with_name("sleuth_moved.py").read_bytes(),
        **{name: data for name, data in tools.items() if not name.startswith(_LEFT_OUT)},
        **{name: data for name, data in cases.items() if not name.endswith(".po")},
        f"{_SHIPPED}/code.py": paths.CODE_PY.read_bytes(),
        **{
            file.as_posix(): file.read_binary()
            for library in LIBRARIES
            for file in metadata.files(library) or []
            if file.suffix == ".py" and ".." not in file.parts
        },
    }


def zips(files: Files) -> Files:
    """What a player waits for, and what only the desk needs besides."""
    desk = {name: data for name, data in files.items() if name.startswith(_FOR_THE_DESK)}
    return {
        "sleuth.zip": zipped({name: files[name] for name in files.keys() - desk}),
        "desk.zip": zipped(desk),
    }


def licences() -> bytes:
    sections = [
        (f"{name} {metadata.version(name)}", _licence_of(name)) for name in ("pocket-sleuth", *LIBRARIES)
    ]
    sections.append((f"Pyodide {pyodide.VERSION}", _PYODIDE_NOTICE))
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in sections).encode()


def _licence_of(library: str) -> str:
    files = metadata.files(library) or []
    return "\n".join(file.read_text("utf-8") for file in files if file.name.startswith("LICENSE"))
