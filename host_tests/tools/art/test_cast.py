"""Clues turn on the shipped portraits, so what they show must be plain."""

from itertools import combinations

import pytest

from sleuth_tools.art.library import ART, find_picture, shipped_names
from sleuth_tools.art.picture import PORTRAIT
from sleuth_tools.art.tunes import parse_tune

LINE_UP_ROWS = 26
CAST = shipped_names("cast")
ANIMALS = sorted(set(CAST) - {"charlie", "sergeant", "pooh", "piglet", "tigger", "kanga", "roo"})
FLAGS = ["horns", "beak", "whiskers", "stripes", "spots", "teeth", "wings", "flies", "swims"]
TRAITS = {
    "size": {"small", "middle", "big"},
    "coat": {"fur", "feathers", "scales", "shell", "skin", "spines", "wool"},
    "ears": {"long", "round", "pointed", "floppy", "none"},
    **{flag: {"yes", "no"} for flag in FLAGS},
}


def portrait(*parts):
    return find_picture(" + ".join(parts), None, PORTRAIT)


def dots_apart(one, other):
    rows = zip(one.pixels[:LINE_UP_ROWS], other.pixels, strict=False)
    return sum(a != b for row, other_row in rows for a, b in zip(row, other_row, strict=True))


@pytest.mark.parametrize("name", CAST)
def test_a_portrait_has_a_voice_and_every_kind_of_trait(name):
    picture = portrait(name)
    assert 2 <= len(parse_tune(picture.headers["voice"])) // 2 <= 5
    assert picture.traits.keys() == TRAITS.keys()
    assert all(value in TRAITS[kind] for kind, value in picture.traits.items())


def test_no_two_look_or_sound_alike():
    cast = {name: portrait(name) for name in CAST}
    assert len(ANIMALS) >= 30
    assert len({picture.headers["voice"] for picture in cast.values()}) == len(cast)
    assert [pair for pair in combinations(cast, 2) if dots_apart(cast[pair[0]], cast[pair[1]]) < 80] == []


@pytest.mark.parametrize("thing", shipped_names("wear"))
def test_a_thing_shows_in_the_line_up_on_every_animal(thing):
    assert [name for name in ANIMALS if dots_apart(portrait(name), portrait(name, thing)) < 12] == []


@pytest.mark.parametrize("at_neck", ["scarf", "bow-tie"])
def test_the_main_things_still_show_when_all_are_worn(at_neck):
    outfit = {"hat", "glasses", "flower", at_neck}
    for name in ANIMALS:
        dressed = portrait(name, *outfit)
        for thing in outfit:
            assert dots_apart(dressed, portrait(name, *outfit - {thing})) >= 20, (name, thing)


def test_the_writers_list_matches_the_portraits():
    page = (ART / "README.md").read_text(encoding="utf-8")
    for name in ANIMALS:
        traits = portrait(name).traits
        also = ", ".join(flag for flag in FLAGS if traits[flag] == "yes")
        assert f"| `{name}` | {traits['size']} | {traits['coat']} | {traits['ears']} | {also} |" in page
