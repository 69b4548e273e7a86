"""Lays text and a picture out as the pages that the Reader screen shows."""

from pathlib import PurePath

from sleuth import paging
from sleuth_tools.art.picture import PORTRAIT, Picture
from sleuth_tools.packs.writer import PackWriter

# Picture entry or "", heading, lines joined by "\n", tune. In a pack it is a JSON list.
Page = tuple[str, str, str, list[int]]

HEADING_LETTERS = paging.COLUMNS
HEADING_LETTERS_BESIDE = paging.BESIDE[0]


def picture_entry(writer: PackWriter, picture: Picture | None) -> str:
    """Store a picture and give its entry's name, or "" for none."""
    return writer.add_picture(picture.encode()) if picture else ""


def picture_words(name: str) -> list[str]:
    """A picture, and the things that are put on it, from a name such as "portrait:owl.png + hat"."""
    return [PurePath(part.rpartition(":")[2].strip()).stem for part in name.split("+")]


def pages(
    writer: PackWriter,
    text: str,
    picture: Picture | None = None,
    heading: str = "",
    sound: list[int] | None = None,
) -> list[Page]:
    """The pages of one card. `sound` plays on the first.

    A wide picture gets a page of its own, with the heading as its caption. A heading too long for its place
    loses no words: it opens the text instead.
    """
    entry = picture_entry(writer, picture)
    laid: list[tuple[str, str, str]] = []
    shape: tuple[int, ...]
    if picture and picture.width > PORTRAIT[0]:
        fits = _fits(heading, paging.CAPTION[0])
        laid.append((entry, "", heading if fits else ""))
        entry, heading = "", "" if fits else heading
    if not _fits(heading, HEADING_LETTERS_BESIDE if entry else HEADING_LETTERS):
        heading, text = "", f"{heading}\n{text}"
    shape = paging.BESIDE if entry else paging.HEADED if heading else paging.PLAIN
    texts = paging.paginate(text, shape) or ([""] if entry or heading else [])
    laid += [(entry, heading, lines) for lines in texts]
    return [(*page, list(sound or []) if number == 0 else []) for number, page in enumerate(laid)]


def _fits(heading: str, width: int) -> bool:
    return len(heading) <= width and "\n" not in heading
