"""Plays a whole case of each game, and cuts the power at every byte of every save on the way."""

import random
from dataclasses import dataclass

import pytest
from host_tests.firmware.screens.expedition.picnic import Picnic

from sleuth.rules.expedition.codes import KANGA, POOH
from sleuth.saves.journal import Journal
from sleuth.saves.store import GAMES, STATE_FROM, Store
from sleuth_tools.cases import shipped_cases
from sleuth_tools.expedition.bots.endings import moves_to_ending
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, SIZE, Nvm
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player


@dataclass
class Write:
    before: bytes
    at: int
    data: bytes

    @property
    def erases(self):
        return len(self.data) == SIZE

    def cut(self, count, stray_bits=0xFF):
        """nvm after `count` whole bytes. The next may have had only some of its bits programmed."""
        old = BLANK if self.erases else self.before
        written = self.data[:count] + bytes(byte | stray_bits for byte in self.data[count : count + 1])
        return old[: self.at] + written + old[self.at + len(written) :]


class WatchedNvm(Nvm):
    def __init__(self):
        super().__init__()
        self.writes = []

    def __setitem__(self, span, data):
        self.writes.append(Write(bytes(self.contents), span.start, bytes(data)))
        super().__setitem__(span, data)


@pytest.fixture(scope="module")
def writes(drive):
    console = Picnic(drive, Circuit(nvm=WatchedNvm()))
    player = Player(console)
    player.start("The Missing Moon")
    player.play_until("score")
    case, team = shipped_cases("expedition")[0], [KANGA, POOH]
    player = console.sit_down(team, tips=True, title=case.head.title).player
    player.play(moves_to_ending(case.case, 0, team, player.game.dice.seed))
    assert len(console.app.console.store.notebook().results) == 2
    console.app.upkeep.tidy()
    return console.circuit.nvm.writes


def values(contents):
    return {key: value for key, value in Journal(bytearray(contents)).values.items() if value}


def test_a_cut_at_any_byte_leaves_that_move_or_the_one_before(writes):
    rng = random.Random(1)
    appends = [write for write in writes if not write.erases]
    assert len(appends) > 150
    for write in appends:
        either = (values(write.before), values(write.cut(len(write.data))))
        for count in range(len(write.data)):
            assert values(write.cut(count, rng.choice((0xFF, rng.randrange(256))))) in either


def test_after_a_cut_the_console_carries_on_and_needs_no_erase(writes, drive):
    rng = random.Random(2)
    for write in rng.sample([write for write in writes if write.at < SIZE - 300 and not write.erases], 25):
        nvm = Nvm(write.cut(rng.randrange(len(write.data))))
        store = Store(Journal(nvm))
        saved = store.saved_game(store.settings.playing) if store.settings.playing in GAMES else b""
        console = Hands(drive, Circuit(nvm=nvm))
        console.press("a")
        sitting = console.app.console.sitting
        assert (sitting.restore(saved[STATE_FROM:]).dice.count if saved else None) == (
            sitting and sitting.game.dice.count
        )
        console.tap("a a a")
        assert nvm.erases == 0


def test_after_a_cut_while_tidying_with_no_second_copy_the_console_still_starts_and_saves(writes, drive):
    rng = random.Random(3)
    tidy = next(write for write in writes if write.erases)
    half_erased = [
        bytes(byte | rng.getrandbits(8) * (rng.random() < share) for byte in tidy.before)
        for share in (0.002, 0.05, 1)
    ]
    half_written = [tidy.cut(count, 0x0F) for count in range(0, len(tidy.data.rstrip(b"\xff")), 19)]
    for contents in half_erased + half_written:
        console = Hands(drive, Circuit(nvm=Nvm(contents)))
        console.go_home()
        console.choose("Settings", "Classic")
        assert Store(Journal(console.circuit.nvm)).settings.classic
