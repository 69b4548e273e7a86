"""The album's pictures agree with the cases that they stand for."""

import tomllib
from itertools import combinations

import pytest

from sleuth.paging import wrap
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, Picture, read_art
from sleuth_tools.art.silhouette import dots_of, silhouette
from sleuth_tools.cases import shipped_sources
from sleuth_tools.drive.album_pack import CUPS
from sleuth_tools.drive.console_pack import FOLDER

WORDS = tomllib.loads((FOLDER / "album.toml").read_text(encoding="utf-8"))
SOURCES = [
    tomllib.loads(path.read_text(encoding="utf-8"))
    for game in ("teatime", "expedition")
    for path in shipped_sources(game)
]


def test_every_shipped_case_and_level_has_a_keepsake_whose_name_fits():
    assert list(WORDS["keepsakes"]) == [source["id"] for source in SOURCES] + list(CUPS)
    for name, words in WORDS["keepsakes"].items():
        assert read_art(FOLDER / f"album/{name}.txt").size == PORTRAIT
        assert wrap(words, 10) == words.split("\n")


@pytest.mark.parametrize("source", [it for it in SOURCES if it["game"] == "teatime"], ids=lambda it: it["id"])
def test_a_teatime_page_shows_the_cases_own_culprit(source):
    (culprit,) = [suspect for suspect in source["suspects"] if suspect["name"] == source["culprit"]]
    shown = read_art(FOLDER / f"album/{source['id']}.txt").headers["culprit"]
    assert find_picture(shown, None, PORTRAIT) == find_picture(culprit["picture"], None, PORTRAIT)
    assert culprit["name"] in WORDS["keepsakes"][source["id"]]


def test_no_keepsake_covers_another_in_the_office():
    areas = []
    for name in WORDS["keepsakes"]:
        small = read_art(FOLDER / f"album/{name}-small.txt")
        left, top = map(int, small.headers["at"].split())
        areas.append({(left + x, top + y) for x in range(small.width) for y in range(small.height)})
    assert not any(one & other for one, other in combinations(areas, 2))


def test_every_rank_has_a_badge_of_its_own():
    badges = {read_art(FOLDER / f"art/rank_{rank}.txt") for rank in range(len(WORDS["ranks"]))}
    assert [badge.size for badge in badges] == [PORTRAIT] * len(WORDS["ranks"])


def test_a_silhouette_keeps_the_shape_and_none_of_the_detail():
    block = Picture.from_rows([True] * 7 for _ in range(7))
    ring = Picture.from_rows([x in (0, 6) or y in (0, 6) for x in range(7)] for y in range(7))
    assert silhouette(ring) == silhouette(block) < dots_of(block)
