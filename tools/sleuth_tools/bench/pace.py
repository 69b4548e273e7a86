"""How many presses a game takes, and how many of them are choices. Each game counts its own."""

from sleuth_tools.bench import pace_endless, pace_expedition, pace_teatime
from sleuth_tools.bench.desk import Desk
from sleuth_tools.bench.figures import Findings

GAMES = (pace_teatime.figures, pace_expedition.figures, pace_endless.figures)


def measure(desk: Desk, found: Findings) -> None:
    drive = desk.drive("plain", {})
    for figures in GAMES:
        found.add(*figures(drive))
