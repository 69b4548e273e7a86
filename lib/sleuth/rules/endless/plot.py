"""Generator 2. The build has worked out each crime's plans, so this only casts one and seats it.

Every roll, and their order, is part of every case number: never change them.
"""

from sleuth.rules.dice import Dice
from sleuth.rules.endless.deals import SPEAKERS, VOUCHERS, Deal
from sleuth.rules.endless.numbers import CRIMES, ENDINGS, PLANS, level_of, serial_of
from sleuth.rules.endless.sheets import Sheet
from sleuth.rules.teatime.game import DIE, SUSPECTS, WITNESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.rules.endless.sheets import Read

CULPRIT = SUSPECTS - 1  # among a plan's parts, which are numbered like suspects
EVIDENCE = 2
RESIDENTS = 24


class Trick:
    """One piece of reasoning, as this case has it."""

    def __init__(self, read: "Read", deal: Deal, which: int, ending: int, order: list[int]) -> None:
        self.which = which  # of the crime's tricks
        self.order = order  # it starts with the suspects whom the trick clears
        entry, self.turn, self.stop = deal.trick(which)[:3]
        rules = Sheet(read, entry)
        # `fits` is the mask of residents whom a trick about animals leaves in, and 0 for any other trick.
        # `tags` says for each card whom it names: nobody, {a} or {x}.
        self.sheet, self.clears, self.main, self.wrong, self.fits, self.tags = rules.numbers(0)
        self.variant = rules.variant(self.turn + ending)
        self.labels, self.looks, self.picture, self.spots = rules.numbers(1 + self.variant)
        self.cards: list[int] = []

    def label(self, cast: list[int]) -> None:
        """Put the labels' numbers in the suspects' order. An animal has the same label in every case."""
        places = cast[:SUSPECTS] if self.fits else map(self.order.index, range(SUSPECTS))
        self.labels = self.labels and [self.labels[place] for place in places]


class Plot:
    """`cast` has a resident for each suspect, and then for each witness."""

    def __init__(self, number: int, read: "Read", deals: list[int]) -> None:
        serial = serial_of(number)
        self.number = number
        self.crime = serial % CRIMES
        self.ending = serial // CRIMES % ENDINGS
        self.roll = Dice(number).roll
        self.deal = deal = Deal(read, deals[self.crime])
        tricks, orders, vouched = deal.plan(level_of(number), serial // CRIMES // ENDINGS % PLANS)
        places = self.shuffled(SUSPECTS)
        self.culprit = places[CULPRIT]
        self.tricks = [
            Trick(read, deal, it, self.ending, _ordered(places, code)) for it, code in zip(tricks, orders)
        ]
        self._seat([places[part - 1] for part in divmod(vouched, 16) if part])
        self._cast(deal.troupe(self.ending))
        for trick in self.tricks:
            trick.label(self.cast)
        self.logic = self._logic()

    def shuffled(self, count: int) -> list[int]:
        deck = list(range(count))
        return [deck.pop(self.roll(len(deck))) for _ in range(count)]

    def _seat(self, vouched: list[int]) -> None:
        """Evidence is kept by witnesses of the other two tricks. Those with no clue send the team to them."""
        ring = self.shuffled(WITNESSES)
        for at, trick in enumerate(self.tricks):  # the first two start with evidence
            trick.cards = [WITNESSES + at] if at < EVIDENCE else []
            trick.cards += [ring.pop() for _ in trick.tags[len(trick.cards) :]]
        self.vouchers = [(ring.pop(), who) for who in vouched]  # each a witness, and the suspect with them
        self.keepers = [trick.cards[0] for trick in self.tricks[EVIDENCE:]]
        self.senders = ring

    def _cast(self, troupe: list[tuple[int, int]]) -> None:
        """The build chose the culprit and the witnesses. The other suspects are whoever is free, and fits."""
        self.owner, culprit = troupe[0]
        vouchers, speakers, senders = troupe[1:], troupe[1 + VOUCHERS :], troupe[1 + VOUCHERS + SPEAKERS :]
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
            for at, who in enumerate(trick.order if trick.fits else ()):
                wanted[who] = ~trick.fits if at < trick.clears else trick.fits
        free = [one for one in self.shuffled(RESIDENTS) if one != self.owner and one not in cast]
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
            cards = trick.cards
            if trick.wrong:  # the witness saw the hat that the first suspect cleared has on
                evidence, witness = cards
                misled = [who for who in trick.order if trick.labels[who] != trick.labels[trick.order[0]]]
                deductions.append([1 << witness, _mask(misled), witness])
                mistakes.append([witness, evidence])
                senders[evidence - WITNESSES].append(witness)
                cards = [evidence]
            deductions.append([_mask(cards), _mask(trick.order[: trick.clears]), cards[trick.main]])
        return {
            "culprit": self.culprit,
            "die": list(DIE),
            "evidence": [[keeper, _mask(sent)] for keeper, sent in zip(self.keepers, senders)],
            "mistakes": mistakes,
            "deductions": sorted(deductions),
        }


def _ordered(places: list[int], code: int) -> list[int]:
    """Each digit of the code takes one of the places that are left."""
    left, order = places[:], []
    while left:
        code, at = divmod(code, len(left))
        order.append(left.pop(at))
    return order


def _mask(numbers: list[int]) -> int:
    return sum([1 << number for number in numbers])
