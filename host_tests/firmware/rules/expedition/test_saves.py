"""Random play: refusals change nothing, supplies add up, and any moment can be saved."""

import json
import random
from pathlib import Path

import pytest
from host_tests.firmware.rules.expedition.tiny import (
    GHOST,
    KEY,
    ROPE,
    YARD,
    E,
    T,
    W,
    busy_logic,
    card,
    logic,
    pass_turn,
)

from sleuth.rules import Refused
from sleuth.rules.expedition import events
from sleuth.rules.expedition.codes import CASE, KANGA, POOH, POT, ROO, TIGGER
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import CLOVER, FLOOR, NONE
from sleuth.rules.expedition.table import POCKETS

SAMPLE = Path(__file__).parents[3] / "samples" / "expedition-save-1.json"


def random_move(game, chance):
    """Often a legal move, often not."""
    figure = chance.choice(game.own_figures() * 3 + list(range(5)))
    die, other = chance.choices([*range(5), *game.own_dice() * 3, 12], k=2)
    here = game.where[figure] % 6
    holders = [figure, FLOOR + here, chance.randrange(11)]
    return chance.choice(
        [
            ("move", figure, chance.randrange(6), die),
            ("move_free", chance.randrange(6)),
            *[
                ("investigate", figure, point, dice)
                for point in game.points(here)
                for dice in ([die], [die, other])
            ],
            ("turn_die", die, other, chance.choice([E, T, W, CASE, POT])),
            ("case_action", figure, die),
            ("use_clover", figure, die, chance.choice([E, T, W])),
            ("hand", chance.choice([KEY, ROPE, GHOST, CLOVER]), *chance.sample(holders, 2)),
            ("mark", chance.randrange(11)),
            ("answer", chance.randrange(2)),
            ("choose_owner", figure),
            ("end_turn", chance.choice([NONE, die]), [other] * chance.randrange(2)),
        ]
    )


@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_every_promise(seed):
    chance = random.Random(seed)
    game = Game(busy_logic())
    game.begin(chance.sample(range(4), 2 + seed % 3), seed)
    while game.ending == NONE:
        before = game.to_bytes()
        name, *arguments = random_move(game, chance)
        try:
            happened = getattr(game, name)(*arguments)
        except Refused:
            assert game.to_bytes() == before
            continue
        resumed = Game.from_bytes(game.case, before)
        assert getattr(resumed, name)(*arguments) == happened
        assert resumed.to_bytes() == game.to_bytes()
        assert len(game.to_bytes()) == len(before)
        assert all(len(game.held(figure)) <= POCKETS[figure] for figure in range(5))
        assert min(game.clovers_left(), game.notes_left(), *game.clovers) >= 0
    assert Game.from_bytes(game.case, game.to_bytes()).ending == game.ending


def test_the_largest_case_fits_four_hundred_bytes():
    case = logic(*[card(turns=1)] * 12, *[card()] * 105)
    case.update(items=24, tokens=0, tasks=8, counters=8, places=[[n % 8, n // 8, [], []] for n in range(16)])
    game = Game(case)
    game.begin([POOH, KANGA], 1)
    assert len(game.to_bytes()) <= 400


def test_damaged_bytes_are_refused_or_still_make_a_playable_game():
    sample = json.loads(SAMPLE.read_text())
    data = bytes.fromhex(sample["save"])
    for wrong in (b"", data[:-1], data + b"\0", b"\2" + data[1:]):
        with pytest.raises(ValueError, match="not a save"):
            Game.from_bytes(sample["logic"], wrong)
    for at in range(len(data)):
        for byte in (0, 7, 255):
            try:
                game = Game.from_bytes(sample["logic"], data[:at] + bytes([byte]) + data[at + 1 :])
            except ValueError:
                continue
            assert len(game.cards_read()) <= 11
            while game.is_playing():
                pass_turn(game)


def test_a_save_from_the_first_release_still_resumes():
    sample = json.loads(SAMPLE.read_text())
    game = Game.from_bytes(sample["logic"], bytes.fromhex(sample["save"]))
    assert game.to_bytes().hex() == sample["save"]
    assert (game.team, game.detective(), game.turns_left()) == ([KANGA, TIGGER, POOH], TIGGER, 19)
    assert (game.held(KANGA), game.where[ROO], game.cards_read(), game.in_view()) == (
        [KEY, CLOVER],
        YARD,
        [0, 4],
        [4],
    )
    pass_turn(game, 4)
    assert game.faces == sample["faces_four_turns_later"]


def test_a_save_in_the_middle_of_a_card_keeps_what_is_yet_to_be_told():
    logic = json.loads(SAMPLE.read_text())["logic"]
    data = bytes.fromhex(SAMPLE.with_name("expedition-save-2.txt").read_text())
    game = Game.from_bytes(logic, data)
    assert list(game.untold) == [events.CARD, 4, 0, events.STARTED, 4, 0, events.TURN, TIGGER, 0]
    assert game.to_bytes() == data
    game.untold *= 40  # too much for a save, which then has only the journal to go by
    assert game.to_bytes().hex() == json.loads(SAMPLE.read_text())["save"]
