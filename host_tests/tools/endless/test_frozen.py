"""A case number gives the same case for ever. docs/endless.md says what may change.

If a test here fails, mend the code or the source. The samples change only to put a spelling right.
"""

import hashlib
import json
from pathlib import Path

from sleuth.rules.endless.generator import generate
from sleuth.rules.endless.numbers import LEVELS, SERIALS, number_of
from sleuth_tools.cases import shipped_cases
from sleuth_tools.endless.explain import transcript
from sleuth_tools.packs.writer import open_bytes

SAMPLES = Path(__file__).parents[2] / "samples" / "endless-1"
WRITTEN_OUT = (101021, 201036, 201099, 301018, 301107, 301047)
SPREAD = [number_of(serial % LEVELS, serial) for serial in range(0, SERIALS, 7)]

# No spelling is in this, so it never changes.
LOGIC = "46476526cb1dc808"


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def logic_digest():
    def plan(case):
        clues = [[c.form, c.kind, c.value, c.people, c.spans, c.sends] for c in case.cards]
        return [case.crime, case.place, case.cast, case.hour, case.delay, case.traits, clues, case.logic]

    return digest([plan(generate(number)) for number in SPREAD])


def words_digests(compiled):
    """One for each part of the source, so that a failure says where the edit was."""

    def words(node):
        if node.is_table():
            return {key: words(node.get(key)) for key in node.keys() if key != "title" or node is not root}  # noqa: SIM118
        return [*map(words, node.items())] if node.is_list() else " ".join(node.string().split())

    root = compiled.document.root
    parts = {}
    for key, part in words(root).items():
        several = key in ("traits", "crimes", "characters")
        parts |= {f"{key} {n + 1}": each for n, each in enumerate(part)} if several else {key: part}
    return {name: digest(part) for name, part in parts.items()}


def cases_digest(book):
    return digest([transcript(book, number) for number in SPREAD[::16]])


def written_out(book):
    return "".join(f"{line}\n" for number in WRITTEN_OUT for line in transcript(book, number))


def test_the_logic_of_a_number_never_changes():
    assert logic_digest() == LOGIC


def test_no_wording_is_added_removed_moved_or_rewritten(compiled):
    assert words_digests(compiled) == json.loads((SAMPLES / "digests.json").read_text())["source"]


def test_a_number_picks_the_same_words(book):
    assert written_out(book) == (SAMPLES / "cases.txt").read_text(encoding="utf-8")
    assert cases_digest(book) == json.loads((SAMPLES / "digests.json").read_text())["cases"]


if __name__ == "__main__":
    source = shipped_cases("endless")[0]
    pack = open_bytes(source.pack)
    digests = {"cases": cases_digest(pack), "source": words_digests(source)}
    (SAMPLES / "digests.json").write_text(json.dumps(digests, indent=1) + "\n")
    (SAMPLES / "cases.txt").write_text(written_out(pack), encoding="utf-8")
