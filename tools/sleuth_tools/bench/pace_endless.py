"""Endless's pace, against Teatime's targets: the careful bot plays a picked case, from home to its score."""

from pathlib import Path

from sleuth_tools.bench.figures import Figure, percentile
from sleuth_tools.bench.pace_teatime import ANY_CASE, CHOICES, SEEDS, Counter
from sleuth_tools.endless.proof import LEVEL_NAMES
from sleuth_tools.teatime.player import Player


def figures(drive: Path) -> list[Figure]:
    games: dict[str, list[tuple[int, int]]] = {level: [] for level in LEVEL_NAMES}
    for seed in SEEDS:
        hands = Counter(drive, seed=100 * seed)
        for level, played in enumerate(games.values()):
            hands.go_home()
            hands.script, hands.choices = [], 0
            hands.choose_game("Endless")
            hands.choose(hands.say(f"endless.levels.{level}"))
            Player(hands).play_until("score")
            played.append((len(hands.script), hands.choices))
    medians = [percentile([presses for presses, _ in played], 50) for played in games.values()]
    shares = [
        100 * sum(game[1] for game in played) / sum(game[0] for game in played) for played in games.values()
    ]
    return [
        Figure(
            "Endless: median presses in a case, by level",
            ", ".join(map(str, medians)),
            f"at most {ANY_CASE}",
            max(medians) <= ANY_CASE,
        ),
        Figure(
            "Endless: choices among the presses, by level",
            ", ".join(f"{share:.1f}%" for share in shares),
            f"at least {CHOICES}%",
            min(shares) >= CHOICES,
        ),
    ]
