"""A save from the middle of each case carries on, whatever has become of the screens or the logic."""

import json
from pathlib import Path

import pytest

from sleuth.rules.expedition.state import NONE
from sleuth.rules.teatime.game import OVER
from sleuth_tools.expedition.bots.careful import CarefulBot
from sleuth_tools.expedition.player import Player as ExpeditionPlayer
from sleuth_tools.expedition.recorder import record
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import Nvm
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player as TeatimePlayer

SAMPLES = Path(__file__).parents[1] / "samples"
SAVES = [
    pytest.param(path.with_name(f"{name}.nvm"), about["state"], id=f"{path.parent.name}/{name}")
    for path in sorted(SAMPLES.glob("release-*/saves.json"))
    for name, about in json.loads(path.read_text()).items()
]


def finish_teatime(console):
    player = TeatimePlayer(console)
    game = player.game
    player.play_until("score")
    assert game.phase == OVER
    assert game.score() > 0


def finish_expedition(console):
    player = ExpeditionPlayer(console.press, console.app.console)
    player.read_on()
    plan = player.game
    moves = record(plan)
    ending = CarefulBot(plan).play_to_the_end()
    player.play(moves)
    assert player.sitting.game.ending == ending != NONE


@pytest.mark.parametrize(("nvm", "state"), SAVES)
def test_a_released_save_carries_on_to_an_ending(drive, nvm, state):
    console = Hands(drive, Circuit(nvm=Nvm(nvm.read_bytes())))
    assert console.screen == "title"
    before = console.app.console.store.notebook().to_bytes()
    console.choose("Carry on")
    game = console.app.console.sitting.game
    now = {name: getattr(game, name) for name in state} | {"dice": [game.dice.seed, game.dice.count]}
    assert now == state
    (finish_expedition if "team" in state else finish_teatime)(console)
    assert console.app.console.store.notebook().to_bytes() != before, "the result was not written down"
