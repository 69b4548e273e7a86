"""What stays on the screen while the team thinks: each clue in short, its labels, its lens and its recap."""

from collections.abc import Mapping

from sleuth import paging
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.case import Account, Case
from sleuth_tools.teatime.labels import labels_for
from sleuth_tools.teatime.model import Value
from sleuth_tools.teatime.notation import notation
from sleuth_tools.teatime.notes import NO_GENDER, card_note
from sleuth_tools.teatime.prover import Proof
from sleuth_tools.teatime.slots import Slots

LINES = 2
SHORT_LETTERS = 18
RECAP_LETTERS = paging.COLUMNS


def write_shorts(case: Case, proof: Proof, writer: PackWriter) -> None:
    for number, account in enumerate(case.accounts):
        short = account.short = _short(case, proof, account)
        entry = {
            "short": short,
            **labels_for(case, account),
            "recap": _recap(case, proof, number, short),
            "lens": account.lens and account.lens.entry(writer, account.picture),
        }
        writer.add_json(f"clue{number}", {key: value for key, value in entry.items() if value})


def write_facts(root: Node, case: Case, slots: Slots, writer: PackWriter) -> None:
    """The case card in short. `slots` are those of its story."""
    words = case.words
    if root.has("short"):
        note = f"The case in short, over the suspects. {NO_GENDER}"
        writer.add_json("facts", {"short": _written(root, "short", slots, SHORT_LETTERS, note)})
    elif case.model.facts:
        facts = [
            words.speech.stock(
                "teatime.line",
                name=words.say(words.facts.get(name, name)).capitalize(),
                value=words.say(words.spell(value)),
            )
            for name, value in case.model.facts.items()
        ]
        writer.add_json("facts", {"short": _cut(words.speech.listed(facts, "comma"))})


def _short(case: Case, proof: Proof, account: Account) -> str:
    node, card = account.node, account.card
    if node.has("short"):
        slots = account.slots.without(account.lens.hidden if account.lens else [])
        slots.spare += case.words.witnesses
        slots.require(*(() if card.clues else (case.words.witnesses[place] for place in card.sends)))
        found = " What the lens found stands below it." if account.lens else ""
        note = card_note(node, f"The card in short, over the suspects.{found}")
        short = _written(node, "short", _with_values(case, slots, case.model.facts), SHORT_LETTERS, note)
        if account.lens:
            account.lens.keep_secret(node, "short", short)
        return short
    if account.lens:
        return _cut(account.lens.ask)
    return _cut(_derived(case, proof, account)) if card.clues or card.sends else ""


def _derived(case: Case, proof: Proof, account: Account) -> str:
    """The pages of the account that hold its slots if they fit, or else its clues in notation."""
    pages = zip(account.written.split("\n\n"), account.says.split("\n\n"), strict=False)
    said = " ".join(filled for source, filled in pages if "{" in source.replace("{{", ""))
    if said and len(paging.wrap(said, SHORT_LETTERS)) <= LINES:
        return said
    clues = [notation(case, proof, clue) for clue in account.card.clues]
    return "; ".join(clues or [f"▶ {case.title(witness)}" for witness in account.card.sends])


def _recap(case: Case, proof: Proof, number: int, short: str) -> str:
    """It is shown over the faces that the card cleared, so it need not name them.

    A case with no confession explains itself in its solution, and gets no recaps unasked.
    """
    account = case.accounts[number]
    clears = number in (deduction.card for deduction in proof.true)
    if not account.node.has("recap"):
        unasked = _cut(account.lens.words, RECAP_LETTERS) if account.lens else short
        return unasked if clears and case.confesses else ""
    if not clears:
        account.node.warn("This recap is never shown: put it on the card whose clue clears someone.", "recap")
    slots = _with_values(case, account.slots.without(case.words.suspects), proof.facts)
    note = "After the case, over the faces that this card cleared. Say whom it is about: not them."
    return _written(account.node, "recap", slots, RECAP_LETTERS, note)


def _with_values(case: Case, slots: Slots, known: Mapping[str, Value]) -> Slots:
    """Adds {=door} for each known fact that the clue uses. No other is sure to have been heard."""
    for word in [*slots.parts, *slots.spare]:
        if fold(word) in known:
            slots.offer(f"={word}", case.words.spell(known[fold(word)]))
    return slots


def _written(node: Node, key: str, slots: Slots, width: int, note: str) -> Wording:
    _, text = slots.read(node, key, note, f"{LINES} lines of {width} letters, with the slots filled")
    lines = paging.wrap(text, width)
    if len(lines) > LINES:
        message = f'"{key}" takes {len(lines)} lines of {width} letters, and only {LINES} fit.'
        node.fault(message, key, cosmetic=True)
    return Wording("\n".join(lines[:LINES]), text.source, text.translated)


def _cut(text: str, width: int = SHORT_LETTERS) -> str:
    """As many whole words as fit, since half a number would mislead."""
    first, *rest = paging.wrap(text, width) or [""]
    if len(rest) >= LINES:
        rest = [paging.wrap(rest[0], width - 1)[0] + "…"]
    return "\n".join([first, *rest])
