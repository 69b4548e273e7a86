"""A number of generator 2 gives the same case for ever. docs/endless.md says what may change.

If a test here fails, mend the code or the source. The samples change only to put a line right.
"""

import hashlib
import json
from pathlib import Path

from sleuth.rules.endless.fields import TOWN
from sleuth.rules.endless.numbers import LEVELS, SERIALS, number_of
from sleuth.rules.endless.plot import Plot
from sleuth_tools.cases import shipped_cases
from sleuth_tools.endless.explain import transcript
from sleuth_tools.endless.town.model import source_of
from sleuth_tools.endless.town.proof import Remembered
from sleuth_tools.packs.writer import open_bytes

SAMPLES = Path(__file__).parents[2] / "samples" / "endless-2"
SPREAD = [number_of(serial % LEVELS, serial, 2) for serial in range(0, SERIALS, 7)]
WRITTEN_OUT = SPREAD[100:106]

# No spelling is in this, so it never changes.
LOGIC = "5113eade44e613cb"


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=vars).encode()).hexdigest()[:16]


def logic_digest(town, book):
    def plan(plot):
        tricks = [
            [source_of(town, plot, it).id, it.order, it.cards, [*map(it.labels.index, it.labels)]]
            for it in plot.tricks
        ]
        return [plot.cast, plot.lines, plot.vouchers, tricks, plot.logic]

    deals = book.load(TOWN)["deals"]
    return digest([plan(Plot(number, book.read, deals)) for number in SPREAD])


def words_digests(town, book):
    """One for each part of the source, so that a failure says where the edit was."""
    parts = {
        it.name: [it.job, it.about, it.hellos, it.leads, it.vouches, it.protest] for it in town.residents
    }
    parts |= {it.id: [it.line, it.values, it.cards] for it in town.tricks}
    for it in town.crimes:
        own = [[trick.line, trick.values, trick.cards] for trick in it.tricks[-2:]]
        parts[it.title] = [it.thief, it.story, it.ask, it.spots, it.saw, it.clues, it.endings, own]
    parts["cases"] = [transcript(book, number) for number in SPREAD[::16]]
    return {name: digest(part) for name, part in parts.items()}


def written_out(book):
    return "".join(f"{line}\n" for number in WRITTEN_OUT for line in transcript(book, number))


def test_the_logic_of_a_number_never_changes(town, town_book):
    assert logic_digest(town, town_book) == LOGIC


def test_a_number_picks_the_same_words(town, town_book):
    assert written_out(town_book) == (SAMPLES / "cases.txt").read_text(encoding="utf-8")
    assert words_digests(town, town_book) == json.loads((SAMPLES / "digests.json").read_text())


if __name__ == "__main__":
    source = shipped_cases("endless")[0]
    pack = Remembered(open_bytes(source.pack))
    (SAMPLES / "digests.json").write_text(json.dumps(words_digests(source.case.town, pack), indent=1) + "\n")
    (SAMPLES / "cases.txt").write_text(written_out(pack), encoding="utf-8")
    print("The logic's digest is", logic_digest(source.case.town, pack))
