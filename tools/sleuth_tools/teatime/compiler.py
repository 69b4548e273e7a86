"""Turns a Teatime source into the entries of a pack. docs/teatime-format.md lists both."""

from sleuth import paging
from sleuth.packs.label import ONLY_INDEXED
from sleuth.rules.teatime.game import ANYWHERE, DIE, WATCH
from sleuth_tools.art.picture import SCENE
from sleuth_tools.packs.story import Page, pages, picture_entry
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Document, Node
from sleuth_tools.teatime.accounts import read_accounts
from sleuth_tools.teatime.case import Account, Case
from sleuth_tools.teatime.clue_checks import check_people
from sleuth_tools.teatime.deductions import MAX_DEDUCTIONS, TooTangled
from sleuth_tools.teatime.ending import write_ending
from sleuth_tools.teatime.extras import write_extras, write_seen
from sleuth_tools.teatime.model import Model
from sleuth_tools.teatime.notes import NO_GENDER
from sleuth_tools.teatime.prover import Proof
from sleuth_tools.teatime.shorts import write_facts, write_shorts
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.suspects import read_suspects
from sleuth_tools.teatime.vocabulary import Vocabulary
from sleuth_tools.teatime.word_checks import check_words

FACES = {"1": 1, "2": 2, "watch": WATCH, "watch+?": ANYWHERE}
FILE_SHAPE = (15, 15, 21)  # under the name and above the buttons
_KEYS = ("picture", "story", "short", "culprit", "solution", "solution_picture", "solution_caption", "die")
_TABLES = ("facts", "traits", "suspects", "witnesses", "evidence")


def compile_case(document: Document, writer: PackWriter) -> Case:
    """Faults go into the document. After any that is not cosmetic, the entries are not worth keeping."""
    root = document.root
    root.only(*_KEYS, *_TABLES)
    case = read_case(root)
    _write_people(case, writer)
    written, story = _write_card(root, case, writer)
    write_extras(root, case, story, writer, written)
    write_seen(case, writer)
    proof = None
    if all(fault.cosmetic for fault in document.faults):
        try:
            proof = Proof(case.model)
            writer.add_logic(proof.logic())
        except TooTangled:
            root.fault(f"Not proved: the clues combine in more than {MAX_DEDUCTIONS} ways. Use fewer chains.")
    else:
        check_people(case)
    if proof:
        write_shorts(case, proof, writer)
    write_ending(root, case, proof, writer)
    if proof and root.speech.translating:  # the checker sees only the source
        check_words(case, proof)
    if case.confesses or any(account.lens for account in case.accounts):
        writer.version = ONLY_INDEXED  # the first firmware would show neither
    return case


def read_case(root: Node) -> Case:
    words = Vocabulary(speech=root.speech)
    suspects = read_suspects(root, words)
    facts, accounts = read_accounts(root, words)
    culprit = root.person("culprit", "suspect", words.suspects) if suspects else 0
    cards = [account.card for account in accounts]
    model = Model([suspect.traits for suspect in suspects], cards, culprit, facts, _read_die(root))
    return Case(model, words, suspects, accounts, root.table("facts", required=False))


def _read_die(root: Node) -> tuple[int, ...]:
    if not root.has("die"):
        return DIE
    faces = tuple(FACES[item.choice(None, FACES)] for item in root.items("die")[: len(DIE) + 1])
    if len(faces) != len(DIE):
        root.fault(f"A die has {len(DIE)} faces.", "die")
    elif not {1, ANYWHERE} & set(faces):
        root.fault('This die cannot take Charlie to every witness. Give it a "1" or a "watch+?".', "die")
    return faces


def _write_people(case: Case, writer: PackWriter) -> None:
    names = {
        "suspects": [[who.name, picture_entry(writer, who.picture)] for who in case.suspects],
        "cards": [[card.name, picture_entry(writer, card.picture)] for card in case.accounts],
    }
    writer.add_json("names", names)
    writer.add_json("hints", [account.hint for account in case.accounts])
    for number, suspect in enumerate(case.suspects):
        writer.add_json(f"file{number}", paging.paginate(suspect.file, FILE_SHAPE) or [""])
    for number, account in enumerate(case.accounts):
        writer.add_json(f"card{number}", _account_pages(case, account, writer))


def _account_pages(case: Case, account: Account, writer: PackWriter) -> list[Page]:
    """Evidence with a lens keeps its picture for that, and its keeper does the talking."""
    keeper = account.card.kept_by
    if keeper is None:
        return pages(writer, account.says, account.picture, account.name, account.voice)
    if account.lens is None:
        return pages(writer, account.says, account.picture, account.name)
    speaker = case.accounts[keeper]
    text = f"{account.greeting}\n\n{account.says}"
    return pages(writer, text, speaker.picture, speaker.name, speaker.voice)


def _write_card(root: Node, case: Case, writer: PackWriter) -> tuple[str, str]:
    """Returns the story as written, and with its slots filled."""
    slots = Slots(spare=[*case.words.suspects, *case.words.witnesses], words=case.words)
    for name, value in case.model.facts.items():
        slots.require(case.words.spell(value), alias=case.words.facts.get(name, name))
    written, story = slots.read(root, "story", f"The story that opens the case. {NO_GENDER}")
    writer.add_json("case", pages(writer, story, root.picture("picture", SCENE), writer.title))
    write_facts(root, case, slots, writer)
    return written, story
