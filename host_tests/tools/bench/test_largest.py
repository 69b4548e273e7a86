"""What the tools accept must fit the chip. `sleuth bench --only largest` plays these there."""

import pytest

from sleuth.packs.pack import Pack
from sleuth.rules.expedition.case import Case
from sleuth.rules.expedition.codes import REPEAT
from sleuth_tools import cases
from sleuth_tools.bench import largest
from sleuth_tools.bench.recording import Recorder
from sleuth_tools.packs.limits import ENTRY_BYTES, heap_for
from sleuth_tools.packs.pieces import MENTIONS_BYTES
from sleuth_tools.packs.writer import PackWriter, open_bytes


@pytest.mark.parametrize("game", largest.LARGEST)
def test_the_largest_case_plays_to_its_end_and_nothing_long_is_loaded(game, own_drive, tmp_path, monkeypatch):
    monkeypatch.setattr(largest, "PICTURES", 40)
    make, play = largest.LARGEST[game]
    compiled = make(tmp_path / "sources")
    (own_drive / "largest.case").write_bytes(compiled.pack)
    sizes, read = [], Pack.read

    def noting_its_size(pack, name):
        sizes.append(len(data := read(pack, name)))
        return data

    console = Recorder(own_drive, frames=False)
    monkeypatch.setattr(Pack, "read", noting_its_size)
    play(console, compiled)
    assert max(sizes) < 5000
    assert sum(step.kind == "page turn" for step in console.steps) > 100
    whole = open_bytes(compiled.pack).read("case" if game == "Teatime" else "logic")
    assert 0.8 * ENTRY_BYTES < len(whole) <= ENTRY_BYTES


def test_pieces_hold_what_the_whole_entry_does(tmp_path):
    writer = PackWriter(2, "long", "Long")
    picture = writer.add_picture(b"\1\1\0")
    pages = [[picture, "Head", f"Page {number}", [440, 10]] for number in range(200)]
    logic = {"cards": [[1, list(range(200))]] * 20, "wide": [300] * 20}
    writer.add_json("c0", pages)
    writer.add_logic(logic, programs=True)
    (tmp_path / "long.case").write_bytes(writer.to_bytes())
    whole, apart = (Pack(str(tmp_path / "long.case"), piecemeal=choice) for choice in (False, True))
    assert (whole.load("c0"), whole.load("logic")) == (pages, logic)
    assert [apart.load(f"p{number}") for number in apart.load("c0")] == pages
    loaded = apart.load("logic")
    assert [loaded["read"](name) for _, name in loaded["cards"]] == [bytes(range(200))] * 20
    assert loaded["wide"] == logic["wide"]
    assert apart.read(picture) == b"\1\1\0"


def test_a_part_that_cannot_go_in_pieces_is_refused_when_it_would_not_fit(tmp_path):
    source = cases.new_source("teatime", "mine").replace("Who can see very well?", "Look again. " * 500)
    (tmp_path / "mine.toml").write_text(source, encoding="utf-8")
    (fault,) = cases.compile_source(tmp_path / "mine.toml").faults
    assert '"hints" needs' in fault.message
    assert heap_for(b"[[1],[2],[3]]") > heap_for(b"[1,2,3,4,5,6]")


def test_what_the_search_for_dice_asks_of_a_large_case_is_not_read_from_flash(tmp_path, monkeypatch):
    monkeypatch.setattr(largest, "PICTURES", 40)
    (tmp_path / "large.case").write_bytes(largest.largest_expedition(tmp_path).pack)
    logic = Pack(str(tmp_path / "large.case"), piecemeal=True).load("logic")
    apart = [card for card, row in enumerate(logic["cards"]) if isinstance(row[3], str)]
    logic["cards"][apart[0]][2] |= REPEAT
    read, names = logic["read"], []
    logic["read"] = lambda name: names.append(name) or read(name)
    case = Case(logic)
    names.clear()
    assert case.programs[apart[0]] == read(logic["cards"][apart[0]][3])
    assert not names
    assert case.programs[apart[-1]]
    assert len(names) == 1


def test_a_long_list_of_mentions_is_read_a_phrase_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(largest, "PICTURES", 40)
    (tmp_path / "large.case").write_bytes(largest.largest_expedition(tmp_path).pack)
    whole, apart = (Pack(str(tmp_path / "large.case"), piecemeal=choice) for choice in (False, True))
    assert len(apart.read("mentions*")) < MENTIONS_BYTES < len(whole.read("mentions"))
    phrases = [[apart.load(f"p{number}") for number in part] for part in apart.load("mentions")]
    assert phrases == whole.load("mentions")
