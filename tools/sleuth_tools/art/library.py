"""Finds the picture that a case names: the writer's own first, then the shipped ones."""

import difflib
import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from sleuth_tools.art.picture import ICON, PLACE, PORTRAIT, SCENE, Picture, PictureError, Size, read_art
from sleuth_tools.art.png import NOT_READ, read_png
from sleuth_tools.art.props import set_out
from sleuth_tools.art.wear import dress
from sleuth_tools.paths import CASES

ART = CASES / "art"
SHELVES = {PORTRAIT: "cast", SCENE: "scenes", PLACE: "places", ICON: "icons"}
CLOSE_UPS = "close-ups"  # for the lens, and as big as a portrait
PROPS = "props"  # as big as a portrait too, and they can be set out in a scene
SUFFIXES = (".txt", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
_UNREAD = (".heic", ".heif", ".avif", ".svg", ".tif", ".tiff", ".psd", ".pdf")
MAX_NAME = 250


def find_picture(name: str, folder: Path | str | None, size: Size) -> Picture:
    """The picture called `name`, exactly `size` big, for a case whose source lies in `folder`.

    A name is a shipped picture ("fox"), a file in the folder or its art/ ("gran", "photos/gran.png"),
    a portrait with things to wear ("fox + hat + glasses"), or a scene with props ("kitchen + cupcake").
    """
    if len(name) > MAX_NAME:
        raise PictureError(f"a picture's name may be at most {MAX_NAME} letters long")
    home = None if folder is None else Path(folder)
    whole = _own_file(name, home) if "+" in name else None  # a file may have a plus in its name
    base, *things = [name] if whole else [part.strip() for part in name.split("+")]
    if not base or not all(things):
        raise PictureError('a picture needs a name, such as "fox" or "fox + hat"')
    if (
        size == SCENE
        and _shipped(base, PROPS)
        and not (_own_file(base, home) or _shipped(base, SHELVES[SCENE]))
    ):
        return set_out([_drawing(_thing(prop, PROPS)) for prop in [base, *things]])
    picture = _read(whole or _locate(base, home, size), size)
    if things and size == SCENE and not any(_shipped(thing, "wear") for thing in things):
        return set_out([_drawing(_thing(prop, PROPS)) for prop in things], picture)
    if things and size != PORTRAIT:
        worn = next((thing for thing in things if _shipped(thing, "wear")), things[0])
        raise PictureError(f'only a portrait can wear things, so leave out "+ {worn}"')
    return dress(picture, [_thing(thing, "wear") for thing in things]) if things else picture


def shipped_names(shelf: str) -> list[str]:
    """The names on one shelf: "cast", "wear", "close-ups", "props", "scenes", "places" or "icons"."""
    return sorted(path.stem for path in (ART / shelf).glob("*.txt"))


def _fold(name: str) -> str:
    # macOS stores "é" in a file name as two signs, where an editor types one.
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFC", name).casefold())


def _read(path: Path, size: Size) -> Picture:
    if path.suffix.lower() != ".txt":
        return read_png(path, size)
    picture = _drawing(path)
    if picture.size != size:
        raise PictureError(
            f"{path.name} is {picture.width}x{picture.height} dots, but here it must be {size[0]}x{size[1]}"
        )
    return picture


def _drawing(path: Path) -> Picture:
    """A shipped one is kept, since the desk compiles a case after each edit."""
    return _shipped_art(path, path.stat().st_mtime_ns) if path.is_relative_to(ART) else read_art(path)


@lru_cache(maxsize=256)
def _shipped_art(path: Path, _changed_ns: int) -> Picture:
    return read_art(path)


def _locate(name: str, home: Path | None, size: Size) -> Path:
    everywhere = [*SHELVES.items(), (PORTRAIT, CLOSE_UPS), (PORTRAIT, PROPS)]
    shelves = [shelf for holds, shelf in everywhere if holds == size]
    if path := _own_file(name, home) or next(
        filter(None, (_shipped(name, shelf) for shelf in shelves)), None
    ):
        return path
    for (width, height), other in everywhere:
        if _shipped(name, other):
            raise PictureError(
                f'"{name}" is {width}x{height} dots ({other}), but here a picture must be {size[0]}x{size[1]}'
            )
    if _shipped(name, "wear"):
        raise PictureError(f'"{name}" is a thing to wear; name the animal first, as in "fox + {name}"')
    files = _entries(home) + _entries(_child(home, "art")) if home else []
    known = [path.name if "." in name else path.stem for path in files if path.suffix.lower() in SUFFIXES]
    for path in files:
        if path.suffix.lower() in _UNREAD and _fold(name) in (_fold(path.name), _fold(path.stem)):
            raise PictureError(f"{path.name} {NOT_READ}")
    shipped = [each for shelf in shelves for each in shipped_names(shelf)]
    advice = _near(name, known + shipped) or (
        f"put your own in the art folder beside the case, or choose from {', '.join(shipped)}"
    )
    raise PictureError(f'there is no picture called "{name}"; {advice}')


def _thing(name: str, shelf: str) -> Path:
    if path := _shipped(name, shelf):
        return path
    names = shipped_names(shelf)
    advice = _near(name, names) or "choose from " + ", ".join(names)
    raise PictureError(
        f'there is no {"prop" if shelf == PROPS else "thing to wear"} called "{name}"; {advice}'
    )


def _near(name: str, known: list[str]) -> str:
    by_fold = {_fold(option): option for option in known}
    close = [f'"{by_fold[match]}"' for match in difflib.get_close_matches(_fold(name), by_fold)]
    return f"did you mean {' or '.join(close)}?" if close else ""


@lru_cache(maxsize=1024)  # the desk compiles at every keystroke
def _shipped(name: str, shelf: str) -> Path | None:
    return _child(ART / shelf, name + ".txt")


def _own_file(name: str, home: Path | None) -> Path | None:
    written = PureWindowsPath(name.strip())  # which understands both kinds of slash
    outside = PictureError(f'"{name}" is outside the case\'s folder; copy it into the art folder there')
    if written.anchor or ".." in written.parts:
        raise outside
    if home is None or not written.parts:
        return None
    endings = ("",) if written.suffix.lower() in SUFFIXES else SUFFIXES
    for start in (_child(home, "art"), home):
        for part in written.parts[:-1]:
            start = _child(start, part)
        for ending in endings:
            if start == home and ending == ".txt":
                continue  # a fox.txt beside the case is more likely the writer's notes than a picture
            path = _child(start, written.name + ending)
            if path and path.is_file():
                if not path.resolve().is_relative_to(home.resolve()):
                    raise outside
                return path
    return None


def _entries(folder: Path | None) -> list[Path]:
    try:
        return sorted(folder.iterdir()) if folder else []
    except OSError:
        return []


def _child(folder: Path | None, name: str) -> Path | None:
    """The entry of that name, ignoring case and spacing, so that a case builds alike on every system."""
    if folder is None or not os.access(folder, os.R_OK) or not folder.is_dir():
        return None
    matches = [folder / found for found in _by_fold(tuple(os.listdir(folder))).get(_fold(name), [])]
    matches = [path for path in matches if path.name == name] or matches
    if len(matches) > 1:
        raise PictureError(f'"{name}" could mean {matches[0].name} or {matches[1].name}; rename one of them')
    return matches[0] if matches else None


@lru_cache(maxsize=32)
def _by_fold(names: tuple[str, ...]) -> dict[str, list[str]]:
    folded: dict[str, list[str]] = {}
    for name in sorted(names):
        folded.setdefault(_fold(name), []).append(name)
    return folded
