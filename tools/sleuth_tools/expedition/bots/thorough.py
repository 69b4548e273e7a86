"""A careful team that will not settle for less than the best ending."""

from collections.abc import Collection

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.instructions import Instructions
from sleuth.rules.expedition.state import NONE
from sleuth_tools.expedition.bots.careful import CarefulBot
from sleuth_tools.expedition.bots.leads import Lead, best_answer, copy_of


class ThoroughBot(CarefulBot):
    """Puts the last question off until it has read all the `clues` and can reach one of the `endings`."""

    def __init__(self, game: Game, seed: int, endings: Collection[int], clues: Collection[int]) -> None:
        super().__init__(game, seed)
        self._endings = endings
        self._clues = clues

    def is_content(self) -> bool:
        return self.game.ending in self._endings and self._has_clues()

    def answer(self) -> int:
        delays = []
        for choice in self.game.choices() if self._is_too_soon(self.game) else []:
            after = copy_of(self.game)
            happened = after.answer(choice)
            if after.is_playing():
                delays.append((len(happened), choice))
        return min(delays)[1] if delays else super().answer()

    def leads(self) -> list[Lead]:
        return [lead for lead in super().leads() if not self._can_wait(lead)]

    def _can_wait(self, lead: Lead) -> bool:
        if lead.card not in self.game.case.questions:
            return False
        trial = copy_of(self.game)
        Instructions(trial).run(bytes((codes.REVEAL, lead.card, 0)), trial.detective())
        return trial.ending == NONE and trial.question() != NONE and self._is_too_soon(trial)

    def _is_too_soon(self, game: Game) -> bool:
        """Whether the best answer would end the game, and not as well as it might."""
        (stars, ending, *_), _ = best_answer(game)
        return stars != 0 and not (-ending in self._endings and self._has_clues())

    def _has_clues(self) -> bool:
        return all(self.game.journal[card] for card in self._clues)
