"""A Teatime sitting whose case is made from a number, which its saves carry."""

from sleuth import late
from sleuth.rules.endless import numbers
from sleuth.rules.endless.game import HEAD_SIZE, EndlessGame, number_in
from sleuth.rules.endless.mystery import Mystery
from sleuth.saves.store import STATE_FROM
from sleuth.screens.endless.case import EndlessCase
from sleuth.screens.menu import Question
from sleuth.screens.teatime.sitting import TeatimeSitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.pack import Source
    from sleuth.rules.teatime.game import Game
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice


class EndlessSitting(TeatimeSitting):
    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self.number = 0
        self._book = pack
        self._seed = 0

    def set_up(self) -> None:
        late.borrow(late.ENDLESS_LEVELS).offer_levels(self)

    def new_game(self, players: int) -> "Game":
        game = EndlessGame(self.logic, players, self._seed)
        game.number = self.number
        return game

    def restore(self, state: bytes) -> "Game":
        game = EndlessGame.from_bytes(self.logic, state[HEAD_SIZE:])
        game.number = self.number  # type: ignore[attr-defined]
        return game

    def resume(self, saved: bytes) -> None:
        self._open(number_in(saved[STATE_FROM:]))
        super().resume(saved)

    def begin_again(self) -> None:
        self.drop()
        self._seed = self.console.new_seed()
        self.console.later(super().set_up)

    def menu(self) -> "list[Choice]":
        return super().menu() + [(self.phrase("case"), lambda: self.tell("case_number", "share"))]

    def record(self, score: int, detail: int) -> bool:
        store = self.console.store
        notebook = store.notebook()
        counted = notebook.count_endless(self.number, numbers.level_of(self.number), score > 0)
        store.save_notebook(notebook)
        return counted

    def recap(self, card: int) -> str:
        return self._case.recap(card) or self.clue(card)["short"]

    def leave(self) -> None:
        console = self.console
        choices = [(self.phrase("another"), self.set_up), (self.phrase("home"), console.go_home)]
        console.push(Question(console, "another", self.phrase("closed"), choices))

    def start(self, number: int) -> None:
        """Make this case, and ask who is playing."""
        self._seed = self.console.new_seed()
        self._open(number)
        super().set_up()

    def phrase(self, key: str) -> str:
        words = self.console.words("endless")
        return str(
            words[key].format(number=self.number, level=words["levels"][numbers.level_of(self.number)])
        )

    def tell(self, name: str, key: str) -> None:
        self.say(name, self.phrase(key))

    def _open(self, number: int) -> None:
        self.number = number
        mystery = late.borrow(late.ENDLESS_GENERATOR).generate(number)
        # Naming the class keeps it out of the generator's file, which its instances would hold in RAM.
        assert isinstance(mystery, Mystery)
        self._case = EndlessCase(self._book, mystery, self.console.words("endless.short"))
        self.lay_out(self._case)


def open_sitting(console: "Console", pack: "Source") -> EndlessSitting:
    return EndlessSitting(console, pack)
