"""Generator 2. The build has worked out each crime's plans, so this only casts one and seats it.

Every roll, and their order, is part of every case number: never change them.
"""

import json

from sleuth.rules.dice import Dice
from sleuth.rules.endless.numbers import CRIMES, ENDINGS, PLANS, level_of, serial_of
from sleuth.rules.teatime.game import DIE, SUSPECTS, WITNESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Load = Callable[[int], Any]  # a numbered entry of the Endless pack

CULPRIT = SUSPECTS - 1  # among a plan's parts, which are numbered like suspects
EVIDENCE = 2


class Trick:
    """One piece of reasoning, as this case has it. `order` starts with the suspects whom it clears."""

    def __init__(self, table: "dict[str, Any]", variant: "dict[str, Any]", order: list[int]) -> None:
        self.table = table
        self.variant = variant
        self.order = order
        self.cards: list[int] = []
        self.labels: list[str] = []  # by suspect


class Plot:
    """`cast` has a resident for each suspect, and then for each witness."""

    def __init__(self, number: int, town: "dict[str, Any]", load: "Load") -> None:
        serial = serial_of(number)
        self.number = number
        self.crime = serial % CRIMES
        self.ending = serial // CRIMES % ENDINGS
        self.roll = Dice(number).roll
        tricks, vouched = load(town["plans"][self.crime][level_of(number)])[
            serial // CRIMES // ENDINGS % PLANS
        ]
        places = self.shuffled(SUSPECTS)
        self.culprit = places[CULPRIT]
        self.tricks = []
        for entry, turn, parts in tricks:
            table = load(entry)
            variants = table["variants"]  # each is JSON in turn, since making strings is slow on the chip
            variant = json.loads(variants[(turn + self.ending) % len(variants)])
            self.tricks.append(Trick(table, variant, [places[part] for part in parts]))
        self._seat([places[part] for part in vouched])
        self._cast(len(town["names"]), load(town["casts"][self.crime])[self.ending])
        for trick in self.tricks:
            for who in range(SUSPECTS if "labels" in trick.variant else 0):
                known = "fits" in trick.table  # of the animal, and so the same in every case
                trick.labels.append(
                    trick.variant["labels"][self.cast[who] if known else trick.order.index(who)]
                )
        self.logic = self._logic()

    def shuffled(self, count: int) -> list[int]:
        deck = list(range(count))
        return [deck.pop(self.roll(len(deck))) for _ in range(count)]

    def _seat(self, vouched: list[int]) -> None:
        """Evidence is kept by witnesses of the other two tricks. Those with no clue send the team to them."""
        ring = self.shuffled(WITNESSES)
        piece = WITNESSES
        for trick in self.tricks:
            for card in trick.table["cards"]:
                trick.cards.append(piece if "evidence" in card else ring.pop())
                piece += "evidence" in card
        self.vouchers = [(ring.pop(), who) for who in vouched]  # each a witness, and the suspect with them
        self.keepers = [trick.cards[0] for trick in self.tricks[EVIDENCE:]]
        self.senders = ring

    def _cast(self, residents: int, troupe: "list[Any]") -> None:
        """The build chose the culprit and the witnesses. The other suspects are whoever is free, and fits."""
        owner, culprit, vouchers, speakers, senders = troupe
        self.cast = cast = [-1] * (SUSPECTS + WITNESSES)
        self.lines = [0] * WITNESSES  # which greeting or lead each witness uses
        cast[self.culprit] = culprit
        for (witness, who), pair in zip(self.vouchers, vouchers):
            cast[SUSPECTS + witness], cast[who] = pair
        with_clues = [card for trick in self.tricks for card in trick.cards if card < WITNESSES]
        for witness, part in list(zip(with_clues, speakers)) + list(zip(self.senders, senders)):
            cast[SUSPECTS + witness], self.lines[witness] = part
        wanted = [-1] * SUSPECTS  # for each, the mask of residents who could be that suspect
        for trick in self.tricks:
            for at, who in enumerate(trick.order if "fits" in trick.table else ()):
                wanted[who] = ~trick.table["fits"] if at < trick.table["clears"] else trick.table["fits"]
        free = [one for one in self.shuffled(residents) if one != owner and one not in cast]
        for who, mask in enumerate(wanted):
            if cast[who] < 0:
                at = 0
                while not mask >> free[at] & 1:
                    at += 1
                cast[who] = free.pop(at)

    def _logic(self) -> "dict[str, Any]":
        deductions = [[1 << witness, 1 << who, witness] for witness, who in self.vouchers]
        senders = [self.senders[piece::EVIDENCE] for piece in range(EVIDENCE)]
        mistakes = []
        for trick in self.tricks:
            table, cards = trick.table, trick.cards
            if "wrong" in table:
                evidence, witness = cards
                misled = [who for who in trick.order if trick.labels[who] != trick.variant["slots"]["other"]]
                deductions.append([1 << witness, _mask(misled), witness])
                mistakes.append([witness, evidence])
                senders[evidence - WITNESSES].append(witness)
                cards = [evidence]
            deductions.append([_mask(cards), _mask(trick.order[: table["clears"]]), cards[table["main"]]])
        return {
            "culprit": self.culprit,
            "die": list(DIE),
            "evidence": [[keeper, _mask(sent)] for keeper, sent in zip(self.keepers, senders)],
            "mistakes": mistakes,
            "deductions": sorted(deductions),
        }


def _mask(numbers: list[int]) -> int:
    return sum([1 << number for number in numbers])
