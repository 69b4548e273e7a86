"""One way in which a move of the model can go.

The model does not know where figures stand or who holds what. When a card asks, a scene picks an answer and
keeps to it. Playing the move again with other picks gives every way it can go.
"""

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.state import FLOOR
from sleuth_tools.expedition.case import Step
from sleuth_tools.expedition.proof.modelling.board import Board
from sleuth_tools.expedition.proof.modelling.facts import Fact, members

POCKETS = 3  # every team has a detective with three
_PLAIN_FACTS = {
    codes.IF_READ: Fact.READ,
    codes.IF_DONE: Fact.DONE,
    codes.IF_ACTIVE: Fact.ACTIVE,
    codes.IF_LAID: Fact.LAID,
    codes.IF_FLIPPED: Fact.FLIPPED,
}


class Over(Exception):
    """The move goes no further. It counts only if it reached the goal."""


class Scene:
    """`reads`, `sets` and `clears` record the facts that the move touched.

    `places` and `holders` are what is still possible now, as sets of bits; `first_places` and
    `first_holders` are what must be so beforehand for the move to go this way.
    """

    def __init__(self, board: Board, state: int, picks: list[int]) -> None:
        self.board = board
        self.bit = board.facts.bit
        self.state = self.before = state
        self.picks = picks
        self.options: list[int] = []
        self.reads = self.sets = self.clears = 0
        self.actor = 0
        self.places: dict[int, int] = {}
        self.holders: dict[int, int] = {}
        self.first_places: dict[int, int] = {}
        self.first_holders: dict[int, int] = {}
        self.moved_figures: set[int] = set()
        self.moved_things: set[int] = set()
        self.full_pockets = False  # something given did not fit
        self.everywhere = (1 << len(board.case.places)) - 1
        self.pockets = (1 << board.figures) - 1

    def pick(self, options: int) -> int:
        if options == 1:
            return 0
        self.options.append(options)
        if len(self.picks) < len(self.options):
            self.picks.append(0)
        return self.picks[len(self.options) - 1]

    def knows(self, mask: int) -> bool:
        """Whether any of these facts holds."""
        self.reads |= mask
        return bool(self.state & mask)

    def change(self, sets: int = 0, clears: int = 0) -> None:
        self.sets |= sets
        self.clears |= clears & ~sets
        self.state = self.state & ~clears | sets

    def stand(self, figure: int, place: int) -> None:
        self.places[figure] = 1 << place
        if figure not in self.moved_figures:
            self.first_places[figure] = 1 << place

    def place(self, figure: int, place: int = codes.HERE) -> int:
        """The place that a step means."""
        if place != codes.HERE:
            return place
        possible = self.places.get(figure, self.everywhere)
        reached = [other for other in members(possible) if self._can_stand(possible, other)]
        self.stand(figure, reached[self.pick(len(reached))])
        return self.places[figure].bit_length() - 1

    def is_at(self, figure: int, place: int) -> bool:
        possible = self.places.get(figure, self.everywhere)
        others = possible & ~(1 << place)
        if others == possible or not self._can_stand(possible, place):
            return False
        if not any(self._can_stand(possible, other) for other in members(others)) or self.pick(2):
            self.stand(figure, place)
            return True
        self.places[figure] = self.first_places[figure] = others
        return False

    def passes(self, test: tuple[Step, ...], figure: int) -> bool:
        """One fact that fails is reason enough, so the others need not count as read."""
        possible = self.places.get(figure, 0)
        place = possible.bit_length() - 1 if possible.bit_count() == 1 else None
        if any(self.board.foregone(step, place) is False for step in test):
            return False
        plain = [(step, mask) for step in test if (mask := self._plain(step))]
        failed = [mask for step, mask in plain if bool(self.state & mask) == (step.code >= codes.NOT)]
        if failed:
            self.reads |= max(failed, key=lambda mask: bool(self.state & mask))  # what is true tends to stay
            return False
        return all(self._holds(step, figure) != (step.code >= codes.NOT) for step in test)

    def _can_stand(self, possible: int, place: int) -> bool:
        mask = self.bit(Fact.REACHED, place)
        return possible == 1 << place or (self.knows(mask) and bool(self.before & mask))

    def _plain(self, step: Step) -> int:
        """The one fact that a condition asks about, or 0 if there is more to it."""
        code = step.code & ~codes.NOT
        if step.a == codes.HERE:
            return 0
        if code == codes.IF_COUNT:
            return self.bit(Fact.COUNT, step.a, step.b)
        if code == codes.IF_NOTE:
            return self.bit(Fact.NOTES, step.a, 1)
        return self.bit(_PLAIN_FACTS[code], step.a) if code in _PLAIN_FACTS else 0

    def _holds(self, step: Step, figure: int) -> bool:
        code = step.code & ~codes.NOT
        if code == codes.IF_TEAM:
            return self.board.team.size >= step.a
        if code == codes.IF_AT:
            return step.a == codes.HERE or self.is_at(figure, step.a)
        if code in (codes.IF_HAS, codes.IF_TEAM_HAS, codes.IF_LIES):
            return not self.knows(self.bit(Fact.GONE, step.a)) and self._finds(code, step, figure)
        return self.knows(self._plain(step._replace(a=self.place(figure, step.a))))

    def _finds(self, code: int, step: Step, figure: int) -> bool:
        thing = step.a
        loose = thing < self.board.case.items and self.knows(self.bit(Fact.LOOSE, thing))
        if code != codes.IF_LIES:
            return loose and self._is_held(thing, 1 << figure if code == codes.IF_HAS else self.pockets)
        place = self.place(figure, step.b)
        if not loose:
            return self.knows(self.bit(Fact.LIES, thing, place))
        visited = self.knows(self.bit(Fact.REACHED, place) | self.bit(Fact.LEFT, place))
        return visited and self._is_held(thing, 1 << FLOOR + place)

    def _is_held(self, thing: int, wanted: int) -> bool:
        possible = self.holders.get(thing, self.pockets | self.everywhere << FLOOR)
        yes, no = possible & wanted, possible & ~wanted
        if no and yes & self.pockets and yes.bit_count() == 1 and self._carried(yes) >= POCKETS:
            yes = 0
        held = bool(yes) and (not no or bool(self.pick(2)))
        self.holders[thing] = yes if held else no
        if thing not in self.moved_things:
            self.first_holders[thing] = self.holders[thing]
        elif possible & self.pockets and not self.holders[thing] & self.pockets:
            self.full_pockets = True
        return held

    def _carried(self, pocket: int) -> int:
        return sum(holder == pocket for holder in self.holders.values())
