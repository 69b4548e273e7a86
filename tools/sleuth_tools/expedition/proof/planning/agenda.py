"""What is still to be done to win a real game, according to the model."""

from sleuth.rules.expedition import state as real
from sleuth.rules.expedition.codes import ROO
from sleuth.rules.expedition.game import Game
from sleuth_tools.expedition.proof.modelling.facts import Fact, members
from sleuth_tools.expedition.proof.modelling.model import Model
from sleuth_tools.expedition.proof.modelling.moves import Kind
from sleuth_tools.expedition.proof.modelling.outline import WIN
from sleuth_tools.expedition.proof.searching.search import Link, Path, follow, shortened, way_to_goal


class Agenda:
    """Shared by every attempt at one model, since they pass through the same positions."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._paths: dict[int, Path | None] = {}
        self._ready: dict[int, list[Link]] = {}
        self._settled: dict[int, int] = {}
        self._idle = model.of_kind(Kind.WALK)
        self._reached = model.facts.of_places(Fact.REACHED)

    def is_done(self, game: Game) -> bool:
        """Whether the game has ended as the model's goal asks."""
        outline = self.model.board.outline
        if outline.goal != WIN:
            return game.ending == outline.goal.a and all(game.journal[card] for card in outline.terms.read)
        won = game.ending != real.NONE and game.case.stars[game.ending] > 0
        return won and game.tasks[game.case.main] == real.DONE and game.turns_left() > 0

    def position(self, game: Game) -> int:
        """The facts of a real game, with every place reached that takes only walking."""
        self.model.budget.spend(len(self.model.facts.bits) // 10)
        return self._settle(sum(bit for key, bit in self.model.facts.bits.items() if _holds(game, *key)))

    def path(self, state: int, old: Path | None = None) -> Path | None:
        """A way to win from here: what is left of the `old` one, if that still works."""
        if state not in self._paths:
            path, end = follow(self.model, state, old or [])
            found = path if end & self.model.won else self._search(state)
            self._paths[state] = found and shortened(self.model, state, found)
        return self._paths[state]

    def ready(self, state: int) -> list[Link]:
        """The moves of the path that may be made first without spoiling it."""
        if state not in self._ready:
            path = self._paths[state] or []
            self._ready[state] = []
            for at, link in enumerate(path):
                first, middle = follow(self.model, state, [link])
                _, end = follow(self.model, middle, path[:at] + path[at + 1 :]) if first else ([], 0)
                if (middle | end) & self.model.won:
                    self._ready[state] += first
        return self._ready[state]

    def _search(self, state: int) -> Path | None:
        """Waiting for an event is slow, so it is the last resort."""
        return way_to_goal(self.model, state, without=(Kind.EVENT,)) or way_to_goal(self.model, state)

    def _settle(self, state: int) -> int:
        if state not in self._settled:
            now, before = state, -1
            while now != before:
                before = now
                for move in members(self._idle):
                    now = self._after_idle(move, now)
            self._settled[state] = now
        return self._settled[state]

    def _after_idle(self, move: int, state: int) -> int:
        self.model.budget.spend()
        for outcome in self.model.prospect(move, state).outcomes:
            if not (outcome.gains & ~self._reached or outcome.losses or outcome.holders):
                return outcome.after(state)
        return state


def _is_loose(game: Game, thing: int) -> bool:
    place = game.holders[thing] - real.FLOOR
    return game.is_item(thing) and (place < 0 or (place < len(game.sides) and game.sides[place] > 0))


def _holds(game: Game, fact: Fact, a: int, b: int) -> bool:
    match fact:
        case Fact.BEGUN:
            return True
        case Fact.READ:
            return game.journal[a] > 0
        case Fact.REMOVED | Fact.CLOSED:
            return bool(game.marks[a] & (real.REMOVED if fact is Fact.REMOVED else real.CLOSED))
        case Fact.TOKEN | Fact.NO_TOKEN:
            return game.marks[a] & real.TOKEN == (b + 1 if fact is Fact.TOKEN else real.TOKEN)
        case Fact.ACTIVE:
            return a in game.case.effect_cards and game.timers[game.case.effect_cards.index(a)] > 0
        case Fact.LAID | Fact.FLIPPED:
            return game.sides[a] >= (real.FRONT if fact is Fact.LAID else real.BACK)
        case Fact.REACHED:
            return a in game.where[:ROO]
        case Fact.NOTES | Fact.COUNT:
            return (game.notes if fact is Fact.NOTES else game.counters)[a] >= b
        case Fact.LIES:
            return game.holders[a] == real.FLOOR + b and not _is_loose(game, a)
        case Fact.LOOSE:
            return _is_loose(game, a)
        case Fact.GONE:
            return game.holders[a] == real.GONE
        case Fact.DONE:
            return game.tasks[a] == real.DONE
    return False
