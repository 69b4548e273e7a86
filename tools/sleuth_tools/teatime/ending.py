"""What follows an accusation: each suspect's reply, and the solution."""

import re

from sleuth import paging
from sleuth_tools.art.picture import SCENE
from sleuth_tools.packs.story import Page, pages
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.case import Case, Suspect
from sleuth_tools.teatime.narration import narrate, speakers, strangers
from sleuth_tools.teatime.prover import Proof
from sleuth_tools.teatime.slots import Slots

ENDING_PAGES = 6  # the recap and the police station make eight
_SPEAKERS = 'A page that starts with a name, as in "Otto: ", is spoken by them: use the translated name.'


def write_ending(root: Node, case: Case, proof: Proof | None, writer: PackWriter) -> None:
    root.untranslated("solution")  # its faults need not wait for the proof
    scene = root.picture("solution_picture", SCENE, default="")
    caption = root.text("solution_caption", "", paging.CAPTION[0], note="Under the closing picture.")
    if caption and not root.has("solution_picture"):
        root.fault('"solution_caption" goes under a "solution_picture".', "solution_caption", cosmetic=True)
    if proof is None:
        return
    culprit = case.suspects[case.model.culprit]
    slots = _solution_slots(case, proof)
    unnamed = slots.without([culprit.name.source])
    replies = [_reply(case, suspect, unnamed, writer) for suspect in case.suspects]
    for number, reply in enumerate(replies):
        if reply:
            writer.add_json(f"reply{number}", reply)
    confession = replies[case.model.culprit]
    _, text = (unnamed if confession else slots).read(root, "solution", f"How the story ends. {_SPEAKERS}")
    _check_speakers(root, "solution", text, case)
    story = narrate(writer, text, case, "" if confession else None)
    story += pages(writer, "", scene, caption) if scene else []
    writer.add_json("solution", story)
    if confession and len(confession + story) > ENDING_PAGES:
        count = len(confession + story)
        root.warn(f"The confession and the solution take {count} pages. Aim at {ENDING_PAGES}.", "solution")


def _solution_slots(case: Case, proof: Proof) -> Slots:
    words, culprit = case.words, case.suspects[case.model.culprit]
    slots = Slots(spare=[*words.suspects, *words.witnesses], words=words)
    slots.require(culprit.name.source, alias="culprit")
    for name, value in proof.facts.items():
        slots.offer(words.facts[name], words.spell(value))
    for trait in words.traits:
        if fold(trait) not in words.facts:
            slots.offer_list(trait, [words.spell(value) for value in culprit.traits[fold(trait)]])
    return slots


def _reply(case: Case, suspect: Suspect, slots: Slots, writer: PackWriter) -> list[Page]:
    """A protest is held to more than a confession, since the team may think again after it."""
    node, culprit = suspect.node, case.suspects[case.model.culprit]
    if not suspect.reply:
        return []
    key = suspect.reply[0]
    if (key == "confession") != (suspect is culprit):
        role, wanted = ("is", "confession") if suspect is culprit else ("is not", "protest")
        node.fault(f'{suspect.name} {role} the culprit, so write a "{wanted}" here.', key, cosmetic=True)
    if suspect is not culprit:
        slots = Slots(spare=case.words.witnesses, words=case.words)
    note = _SPEAKERS if suspect is culprit else "It may not give the culprit away."
    _, text = slots.read(node, key, f"What {suspect.name.source} says when accused. {note}")
    _check_speakers(node, key, text, case)
    if suspect is not culprit and re.search(rf"(?<!\w){re.escape(culprit.name)}(?!\w)", text):
        node.fault(f"This protest names {culprit.name}, which gives the answer away.", key, cosmetic=True)
    return narrate(writer, text, case, suspect.name)


def _check_speakers(node: Node, key: str, text: Wording, case: Case) -> None:
    """A translation must keep the source's speakers, or their words would come from another's mouth."""
    for name in speakers(text.source, case) if text.translated else ():
        if name not in speakers(text, case):
            node.fault(
                f'{name} speaks here in the source. Start that page with "{name}: ".', key, cosmetic=True
            )
    for name in () if text.translated else strangers(text, case):
        node.warn(f"{name} is not a suspect or a witness in this case, so has no face to speak with.", key)
