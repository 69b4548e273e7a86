"""The three shipped cases are full-length and fair, and use every rule between them."""

import pytest

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth_tools import cases
from sleuth_tools.expedition.checker import judge_fairness
from sleuth_tools.expedition.fairness.lost_clues import final_clues
from sleuth_tools.expedition.features import FEATURES, features_of
from sleuth_tools.expedition.proof.searching.open_map import is_open
from sleuth_tools.packs.writer import open_bytes


def test_between_them_they_use_every_rule():
    used = {
        feature for compiled in cases.shipped_cases("expedition") for feature in features_of(compiled.case)
    }
    assert [feature for feature in FEATURES if feature not in used] == []


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_is_full_length(number):
    compiled = cases.shipped_cases("expedition")[number - 1]
    case = compiled.case
    assert (compiled.faults, compiled.head.number) == ([], number)
    assert sum(card.kind != codes.EVENT for card in case.cards) >= 45
    assert 6 <= len(case.places) <= 12
    assert all(picture for sides in open_bytes(compiled.pack).load("places") for _, picture, _ in sides)
    assert len(case.endings) >= 3
    assert any(ending.out_of_time for ending in case.endings)
    assert any(card.flags & codes.FINAL for card in case.cards)
    assert {"special token", "special card"} & set(features_of(case))
    assert compiled.size <= 48 * 1024


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_names_its_clues_has_faces_to_accuse_and_is_fair(number):
    compiled = cases.shipped_cases("expedition")[number - 1]
    case, pack = compiled.case, open_bytes(compiled.pack)
    assert len(final_clues(case)) >= 8
    scenes = [pack.load(f"f{index}") for index, card in enumerate(case.cards) if card.rests_on]
    assert max(len(set(faces) - {""}) for faces, _ in scenes) >= 4
    verdicts = judge_fairness(case, Rules(case.logic()), is_open(case))
    assert [verdict.warnings for verdict in verdicts] == [()] * 3


def test_crab_cove_is_joined_to_the_beach_alone():
    places = {place.id: place for place in cases.shipped_cases("expedition")[0].case.places}
    cove = places["cove"]
    near = [name for name, at in places.items() if abs(at.column - cove.column) + abs(at.row - cove.row) == 1]
    assert near == ["dunes"]


def test_on_the_moon_any_pocket_opens_a_gate_and_the_jungle_leaves_the_roof_in_view():
    case = cases.shipped_cases("expedition")[2].case
    assert {"if has", "if team has"} & set(features_of(case)) == {"if team has"}
    garden = next(place for place in case.places if place.id == "garden")
    assert 31 in [case.cards[card].number for card in garden.back]
