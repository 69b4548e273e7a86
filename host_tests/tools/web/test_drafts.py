"""Beginning a draft, keeping a copy, and opening files."""

import io
import zipfile
from pathlib import Path

import pytest

from sleuth_tools import cases
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.web.examples import examples, starters
from sleuth_tools.web.files import zipped

SAMPLE = Path(__file__).parents[2] / "samples" / "web-2"


def test_every_new_case_has_its_own_id_and_opens_again_from_its_copy(desk):
    keys = []
    for example in [*starters(), starters()[0], *examples()[:3], examples()[-1]]:
        draft = desk.begin(example)
        desk.lay_out(draft["pictures"])
        found = desk.look(draft["text"], "story")
        assert found["faults"] == []
        keys.append(open_bytes(found["pack"]).label.key)
        again = desk.open(desk.to_keep(**draft)["bytes"])
        desk.lay_out(again["pictures"])
        assert desk.look(again["text"], "story")["pack"] == found["pack"]
    assert len(set(keys)) == len(keys)


def test_a_copy_holds_only_the_pictures_that_its_case_uses(easy):
    pictures = {"Gran É.png": b"1", "family.jpg": b"2", "jelly.png": b"3"}
    assert easy.desk.to_keep(easy.text, pictures)["suffix"] == ".toml"
    text = easy.text.replace('"koala + glasses"', '"gran é + glasses" # not family.jpg')
    archive = zipfile.ZipFile(io.BytesIO(easy.desk.to_keep(text, pictures)["bytes"]))
    assert archive.namelist() == ["art/Gran É.png", "case.toml"]


def test_a_copy_kept_by_this_version_opens(desk):
    draft = desk.open((SAMPLE / "copy.zip").read_bytes())
    desk.lay_out(draft["pictures"])
    assert list(draft["pictures"]) == ["my-bruno.txt"]
    assert all(fault["warning"] for fault in desk.look(draft["text"], "story")["faults"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"case.toml": b"x" * 500})[:-30], "damaged"),
        (zipped({"a.toml": b"", "b.toml": b""}), "holds 2 case files"),
        (zipped({"case.toml": b"", **{f"{at}.png": b"" for at in range(2600)}}), "more than 2,500 files"),
        (b"#" * 2_000_001, "2,000,000"),
    ],
    ids=["cut", "two", "many", "long"],
)
def test_a_bad_file_is_refused_by_its_cause(desk, data, cause):
    with pytest.raises(ToolError, match=cause):
        desk.open(data)


def test_a_shipped_id_is_a_fault_at_its_line(desk):
    text = cases.new_source("teatime", "kite").replace('"kite"', f'"{next(iter(cases.shipped_ids()))}"')
    (fault,) = desk.prove(text)["faults"]
    assert text.splitlines()[fault["line"] - 1].startswith("id =")
    assert "has the same id" in fault["message"]


def test_an_expeditions_map_and_graph_lead_to_their_lines(desk):
    text = cases.new_source("expedition", "island")
    chart, lines = desk.look(text, "")["chart"], ["", *text.splitlines()]
    assert {lines[place["line"]].split()[0] for place in chart["places"]} == {"[[place]]"}
    boxes = chart["boxes"]
    assert {lines[box["line"]].split()[0] for box in boxes if box["kind"] == "card"} == {"[[card]]"}
    assert len({(box["column"], box["row"]) for box in boxes}) == len(boxes)
    reached = {to for box in boxes for to in box["leads"]}
    assert all(at in reached for at, box in enumerate(boxes) if box["kind"] == "place")
