"""Gathers the site's files, and writes them to a folder."""

import io
import json
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageOps

from sleuth_tools import paths
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT
from sleuth_tools.cases import own_translations
from sleuth_tools.drive import CONSOLE_PACK, PACK_SUFFIX, Files
from sleuth_tools.drive.cache import digest
from sleuth_tools.drive.contents import firmware_files
from sleuth_tools.drive.packs import gather_packs, proved_packs
from sleuth_tools.drive.spoken import chosen_language, spoken_by
from sleuth_tools.drive.whole import for_a_board
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.program import code_py
from sleuth_tools.web import bundle, page_words, pyodide
from sleuth_tools.web.examples import examples, starters
from sleuth_tools.web.files import files_under, zipped
from sleuth_tools.web.inside import stock
from sleuth_tools.web.manual import manual_files

PAGE = Path(__file__).resolve().parent / "page"
MANIFEST = "site-files.txt"
_APP = "app/"  # on the site, this folder is named after its contents, so that two versions cannot mix
_INDEX = "index.html"
_WORKER = "offline.js"
_ICON_SIDES = (192, 512)
_ICON_COLOURS = ("#16323a", "#ffc24a")


def site_files(case_dirs: Iterable[Path] = (), only_own: bool = False, language: str | None = None) -> Files:
    """All but Pyodide. Any fault in a case is a ToolError. With `only_own`, no shipped case is on show.

    With `language`, the site starts in that one, and not in the visitor's.
    """
    case_dirs = list(case_dirs)
    packs, own = proved_packs(case_dirs), own_translations(case_dirs)
    language, words = chosen_language(language, packs[CONSOLE_PACK]), page_words.by_language(own)
    if only_own:
        shipped = {name for name in gather_packs().files if name.endswith(PACK_SUFFIX)}
        packs = {name: data for name, data in packs.items() if name not in shipped}
    offered = starters() + [it for it in examples() if not (only_own and it["folder"])]
    starter = {paths.CODE_PY.name: code_py(language)}
    inside = {f"CIRCUITPY/{name}": data for name, data in packs.items()} | stock.files(own)
    return _versioned(
        {
            **files_under(PAGE),
            _INDEX: page_words.filled((PAGE / _INDEX).read_text("utf-8"), words, language).encode(),
            f"{_APP}catalog.js": page_words.catalog_js(words, list(spoken_by(packs[CONSOLE_PACK])), language),
            **{_APP + name: data for name, data in bundle.zips(bundle.python_files() | inside).items()},
            f"{_APP}game.zip": zipped(for_a_board(firmware_files() | starter | packs)),
            f"{_APP}examples.json": json.dumps(offered).encode(),
            **{f"icon-{side}.png": _icon(side) for side in _ICON_SIDES},
            **manual_files(),
            "licences.txt": bundle.licences(),
        }
    )


def refuse_foreign(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise ToolError(f"{out} is a file. Give --out a folder.")
    has_files = out.is_dir() and any(not path.name.startswith(".") for path in out.iterdir())
    if has_files and not (out / MANIFEST).is_file():
        raise ToolError(
            f"{out} has files in it, and is not an earlier site. Give --out a new or empty folder."
        )


def write_site(out: Path, files: Files) -> None:
    """Replace the files of an earlier site, and leave any that its owner added."""
    manifest = out / MANIFEST
    earlier = manifest.read_text("utf-8").splitlines() if manifest.is_file() else []
    for stale in (out / name for name in earlier if name not in files):
        if stale.is_file() and stale.resolve().is_relative_to(out.resolve()):
            stale.unlink()
            for folder in stale.relative_to(out).parents[:-1]:
                if not any((out / folder).iterdir()):
                    (out / folder).rmdir()
    out.mkdir(parents=True, exist_ok=True)
    manifest.write_text("\n".join(sorted(files)), "utf-8")  # first, so that half a site is known for ours
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def _versioned(files: Files) -> Files:
    """Renames app/, and fills in $APP, $PYODIDE and $FILES where the page needs them."""
    version = digest([pyodide.VERSION.encode(), *(files[name] for name in sorted(files))])
    app = f"app-{version.hex()[:12]}"
    files = {
        f"{app}/{name[len(_APP) :]}" if name.startswith(_APP) else name: it for name, it in files.items()
    }
    kept = [name for name in files if name not in (_INDEX, _WORKER)]
    kept += [f"pyodide/{name}?{pyodide.VERSION}" for name in pyodide.NAMES.values()]
    for name in (_INDEX, _WORKER, f"{app}/python.js"):
        text = files[name].decode()
        for blank, value in (("$APP", app), ("$PYODIDE", pyodide.VERSION), ("$FILES", json.dumps(kept))):
            text = text.replace(blank, value)
        files[name] = text.encode()
    return files


def _icon(side: int) -> bytes:
    """Charlie, with the margin that a phone may cut away."""
    charlie = find_picture("charlie", None, PORTRAIT)
    dots = Image.frombytes("1", charlie.size, charlie.encode()[2:]).convert("L")
    framed = ImageOps.expand(dots, charlie.width // 4).resize((side, side), Image.Resampling.NEAREST)
    ImageOps.colorize(framed, *_ICON_COLOURS).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()
