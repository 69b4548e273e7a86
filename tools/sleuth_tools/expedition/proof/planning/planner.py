"""Looks for orders that win in time. It is greedy: a plan is a proof, but no plan proves nothing."""

import random
from dataclasses import replace

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.payment import is_double
from sleuth.rules.expedition.state import CLOVER, FLOOR, NONE
from sleuth_tools.expedition.proof.modelling.moves import Kind
from sleuth_tools.expedition.proof.planning.agenda import Agenda
from sleuth_tools.expedition.proof.planning.cautious import Cautious, Do, Order
from sleuth_tools.expedition.proof.planning.errands import Errand, errand_for, symbols_for, to_carry
from sleuth_tools.expedition.proof.searching.search import Path
from sleuth_tools.expedition.routes import FAR, Routes

_STEPS_AN_ORDER = 30
_ORDERS_A_TURN = 24  # handing items about is free, and must not go on for ever
_ANSWERS_TRIED = 100
# What makes one errand less urgent than another, in steps of walking.
_NOT_READY = 4
_FRIEND_IS_NEARER = 3


class Planner:
    """Plays `play` to its end. `seed` 0 takes what looks best; other seeds vary it."""

    def __init__(self, agenda: Agenda, play: Cautious, seed: int) -> None:
        self.agenda = agenda
        self.play = play
        self.game = play.game
        self.path: Path | None = None
        self._state = 0
        self._random = random.Random(seed)
        self._whim = self._random.choice((0.5, 1.5, 3)) if seed else 0
        # An idle detective waits where the move will be that is due by their next turn.
        self._ahead = self._random.randrange(len(self.game.team) + 1) if seed else len(self.game.team) - 1
        self._leave_to_friend = self._random.choice((1, 3, 6, 9)) if seed else 6
        self._whims: dict[tuple[int, int], float] = {}
        self._turned_back: set[tuple[int, int, tuple[int, ...]]] = set()

    def run(self) -> None:
        self._answer([])
        while self.game.ending == NONE and self.path:
            for _ in range(_ORDERS_A_TURN):
                if not (self.game.ending == NONE and self.path and self._advance()):
                    break
            if self.game.ending == NONE:
                self._obey(Order(Do.END))

    def _obey(self, order: Order, answers: list[tuple[int, int]] | None = None) -> None:
        self.agenda.model.budget.spend(_STEPS_AN_ORDER)
        told = len(self.play.happened)
        self.play.obey(order)
        if order.do is not Do.STEP or len(self.play.happened) > told + 1:
            self._answer(list(answers or []))

    def _answer(self, planned: list[tuple[int, int]]) -> None:
        """Answer whatever is asked, and then see what is left to do."""
        game = self.game
        while game.ending == NONE and game.question() != NONE:
            fits = planned and planned[0][0] == game.question() and planned[0][1] in game.choices()
            for choice in [planned.pop(0)[1]] if fits else self._best_answers():
                self.agenda.model.budget.spend(_STEPS_AN_ORDER)
                self.play.obey(Order(Do.ANSWER, choice))
        if game.ending == NONE:
            self._state = self.agenda.position(game)
            self.path = self.agenda.path(self._state, self.path)

    def _best_answers(self) -> list[int]:
        """For a question that the path did not foresee: try the answers on copies of the game."""
        tries: list[tuple[list[int], bytes]] = [([], self.game.to_bytes())]
        best = FAR * FAR, self.game.choices()[:1]
        for answers, data in tries:
            for choice in Game.from_bytes(self.game.case, data).choices():
                self.agenda.model.budget.spend(_STEPS_AN_ORDER)
                game = Game.from_bytes(self.game.case, data)
                game.answer(choice)
                if game.ending != NONE:
                    if self.agenda.is_done(game):
                        return [*answers, choice]
                elif game.question() == NONE:
                    path = self.agenda.path(self.agenda.position(game), self.path)
                    best = min(best, (len(path), [*answers, choice])) if path else best
                elif len(tries) < _ANSWERS_TRIED and all(game.to_bytes() != other for _, other in tries):
                    tries.append(([*answers, choice], game.to_bytes()))
        return best[1]

    def _advance(self) -> bool:
        """Give one order for the detective whose turn it is. False if there is none worth giving."""
        game, figure = self.game, self.game.detective()
        pockets = tuple(game.held(figure))
        routes = Routes(
            game, [place for who, place, held in self._turned_back if (who, held) == (figure, pockets)]
        )
        ready = self.agenda.ready(self._state)
        later = [link for link in self.path or [] if all(link.move != other.move for other in ready)]
        options = []
        for at, link in enumerate(ready + later):
            is_ready = at < len(ready)
            errand = errand_for(game, figure, self.agenda.model.moves[link.move], link.outcome)
            if errand and not is_ready and (errand.leave != NONE or self._friend_has(errand)):
                # Wait for it there.
                errand = replace(errand, place=errand.move.place or 0, take=NONE, leave=NONE)
            if errand and (walk := routes.walk(game.where[figure], errand.place)) is not None:
                whim = self._whims.setdefault((figure, link.move), self._random.random() * self._whim)
                cost = (
                    self._reluctance(errand, len(walk), routes)
                    if is_ready
                    else _NOT_READY + abs(at - self._ahead) / 2
                )
                options.append((len(walk) + whim + cost, at, errand, is_ready, walk))
        return bool(options) and self._pursue(*min(options)[2:])

    def _reluctance(self, errand: Errand, distance: int, routes: Routes) -> int:
        """Why not to go for a move that could be made now."""
        game, figure = self.game, self.game.detective()
        if self._friend_has(errand):
            return self._leave_to_friend * (distance > 1)
        if self._is_forbidden(errand):
            return _NOT_READY
        if errand.outcome.holders or (distance <= 1 and self.play.can_act(0)):
            return 0
        friends = (game.where[friend] for friend in game.team if friend != figure)
        return _FRIEND_IS_NEARER * any(routes.distance(place, errand.place) <= 1 for place in friends)

    def _friend_has(self, errand: Errand) -> bool:
        return errand.take != NONE and self.game.holders[errand.take] < codes.ROO

    def _is_forbidden(self, errand: Errand) -> bool:
        return (
            errand.move.kind is Kind.POINT
            and self.game.forbidden_by(errand.move.subject, errand.place) != NONE
        )

    def _pursue(self, errand: Errand, is_ready: bool, walk: list[int]) -> bool:
        play, move = self.play, errand.move
        want = symbols_for(self.game, move)
        if errand.is_direct and is_double(want) and self._prepare(errand.place, want, len(walk)):
            return True
        if walk:
            return self._step(walk[0])
        if not errand.is_direct:
            return self._hand(errand)
        if not is_ready or self._is_forbidden(errand):
            return False
        if move.kind is Kind.WALK:
            return move.place in self.game.exits(move.subject) and self._step(move.place or 0, errand)
        if not play.can_act(want):
            return False
        self._obey(
            Order(Do.POINT if move.kind is Kind.POINT else Do.ACTION, move.subject), errand.outcome.answers
        )
        return True

    def _prepare(self, place: int, want: int, distance: int) -> bool:
        """Turn a die for a double point that cannot be paid for in this turn."""
        game, play = self.game, self.play
        if distance > 1 or (not distance and play.can_act(want)):
            return False
        follower = game.team[(game.seat + 1) % len(game.team)]
        if game.where[follower] == place and play.can_set_aside():
            self._obey(Order(Do.SET_ASIDE, want & -want))
        elif play.can_prepare():
            self._obey(Order(Do.PREPARE, want & -want))
        else:
            return False
        return True

    def _step(self, place: int, errand: Errand | None = None) -> bool:
        if not self.play.can_step():
            return False
        figure = self.game.detective()
        pockets, before = tuple(self.game.held(figure)), self._state
        self._obey(Order(Do.STEP, place), errand.outcome.answers if errand else None)
        if errand and self.game.ending == NONE:
            self._answer([])
        if self._state != before:
            self._turned_back.clear()
        if self.game.where[figure] != place:
            self._turned_back.add((figure, place, pockets))
        return True

    def _hand(self, errand: Errand) -> bool:
        game, figure = self.game, self.game.detective()
        me, floor = self.play.holder(figure), FLOOR + game.where[figure]
        if errand.leave != NONE:
            self._obey(Order(Do.HAND, errand.leave, me, floor))
        elif game.has_room(figure):
            self._obey(Order(Do.HAND, errand.take, self.play.holder(game.holders[errand.take]), me))
        else:
            later = [item for link in self.path or [] for item in to_carry(link.outcome)]
            spare = [item for item in game.held(figure) if item not in to_carry(errand.outcome)]
            if not spare:
                return False
            item = max(
                spare, key=lambda item: later.index(item) if item in later else len(later) + (item == CLOVER)
            )
            self._obey(Order(Do.HAND, item, me, floor))
        return True
