"""Who the witnesses of each crime are. Every roll is part of every case number: never change them.

A round is the 24 crimes, each with the ending of one number. Each crime takes the residents who have spoken
least in its round, so that a notebook which works through a round seldom hears anyone say a thing twice.
"""

from collections import Counter
from dataclasses import dataclass

from sleuth.rules.dice import Dice
from sleuth.rules.endless.deals import SENDERS, SPEAKERS, VOUCHERS
from sleuth_tools.endless.town.drawing import shuffled
from sleuth_tools.endless.town.parts import Crime, Town, fits

_TO_SPARE = {True: 3, False: 2}  # as suspects who fit the crime's `body`, and who do not


@dataclass(frozen=True)
class Troupe:
    """More than any one case needs: it takes from the front of each list."""

    vouchers: list[tuple[int, int]]  # a witness, and the friend or rival who was with them
    speakers: list[tuple[int, int]]  # a witness with a clue, and which greeting they use
    senders: list[tuple[int, int]]  # one with none, and which lead


def round_of(town: Town, ending: int) -> list[Troupe]:
    dice = Dice(ending)
    heard: Counter[tuple[object, int]] = Counter()
    return [_troupe(town, crime, crime.endings[ending][0], heard, dice) for crime in town.crimes]


def _troupe(town: Town, crime: Crime, culprit: int, heard: Counter[tuple[object, int]], dice: Dice) -> Troupe:
    body = next(trick.body for trick in crime.tricks if trick.body)
    fitting = [fits(resident, body) for resident in town.residents]
    free = shuffled(dice, [one for one in range(len(fitting)) if one not in (crime.owner, culprit)])

    def can_spare(*taken: int) -> bool:
        left = [fitting[one] for one in free if one not in taken]
        return all(left.count(fit) >= wanted for fit, wanted in _TO_SPARE.items())

    def take(role: str) -> tuple[int, int]:
        one = min(filter(can_spare, free), key=lambda one: heard[role, one])
        free.remove(one)
        heard[role, one] += 1
        return one, heard[role, one] - 1

    vouchers = []
    for _ in range(VOUCHERS):
        pairs = [(one, other) for one in free for other in town.residents[one].ties if other in free]
        pair = min((it for it in pairs if fitting[it[1]] and can_spare(*it)), key=heard.__getitem__)
        heard[pair] += 1
        vouchers.append(pair)
        free[:] = [one for one in free if one not in pair]
    senders = [take("leads") for _ in range(SENDERS)]
    return Troupe(vouchers, [take("hello") for _ in range(SPEAKERS)], senders)
