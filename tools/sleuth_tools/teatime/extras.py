"""The pack's optional "extras" entry: full names, greetings, and the page on which each clue starts."""

from sleuth import paging
from sleuth.rules.teatime.game import WITNESSES
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Node
from sleuth_tools.teatime.case import Case

FULL_NAME_LETTERS = 13


def write_extras(root: Node, case: Case, story: str, writer: PackWriter) -> None:
    names = [suspect.node.text("full_name", "", longest=FULL_NAME_LETTERS) for suspect in case.suspects]
    starts = [
        _start(card.node.text("says", ""), card.says, wide=number >= WITNESSES)
        for number, card in enumerate(case.accounts)
    ]
    extras = {
        "full_names": [" ".join(name.split()) for name in names],
        "greetings": [card.node.text("greeting", "") for card in case.accounts[WITNESSES:]],
        "starts": starts,
        "facts": [_start(root.text("story", ""), story, wide=True) if case.model.facts else 0],
    }
    writer.add_json("extras", extras)


def _start(source: str, filled: str, wide: bool) -> int:
    """The page of the first paragraph with a slot, or 0. A wide picture has a page before the words."""
    for number, paragraph in enumerate(source.split("\n\n")):
        if "{" in paragraph.replace("{{", ""):
            before = "\n\n".join(filled.split("\n\n")[:number])
            return wide + len(paging.paginate(before, paging.PLAIN if wide else paging.BESIDE))
    return 0
