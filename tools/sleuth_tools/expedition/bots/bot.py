"""What every bot does: answers questions, pays with proposed dice, ends turns."""

import random
from collections.abc import Callable

from sleuth.rules.expedition import codes, events
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.proposals import prepare, propose, spare_shared_die
from sleuth.rules.expedition.state import NONE

Events = list[tuple[int, ...]]
_MOVES_A_TURN = 60  # far more than dice allow: only a ring of questions gets there


def random_team(size: int, seed: int) -> list[int]:
    return random.Random(seed).sample(range(codes.ROO), size)


class Bot:
    """Plays a game that has begun. `final_turn` is the turn in which the final question was first put."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self.game = game
        self.random = random.Random(seed)
        self.turn = 1
        self.final_turn: int | None = None

    def play_to_the_final_question(self) -> int | None:
        self._play(lambda: self.final_turn is None)
        return self.final_turn

    def play_to_the_end(self) -> int:
        """The ending, or NONE if the bot is caught in a ring of questions."""
        self._play(lambda: True)
        return self.game.ending

    def act(self) -> bool:
        """Make one move. False to end the turn."""
        raise NotImplementedError

    def answer(self) -> int:
        raise NotImplementedError

    def rerolls(self) -> list[int]:
        raise NotImplementedError

    def pay(self, figure: int, want: int, place: int = NONE) -> list[int]:
        """Dice that now pay for an action, turned if need be; none if it cannot be paid for."""
        proposals = propose(self.game, figure, want, place)
        if proposals:
            prepare(self.game, proposals[0])
        return proposals[0][1] if proposals else []

    def note(self, happened: Events) -> None:
        flags = self.game.case.flags
        if any(event[0] == events.CARD and flags[event[1]] & codes.FINAL for event in happened):
            self.final_turn = self.final_turn or self.turn

    def _play(self, going_on: Callable[[], bool]) -> None:
        game, moves = self.game, 0
        while game.ending == NONE and going_on() and moves < _MOVES_A_TURN:
            moves += 1
            if game.waiting != NONE:
                self.note(game.choose_owner(codes.KANGA))
            elif game.question() != NONE:
                self.note(game.answer(self.answer()))
            elif moves > _MOVES_A_TURN // 2 or not self.act():
                self.note(game.end_turn(NONE if game.shared_used else spare_shared_die(game), self.rerolls()))
                self.turn += 1
                moves = 0
