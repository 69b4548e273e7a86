"""Seeded games that tell a writer how long the event stack should be."""

from dataclasses import dataclass, replace

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.game import Game
from sleuth_tools.expedition.bots.aimless import RandomBot
from sleuth_tools.expedition.bots.bot import Bot, random_team
from sleuth_tools.expedition.bots.careful import CarefulBot
from sleuth_tools.expedition.case import ALL_TEAMS, TURNS_PER_EVENT, Card, Case

CAREFUL_TARGET = (80, 95)  # in a hundred games
RANDOM_LIMIT = 20
_SPARE_EVENTS = 6
_PLAYERS = {2: "1 or 2", 3: "3", 4: "4 or 5"}


@dataclass(frozen=True)
class Tuning:
    """For one size of team: the turn in which each game reached the final question, or None."""

    size: int
    events: int
    careful: list[int | None]
    random: list[int | None]

    def share(self, turns: list[int | None], events: int) -> float:
        """How many games in a hundred got there within so many events."""
        return 100 * sum(turn is not None and turn <= TURNS_PER_EVENT * events for turn in turns) / len(turns)

    @property
    def verdict(self) -> str:
        careful = self.share(self.careful, self.events)
        if careful < CAREFUL_TARGET[0]:
            return "too hard"
        easy = careful > CAREFUL_TARGET[1] or self.share(self.random, self.events) >= RANDOM_LIMIT
        return "too easy" if easy else "good"


def tune(case: Case, size: int, games: int, seed: int = 0) -> Tuning:
    """Careful games may run past the last event, to show how many turns they would have needed."""
    longer, real = _with_spare_events(case), Rules(case.logic())
    seeds = range(seed, seed + games)
    careful = [_final_turn(CarefulBot, longer, size, each) for each in seeds]
    return Tuning(
        size, len(case.stack(size)), careful, [_final_turn(RandomBot, real, size, each) for each in seeds]
    )


def report(tunings: list[Tuning]) -> list[str]:
    low, high = CAREFUL_TARGET
    lines = [
        f"Games that reach the final question (aim: careful {low}-{high}%, random under {RANDOM_LIMIT}%)",
        "players  detectives  events  turns  careful  random",
    ]
    for each in tunings:
        careful, aimless = (each.share(turns, each.events) for turns in (each.careful, each.random))
        lines.append(
            f"{_PLAYERS[each.size]:>7}{each.size:12}{each.events:8}{TURNS_PER_EVENT * each.events:7}"
            f"{careful:8.0f}%{aimless:7.0f}%  {each.verdict}"
        )
    lines += ["", "Turns that a careful team needs", "detectives  fastest   10%   50%   80%   95%  slowest"]
    for each in tunings:
        cells = [_percentile(each.careful, share) for share in (0, 10, 50, 80, 95, 100)]
        lines.append(
            f"{each.size:10}{cells[0]:>9}{''.join(f'{cell:>6}' for cell in cells[1:-1])}{cells[-1]:>9}"
        )
    stacks = range(max(1, min(each.events for each in tunings) - 3), max(each.events for each in tunings) + 4)
    lines += [
        "",
        "Careful games that get there, by number of events",
        "detectives" + "".join(f"{n:6}" for n in stacks),
    ]
    lines += [
        f"{each.size:10}" + "".join(f"{each.share(each.careful, n):5.0f}%" for n in stacks)
        for each in tunings
    ]
    return lines


def _final_turn(bot: type[Bot], rules: Rules, size: int, seed: int) -> int | None:
    game = Game(rules)
    game.begin(random_team(size, seed), seed)
    return bot(game, seed).play_to_the_final_question()


def _with_spare_events(case: Case) -> Rules:
    blank = Card(0, "", 0, codes.EVENT, flags=codes.REPEAT)
    logic = replace(case, cards=[*case.cards, blank]).logic()
    events = [[index, card.teams] for index, card in enumerate(case.cards) if card.teams]
    return Rules(
        logic | {"events": events[:-1] + [[len(case.cards), ALL_TEAMS]] * _SPARE_EVENTS + events[-1:]}
    )


def _percentile(turns: list[int | None], share: int) -> str:
    done = sorted(turn for turn in turns if turn is not None)
    rank = max(1, -(-share * len(turns) // 100))
    return str(done[rank - 1]) if rank <= len(done) else "never"
