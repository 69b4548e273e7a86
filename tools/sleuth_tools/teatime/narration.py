"""Lays a story out under the face of whoever is speaking."""

import re
from collections.abc import Iterator

from sleuth.paging import NO_BREAK
from sleuth.rules.teatime.game import WITNESSES
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, Picture
from sleuth_tools.packs.story import Page, pages
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.case import Case

NARRATOR = "Charlie"
_SPEAKER = re.compile(r"((?:[^\W\d][\w.']* ?){1,3}): ")


def narrate(writer: PackWriter, text: str, case: Case, teller: str | None = None) -> list[Page]:
    """A paragraph that starts "Otto: " is spoken by that suspect or witness, and any other by `teller`.

    That is Charlie by default. With "" it is nobody, which leaves the whole page for words.
    """
    faces = _faces(case)
    story: list[Page] = []
    for paragraph in filter(str.strip, text.split("\n\n")):
        name, speech = _opening(paragraph)
        if not speech or name not in faces:
            name, speech = NARRATOR if teller is None else teller, paragraph
        heading, face = faces.get(name, (name, None))
        story += pages(writer, speech, face, heading)
    return story


def speakers(text: str, case: Case) -> list[str]:
    """Those who have a paragraph of their own, by their names in the language."""
    faces = _faces(case)
    return [faces[name][0] for name, speech in map(_opening, text.split("\n\n")) if speech and name in faces]


def _opening(paragraph: str) -> tuple[str, str]:
    """French has a space before its colon."""
    name, _, speech = paragraph.strip().partition(": ")
    return name.removesuffix(NO_BREAK), speech


def strangers(text: str, case: Case) -> Iterator[str]:
    """Names that start a paragraph as a speaker's would, and belong to nobody in the case."""
    faces = _faces(case)
    for found in filter(None, map(_SPEAKER.match, text.split("\n\n"))):
        if found[1] not in faces and all(word[0].isupper() for word in found[1].split()):
            yield found[1]


def _faces(case: Case) -> dict[str, tuple[str, Picture | None]]:
    """A heading and a face for each name: the source's too, since a text may not be translated yet."""
    charlie = case.words.speech.stock("teatime.charlie")
    people: list[tuple[Wording, Picture | None]] = [(charlie, find_picture(NARRATOR.lower(), None, PORTRAIT))]
    people += [(witness.name, witness.picture) for witness in case.accounts[:WITNESSES]]
    people += [(suspect.name, suspect.picture) for suspect in case.suspects]
    faces = {name.source: (str(name), face) for name, face in people}
    return faces | {name: (name, face) for name, face in people}
