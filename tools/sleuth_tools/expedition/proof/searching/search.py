"""Searches. Moves that cannot affect each other are tried in one order only ("stubborn sets")."""

from collections.abc import Iterator
from typing import NamedTuple

from sleuth_tools.expedition.proof.modelling.board import union
from sleuth_tools.expedition.proof.modelling.facts import members
from sleuth_tools.expedition.proof.modelling.model import START, Model, Outcome, Prospect
from sleuth_tools.expedition.proof.modelling.moves import Kind

_STEPS_A_POSITION = 10


class Link(NamedTuple):
    """A move, by its number in the model, and how it went."""

    move: int
    outcome: Outcome


Path = list[Link]
Trail = dict[int, tuple[int, Link] | None]  # how each position was first reached


def way_to_goal(model: Model, start: int = START, without: tuple[Kind, ...] = ()) -> Path | None:
    """None only if there is no way `without` those kinds of move. Raises CutShort."""
    ignored = model.of_kind(Kind.STRAND, *without)
    trail: Trail = {start: None}
    waiting = [start]
    while waiting:
        state = waiting.pop()
        if state & model.won:
            return _path(trail, state)
        prospects = _Prospects(model, state)
        links = [
            link for layer in prospects.layers(model.winners, ignored) for link in prospects.links(layer)
        ]
        for link in reversed(links):  # so that the move nearest to the goal is taken up first
            after = link.outcome.after(state)
            if after not in trail:
                trail[after] = state, link
                if after & model.won:
                    return _path(trail, after)
                waiting.append(after)
    return None


def way_to_dead_end(model: Model) -> tuple[Path | None, int]:
    """Moves after which the goal cannot be reached, if there are any, and the positions searched."""
    trail: Trail = {START: None}
    sources: dict[int, list[int]] = {}
    widened: set[int] = set()
    waiting = [START]
    while waiting:
        while waiting:
            state = waiting.pop()
            prospects = _Prospects(model, state)
            moves = prospects.closure(model.winners) if state in widened else prospects.smallest()
            links = list(prospects.links(moves))
            if not links:
                return _path(trail, state), len(trail)
            for link in links:
                after = link.outcome.after(state)
                sources.setdefault(model.won if after & model.won else after, []).append(state)
                if after not in trail and not after & model.won:
                    trail[after] = state, link
                    waiting.append(after)
        hopeful = _leading_to(model.won, sources)
        model.budget.spend(len(trail))
        doubtful = [state for state in trail if state not in hopeful]
        # The one order tried may go round in a ring. Before giving up, try all that may help to win.
        waiting = [state for state in doubtful if state not in widened]
        widened.update(waiting)
    return _path(trail, doubtful[0]) if doubtful else None, len(trail)


def follow(model: Model, state: int, path: Path) -> tuple[Path, int]:
    """Make the same moves from another position, leaving out those that no longer do what they did."""
    made = []
    model.budget.spend(len(path))
    for move, wanted in path:
        best, score = None, 0
        for twin in model.twins[move]:
            for outcome in model.prospect(twin, state).outcomes:
                alike = (outcome.gains & wanted.gains | outcome.losses & wanted.losses).bit_count()
                alike = alike or int(outcome.answers == wanted.answers and _is_tally(model, outcome, wanted))
                if alike > score:
                    best, score = Link(twin, outcome), alike
        if best:
            made.append(best)
            state = best.outcome.after(state)
            if state & model.won:
                break
    return made, state


def shortened(model: Model, start: int, path: Path) -> Path:
    """A way to the goal without the moves that it can do without."""
    at = len(path) - 1
    while at >= 0:
        shorter, end = follow(model, start, path[:at] + path[at + 1 :])
        if end & model.won:
            path = shorter
        at = min(at, len(path)) - 1
    return path


def _is_tally(model: Model, one: Outcome, other: Outcome) -> bool:
    """Whether both raise, or both lower, a tally: the same deed then changes other bits."""
    tallies = model.facts.tallies
    return bool(
        (one.gains & tallies and other.gains & tallies) or (one.losses & tallies and other.losses & tallies)
    )


class _Prospects(dict[int, Prospect]):
    """The moves of one position, each worked out when first needed."""

    def __init__(self, model: Model, state: int) -> None:
        model.budget.spend(_STEPS_A_POSITION)
        self.model = model
        self.state = state

    def __missing__(self, move: int) -> Prospect:
        self.model.budget.spend()
        return self.setdefault(move, self.model.prospect(move, self.state))

    def links(self, moves: int) -> Iterator[Link]:
        return (Link(move, outcome) for move in members(moves) for outcome in self[move].outcomes)

    def layers(self, moves: int, ignored: int = 0) -> Iterator[int]:
        """These moves, then their rivals, then theirs."""
        fresh = moves & ~ignored
        while fresh:
            yield fresh
            ignored |= fresh
            fresh = union(self[move].rivals for move in members(fresh)) & ~ignored

    def closure(self, moves: int, within: int = -1) -> int:
        """All the layers, or 0 as soon as one is not `within`."""
        for layer in self.layers(moves):
            if layer & ~within:
                return 0
            moves |= layer
        return moves

    def smallest(self) -> int:
        """The closed set that leaves the fewest moves to try."""
        best, fewest, within = 0, len(self.model.moves) + 1, -1
        for move in range(len(self.model.moves)):
            if self[move].outcomes:
                # A set that holds a move tried before holds all of that move's set, and is no smaller.
                moves = self.closure(1 << move, within=within)
                within &= ~(1 << move)
                count = sum(bool(self[other].outcomes) for other in members(moves))
                if 0 < count < fewest:
                    best, fewest = moves, count
                if fewest == 1:
                    break
        return best


def _path(trail: Trail, state: int) -> Path:
    path = []
    while step := trail[state]:
        state, link = step
        path.append(link)
    return path[::-1]


def _leading_to(goal: int, sources: dict[int, list[int]]) -> set[int]:
    found, waiting = {goal}, [goal]
    while waiting:
        fresh = set(sources.get(waiting.pop(), ())) - found
        found |= fresh
        waiting += fresh
    return found
