"""The pictures to choose from: the shipped ones, read from their folders, and the case's own."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from sleuth_tools.art.library import PROPS, SHELVES, find_picture, shipped_names
from sleuth_tools.art.picture import PORTRAIT, SCENE, PictureError, Size
from sleuth_tools.art.props import MOST_PROPS
from sleuth_tools.web.inside.story.words import WORDS


def split_picture(name: str) -> tuple[str, list[str]]:
    """The picture itself, and the things that are put on it."""
    base, *things = (part.strip() for part in name.split("+"))
    return base, things


def dots_of(name: str, folder: Path | None, size: Size) -> bytes:
    """`Picture.encode()`, or nothing if there is no such picture."""
    with suppress(PictureError):
        return find_picture(name, folder, size).encode()
    return b""


def gallery(name: str, folder: Path, size: Size) -> dict[str, object]:
    """Each choice has the whole `name` that it leads to, and whether it is `chosen` now."""
    base, worn = split_picture(name)

    def choice(label: str, parts: list[str], chosen: bool, dots: bytes) -> dict[str, object]:
        return {"label": label, "name": " + ".join(parts), "chosen": chosen, "dots": dots}

    def bases(pictures: dict[str, bytes]) -> list[dict[str, object]]:
        return [choice(it, [it, *fitting(it)], it == base, dots) for it, dots in pictures.items() if dots]

    def fitting(other: str) -> list[str]:
        """Charlie has a hat of his own, and a prop takes the room of one in front."""
        if size == SCENE:
            return worn[: MOST_PROPS - (other in _shipped(PROPS, SCENE))]
        return [it for it in worn if other not in _shipped(SHELVES[size], size) or _can_wear(other, it)]

    own = {path.stem: dots_of(path.stem, folder, size) for path in sorted((folder / "art").glob("*"))}
    things = []
    for thing in shipped_names("wear" if size == PORTRAIT else PROPS):
        dots = (
            dots_of(f"{base} + {thing}", folder, size)
            if size == PORTRAIT
            else _shipped(PROPS, PORTRAIT)[thing]
        )
        kept = [it for it in worn if it != thing and (size == SCENE or _can_wear("cat", it, thing))]
        parts = [base, *kept, *[thing] * (thing not in worn)]
        if size == SCENE:  # the prop that has stood longest gives way
            parts[1:] = parts[1:][-MOST_PROPS + (base in _shipped(PROPS, PORTRAIT)) :]
        if dots and base:
            things.append(choice(thing, parts, thing in worn, dots))

    def shelf(which: str) -> dict[str, object]:
        shipped = _shipped(which, size)
        names = [it for it in WORDS["people"] if it in shipped] + list(shipped)
        pictures = {it: shipped[it] for it in names if not own.get(it)}
        return {"heading": WORDS["shelves"][which], "choices": bases(pictures), "keeps": False}

    added = {
        "heading": WORDS["shelves"]["wear" if size == PORTRAIT else "added"],
        "choices": things,
        "keeps": True,
    }
    return {
        "dots": dots_of(name, folder, size),
        "bare": dots_of(base, folder, size),
        "worn": worn,
        "wearable": shipped_names("wear"),
        "own": bases(own),
        "shelves": [added, shelf(SHELVES[size]), shelf(PROPS)]
        if size == PORTRAIT
        else [shelf(SHELVES[size]), added, shelf(PROPS)],
    }


@cache
def _shipped(shelf: str, size: Size) -> dict[str, bytes]:
    return {name: dots_of(name, None, size) for name in shipped_names(shelf)}


@cache
def _can_wear(*parts: str) -> bool:
    return bool(dots_of(" + ".join(parts), None, PORTRAIT))
