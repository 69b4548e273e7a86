"""What instructions do in the model. The rules' own are in `sleuth.rules.expedition.instructions`."""

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.state import FLOOR
from sleuth_tools.expedition.case import Step
from sleuth_tools.expedition.proof.modelling.board import Board
from sleuth_tools.expedition.proof.modelling.budget import Budget
from sleuth_tools.expedition.proof.modelling.facts import Fact
from sleuth_tools.expedition.proof.modelling.outline import WIN, Body, Branch, Goal, Group
from sleuth_tools.expedition.proof.modelling.scene import Over, Scene

_CARD_FACTS = {codes.REMOVE_CARD: Fact.REMOVED, codes.REMOVE_TOKEN: Fact.NO_TOKEN, codes.CLOSE: Fact.CLOSED}


class Acting(Scene):
    def __init__(self, board: Board, state: int, picks: list[int], budget: Budget) -> None:
        super().__init__(board, state, picks)
        self.budget = budget
        self.answers: list[tuple[int, int]] = []
        self.herded = False  # everyone was sent somewhere
        self.ordinary = False  # the move is one of those that `Terms.unasked` is about
        self._asking: list[int] = []
        self._asker = 0

    def run(self, body: Body, figure: int) -> None:
        self.budget.spend(len(body))
        for part in body:
            if isinstance(part, Branch):
                self.run(part.then if self.passes(part.test, figure) else part.otherwise, figure)
            elif isinstance(part, Group):
                self._group(part, figure)
            else:
                self._do(part, figure)

    def reveal(self, card: int, figure: int) -> None:
        board, read = self.board, self.bit(Fact.READ, card)
        repeats = board.case.cards[card].flags & codes.REPEAT
        if (not repeats and self.knows(read)) or self.knows(self.bit(Fact.REMOVED, card)):
            return
        self.reach(codes.REVEAL, card)
        self.change(read)
        if card in board.effects:
            self.change(self.bit(Fact.ACTIVE, card) | self.bit(Fact.UNSETTLED) * board.unsettles(card, True))
        if board.case.cards[card].choices:
            self._asker = figure
        if board.scripts[card].choices and card not in self._asking:
            self._asking.append(card)
        self.run(board.scripts[card].body, figure)

    def stop(self, card: int) -> None:
        self.reach(codes.STOP, card)
        if card in self.board.effects:
            unsettled = self.bit(Fact.UNSETTLED) * self.board.unsettles(card, False)
            self.change(unsettled, self.bit(Fact.ACTIVE, card))

    def answer_questions(self) -> None:
        """A round of answers that leads back to the same question, with nothing changed, is no way on."""
        met = set()
        while self._asking:
            now = self.state, tuple(self._asking), tuple(self.places.items()), tuple(self.holders.items())
            if now in met:
                raise Over
            met.add(now)
            # The rules ask in the order of first reading, which is not known for a card read before.
            repeated = any(self.board.case.cards[card].flags & codes.REPEAT for card in self._asking)
            card = self._asking.pop(self.pick(len(self._asking)) if repeated else 0)
            choices = self.board.scripts[card].choices
            choice = self.pick(len(choices))
            if not self.passes(choices[choice][0], self._asker):
                raise Over
            self.answers.append((card, choice))
            self.run(choices[choice][1], self._asker)

    def reach(self, code: int, a: int) -> None:
        if self.board.outline.goal == Goal(code, a) and self._is_on_terms():
            self.change(self.board.facts.won)
            raise Over

    def _is_on_terms(self) -> bool:
        """A warning that is read in this very move comes too late, but a clue does not."""
        board, terms = self.board, self.board.outline.terms
        self.reads |= board.clues | board.warnings
        if board.clues & ~self.state or board.warnings & self.before:
            return False
        return not terms.unasked or (self.ordinary and all(card in terms.hollow for card, _ in self.answers))

    def _group(self, group: Group, figure: int) -> None:
        figures = list(range(self.board.figures))
        if group.place != codes.ANYWHERE:
            place = self.place(figure, group.place)
            figures = [other for other in figures if self.is_at(other, place)]
        for other in figures:
            self.run(group.body, other)
        if group.place == codes.ANYWHERE and len(self.moved_figures) == len(figures):
            self.herded = not self.board.open_map

    def _do(self, step: Step, figure: int) -> None:
        code, a, b = step[:3]
        if code == codes.REVEAL:
            self.reveal(a, figure)
        elif code == codes.PLACE_TOKEN:
            self.change(
                self.bit(Fact.TOKEN, a, self.place(figure, b)), self.board.facts.anywhere(Fact.TOKEN, a)
            )
        elif code < codes.PLACE_TOKEN:
            self._on_card(code, a)
        elif codes.LAY <= code <= codes.REMOVE_NOTE:
            self._on_place(code, self.place(figure, a), figure)
        elif code <= codes.DROP:
            self._on_thing(code, a, b, figure)
        elif code <= codes.TAKE:
            self._count(Fact.COUNT, a, b if code == codes.ADD else -b)
        else:
            self._on_progress(code, a)

    def _on_card(self, code: int, card: int) -> None:
        if code in _CARD_FACTS:
            self.change(self.bit(_CARD_FACTS[code], card))
        if code in (codes.STOP, codes.REMOVE_CARD):
            self.stop(card)
        if code == codes.REMOVE_CARD and card in self._asking:
            self._asking.remove(card)

    def _on_place(self, code: int, place: int, figure: int) -> None:
        flipped, reached = self.bit(Fact.FLIPPED, place), self.bit(Fact.REACHED, place)
        if code == codes.LAY:
            self.change(self.bit(Fact.LAID, place))
        elif code == codes.UNFLIP:
            self.change(0, flipped)
        elif code in (codes.PUT_NOTE, codes.REMOVE_NOTE):
            self._count(Fact.NOTES, place, 1 if code == codes.PUT_NOTE else -1)
        elif not self.knows(self.bit(Fact.LAID, place)):
            return
        elif code == codes.FLIP:
            self.change(flipped)
        else:
            self.moved_figures.add(figure)
            self.stand(figure, place)
            self.reach(codes.LAY, place)
            if not self.board.open_map and not self.knows(reached):
                self.change(reached | self.bit(Fact.UNSETTLED))

    def _on_thing(self, code: int, thing: int, place: int, figure: int) -> None:
        if code == codes.DROP:
            for item in range(self.board.case.items):
                possible = self.holders.get(item, self.pockets | self.everywhere << FLOOR)
                if possible >> figure & 1:
                    self.holders[item] = possible & ~(1 << figure) | self._floor(figure)
            return
        if code == codes.REMOVE_THING:
            self.holders.pop(thing, None)
            self.change(self.bit(Fact.GONE, thing))
            return
        if self.board.outline.goal == (codes.GIVE, thing) and not self.knows(self.bit(Fact.GONE, thing)):
            self.reach(codes.GIVE, thing)
        loose = self.bit(Fact.LOOSE, thing)
        old = self.board.facts.anywhere(Fact.LIES, thing) | loose | self.bit(Fact.MISLAID, thing)
        self.moved_things.add(thing)
        if code == codes.PUT:
            self.change(self.bit(Fact.LIES, thing, self.place(figure, place)), old)
        else:
            self.change(loose, old)
            self.holders[thing] = 1 << figure | self._floor(figure)  # pockets may be full

    def _floor(self, figure: int) -> int:
        return self.places.get(figure, self.everywhere) << FLOOR

    def _count(self, fact: Fact, which: int, amount: int) -> None:
        """Additions give the same sum in any order, so they do not count as reading the tally."""
        facts = self.board.facts
        whole, top = facts.tally(fact, which), facts.top(fact, which)
        count = (self.state & whole).bit_count()
        if amount < 0 and count == top:
            count += self.pick(1 - amount)  # "plenty" may have been more
        self.state = self.state & ~whole | facts.tally(fact, which, max(0, count + amount))
        if amount > 0:
            self.sets |= whole
        else:
            self.clears |= whole
            self.reads |= whole

    def _on_progress(self, code: int, which: int) -> None:
        case = self.board.case
        self.reach(code, which)
        if code == codes.COMPLETE:
            self.change(self.bit(Fact.DONE, which))
        elif code == codes.END:
            if case.endings[which].stars and self.knows(self.bit(Fact.DONE, case.main)):
                self.reach(*WIN)
            raise Over
