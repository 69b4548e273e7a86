"""A Teatime sitting whose case is made from a number, which its saves carry."""

from sleuth import late
from sleuth.rules.endless import numbers
from sleuth.rules.endless.fields import TOWN
from sleuth.rules.endless.game import HEAD_SIZE, EndlessGame, number_in
from sleuth.saves.store import STATE_FROM
from sleuth.screens.endless.choosing import offer_levels
from sleuth.screens.endless.town_case import TownCase
from sleuth.screens.teatime.sitting import TeatimeSitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.teatime.game import Game
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice

_REWORDED = ("score", "remarks", "says.watch")


class EndlessSitting(TeatimeSitting):
    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self.number = 0
        self.book = pack
        self.seed = 0
        self.case: Any = None
        # A pack may be older than generator 2.
        self.generators = numbers.NEWEST if pack.has(TOWN) else numbers.GENERATOR

    def set_up(self) -> None:
        offer_levels(self)

    def new_game(self, players: int) -> "Game":
        game = EndlessGame(self.logic, players, self.seed)
        game.number = self.number
        return game

    def restore(self, state: bytes) -> "Game":
        game = EndlessGame.from_bytes(self.logic, state[HEAD_SIZE:])
        game.number = self.number  # type: ignore[attr-defined]
        return game

    def resume(self, saved: bytes) -> None:
        late.borrow(late.ENDLESS_OPENING).lay_out(self, number_in(saved[STATE_FROM:]))
        super().resume(saved)

    def begin_again(self) -> None:
        self.drop()
        self.console.later(lambda: self.start(self.number))

    def menu(self) -> "list[Choice]":
        words, number = self.console.words("endless"), self.number
        share = words["share"][numbers.level_of(number)].format(number=number)
        return super().menu() + [
            (words["case"].format(number=number), lambda: self.say("case_number", share))
        ]

    def record(self, score: int, detail: int) -> bool:
        return bool(late.borrow(late.ENDLESS_CLOSING).record(self, score))

    def clue(self, card: int) -> "dict[str, Any]":
        """An alibi for someone whom the team can clear already says that the two clues agree."""
        clue = super().clue(card)
        known = [1 for needs in clue.get("grounds", ()) if not needs & ~self.game.heard]
        return {"short": clue["again"]} if known else clue

    def phrases(self, name: str) -> "Any":  # noqa: ANN401 - JSON
        """A kind deed is thanked, and the score promises no stars, since the album's go by the level."""
        words, case = super().phrases(name), self.case
        # Naming the class keeps it in this file, or a case would hold all of the opening's in RAM.
        if name in _REWORDED or (name == "accusation" and isinstance(case, TownCase) and case.kindly):
            words.update(self.console.words("endless." + name))
        return words

    def recap(self, card: int) -> str:
        return str(self.case.recap(card) or self.clue(card).get("short", ""))

    def leave(self) -> None:
        late.borrow(late.ENDLESS_CLOSING).offer_another(self)

    def start(self, number: int, level: int = 0) -> None:
        """Make this case, or for 0 a new one of this level, and ask who is playing."""
        late.borrow(late.ENDLESS_OPENING).start(self, number, level)


def open_sitting(console: "Console", pack: "Source") -> EndlessSitting:
    return EndlessSitting(console, pack)
