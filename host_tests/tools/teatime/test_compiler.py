"""What a source becomes, and that sources, packs and saves of format 1 keep working."""

import json

from host_tests.tools.teatime.editing import SAMPLE, check

from sleuth.packs.pack import Pack
from sleuth.rules.teatime.game import Game
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.teatime.explain import explain_case
from sleuth_tools.teatime.teams import CAREFUL, play

FROZEN_PACK = str(SAMPLE.with_name("pie.case"))


def told(compiled, entry):
    assert not compiled.faults
    return " ".join(page[2].replace("\n", " ") for page in open_bytes(compiled.pack).load(entry)).strip()


def test_slots_are_filled_from_the_logic():
    sample = check()
    assert told(sample, "case") == "The Cooling Pie A pie is gone! The hatch is 90 cm high."
    assert told(sample, "card0") == "I saw a hat. The thief left the cheese, so does not like it."
    assert told(sample, "card1") == "The thief is shorter than the hatch."
    assert told(sample, "card5") == "The pie went 0:30 after the bell."
    assert told(sample, "solution") == "It was Otto, at 15:30. He is only 70 cm tall."


def test_the_words_follow_a_changed_clue():
    assert told(check("14:00 to", "14:15 to"), "card6") == "Percy swam from 14:15 to 15:30."


def test_a_writers_text_stays_text():
    assert told(check("all day.", "{{all}} <b>100%</b> %s"), "card7").endswith("{all} <b>100%</b> %s")


def test_a_file_lists_the_traits_in_order():
    pack = open_bytes(check().pack)
    assert pack.load("file0") == ["60 cm tall\nLikes: jam\nWears nothing"]
    assert pack.load("file2")[0].startswith("70 cm tall\nLikes: jam,\nfigs")


def test_letter_case_and_spacing_in_clues_make_no_difference():
    changes = ("likes is not cheese", " LIKES  Is Not  Cheese", "Fred with Percy", "fred WITH percy")
    assert check(*changes, "{under|", "{ UNDER |", "kept_by", "Kept-By").pack == check().pack


def test_new_wording_hints_and_pictures_keep_saves_valid_and_new_logic_does_not():
    def logic_key(*changes):
        return open_bytes(check(*changes).pack).label.logic_key

    assert logic_key("I saw a", "I spied a", "bare head", "cold head", '"owl"', '"hen"') == logic_key()
    assert logic_key("height = 60", "height = 160") != logic_key()


def test_a_case_may_have_its_own_die():
    pack = open_bytes(check("[facts]", 'die = [1, 1, 1, "2", "watch", "Watch + ?"]\n[facts]').pack)
    assert pack.load("logic")["die"] == [1, 1, 1, 2, 0, 3]


def test_explain_shows_who_each_account_clears():
    lines = [line.strip() for line in explain_case(check().case)]
    assert lines[:5] == [
        "1. Olive",
        "clears Mina (1 step)",
        "clears Hazel (2 steps)",
        "2. Rex",
        "clears Bruno (3 steps)",
    ]
    assert "with Bea, seems to clear Otto (3 steps)" in lines
    assert 'with Lily, Tom and "The clock", clears Fred (6 steps)' in lines
    assert "Left standing: Otto" in lines


def test_the_frozen_source_still_gives_the_frozen_packs_logic():
    frozen = Pack(FROZEN_PACK)
    label = open_bytes(check().pack).label
    assert (label.key, label.logic_key) == (frozen.label.key, frozen.label.logic_key)
    assert play(frozen.load("logic"), CAREFUL, seed=1).standing() == [2]
    frozen.close()


def test_the_frozen_save_still_holds_the_same_game_and_the_same_luck():
    save = json.loads(SAMPLE.with_name("save.json").read_text())
    game = Game.from_bytes(open_bytes(check().pack).load("logic"), bytes.fromhex(save["bytes"]))
    assert {name: getattr(game, name) for name in save["state"]} == save["state"]
    assert game.to_bytes().hex() == save["bytes"]
    assert [game.dice.roll(6) for _ in save["rolls"]] == save["rolls"]
