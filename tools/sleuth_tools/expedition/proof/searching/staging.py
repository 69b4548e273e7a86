"""Replays a path of the model through the firmware's rules, to confirm that the model told the truth.

The model has no clock, dice or figures, so before each move they are set as the path needs them.
"""

from sleuth.rules import Refused
from sleuth.rules.expedition import codes, events
from sleuth.rules.expedition.case import Case as Rules
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import FLOOR, NONE, ROO_DIE, SHARED, USED
from sleuth_tools.expedition.proof.modelling.facts import Fact, members
from sleuth_tools.expedition.proof.modelling.model import START, Model, Outcome
from sleuth_tools.expedition.proof.modelling.moves import Kind, Move
from sleuth_tools.expedition.proof.modelling.scene import POCKETS
from sleuth_tools.expedition.proof.searching.search import Path

Event = tuple[int, ...]
_MOST_ANSWERS = 200


class Staging:
    """`happened` collects the rules' events."""

    def __init__(self, model: Model, rules: Rules) -> None:
        self.model = model
        self.game = Game(rules)
        self.happened: list[Event] = []
        size, figures = model.board.team
        self._team = [codes.POOH, codes.PIGLET, codes.TIGGER][: 2 * size - figures] + [codes.KANGA] * (
            figures - size
        )
        self._figures = self._team + [codes.ROO] * (figures - size)

    def replay(self, path: Path) -> bool:
        """Whether the rules allowed every move and read the same cards as the model."""
        state = START
        for index, outcome in path:
            try:
                self._make(self.model.moves[index], outcome, state)
            except Refused:
                return False
            state = outcome.after(state)
            if not state & self.model.won and not self._agrees(state):
                return False
        return True

    def reached(self) -> set[tuple[int, int]]:
        """The goals reached so far. To be sent where one stands makes no event, so places count too."""
        return seen_in(self.happened) | {(codes.LAY, place) for place in self.game.where}

    def _agrees(self, state: int) -> bool:
        bit, game = self.model.facts.bit, self.game
        read = (
            bool(game.journal[card]) == bool(state & bit(Fact.READ, card))
            for card in self.model.board.scripts
        )
        return game.ending == NONE and all(read)

    def _make(self, move: Move, outcome: Outcome, state: int) -> None:
        game = self.game
        actor = self._figures[outcome.actor]
        seat = self._team.index(codes.KANGA if actor == codes.ROO else actor)
        if move.kind in (Kind.FETCH, Kind.RECOVER, Kind.STRAND):
            return
        if move.kind is Kind.OPENING:
            self._go_on(game.begin(self._team, 0, seat), outcome.answers)
            return
        if move.kind is Kind.EVENT:
            while game.case.stack(len(self._team))[game.event] != move.subject:
                self._go_on(self._end_turn(True, game.detective()), [])
        game.seat, game.shared_used = seat, 0
        game.faces[:] = [codes.EXAMINE] * len(game.faces)
        self._arrange(outcome, state)
        self._go_on(self._act(move, actor), outcome.answers)

    def _act(self, move: Move, actor: int) -> list[Event]:
        game = self.game
        if move.kind is Kind.WALK:
            game.where[actor] = move.subject
            return game.move(actor, move.place or 0, 0)
        if move.kind is Kind.ACTION:
            game.faces[0] = codes.CASE
            return game.case_action(actor, 0)
        if move.kind is Kind.POINT:
            symbols = [1 << symbol for symbol in members(game.case.symbols[move.subject])]
            dice = [0, ROO_DIE if actor == codes.ROO else game.own_dice()[0]][: len(symbols)]
            for die, symbol in zip(dice, symbols, strict=True):
                game.faces[die] = symbol
            return game.investigate(actor, move.subject, dice)
        if move.kind is Kind.EVENT:
            return self._end_turn(True, actor)
        return self._end_turn(False, actor, game.case.effect_cards.index(move.subject))

    def _end_turn(self, event: bool, actor: int, due: int = NONE) -> list[Event]:
        """End a turn so that just the next event is read, or just one effect runs out."""
        game = self.game
        for slot, timer in enumerate(game.timers):
            if timer and game.case.turns[slot]:
                game.timers[slot] = 1 if slot == due else 2
        if due != NONE:
            game.owners[due] = actor
        game.shared_used = 1
        game.faces[:SHARED] = [USED if event else codes.EXAMINE] * SHARED
        happened = game.end_turn()
        if game.waiting != NONE:
            happened += game.choose_owner(actor)
        return happened

    def _arrange(self, outcome: Outcome, state: int) -> None:
        game, facts = self.game, self.model.facts
        reached = sum(1 << place for place in facts.places if state & facts.bit(Fact.REACHED, place))
        for index, figure in enumerate(self._figures):
            like = index if index < self.model.board.figures else int(not outcome.actor)
            possible = outcome.places.get(like, reached)
            game.where[figure] = next(members(possible & reached or possible))
        for item in range(game.case.items):
            if state & facts.bit(Fact.LOOSE, item) and not state & facts.bit(Fact.GONE, item):
                possible = outcome.holders.get(item, reached << FLOOR)
                holder = max(members(possible & (reached << FLOOR | (1 << FLOOR) - 1) or possible))
                game.holders[item] = holder if holder >= FLOOR else self._figures[holder]
        self._wait_out_the_rest()
        game.clovers[:] = [POCKETS * (outcome.full_pockets and at < FLOOR) for at in range(len(game.clovers))]

    def _wait_out_the_rest(self) -> None:
        """The timed effects that the model leaves out."""
        game = self.game
        for slot, card in enumerate(game.case.effect_cards):
            if game.case.turns[slot] and card not in self.model.board.effects:
                game.timers[slot] = 0

    def _go_on(self, happened: list[Event], answers: list[tuple[int, int]]) -> None:
        """Answer as the path did. To a question that cannot matter, try each answer in turn."""
        game, answers = self.game, list(answers)
        self.happened += happened
        for attempt in range(_MOST_ANSWERS):
            if game.ending != NONE or game.question() == NONE:
                return
            choices = game.choices()
            planned = answers and answers[0][0] == game.question()
            self.happened += game.answer(answers.pop(0)[1] if planned else choices[attempt % len(choices)])
        raise Refused


def seen_in(happened: list[Event]) -> set[tuple[int, int]]:
    """The goals that these events have reached."""
    goals = {
        events.CARD: codes.REVEAL,
        events.GIVEN: codes.GIVE,
        events.TASK_SET: codes.SET_TASK,
        events.TASK_DONE: codes.COMPLETE,
        events.ENDED: codes.END,
    }
    walked = {(codes.LAY, event[2]) for event in happened if event[0] in (events.MOVED, events.SENT)}
    return walked | {(goals[event[0]], event[1]) for event in happened if event[0] in goals}
