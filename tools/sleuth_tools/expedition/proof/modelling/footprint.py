"""All the facts that a move could ever read, set or clear. Moves whose footprints do not meet can swap."""

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import Step
from sleuth_tools.expedition.proof.modelling.board import Board, union
from sleuth_tools.expedition.proof.modelling.facts import Fact
from sleuth_tools.expedition.proof.modelling.moves import Kind, Move
from sleuth_tools.expedition.proof.modelling.outline import ISLAND, WIN, Body, Branch, Group

_SET_BY = {
    codes.REMOVE_CARD: Fact.REMOVED,
    codes.REMOVE_TOKEN: Fact.NO_TOKEN,
    codes.CLOSE: Fact.CLOSED,
    codes.REMOVE_THING: Fact.GONE,
    codes.COMPLETE: Fact.DONE,
}
_READ_BY = {codes.IF_READ: Fact.READ, codes.IF_DONE: Fact.DONE, codes.IF_ACTIVE: Fact.ACTIVE}


class Footprint:
    """Mirrors `Turn` branch by branch. The model checks each move that it plays against it."""

    def __init__(self, board: Board, move: Move) -> None:
        self.board = board
        self.facts = board.facts
        self.bit = board.facts.bit
        self.reads = self.sets = self.clears = 0
        self.groups = self.roams = self.personal = self.herds = self.sends = False
        self._trace(move, move.place)
        if self.roams:  # "here" is then not always where the move began
            self._trace(move, None)
        if self.herds and self.sends and not board.open_map:
            self._leave_behind()

    def _trace(self, move: Move, place: int | None) -> None:
        self._place = place
        self._seen: set[int] = set()
        board, subject = self.board, move.subject
        if move.kind is Kind.OPENING:
            start = board.case.start
            self.sets |= self.bit(Fact.BEGUN) | self.bit(Fact.LAID, start) | self.bit(Fact.REACHED, start)
            self._reach(codes.LAY, start)
            self._on_place(codes.LAY, start)
            self._body(board.outline.opening)
        elif move.kind is Kind.FETCH:
            self.sets |= self.bit(Fact.LOOSE, subject)
            self.clears |= self.bit(Fact.LIES, subject, move.place or 0)
        elif move.kind is Kind.WALK:
            self._walk(move.place or 0)
        elif move.kind is Kind.POINT:
            self._investigate(subject, move.place or 0)
        elif move.kind is Kind.ACTION:
            self._body(board.outline.action)
        elif move.kind is Kind.TIMER:
            self._stop(subject)
            self._body(board.scripts[subject].then)
        elif move.kind is Kind.EVENT:
            self._reveal(subject)
        elif move.kind is Kind.STRAND:
            self._strand()
        else:
            self.reads |= self.facts.of_places(Fact.LEFT) | self.facts.of_places(Fact.REACHED)
            self.reads |= self._items(Fact.MISLAID)
            self.sets |= self._items(Fact.LOOSE)
            self.clears |= self.facts.of_places(Fact.LEFT) | self._items(Fact.MISLAID)

    def _walk(self, place: int) -> None:
        self.sets |= self.bit(Fact.REACHED, place) * (not self.board.open_map)
        self._reach(codes.LAY, place)
        for card in self.board.watchers:
            self._body(self.board.scripts[card].on_enter)
            self.reads |= self.bit(Fact.ACTIVE, card)

    def _investigate(self, card: int, place: int) -> None:
        if self.board.case.cards[card].flags & codes.REPEAT:
            self.reads |= self.bit(Fact.FLIPPED, place)
            self.sets |= self.bit(Fact.CLOSED, card)
            self.clears |= self.bit(Fact.TOKEN, card, place)
        self._reveal(card)

    def _strand(self) -> None:
        self.clears |= self.bit(Fact.UNSETTLED)
        self._leave_behind()
        for place in self.facts.places if self.board.gates else ():
            walk = Footprint(self.board, Move(Kind.WALK, 0, place))
            self.reads |= walk.reads | walk.sets | walk.clears

    def _leave_behind(self) -> None:
        reached = self.facts.of_places(Fact.REACHED)
        self.reads |= reached | self.facts.of_places(Fact.LAID) | union(rule[0] for rule in self.board.rules)
        self.reads |= self._items(Fact.LOOSE) | self._items(Fact.GONE)
        self.sets |= self.facts.of_places(Fact.LEFT) | self._items(Fact.MISLAID)
        self.clears |= reached | self._items(Fact.LOOSE)

    def _items(self, fact: Fact) -> int:
        return sum(self.bit(fact, item) for item in range(self.board.case.items))

    def _body(self, body: Body) -> None:
        for part in body:
            if isinstance(part, Branch):
                known = self._test(part.test)
                self._body(part.then if known is not False else ())
                self._body(part.otherwise if known is not True else ())
            elif isinstance(part, Group):
                self.groups = self.roams = self.personal = True
                self.herds |= part.place == codes.ANYWHERE
                self.reads |= self.facts.of_places(Fact.REACHED) * (part.place != codes.ANYWHERE)
                self._body(part.body)
            else:
                self._step(part)

    def _reveal(self, card: int) -> None:
        if card in self._seen:
            return
        self._seen.add(card)
        self._reach(codes.REVEAL, card)
        self.sets |= self.bit(Fact.READ, card)
        self.reads |= self.bit(Fact.REMOVED, card)
        if not self.board.case.cards[card].flags & codes.REPEAT:
            self.reads |= self.bit(Fact.READ, card)
        if card in self.board.effects:
            self.sets |= self.bit(Fact.ACTIVE, card) | self.bit(Fact.UNSETTLED) * self.board.unsettles(
                card, True
            )
        script = self.board.scripts[card]
        self._body(script.body)
        for test, answer in script.choices:
            self._body(answer if self._test(test) is not False else ())

    def _stop(self, card: int) -> None:
        self._reach(codes.STOP, card)
        if card in self.board.effects:
            self.clears |= self.bit(Fact.ACTIVE, card)
            self.sets |= self.bit(Fact.UNSETTLED) * self.board.unsettles(card, False)

    def _reach(self, code: int, a: int) -> None:
        if self.board.outline.goal == (code, a):
            self.sets |= self.facts.won
            self.reads |= self.board.clues | self.board.warnings

    def _places(self, place: int) -> list[int]:
        if place != codes.HERE:
            return [place]
        self.personal = True
        if self._place is not None:
            return [self._place]
        self.reads |= self.facts.of_places(Fact.REACHED)
        return list(self.facts.places)

    def _test(self, test: tuple[Step, ...]) -> bool | None:
        """How the test comes out, if the team and the move's place are enough to tell."""
        results = [self.board.foregone(step, self._place) for step in test]
        if False in results:
            return False
        for step in test:
            self._condition(step.code & ~codes.NOT, step.a, step.b)
        return None if None in results else True

    def _condition(self, code: int, a: int, b: int) -> None:
        if code == codes.IF_AT:
            self._places(codes.HERE)
        elif code in _READ_BY:
            self.reads |= self.bit(_READ_BY[code], a)
        elif code == codes.IF_COUNT:
            self.reads |= self.bit(Fact.COUNT, a, b)
        elif code in (codes.IF_HAS, codes.IF_TEAM_HAS, codes.IF_LIES):
            self.reads |= self.bit(Fact.GONE, a) | self.bit(Fact.LOOSE, a)
            for place in self._places(b) if code == codes.IF_LIES else ():
                self.reads |= self.bit(Fact.LIES, a, place)
                if a < self.board.case.items:
                    self.reads |= self.bit(Fact.REACHED, place) | self.bit(Fact.LEFT, place)
        elif code != codes.IF_TEAM:
            fact = {codes.IF_NOTE: Fact.NOTES, codes.IF_LAID: Fact.LAID, codes.IF_FLIPPED: Fact.FLIPPED}[code]
            for place in self._places(a):
                self.reads |= self.bit(fact, place, int(fact is Fact.NOTES))

    def _step(self, step: Step) -> None:
        code, a, b = step[:3]
        if code in _SET_BY:
            self.sets |= self.bit(_SET_BY[code], a)
        if code == codes.REVEAL:
            self._reveal(a)
        elif code in (codes.STOP, codes.REMOVE_CARD):
            self._stop(a)
        elif code == codes.PLACE_TOKEN:
            self._put(Fact.TOKEN, a, b)
        elif code in (codes.GIVE, codes.PUT):
            self._give(code, a, b)
        elif codes.LAY <= code <= codes.REMOVE_NOTE:
            for place in self._places(a):
                self._on_place(code, place)
        elif code in (codes.ADD, codes.TAKE):
            self._count(self.facts.tally(Fact.COUNT, a), code == codes.ADD)
        elif code >= codes.SET_TASK:
            self._reach(code, a)
            if code == codes.END and self.board.case.endings[a].stars:
                self.reads |= self.bit(Fact.DONE, self.board.case.main)
                self._reach(*WIN)

    def _put(self, fact: Fact, a: int, place: int) -> None:
        spots = [self.bit(fact, a, spot) for spot in self._places(place)]
        self.sets |= union(spots)
        self.clears |= union(self.facts.anywhere(fact, a) & ~spot for spot in spots)

    def _give(self, code: int, thing: int, place: int) -> None:
        self._reach(codes.GIVE, thing)
        self.reads |= self.bit(Fact.GONE, thing) * (self.board.outline.goal == (codes.GIVE, thing))
        self.clears |= self.bit(Fact.MISLAID, thing)
        if code == codes.PUT:
            self._put(Fact.LIES, thing, place)
            self.clears |= self.bit(Fact.LOOSE, thing)
        else:
            self.sets |= self.bit(Fact.LOOSE, thing)
            self.clears |= self.facts.anywhere(Fact.LIES, thing)

    def _on_place(self, code: int, place: int) -> None:
        if code == codes.LAY:
            self.sets |= self.bit(Fact.LAID, place)
            if self.board.outline.goal == (ISLAND, place):
                self._reach(ISLAND, place)
                self.reads |= self.facts.of_places(Fact.LAID)
        elif code == codes.UNFLIP:
            self.clears |= self.bit(Fact.FLIPPED, place)
        elif code in (codes.PUT_NOTE, codes.REMOVE_NOTE):
            self._count(self.facts.tally(Fact.NOTES, place), code == codes.PUT_NOTE)
        elif code == codes.FLIP:
            self.reads |= self.bit(Fact.LAID, place)
            self.sets |= self.bit(Fact.FLIPPED, place)
        else:
            self.roams = self.sends = True
            self._reach(codes.LAY, place)
            self.reads |= self.bit(Fact.LAID, place) | self.bit(Fact.REACHED, place)
            self.sets |= (self.bit(Fact.REACHED, place) | self.bit(Fact.UNSETTLED)) * (
                not self.board.open_map
            )

    def _count(self, tally: int, up: bool) -> None:
        if up:
            self.sets |= tally
        else:
            self.clears |= tally
            self.reads |= tally
