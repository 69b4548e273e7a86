"""Reads the facts, the witnesses and the evidence."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sleuth.rules.teatime.game import WITNESSES
from sleuth_tools.art.picture import PORTRAIT, SCENE
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.case import Account
from sleuth_tools.teatime.clues import CLUE_KEYS, ClueError, ClueReader, stated_fact
from sleuth_tools.teatime.lens import read_lens
from sleuth_tools.teatime.model import Card, Value
from sleuth_tools.teatime.notes import card_note
from sleuth_tools.teatime.suspects import read_names
from sleuth_tools.teatime.vocabulary import Vocabulary, check_distinct

FEWEST_EVIDENCE, MOST_EVIDENCE = 2, 3
MAX_FACTS = 40
MAX_CLUES = 16
EVIDENCE_LETTERS = 19
_SHARED_KEYS = ("name", "picture", "says", "short", "trait", "recap", "hint", "sends", *CLUE_KEYS)
_EVIDENCE_KEYS = ("kept_by", "disproves", "greeting", "lens")

T = TypeVar("T")


def read_accounts(root: Node, words: Vocabulary) -> tuple[dict[str, Value], list[Account]]:
    """The case card's facts, and every card."""
    witnesses, names = read_names(root, "witnesses", WITNESSES)
    words.witnesses = [name.source for name in names]
    words.names |= {fold(name.source): name for name in names}
    check_distinct({name.source: name for name in words.names.values()})
    evidence = root.tables("evidence", required=True, most=MOST_EVIDENCE)
    if root.has("evidence") and len(evidence) < FEWEST_EVIDENCE:
        root.fault(f"A case needs {FEWEST_EVIDENCE} or {MOST_EVIDENCE} pieces of evidence.", "evidence")
    facts = _read_facts(root, witnesses + evidence, words)
    accounts = [_read_card(node, words, name) for node, name in zip(witnesses, names, strict=True)]
    return facts, accounts + [_read_card(node, words, None) for node in evidence]


def _read_facts(root: Node, cards: list[Node], words: Vocabulary) -> dict[str, Value]:
    """Facts are named before any clue is read, since a clue may use one that a later card states."""
    table = root.table("facts", required=False)
    on_card = table.keys()
    named = [(name, table.get(name) or table) for name in on_card]
    for node in cards:
        named += [(stated_fact(item.string()), item) for item in node.items("fact")[:MAX_CLUES]]
    for name, node in named:
        if fold(name) in words.spellings:
            node.fault(f'"{name}" is a suspect, or is in a file or portrait. Give the fact another name.')
        elif name:
            words.facts.setdefault(fold(name), name)
        if len(words.facts) > MAX_FACTS:
            node.fault(f"A case may have at most {MAX_FACTS} facts.")
            break
    return {fold(name): words.learn(table.untranslated(name)) for name in on_card[:MAX_FACTS]}


def _read_card(node: Node, words: Vocabulary, witness: Wording | None) -> Account:
    """A witness's card, or with no `witness` a piece of evidence."""
    node.only(*_SHARED_KEYS, *(_EVIDENCE_KEYS if witness is None else ["voice"]))
    reader = ClueReader(words)
    clues = [pair for key in CLUE_KEYS for pair in _each(node, key, reader, partial(reader.read, key))]
    if len(clues) > MAX_CLUES:
        node.fault(f"A card may have at most {MAX_CLUES} clues.")
    of_clues = reader.slots.without(())
    lens = read_lens(node, of_clues) if witness is None else None
    sends = tuple(place for _, place in _each(node, "sends", reader, reader.witness))
    disproves = tuple(place for _, place in _each(node, "disproves", reader, reader.witness))
    kept_by = None
    if witness is None and words.witnesses:
        kept_by = node.person("kept_by", "witness", words.witnesses)
    picture = node.picture("picture", SCENE if witness is None else PORTRAIT)
    note = card_note(node, "What the witness says." if witness else "What its keeper says of this evidence.")
    written, says = reader.slots.without(lens.hidden if lens else ()).read(node, "says", note)
    note = "Charlie's hint about this card: a question that names nobody whom it clears."
    _, hint = reader.slots.read(node, "hint", note, required=False, complete=False)
    name, greeting = witness, Wording("")
    if name is None:
        title = node.text("name", longest=EVIDENCE_LETTERS, note="The title of a piece of evidence.")
        name = Wording(" ".join(title.split()), title.source, title.translated)
        greeting = node.text("greeting", "", note="What the keeper says before showing it.")
    if lens:
        lens.keep_secret(node, "name", name)
        lens.keep_secret(node, "greeting", greeting)
        lens.keep_secret(node, "says", says)
    return Account(
        node,
        name,
        picture,
        node.tune("voice", picture.headers.get("voice", "") if picture and witness else ""),
        says,
        hint,
        Card(tuple(clue for _, clue in clues), sends, disproves, kept_by),
        [item for item, _ in clues],
        of_clues,
        lens,
        written,
        greeting,
    )


def _each(node: Node, key: str, reader: ClueReader, read: Callable[[str], T]) -> list[tuple[Node, T]]:
    """What `read` makes of each phrase under a key, with its source."""
    results = []
    for item in node.items(key)[: MAX_CLUES + 1]:
        try:
            if phrase := item.untranslated():
                results.append((item, read(phrase)))
        except ClueError as error:
            item.fault(str(error))
            reader.slots.broken = True
    return results
