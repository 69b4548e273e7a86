"""Proves a case from its model: who is left, from which accounts, and by how much reasoning."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from sleuth.rules.teatime.game import EVERYONE, SUSPECTS, WITNESSES, members
from sleuth_tools.teatime.deductions import Deduction, deduce, read_facts
from sleuth_tools.teatime.model import Model, Value


class Proof:
    """Sets of cards and of suspects are masks, as in the rules. Raises TooTangled past the limit."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.deductions = deduce(model)
        cards = model.cards
        self.mistakes = sorted({(wrong, n) for n, card in enumerate(cards) for wrong in card.disproves})
        self.evidence = [
            (card.kept_by, sum(1 << n for n, sender in enumerate(cards) if card.kept_by in sender.sends))
            for card in cards[WITNESSES:]
            if card.kept_by is not None
        ]
        self.reachable = self.follow_leads(EVERYONE)
        self.mistaken = self._disproved(self.reachable)
        self.true = [d for d in self.deductions if not d.needs & (self.mistaken | ~self.reachable)]

    @property
    def standing(self) -> list[int]:
        """The suspects whom all the true accounts together leave. A fair case leaves its culprit alone."""
        return members(self.left_by(self.reachable))

    @property
    def depth(self) -> int:
        """The steps to clear the hardest suspect, and one more if a mistake would clear the culprit."""
        easiest = [
            min((d.steps for d in self.true if d.clears >> suspect & 1), default=0)
            for suspect in range(SUSPECTS)
        ]
        return max(easiest) + bool(self.misleading)

    @property
    def misleading(self) -> list[Deduction]:
        """The deductions that clear the culprit on a mistaken witness's word."""
        return [d for d in self.deductions if d.needs & self.mistaken and d.clears >> self.model.culprit & 1]

    @cached_property
    def facts(self) -> dict[str, Value]:
        """The true value of each fact that has one."""
        return {
            name: true[0]
            for name, readings in read_facts(self.model).items()
            if (true := [reading.value for reading in readings if not reading.needs & self.mistaken])
        }

    @cached_property
    def fewest(self) -> int:
        """The smallest set of cards that a team can collect and that solves the case; 0 if none does."""
        alone = 1 << self.model.culprit
        for cards in sorted(range(self.reachable + 1), key=int.bit_count):
            solved = self.left_by(cards & ~self.mistaken) == alone == self.left_by(cards)
            if solved and self._can_collect(cards):
                return cards
        return 0

    def traps(self) -> Iterator[int]:
        """Sets of cards, with no lead left to follow, that point at an innocent suspect or at nobody."""
        if not self.misleading:
            return
        for witnesses in sorted(range(EVERYONE + 1), key=int.bit_count):
            cards = self.follow_leads(witnesses, going_on=True)
            left = self.left_by(cards)
            if left.bit_count() <= 1 and left != 1 << self.model.culprit:
                yield cards

    def left_by(self, cards: int) -> int:
        """The suspects still standing for a team that has these cards and reasons without a slip."""
        trusted = cards & ~self._disproved(cards)
        left = EVERYONE
        for deduction in self.deductions:
            if not deduction.needs & ~trusted:
                left &= ~deduction.clears
        return left

    def follow_leads(self, cards: int, going_on: bool = False) -> int:
        """These cards and the evidence they lead to. `going_on` also visits keepers not yet heard."""
        for _ in self.evidence:
            for number, (keeper, senders) in enumerate(self.evidence, WITNESSES):
                if senders & cards and (going_on or cards >> keeper & 1):
                    cards |= 1 << number | 1 << keeper
        return cards

    def logic(self) -> dict[str, Any]:
        """The pack's "logic" entry, which the rules play from."""
        return {
            "culprit": self.model.culprit,
            "die": list(self.model.die),
            "evidence": [list(pair) for pair in self.evidence],
            "mistakes": [list(pair) for pair in self.mistakes],
            "deductions": [
                list(row) for row in sorted({(d.needs, d.clears, d.card) for d in self.deductions})
            ],
        }

    def _disproved(self, cards: int) -> int:
        return sum({1 << witness for witness, evidence in self.mistakes if cards >> evidence & 1})

    def _can_collect(self, cards: int) -> bool:
        held = cards & EVERYONE
        for _ in self.evidence:
            for number, (keeper, senders) in enumerate(self.evidence, WITNESSES):
                if senders & held and held >> keeper & 1:
                    held |= cards & 1 << number
        return held == cards
