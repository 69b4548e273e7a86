"""Teatime's pace: the careful bot plays the six cases in order, alone, on a new console.

The first is counted from power-on and the others from the home screen, each to its score. The bot goes
straight to each suspect and clue, and does not ask for the recap, so a child will press more.
"""

from dataclasses import dataclass
from pathlib import Path

from sleuth.screens.menu import Menu
from sleuth_tools.bench.figures import Figure, percentile
from sleuth_tools.bench.scripts import title_of
from sleuth_tools.cases import shipped_cases
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.simulator import TAP_MS
from sleuth_tools.teatime.player import Player

SEEDS = range(1, 16)
FIRST_CROSS = 20
FIRST_CASE = 100
ANY_CASE = 125
CHOICES = 25  # in 100 presses
ENDING_PAGES = 8
# Where A commits to one of several options, besides menus. Rolling and ending a turn are not counted.
_CHOOSING = ("players", "walk", "choose", "line_up", "lens")


class Counter(Hands):
    choices = 0

    def press(self, button: str, hold_ms: int = TAP_MS) -> None:
        screen = self.awake and self.awake.screen
        several = len(screen.choices) > 1 if isinstance(screen, Menu) else self.screen in _CHOOSING
        self.choices += several and button == "a"
        super().press(button, hold_ms)


@dataclass(frozen=True)
class Pace:
    first_cross: int
    presses: int
    choices: int
    ending: int


def play(hands: Counter, title: str) -> Pace:
    if hands.screen == "score":
        hands.press("a")
        hands.go_home()
        hands.script, hands.choices = [], 0
    player = Player(hands)
    player.start(title)
    while not player.game.cleared:
        player.step()
    first_cross = len(hands.script)
    player.play_until("solution")
    accused = len(hands.script)
    player.play_until("score")
    return Pace(first_cross, len(hands.script), hands.choices, len(hands.script) - accused)


def figures(drive: Path) -> list[Figure]:
    titles = [title_of(case) for case in shipped_cases("teatime")]
    consoles = (Counter(drive, seed=100 * seed) for seed in SEEDS)
    cases = list(zip(*([play(hands, title) for title in titles] for hands in consoles), strict=True))
    found = [_median("presses to the first cross-out", [game.first_cross for game in cases[0]], FIRST_CROSS)]
    for number, games in enumerate(cases, 1):
        most = FIRST_CASE if number == 1 else ANY_CASE
        found.append(_median(f"presses in case {number}", [game.presses for game in games], most))
    shares = [
        100 * sum(game.choices for game in games) / sum(game.presses for game in games) for games in cases
    ]
    by_case = ", ".join(f"{share:.1f}%" for share in shares)
    pages = [max(game.ending for game in games) for games in cases]
    return [
        *found,
        Figure(
            "Teatime: choices among the presses, by case",
            by_case,
            f"at least {CHOICES}%",
            min(shares) >= CHOICES,
        ),
        Figure(
            "Teatime: pages from accusation to score, by case",
            ", ".join(map(str, pages)),
            f"at most {ENDING_PAGES}",
            max(pages) <= ENDING_PAGES,
        ),
    ]


def _median(name: str, counts: list[int], most: int) -> Figure:
    median = percentile(counts, 50)
    spread = f"median {median}, from {min(counts)} to {max(counts)}, of {len(counts)} games"
    return Figure(f"Teatime: {name}", spread, f"median at most {most}", median <= most)
