"""The moves of the model, and every way in which each can go."""

from dataclasses import dataclass
from enum import Enum, auto

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.proof.modelling.acting import Acting
from sleuth_tools.expedition.proof.modelling.board import Board
from sleuth_tools.expedition.proof.modelling.budget import Budget
from sleuth_tools.expedition.proof.modelling.facts import Fact, members
from sleuth_tools.expedition.proof.modelling.outline import ISLAND
from sleuth_tools.expedition.proof.modelling.scene import Over
from sleuth_tools.expedition.structure import beside

_STEPS_A_SCENE = 10


class Kind(Enum):
    OPENING = auto()
    FETCH = auto()  # pick up an item that a card put down
    RECOVER = auto()  # find the mislaid items again
    WALK = auto()
    POINT = auto()
    ACTION = auto()
    TIMER = auto()
    EVENT = auto()
    STRAND = auto()  # it turns out that everyone is in one part of a divided map


@dataclass(frozen=True)
class Move:
    """It can be made when all of `needs` and none of `bans` hold.

    `subject` is a card, the item fetched, or the place walked from. Without a `place`, it happens anywhere.
    """

    kind: Kind
    subject: int = 0
    place: int | None = None
    needs: int = 0
    bans: int = 0


def every_way(
    board: Board, move: Move, state: int, groups: bool, budget: Budget
) -> list[tuple["Turn", bool]]:
    """Each way, and whether it counts: a move that ends the game short of the goal need never be made."""
    ways = []
    picks: list[int] = []
    while True:
        budget.spend(_STEPS_A_SCENE)
        turn = Turn(board, state, picks, budget)
        try:
            turn.play(move, groups)
            ways.append((turn, True))
        except Over:
            ways.append((turn, bool(turn.state & board.facts.won)))
        while picks and picks[-1] + 1 == turn.options[len(picks) - 1]:
            picks.pop()
        if not picks:
            return ways
        picks[-1] += 1


class Turn(Acting):
    def play(self, move: Move, groups: bool) -> None:
        board = self.board
        actor = self.actor = self.pick(board.figures) if groups else 0  # a group goes in the order of seats
        self.ordinary = move.kind in (Kind.WALK, Kind.POINT, Kind.ACTION) or (
            move.kind in (Kind.TIMER, Kind.EVENT) and move.subject in board.outline.terms.clock
        )
        if move.place is not None:
            self.stand(actor, move.place)
        if move.kind is Kind.OPENING:
            self._open()
        elif move.kind is Kind.FETCH:
            self.change(
                self.bit(Fact.LOOSE, move.subject), self.bit(Fact.LIES, move.subject, self.place(actor))
            )
        elif move.kind is Kind.WALK:
            self._walk(self.place(actor))
        elif move.kind is Kind.POINT:
            self._investigate(move.subject, self.place(actor))
        elif move.kind is Kind.ACTION:
            self.run(board.outline.action, actor)
        elif move.kind is Kind.TIMER:
            self.stop(move.subject)
            self.run(board.scripts[move.subject].then, actor)
        elif move.kind is Kind.EVENT:
            self.reveal(move.subject, actor)
        elif move.kind is Kind.STRAND:
            self._strand()
        else:
            self._recover()
        self.answer_questions()
        if board.outline.goal.code == ISLAND:
            self._look_for_island(board.outline.goal.a)
        if self.herded:
            self._leave_behind([self.place(figure) for figure in range(board.figures)], surely=False)

    def _open(self) -> None:
        start = self.board.case.start
        self.change(self.bit(Fact.BEGUN) | self.bit(Fact.LAID, start) | self.bit(Fact.REACHED, start))
        for figure in range(self.board.figures):
            self.stand(figure, start)
        self.reach(codes.LAY, start)
        self.run(self.board.outline.opening, self.actor)

    def _walk(self, place: int) -> None:
        for card in [card for card in self.board.watchers if self.knows(self.bit(Fact.ACTIVE, card))]:
            if self.knows(self.bit(Fact.ACTIVE, card)):
                self.run(self.board.scripts[card].on_enter, self.actor)
        self.answer_questions()
        if self.is_at(self.actor, place):
            self.reach(codes.LAY, place)
            self.change(self.bit(Fact.REACHED, place) * (not self.board.open_map))

    def _investigate(self, card: int, place: int) -> None:
        if self.board.case.cards[card].flags & codes.REPEAT:  # any other is done with once it is read
            sides = self.board.case.places[place]
            printed = card in sides.front
            if printed != (card in sides.back):
                printed ^= self.knows(self.bit(Fact.FLIPPED, place))
            self.change(self.bit(Fact.CLOSED, card) * printed, self.bit(Fact.TOKEN, card, place))
        self.reveal(card, self.actor)

    def _look_for_island(self, place: int) -> None:
        """Before this move all places were joined, so it is enough to find a way to one of those."""
        board = self.board
        near = [place] if self.sets & self.bit(Fact.LAID, place) else []
        for other in near:
            around = [self.bit(Fact.LAID, side) for side in beside(board.case, other)]
            if other == board.case.start or any(self.knows(laid) and self.before & laid for laid in around):
                return
            near += [
                side
                for side in beside(board.case, other)
                if self.knows(self.bit(Fact.LAID, side)) and side not in near
            ]
        if near:
            self.reach(ISLAND, place)

    def _strand(self) -> None:
        self.change(0, self.bit(Fact.UNSETTLED))
        self._leave_behind([self.place(self.actor)], surely=True)

    def _leave_behind(self, starts: list[int], surely: bool) -> None:
        """Forget the places that cannot be walked to. Any item may have been left in one of them."""
        near = self._walkable(starts)
        far = [place for place in self.board.facts.places if place not in near]
        lost = [place for place in far if self.knows(self.bit(Fact.REACHED, place))]
        for place in lost:
            self.change(self.bit(Fact.LEFT, place), self.bit(Fact.REACHED, place))
        for item in range(self.board.case.items) if lost else ():
            loose = self.bit(Fact.LOOSE, item)
            if self.knows(loose) and not self.knows(self.bit(Fact.GONE, item)) and (surely or self.pick(2)):
                self.change(self.bit(Fact.MISLAID, item), loose)

    def _walkable(self, starts: list[int]) -> list[int]:
        near = list(dict.fromkeys(starts))
        for place in near:
            for way in self.board.ways:
                if way.source == place and way.lasts and way.target not in near:
                    joined = self.knows(self.bit(Fact.LAID, way.target)) and (
                        not way.link or self.knows(way.link)
                    )
                    if joined and self._lets_in(way.target):
                        near.append(way.target)
        return near

    def _lets_in(self, place: int) -> bool:
        board = self.board
        if self.knows(board.blocks(place, only_lasting=True)):
            return False
        if self.herded or not any(self.knows(self.bit(Fact.ACTIVE, gate)) for gate in board.gates):
            return True
        # What counts is that the walker stays, and that it takes nothing away to do so.
        ways = every_way(board, Move(Kind.WALK, 0, place), self.state, False, self.budget)
        for turn, _ in ways:
            self.reads |= turn.reads | turn.sets | turn.clears
        reached = self.state | self.bit(Fact.REACHED, place)
        return any(counts and turn.state == reached and not turn.moved_figures for turn, counts in ways)

    def _recover(self) -> None:
        facts = self.board.facts
        left = [place for place in members(self.everywhere) if self.knows(self.bit(Fact.LEFT, place))]
        if left and all(self.knows(self.bit(Fact.REACHED, place)) for place in left):
            self.change(0, facts.of_places(Fact.LEFT))
            for item in range(self.board.case.items):
                if self.knows(self.bit(Fact.MISLAID, item)):
                    self.change(self.bit(Fact.LOOSE, item), self.bit(Fact.MISLAID, item))
