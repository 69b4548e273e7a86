"""Expedition's pace: the careful bot says what to do, and takes the dice that the console proposes."""

from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from sleuth.rules.expedition.codes import KANGA, PIGLET, POOH, TIGGER
from sleuth.rules.expedition.state import NONE
from sleuth.saves.journal import Journal
from sleuth.saves.store import Store
from sleuth.screens.expedition.paying import Deed
from sleuth_tools.bench.figures import Figure, percentile
from sleuth_tools.cases import Compiled, shipped_cases
from sleuth_tools.expedition.bots.careful import CarefulBot
from sleuth_tools.expedition.hindsight import is_prevented
from sleuth_tools.expedition.player import Player
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, Nvm
from sleuth_tools.sim.hands import Hands

TEAMS = ((POOH, PIGLET), (KANGA, TIGGER), (TIGGER, PIGLET, POOH, KANGA), (KANGA, POOH, TIGGER, PIGLET))
SEEDS = range(1, 4)
IN_A_TURN = 10
IN_A_CASE = 450


@dataclass
class Pace:
    presses: int = 0  # from "How many players?" to the result
    pages: int = 0
    turns: list[int] = field(default_factory=list)  # the presses of each, pages aside
    prevented: set[int] = field(default_factory=set)  # turns
    deeds: int = 0
    asked: int = 0


def play(drive: Path, case: Compiled, team: tuple[int, ...], seed: int) -> Pace:
    """On a console that has had no tips yet, and has finished the cases before this one."""
    nvm = bytearray(BLANK)
    store = Store(Journal(nvm))
    notebook, cases = store.notebook(), shipped_cases("expedition")
    for earlier in cases[: cases.index(case)]:
        notebook.add((open_bytes(earlier.pack).label.key, open_bytes(earlier.pack).label.game, 0, 0, 0))
    store.save_notebook(notebook)
    hands = Hands(drive, Circuit(nvm=Nvm(bytes(nvm))), seed)
    hands.open_case("Expedition", open_bytes(case.pack).label.title)
    while hands.screen != "players":
        hands.press("a")
    assert hands.app
    player, pace = Player(hands.press, hands.app.console), Pace()

    def watch(deed: Deed) -> None:
        ways = [way for way, _ in deed.best()]
        pace.deeds += 1
        pace.asked += len(ways) > 1
        if is_prevented(player.game, deed.card, deed.figures, deed.route, ways):
            pace.prevented.add(len(pace.turns))

    player.begin(team)
    bot = CarefulBot(player.game, seed)
    while player.sitting.game.ending == NONE:
        game, before = player.sitting.game, len(player.presses) - player.read
        seat = game.seat
        while game.ending == NONE and game.seat == seat:
            player.follow(bot, watch)
        pace.turns.append(len(player.presses) - player.read - before)
    pace.presses, pace.pages = len(player.presses), player.read
    return pace


def figures(drive: Path) -> list[Figure]:
    cases = [
        [play(drive, case, team, seed) for team, seed in product(TEAMS, SEEDS)]
        for case in shipped_cases("expedition")
    ]
    games = [game for games in cases for game in games]
    turns = [turn for game in games for turn in game.turns]
    median = percentile(turns, 50)
    found = [
        Figure(
            "Expedition: presses in a turn, pages aside",
            f"median {median}, 90% {percentile(turns, 90)}, of {len(turns):,} turns",
            f"median at most {IN_A_TURN}",
            median <= IN_A_TURN,
        )
    ]
    for number, own in enumerate(cases, 1):
        counts = [game.presses for game in own]
        median, pages = percentile(counts, 50), percentile([game.pages for game in own], 50)
        spread = (
            f"median {median} ({pages} turn a page), from {min(counts)} to {max(counts)}, of {len(own)} games"
        )
        found.append(
            Figure(
                f"Expedition: presses in case {number}",
                spread,
                f"median at most {IN_A_CASE}",
                median <= IN_A_CASE,
            )
        )
    prevented = sum(len(game.prevented) for game in games)
    asked = sum(game.asked for game in games) / sum(game.deeds for game in games)
    return [
        *found,
        Figure(
            "Expedition: turns in which the proposed dice prevent something",
            f"{prevented} of {len(turns):,}",
            "none of 1,000",
            not prevented and len(turns) >= 1000,
        ),
        Figure("Expedition: actions for which the console asks which dice", f"{asked:.0%}"),
    ]
