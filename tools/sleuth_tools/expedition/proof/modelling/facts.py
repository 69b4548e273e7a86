"""A position in the model is a set of facts, held as the bits of one integer."""

from collections.abc import Iterator
from enum import IntEnum, auto

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.instructions import MOST_COUNTED
from sleuth.rules.expedition.table import NOTES
from sleuth_tools.expedition.proof.modelling.outline import Outline


class Fact(IntEnum):
    WON = auto()  # the goal is reached
    BEGUN = auto()
    UNSETTLED = auto()  # the ways have changed, so the team may be caught in one part of the map
    # Of a card:
    READ = auto()
    REMOVED = auto()
    CLOSED = auto()
    ACTIVE = auto()
    TOKEN = auto()  # and a place
    NO_TOKEN = auto()
    # Of a place:
    LAID = auto()
    FLIPPED = auto()
    REACHED = auto()  # a detective can be there
    LEFT = auto()  # and now cannot
    NOTES = auto()  # and a least number
    # Of an item or special token:
    LIES = auto()  # and the place where a card put it
    LOOSE = auto()  # the players have it wherever they like
    MISLAID = auto()  # in a place that was LEFT
    GONE = auto()
    # Of a task, and of a counter and a least number:
    DONE = auto()
    COUNT = auto()


Key = tuple[Fact, int, int]


class Facts:
    """Gives each fact its bit, when it is first asked for."""

    def __init__(self, outline: Outline) -> None:
        self.bits: dict[Key, int] = {}
        self.tallies = 0
        self._open_map = outline.open_map
        self.places = range(len(outline.case.places))
        self.won = self.bit(Fact.WON)
        self._steps = list(outline.steps())
        self._tops: dict[tuple[Fact, int], int] = {}

    def bit(self, fact: Fact, a: int = 0, b: int = 0) -> int:
        if fact is Fact.REACHED and self._open_map:
            fact = Fact.LAID
        bit = self.bits.get((fact, a, b))
        if bit is None:
            bit = self.bits[fact, a, b] = 1 << len(self.bits)
            self.tallies |= bit * (fact in (Fact.COUNT, Fact.NOTES))
        return bit

    def anywhere(self, fact: Fact, a: int) -> int:
        """The bits of a token or a thing in every place."""
        return sum(self.bit(fact, a, place) for place in self.places)

    def of_places(self, fact: Fact) -> int:
        return sum(self.bit(fact, place) for place in self.places)

    def tally(self, fact: Fact, a: int, count: int | None = None) -> int:
        """The bits that are set when a counter, or a place's notes, stand at `count`; or all of them."""
        top = self.top(fact, a)
        return sum(self.bit(fact, a, n + 1) for n in range(top if count is None else min(count, top)))

    def top(self, fact: Fact, a: int) -> int:
        """A tally is followed this far. The top stands for "plenty": more than any test and all takings."""
        if (fact, a) not in self._tops:
            if fact is Fact.NOTES:
                tested, limit = 1, NOTES
                taken = sum(step.code == codes.REMOVE_NOTE for step in self._steps)
            else:
                own = [step for step in self._steps if step.a == a]
                tested = max((step.b for step in own if step.code & ~codes.NOT == codes.IF_COUNT), default=0)
                taken, limit = sum(step.b for step in own if step.code == codes.TAKE), MOST_COUNTED
            self._tops[fact, a] = min(limit, tested + taken + bool(taken))
        return self._tops[fact, a]


def members(mask: int) -> Iterator[int]:
    """The numbers of the bits that are set, lowest first."""
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low
