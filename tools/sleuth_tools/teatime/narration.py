"""Lays the solution out under the face of whoever is speaking."""

from sleuth.rules.teatime.game import WITNESSES
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT
from sleuth_tools.packs.story import Page, pages
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.teatime.case import Case

NARRATOR = "Charlie"


def narrate(writer: PackWriter, text: str, case: Case) -> list[Page]:
    """Charlie tells it. A paragraph that starts "Otto: " is spoken by that suspect or witness."""
    faces = {witness.name: witness.picture for witness in case.accounts[:WITNESSES]}
    faces |= {suspect.name: suspect.picture for suspect in case.suspects}
    narrator = find_picture(NARRATOR.lower(), None, PORTRAIT)
    story: list[Page] = []
    for paragraph in filter(str.strip, text.split("\n\n")):
        name, _, speech = paragraph.strip().partition(": ")
        if speech and name in faces:
            story += pages(writer, speech, faces[name], name)
        else:
            story += pages(writer, paragraph, narrator, NARRATOR)
    return story
