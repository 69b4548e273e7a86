"""A case of generator 2 as the Teatime prover takes it.

It is made from what a player is given: the labels under the faces, the slots that the cards say, and what
the evidence shows. Whom the plan meant a trick to clear is never asked.
"""

import re

from sleuth.rules.endless.plot import EVIDENCE, Plot
from sleuth.rules.endless.plot import Trick as Played
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth_tools.endless.town.ciphers import spelt
from sleuth_tools.endless.town.parts import BODIES, Town, Trick
from sleuth_tools.endless.town.variants import SHIFTS
from sleuth_tools.teatime.model import (
    CRIME_TIME,
    NAME,
    Alibi,
    Card,
    Clue,
    Culprit,
    Fact,
    Innocent,
    Model,
    Relation,
    States,
    Test,
    Time,
    Value,
)

_HOUR = 60


def source_of(town: Town, plot: Plot, played: Played) -> Trick:
    return town.crimes[plot.crime].tricks[played.which]


def labels_of(trick: Trick, played: Played) -> list[str]:
    """By suspect."""
    return [trick.labels[label] for label in played.labels]


def model_of(town: Town, plot: Plot) -> Model:
    suspects: list[dict[str, tuple[Value, ...]]] = [{NAME: (who,)} for who in range(SUSPECTS)]
    clues: dict[int, list[Clue]] = {
        witness: [Innocent(Test(NAME, "is", (who,)))] for witness, who in plot.vouchers
    }
    sends = {sender: (plot.keepers[turn % EVIDENCE],) for turn, sender in enumerate(plot.senders)}
    disproves = {}
    for played in plot.tricks:
        trick = source_of(town, plot, played)
        for who, label in enumerate(labels_of(trick, played)):
            suspects[who][trick.id] = (_number(label) if trick.rule in _COUNTED else label,)
        if trick.body:
            for who, traits in enumerate(suspects):
                traits[trick.id] = (town.residents[plot.cast[who]].portrait.traits[BODIES[trick.body][0]],)
        clues |= dict(zip(played.cards, _clues(trick, played), strict=True))
        if trick.rule == "wrong":
            evidence, witness = played.cards
            disproves[evidence] = (witness,)
            sends[witness] = (plot.keepers[evidence - WITNESSES],)
    keepers = [None] * WITNESSES + plot.keepers
    cards = [
        Card(tuple(clues.get(card, ())), sends.get(card, ()), disproves.get(card, ()), keeper)
        for card, keeper in enumerate(keepers)
    ]
    return Model(suspects, cards, plot.culprit)


_COUNTED = ("under", "over", "beside", "sum")


def _clues(trick: Trick, played: Played) -> list[list[Clue]]:
    """For each of the trick's cards. Facts take the trick's name, so that two tricks share none."""
    slots, labels, name = trick.variants[played.variant].slots, labels_of(trick, played), trick.id
    a, x = played.order[0], played.order[trick.clears]
    known, told = Fact(name), f"{name} as told"
    value, two_cards = slots.get("value", ""), len(trick.cards) == 2

    def culprit(relation: Relation, *operands: Value | Fact) -> Clue:
        return Culprit(Test(name, relation, operands))

    match trick.rule:
        case "is":
            return [[culprit("is", value)]]
        case "not":
            return [[culprit("is not", value)]]
        case "body":
            _, looks, has = BODIES[trick.body]
            return [[culprit("is" if has else "is not", looks)]]
        case "either":
            return [[culprit("is", value, slots["other"])]]
        case "wrong":
            return [[culprit("is", value)], [culprit("is", slots["other"])]]
        case "read":
            return [[States(name, value), culprit("is", known)]]
        case "gone":
            return [[States(name, value), Innocent(Test(name, "is", (known,)))]]
        case "link":
            return [[culprit("is", known)], [States(name, value)]]
        case "code":
            word = spelt(slots["digits"], trick.letters, trick.values)
            return [[States(told, word), culprit("is", known)], [States(name, Fact(told))]]
        case "sum":
            return [
                [States(name, Fact(told), -int(value)), culprit("is", known)],
                [States(told, int(slots["before"]))],
            ]
        case "one of":  # {first} and {second} are a and x, and the second card says that it was not x
            return [[States(name, Fact(told)), Innocent(Test(NAME, "is", (known,)))], [States(told, a)]]
        case "under" | "over":
            test, limit = culprit("under" if trick.rule == "under" else "over", known), _number(labels[a])
            return (
                [[States(name, Fact(told)), test], [States(told, limit)]]
                if two_cards
                else [[States(name, limit), test]]
            )
        case "beside":
            seat = _number(labels[x])
            sides: list[Clue] = [
                States(f"{name} {side}", Fact(told), side)
                if two_cards
                else States(f"{name} {side}", seat + side)
                for side in (-1, 1)
            ]
            sides.append(Innocent(Test(name, "is", (Fact(f"{name} -1"), Fact(f"{name} 1")))))
            return [sides, [States(told, seat)]] if two_cards else [sides]
    alibis: list[Clue] = [
        Alibi(Test(name, "is", (label,)), *(Time(int(hour) * _HOUR) for hour in label.split("-")))
        for label in sorted(set(labels))
    ]
    shown = Time(int(value) * _HOUR)
    if two_cards:
        return [[States(CRIME_TIME, shown)], alibis]
    shift = SHIFTS[trick.shifts.index(slots["shift"])]
    return [[States(told, shown)], alibis, [States(CRIME_TIME, Fact(told), shift * _HOUR)]]


def _number(label: str) -> int:
    return int(re.sub(r"\D", "", label))
