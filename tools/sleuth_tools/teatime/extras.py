"""The pack's optional "extras" and "seen": full names, greetings, where clues start, pictures in words."""

from sleuth import paging
from sleuth.rules.teatime.game import WITNESSES
from sleuth_tools.packs.story import picture_entry, picture_words
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Node
from sleuth_tools.teatime.case import Case
from sleuth_tools.teatime.model import PORTRAIT

FULL_NAME_LETTERS = 13


def write_extras(root: Node, case: Case, story: str, writer: PackWriter, written: str = "") -> None:
    """`written` is the story with its slots still open, if it is not the source's."""
    note = "It heads the suspect's file."
    names = [who.node.text("full_name", "", FULL_NAME_LETTERS, note=note) for who in case.suspects]
    starts = [
        _start(card.written, card.says, wide=number >= WITNESSES and not card.lens)
        for number, card in enumerate(case.accounts)
    ]
    extras = {
        "full_names": [" ".join(name.split()) for name in names],
        "greetings": ["" if card.lens else card.greeting for card in case.accounts[WITNESSES:]],
        "starts": starts,
        "facts": [
            _start(written or root.untranslated("story", ""), story, wide=True) if case.model.facts else 0
        ],
    }
    writer.add_json("extras", extras)


def write_seen(case: Case, writer: PackWriter) -> None:
    """What a player who cannot see the screen must be told of the portraits and the evidence."""
    seen = {}
    for suspect in case.suspects:
        things = map(case.words.spell, suspect.traits[PORTRAIT])
        seen[picture_entry(writer, suspect.picture)] = _told(case, [*_named(suspect.node)[:1], *things])
    for card in case.accounts:
        if card.picture and picture_entry(writer, card.picture) not in seen:
            seen[picture_entry(writer, card.picture)] = _told(case, _named(card.node))
    for lens in (card.lens for card in case.accounts if card.lens):
        seen[picture_entry(writer, lens.clue.picture)] = lens.words
    writer.add_json("seen", seen)


def _told(case: Case, things: list[str]) -> str:
    note = "What a picture shows, for a player who cannot see it."
    return case.words.speech.listed([case.words.say(thing, note) for thing in things], "comma")


def _named(node: Node) -> list[str]:
    return picture_words(node.string("picture", ""))


def _start(source: str, filled: str, wide: bool) -> int:
    """The page of the first paragraph with a slot, or 0. A wide picture has a page before the words."""
    for number, paragraph in enumerate(source.split("\n\n")):
        if "{" in paragraph.replace("{{", ""):
            before = "\n\n".join(filled.split("\n\n")[:number])
            return wide + len(paging.paginate(before, paging.PLAIN if wide else paging.BESIDE))
    return 0
