"""The parts of the benchmark. Each stands alone, so that they can run side by side."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sleuth_tools.bench import (
    browser,
    cuts,
    endless,
    games,
    handling,
    host,
    largest,
    one_file,
    pace,
    power,
    starting,
)
from sleuth_tools.bench.desk import Desk
from sleuth_tools.bench.figures import Findings
from sleuth_tools.bench.replay import Diverged
from sleuth_tools.bench.scripts import GAMES
from sleuth_tools.drive import Files
from sleuth_tools.errors import ToolError
from sleuth_tools.expedition.player import Lost
from sleuth_tools.sim.hands import Stuck


@dataclass(frozen=True)
class Part:
    title: str
    measure: Callable[[Desk, Findings], None]
    emulated: bool = True
    usual: bool = True  # run when no part is named


PARTS = {
    "cases": Part("Cases", host.measure_cases, emulated=False),
    "wear": Part("Flash wear", host.measure_wear, emulated=False),
    "proof": Part("Endless proof", host.measure_endless, emulated=False),
    "variety": Part("Endless variety", endless.measure_variety, emulated=False),
    "pace": Part("Pace", pace.measure, emulated=False),
    "browser": Part("In a browser", browser.measure, emulated=False, usual=False),
    "games": Part("Whole games", partial(games.measure, list(GAMES))),
    "power-on": Part("Power-on", starting.measure_power_on),
    "one-file": Part("One file", one_file.measure),
    "taps": Part("Quick fingers", handling.measure_taps),
    "cuts": Part("Power cuts", cuts.measure),
    "power": Part("The slow clock", power.measure),
    "shelf": Part("Many packs", starting.measure_shelf),
    "largest": Part("The largest cases", largest.measure),
    "sleep": Part("Deep sleep", starting.measure_sleep),
    "self-test": Part("Self-test", starting.measure_self_test),
    "heap": Part("Heap over time", handling.measure_heap),
    "printing": Part("The cost of reporting", handling.measure_printing, usual=False),
    **{game.lower(): Part(f"{game} alone", partial(games.measure, [game]), usual=False) for game in GAMES},
}


def run_part(name: str, uf2: Path | None, files: Files, presses: int | None = None) -> Findings:
    part = PARTS[name]
    found = Findings(f"{part.title}, emulated with {uf2.name}" if uf2 else f"{part.title}, on the host")
    with tempfile.TemporaryDirectory() as folder:
        try:
            part.measure(Desk(uf2 or Path(), files, Path(folder), presses), found)
        except (Diverged, Lost, Stuck, ToolError) as fault:  # the other parts are still worth running
            found.faults.append(str(fault))
    return found
