"""Which tricks a crime's cases use, and whom each clears. Every roll is part of every case number."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from sleuth.rules.dice import Dice
from sleuth.rules.endless.deals import SENDERS, TRICKS, VOUCHERS
from sleuth.rules.endless.numbers import PLANS
from sleuth.rules.endless.plot import CULPRIT, EVIDENCE
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth_tools.endless.town.drawing import shuffled
from sleuth_tools.endless.town.parts import OWN, Crime, Trick

EASY, TRICKY, HARD = range(3)
_SPARE = range(TRICKS, CULPRIT)  # the innocents whom several clues may clear


@dataclass(frozen=True)
class Plan:
    """Suspects are parts here. No trick but the Nth clears part N, and the last part is the culprit."""

    tricks: tuple[Trick, ...]
    orders: list[list[int]]  # for each trick, the parts that it clears and then the rest
    vouched: list[int]


def level_at(depth: int) -> int:
    """The level of a case with this depth, which is the prover's grade."""
    return EASY if depth <= 2 else TRICKY if depth == 3 else HARD


def plans_of(crime: Crime, level: int, seed: int) -> list[Plan]:
    """Each takes the tricks that the earlier ones used least. There are none if no tricks suit the level."""
    dice = Dice(seed)
    shown = combinations([trick for trick in crime.tricks if trick.evidence], EVIDENCE)
    told = list(combinations([trick for trick in crime.tricks if not trick.evidence], TRICKS - EVIDENCE))
    sets = shuffled(dice, [one + other for one in shown for other in told if _suits(one + other, level)])
    used: Counter[str] = Counter()
    plans: list[Plan] = []
    left: list[tuple[Trick, ...]] = []
    while sets and len(plans) < PLANS:
        left = left or sets[:]
        costs = [sum(used[trick.id] for trick in tricks) for tricks in left]
        tricks = left.pop(costs.index(min(costs)))
        plan = _deal(tricks, dice)
        if _accounts(tricks) + len(plan.vouched) + SENDERS >= WITNESSES:
            used.update(trick.id for trick in tricks)
            plans.append(plan)
        else:
            sets.remove(tricks)
    return plans


def _accounts(tricks: tuple[Trick, ...]) -> int:
    return sum(not card.evidence for trick in tricks for card in trick.cards)


def _suits(tricks: tuple[Trick, ...], level: int) -> bool:
    wrong = any(trick.rule == "wrong" for trick in tricks)
    deep = sum(trick.steps >= 3 or len(trick.cards) > 1 for trick in tricks)
    kinds = [trick.kind for trick in tricks if trick.id not in OWN]
    return (
        level_at(max(trick.steps for trick in tricks) + wrong) == level
        and deep in ((0,), (1, 2), (2,))[level]
        and (level == HARD or not wrong)
        and any(trick.id in OWN for trick in tricks)
        and len({trick.family for trick in tricks}) == TRICKS
        and len(set(kinds)) == len(kinds)
        and sum(trick.places for trick in tricks) <= 1  # or someone might be in two places at once
        and _accounts(tricks) < WITNESSES - EVIDENCE
        and sum(trick.clears - 1 for trick in tricks) >= len(_SPARE)
    )


def _deal(tricks: tuple[Trick, ...], dice: Dice) -> Plan:
    """A friend or a rival vouches only for someone whom no trick puts elsewhere, and who fits the `body`."""
    spare = shuffled(dice, _SPARE) * TRICKS
    cleared = [[part] + [spare.pop() for _ in range(trick.clears - 1)] for part, trick in enumerate(tricks)]
    rests = [shuffled(dice, [part for part in range(SUSPECTS) if part not in out]) for out in cleared]
    placed = [out + rest[:1] for trick, out, rest in zip(tricks, cleared, rests, strict=True) if trick.places]
    placed += [out for trick, out in zip(tricks, cleared, strict=True) if trick.body]
    free = [part for part in range(CULPRIT) if not any(part in parts for parts in placed)]
    # One gives a way round a trick that does not set the level. The other backs up the fewest clues.
    depth = max(trick.steps for trick in tricks)
    light = [part for part in free if part < TRICKS and len(tricks[part].cards) == 1]
    light = shuffled(dice, [part for part in light if tricks[part].steps < max(3, depth)])
    backed = sorted(set(free) & set(_SPARE), key=lambda part: (sum(part in out for out in cleared), part))
    vouched = (light[:1] + backed + light[1:])[: min(VOUCHERS, WITNESSES - EVIDENCE - _accounts(tricks))]
    return Plan(tricks, [out + rest for out, rest in zip(cleared, rests, strict=True)], vouched)
