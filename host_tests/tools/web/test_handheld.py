"""The console as the page drives it, and the links and packs that come to it."""

from pathlib import Path

import pytest
from host_tests.tools.web.buttons import press_until, tap

from sleuth.packs import label
from sleuth_tools import cases
from sleuth_tools.packs.limits import PACK_BYTES
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.web.inside import parcels, saves
from sleuth_tools.web.inside.handheld import Handheld
from sleuth_tools.web.inside.refusal import Refused

SAMPLES = Path(__file__).parents[2] / "samples"
NUMBER = 200314


@pytest.fixture
def handheld(own_drive, tmp_path):
    handheld = Handheld(str(own_drive), str(tmp_path / "spare"), seed=1)
    handheld.switch_on()
    return handheld


def test_a_link_of_this_version_opens_straight_into_its_case_and_carries_on(handheld):
    fragment = (SAMPLES / "web-2" / "link.txt").read_text("utf-8").strip().partition("#")[2]
    pack = parcels.read_link(fragment)["pack"]
    assert handheld.shelve(pack)
    handheld.open(pack)
    state = press_until(handheld, "Birthday Cake") | press_until(handheld, "party day")
    assert tap(handheld, "b", held_ms=900)["screen"] == "menu", "a hold counts with no tick during it"
    assert not handheld.would_replace(pack)
    handheld.load(state["games"])
    handheld.open(pack)
    assert "Birthday Cake" in " ".join(handheld.state()["text"])


def test_an_endless_link_opens_its_number(handheld):
    handheld.open(None, parcels.read_link(parcels.link_to_number(NUMBER))["number"])
    assert tap(handheld, "a a a")["number"] == NUMBER
    assert not handheld.would_replace(None, NUMBER)


def test_what_arrives_broken_is_refused_by_its_cause(easy):
    pack = easy.look()["pack"]
    link = parcels.link_to_case(pack)
    assert parcels.read_link(link)["pack"] == pack
    swollen = PackWriter(label.TEATIME, "big", "Big")
    swollen.add("case", bytes(9 * PACK_BYTES))
    in_spanish = PackWriter(label.TEATIME, "big", "Big")
    in_spanish.others, swollen.language = [swollen], "es"
    for fragment, cause in [
        *((link[:cut], "incomplete") for cut in range(900, 904)),
        (link[:700] + link[700:720][::-1] + link[720:], "damaged"),
        (link.replace("case1=", "case1=%20"), "damaged"),
        (link.replace("case1", "case2"), "newer"),
        (parcels.link_to_case(pack[:4] + b"\x63" + pack[5:]), "newer"),
        ("case1=" + "A" * 3 * PACK_BYTES, "too_big"),
        (parcels.link_to_case(swollen.to_bytes()), "too_big"),
        (parcels.link_to_case(in_spanish.to_bytes()), "too_big"),
        ("case1=", "incomplete"),
        ("case1", "incomplete"),
        ("endl", "incomplete"),
        (f"endless={NUMBER // 10}", "no_number"),
    ]:
        with pytest.raises(Refused, match=f"refusal.{cause}"):
            parcels.read_link(fragment)
    assert parcels.link_to_case(bytes(parcels.LINK_LETTERS)) == ""


def test_a_trial_keeps_its_place_through_a_change_of_words_and_leaves_the_games_alone(handheld, easy):
    handheld.state()
    handheld.try_out(easy.look()["pack"], b"")
    state = press_until(handheld, "party day")
    assert "games" not in state
    handheld.try_out(easy.edit("words", "story", "It is picnic day!").look()["pack"], state["trial"])
    assert "Birthday Cake" in " ".join(handheld.state()["text"])
    press_until(handheld, "picnic day")


def test_a_preview_turns_to_the_page_that_changed_and_never_sleeps(handheld, easy):
    handheld.preview(easy.look()["pack"], "witnesses.2")
    handheld.preview(
        easy.edit("words", "witnesses.2.says", "I was counting myself, and I fell asleep.\n\nBaa!").look()[
            "pack"
        ],
        "witnesses.2",
    )
    handheld.wait(3_600_000)
    assert handheld.state()["text"] == ["Bea", "Baa!"]


def test_portraits_are_put_into_words(handheld, easy):
    handheld.try_out(easy.look()["pack"], b"")
    press_until(handheld, "cat, scarf")


def test_an_expeditions_portraits_are_put_into_words(handheld):
    handheld.try_out(cases.compile_source(SAMPLES / "expedition-1-scenes" / "case.toml").pack, b"")
    state = handheld.state()
    for _ in range(40):
        state = state if state["pictures"] else tap(handheld, "a")
    assert state["pictures"] == ["owl"]


def test_an_expeditions_dice_are_put_into_words(handheld):
    handheld.try_out(cases.compile_source(SAMPLES / "expedition-1-scenes" / "case.toml").pack, b"")
    for _ in range(60):
        if (state := tap(handheld, "a"))["screen"] == "place":
            break
    game = handheld._simulator.awake.console.sitting.game
    names = {1: "Lens", 2: "Bubble", 4: "Eye", 8: "Star"}
    assert state["selected"] == "See the shelf"
    assert dict(state["signs"]) == {
        "reader.company": ["Kanga", "Roo"],
        "reader.dice": [names[game.faces[die]] for die in game.own_dice()],
        "reader.shared": [name for face, name in names.items() if face in game.faces[:5]],
        "reader.takes": ["Eye"],
    }
    tap(handheld, "left")
    assert tap(handheld, "b")["signs"] == state["signs"]


def test_sound_is_one_setting(handheld):
    tap(handheld, "b")
    press_until(handheld, "Settings", "down")
    tap(handheld, "a")
    for _ in range(4):
        if not tap(handheld, "a")["sound"]:
            break
    assert not handheld.state()["sound"]
    handheld.set_sound(True)
    handheld.switch_on()
    assert handheld.state()["sound"]


def test_only_whole_saves_are_readable():
    save = (SAMPLES / "release-1.0.0" / "teatime-1.nvm").read_bytes()
    assert [saves.is_readable(it) for it in (save, save[:-1], b"x" * len(save))] == [True, False, False]
