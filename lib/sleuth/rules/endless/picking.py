"""Picks a case of generator 2 unlike those met lately. This may change, since no number rests on it."""

from sleuth.rules.dice import Dice
from sleuth.rules.endless.deals import Deal
from sleuth.rules.endless.numbers import (
    CRIMES,
    ENDINGS,
    LEVELS,
    NEWEST,
    PLANS,
    SERIALS,
    number_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleuth.rules.endless.sheets import Read

_WEIGHTS = (16, 8, 4, 3, 2, 1)  # of a trick in common with the last case, the one before, and so on
_SAME_THINKING = 1000


def pick(
    level: int, seed: int, recent: list[int], met: "Sequence[int]", read: "Read", deals: list[int]
) -> int:
    """`recent` is as `TownNotes` has it. `met` has, for each crime, a bit for each ending met."""
    roll = Dice(seed).roll

    def least(costs: list[int]) -> int:
        lowest = min(costs)
        best = [at for at, cost in enumerate(costs) if cost == lowest]
        return best[roll(len(best))]

    lately = [case % SERIALS % CRIMES for case in recent]
    crime = least([_bits(met[crime]) + (ENDINGS + 1) * (crime in lately) for crime in range(CRIMES)])
    # Endings of one number share no witness's line between them, so a notebook keeps to one while it can.
    last = recent[0] % SERIALS // CRIMES % ENDINGS if recent else -1
    unmet = ~met[crime] & (1 << ENDINGS) - 1
    ending = least([2 * (~unmet >> ending & 1) + (ending != last and unmet > 0) for ending in range(ENDINGS)])
    deal = Deal(read, deals[crime])
    marks = [_marks(deal, level, plan) for plan in range(PLANS)]
    costs = [0] * PLANS
    for age, case in enumerate(recent[: len(_WEIGHTS)]):
        earlier = Deal(read, deals[lately[age]])
        tricks, kinds = _marks(earlier, case // SERIALS % LEVELS, case % SERIALS // CRIMES // ENDINGS % PLANS)
        for plan, mark in enumerate(marks):
            costs[plan] += _WEIGHTS[age] * _bits(mark[0] & tricks)
            costs[plan] += _SAME_THINKING * (not age and mark[1] == kinds)
    plan = least(costs) + PLANS * roll(SERIALS // (CRIMES * ENDINGS * PLANS))
    return number_of(level, crime + CRIMES * (ending + ENDINGS * plan), NEWEST)


def _marks(deal: Deal, level: int, plan: int) -> tuple[int, int]:
    """The masks of a plan's tricks and answers, and of its kinds of reasoning."""
    tricks = kinds = 0
    for which in deal.plan(level, plan)[0]:
        family, answer, kind = deal.trick(which)[3:]
        tricks |= 1 << family | 1 << answer
        kinds |= 1 << kind
    return tricks, kinds


def _bits(mask: int) -> int:
    return bin(mask).count("1")
