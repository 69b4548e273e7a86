"""A case without dice, clock or figures: positions are facts, and whatever can happen may be next."""

from collections.abc import Iterator
from dataclasses import dataclass

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.proof.modelling.board import Board, Team, union
from sleuth_tools.expedition.proof.modelling.budget import Budget
from sleuth_tools.expedition.proof.modelling.facts import Fact, members
from sleuth_tools.expedition.proof.modelling.footprint import Footprint
from sleuth_tools.expedition.proof.modelling.moves import Kind, Move, Turn, every_way
from sleuth_tools.expedition.proof.modelling.outline import Outline

START = 0  # the position before the opening
OPENING = 0  # the number of that move


@dataclass(frozen=True)
class Outcome:
    """What a move changes, and what must be arranged for it to go that way (see `Scene`)."""

    gains: int
    losses: int
    actor: int
    places: dict[int, int]
    holders: dict[int, int]
    answers: list[tuple[int, int]]
    full_pockets: bool

    def after(self, state: int) -> int:
        return state & ~self.losses | self.gains


@dataclass(frozen=True)
class Prospect:
    """A move in one position. Only the moves in `rivals`, a set of bits, can affect it or be affected."""

    outcomes: list[Outcome]
    rivals: int


class Model:
    def __init__(self, outline: Outline, team: Team, budget: Budget) -> None:
        self.board = Board(outline, team)
        self.facts = self.board.facts
        self.won = self.facts.won
        self.budget = budget
        self._prints: dict[Move, Footprint] = {}
        self._add_moves()
        self.moves = sorted(self._prints, key=lambda move: move.kind.value)
        self.prints = [self._prints[move] for move in self.moves]
        pairs = list(zip(self.moves, self.prints, strict=True))
        self._setters = _by_fact([mark.sets for mark in self.prints])
        self._clearers = _by_fact([mark.clears for mark in self.prints])
        self._mind_gain = _by_fact([mark.reads | move.bans for move, mark in pairs])
        self._mind_loss = _by_fact([mark.reads | move.needs for move, mark in pairs])
        self._seen_by = [
            move.needs | move.bans | mark.reads | mark.sets | mark.clears for move, mark in pairs
        ]
        self._prospects: list[dict[int, Prospect]] = [{} for _ in pairs]
        # One card's point may be printed, or lie as a token in several places.
        points: dict[int, list[int]] = {}
        self.twins = [
            points.setdefault(move.subject, []) if move.kind is Kind.POINT else [] for move in self.moves
        ]
        for index, twins in enumerate(self.twins):
            twins.append(index)
        self.winners = _touching(self._setters, self.won)

    def of_kind(self, *kinds: Kind) -> int:
        return sum(1 << index for index, move in enumerate(self.moves) if move.kind in kinds)

    def prospect(self, index: int, state: int) -> Prospect:
        state &= self._seen_by[index]
        known = self._prospects[index]
        return known.get(state) or known.setdefault(state, self._work_out(index, state))

    def _work_out(self, index: int, state: int) -> Prospect:
        move, mark = self.moves[index], self.prints[index]
        obstacles = [self._setters.get(fact, 0) for fact in members(move.needs & ~state)]
        obstacles += [self._clearers.get(fact, 0) for fact in members(move.bans & state)]
        if obstacles:  # it stays impossible for as long as any one of them is left alone
            return Prospect([], min(obstacles, key=int.bit_count))
        ways = every_way(self.board, move, state, mark.groups, self.budget)
        reads, sets, clears = (
            union(getattr(turn, key) for turn, _ in ways) for key in ("reads", "sets", "clears")
        )
        if reads & ~mark.reads or sets & ~mark.sets or clears & ~mark.clears:
            raise AssertionError(f"{move} went beyond its footprint")
        outcomes: dict[int, Outcome] = {}
        for turn in sorted((turn for turn, counts in ways if counts and turn.state != state), key=_demands):
            gains, losses = (
                (self.won, 0) if turn.state & self.won else (turn.state & ~state, state & ~turn.state)
            )
            outcome = Outcome(
                gains,
                losses,
                turn.actor,
                turn.first_places,
                turn.first_holders,
                turn.answers,
                turn.full_pockets,
            )
            outcomes.setdefault(outcome.after(state), outcome)
        if outcomes:
            reads |= move.needs | move.bans
        rivals = _touching(self._clearers, reads & state | sets) | _touching(
            self._setters, reads & ~state | clears
        )
        if outcomes:
            rivals |= _touching(self._mind_gain, sets & ~state) | _touching(self._mind_loss, clears & state)
        return Prospect(list(outcomes.values()), rivals)

    def _add(self, move: Move) -> bool:
        if move in self._prints:
            return False
        self.budget.spend(5)
        mark = Footprint(self.board, move)
        if mark.sets or mark.clears:
            self._prints[move] = mark
        return move in self._prints

    def _possible(self) -> int:
        return union(mark.sets for mark in self._prints.values())

    def _add_moves(self) -> None:
        bit, board = self.facts.bit, self.board
        self._add(Move(Kind.OPENING, bans=bit(Fact.BEGUN)))
        for move in (*self._walks(), *self._printed_points(), *self._actions(), *self._clock()):
            self._add(move)
        while [move for move in self._put_down(self._possible()) if self._add(move)]:
            pass  # one token's card may place another
        for fact in [bit(Fact.UNSETTLED), *(bit(Fact.ACTIVE, gate) for gate in board.gates)]:
            if fact & self._possible() and board.outline.in_time:
                self._add(Move(Kind.STRAND, needs=fact))
        if self._possible() & self.facts.of_places(Fact.LEFT):
            self._add(Move(Kind.RECOVER))

    def _walks(self) -> Iterator[Move]:
        bit = self.facts.bit
        for way in self.board.ways:
            needs = bit(Fact.REACHED, way.source) | bit(Fact.LAID, way.target) | way.link
            yield Move(Kind.WALK, way.source, way.target, needs, self.board.blocks(way.target))

    def _point(self, card: int, place: int, needs: int, bans: int) -> Move:
        bit = self.facts.bit
        bans |= bit(Fact.REMOVED, card) | self.board.forbids(card, place)
        if not self.board.case.cards[card].flags & codes.REPEAT:
            bans |= bit(Fact.READ, card)
        return Move(Kind.POINT, card, place, needs | bit(Fact.REACHED, place), bans)

    def _printed_points(self) -> Iterator[Move]:
        for index, place in enumerate(self.board.case.places):
            flipped = self.facts.bit(Fact.FLIPPED, index)
            for card in filter(self.board.scripts.__contains__, place.front + place.back):
                bans = flipped * (card not in place.back) | self.facts.bit(Fact.CLOSED, card)
                yield self._point(card, index, flipped * (card not in place.front), bans)

    def _put_down(self, possible: int) -> Iterator[Move]:
        """The moves that some card can make possible by placing a token or an item."""
        for (fact, a, place), bit in list(self.facts.bits.items()):
            if bit & possible and fact is Fact.TOKEN:
                yield self._point(a, place, bit, self.facts.bit(Fact.NO_TOKEN, a))
            elif bit & possible and fact is Fact.LIES and a < self.board.case.items:
                yield Move(Kind.FETCH, a, place, bit | self.facts.bit(Fact.REACHED, place))

    def _actions(self) -> Iterator[Move]:
        anywhere = Move(Kind.ACTION, needs=self.facts.bit(Fact.BEGUN))
        if not Footprint(self.board, anywhere).personal:
            yield anywhere
            return
        for place in self.facts.places:
            yield Move(Kind.ACTION, 0, place, self.facts.bit(Fact.REACHED, place))

    def _clock(self) -> Iterator[Move]:
        board, bit = self.board, self.facts.bit
        for card, effect in board.effects.items():
            if effect.turns:
                yield Move(Kind.TIMER, card, needs=bit(Fact.ACTIVE, card))
        stack = board.case.stack(board.team.size)
        before = bit(Fact.BEGUN)
        for card in filter(board.scripts.__contains__, stack[:-1] if board.outline.in_time else stack):
            yield Move(Kind.EVENT, card, None, before, bit(Fact.READ, card))
            before = bit(Fact.READ, card)


def _demands(turn: Turn) -> tuple[int, ...]:
    """Of ways with the same result, the one that asks least of the players is kept."""
    placed = sum(places.bit_count() == 1 for places in turn.first_places.values())
    return (
        turn.full_pockets,
        placed,
        sum(holders.bit_count() == 1 for holders in turn.first_holders.values()),
        len(turn.answers),
    )


def _by_fact(masks: list[int]) -> dict[int, int]:
    """For each fact's number, the moves whose mask has it."""
    moves: dict[int, int] = {}
    for index, mask in enumerate(masks):
        for fact in members(mask):
            moves[fact] = moves.get(fact, 0) | 1 << index
    return moves


def _touching(by_fact: dict[int, int], facts: int) -> int:
    return union(by_fact.get(fact, 0) for fact in members(facts))
