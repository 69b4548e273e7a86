"""A source and a pack of format 1 keep working, and the commands work on them."""

from pathlib import Path

import pytest
from host_tests.tools.command_line import sleuth

from sleuth.packs.pack import Pack
from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.game import Game
from sleuth_tools import cases
from sleuth_tools.expedition.bots.aimless import RandomBot
from sleuth_tools.expedition.bots.careful import CarefulBot
from sleuth_tools.expedition.bots.endings import moves_to_ending
from sleuth_tools.expedition.features import FEATURES, features_of
from sleuth_tools.expedition.tuning import Tuning, tune
from sleuth_tools.packs.writer import open_bytes

SAMPLE = Path(__file__).parents[2] / "samples" / "expedition-1"
TEAM = [codes.KANGA, codes.POOH, codes.TIGGER]


@pytest.fixture(scope="module")
def sample():
    return cases.compile_source(SAMPLE / "case.toml")


@pytest.fixture
def frozen():
    pack = Pack(str(SAMPLE / "kite.case"))
    yield pack
    pack.close()


def test_the_frozen_source_uses_every_feature_and_still_gives_the_frozen_logic_and_words(sample, frozen):
    assert features_of(sample.case) == list(FEATURES)
    pack = open_bytes(sample.pack)
    assert (pack.label.key, pack.label.logic_key) == (frozen.label.key, frozen.label.logic_key)
    for entry in (
        "about",
        "titles",
        "labels",
        "places",
        "things",
        "tasks",
        "hints",
        "c0",
        "l0",
        "c2",
        "q9",
        "e0",
    ):
        assert pack.load(entry) == frozen.load(entry)


def test_the_frozen_scenes_keep_their_faces_clues_and_full_pages():
    folder = SAMPLE.with_name("expedition-1-scenes")
    checked = cases.check_source(folder / "case.toml")
    assert (checked.faults, checked.warnings) == ([], [])
    new, old = open_bytes(checked.pack), open_bytes((folder / "cake.case").read_bytes())
    assert new.label.logic_key == old.label.logic_key
    for pack in (new, old):
        (nobody, *faces), clues = pack.load("f4")
        assert (nobody, len(set(faces)), all(faces)) == ("", 2, True)
        assert [pack.load("titles")[clue] for clue in clues] == ["A Tiny Tunnel"]
        assert [(bool(page[0]), page[1]) for page in pack.load("c0")] == [(True, "Owl"), (False, "")]


def test_check_proves_it_and_draws_it():
    status, said = sleuth("check", "--explain", SAMPLE)
    assert status == 0
    assert "won whatever the dice do by all 192 seatings" in said
    assert "| green * | pond    |\n  | 10 11   | 12 13   |" in said
    assert '  | | | + 14 "The Trunk" [examine]; asks about rope, kite\n  | | | | + place oak, flipped' in said


@pytest.mark.parametrize("ending", range(3))
def test_the_frozen_pack_plays_to_each_ending(sample, frozen, ending):
    game = Game(frozen.load("logic"))
    game.begin(TEAM, 7)
    for name, *arguments in moves_to_ending(sample.case, ending, TEAM, 7):
        getattr(game, name)(*arguments)
    assert game.ending == ending


def test_a_careful_team_mostly_wins_and_a_random_one_far_less(frozen):
    rules = Rules(frozen.load("logic"))

    def wins(bot):
        games = [Game(rules) for _ in range(10)]
        for seed, game in enumerate(games):
            game.begin(TEAM, seed)
        return [bot(game, seed).play_to_the_end() for seed, game in enumerate(games)].count(0)

    assert wins(CarefulBot) >= max(8, wins(RandomBot) + 3)


def test_tuning_repeats_for_a_seed(sample):
    assert tune(sample.case, 3, 3) == tune(sample.case, 3, 3) != tune(sample.case, 3, 3, seed=50)


@pytest.mark.parametrize(
    ("careful", "aimless", "verdict"),
    [(7, 0, "too hard"), (8, 1, "good"), (9, 2, "too easy"), (10, 0, "too easy")],
)
def test_a_stack_is_judged_by_both_teams(careful, aimless, verdict):
    tuning = Tuning(2, 4, [20] * careful + [21] * (10 - careful), [5] * aimless + [None] * (10 - aimless))
    assert tuning.verdict == verdict


def test_tune_prints_a_row_for_each_size_of_team():
    status, said = sleuth("tune", SAMPLE, "--games", 2)
    assert status == 0
    assert [line.split()[:6] for line in said.splitlines() if " or " in line] == [
        ["1", "or", "2", "2", "3", "15"],
        ["4", "or", "5", "4", "4", "20"],
    ]


def test_tune_turns_away_what_it_cannot_play(tmp_path):
    status, said = sleuth("tune", SAMPLE.with_name("teatime-1"))
    assert (status, "is not an Expedition case" in said) == (1, True)
    (tmp_path / "broken.toml").write_text('format = 1\ngame = "expedition"')
    status, said = sleuth("tune", tmp_path / "broken.toml")
    assert (status, "has faults" in said) == (1, True)
