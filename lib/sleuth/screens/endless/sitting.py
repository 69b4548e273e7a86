"""A Teatime sitting whose case is made from a number, which its saves carry."""

from sleuth import late
from sleuth.rules.endless import numbers
from sleuth.rules.endless.game import HEAD_SIZE, EndlessGame, number_in
from sleuth.rules.endless.sheets import TOWN
from sleuth.rules.teatime.game import COUNTED
from sleuth.saves.store import STATE_FROM
from sleuth.screens.endless.town_case import TownCase
from sleuth.screens.menu import Question
from sleuth.screens.teatime.sitting import TeatimeSitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.teatime.game import Game
    from sleuth.saves.town import TownNotes
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice

_REWORDED = ("score", "remarks", "says.watch")


class EndlessSitting(TeatimeSitting):
    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self.number = 0
        self._book = pack
        self._seed = 0
        self._case: Any = None
        self.generators = (
            numbers.NEWEST if pack.has(TOWN) else numbers.GENERATOR
        )  # a pack may be older than this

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
        self.console.later(lambda: self.start(self.number))

    def menu(self) -> "list[Choice]":
        return super().menu() + [(self.phrase("case"), lambda: self.tell("case_number", "share"))]

    def record(self, score: int, detail: int) -> bool:
        store = self.console.store
        notebook = store.notebook()
        counted = notebook.count_endless(self.number, numbers.level_of(self.number), score > 0)
        store.save_notebook(notebook)
        if isinstance(self._case, TownCase):
            self._note(self._notes(), self.game.heard, self.game.solved())
            if self.game.solved():
                self._case.shed()
        return counted

    def clue(self, card: int) -> "dict[str, Any]":
        """An alibi for someone whom the team can clear already says that the two clues agree."""
        clue = super().clue(card)
        known = [1 for needs in clue.get("grounds", ()) if not needs & ~self.game.heard]
        return {"short": clue["again"]} if known else clue

    def phrases(self, name: str) -> "Any":  # noqa: ANN401 - JSON
        """A kind deed is thanked, and the score promises no stars, since the album's go by the level."""
        words = super().phrases(name)
        if name in _REWORDED or (name == "accusation" and getattr(self._case, "kindly", False)):
            words.update(self.console.words("endless." + name))
        return words

    def recap(self, card: int) -> str:
        return str(self._case.recap(card) or self.clue(card).get("short", ""))

    def leave(self) -> None:
        console = self.console
        choices = [(self.phrase("another"), self.set_up), (self.phrase("home"), console.go_home)]
        won = self.game.outcome & COUNTED and self.game.score()
        console.push(Question(console, "another", self.phrase("won" if won else "closed"), choices))

    def start_new(self, level: int) -> None:
        seed = self.console.next_seed
        if self.generators == numbers.GENERATOR:
            self.start(numbers.number_of(level, seed))
        else:
            maker, notes = late.borrow(late.ENDLESS_TOWN), self._notes()
            self.start(maker.pick_number(self._book, level, seed, notes), maker, notes)

    def start(self, number: int, maker: "Any" = None, notes: "TownNotes | None" = None) -> None:  # noqa: ANN401
        """Make this case, and ask who is playing. The last two spare borrowing their modules again."""
        self._seed = self.console.new_seed()
        self._open(number, maker)
        if isinstance(self._case, TownCase):
            self._note(notes or self._notes(), 0, False)
        super().set_up()

    def phrase(self, key: str) -> str:
        """Where the words are a list, there is one for each level."""
        words = self.console.words("endless")[key]
        return str(
            (words[numbers.level_of(self.number)] if isinstance(words, list) else words).format(
                number=self.number
            )
        )

    def tell(self, name: str, key: str) -> None:
        self.say(name, self.phrase(key))

    def _open(self, number: int, maker: "Any" = None) -> None:  # noqa: ANN401
        generator = numbers.generator_of(number)
        if generator > self.generators:
            raise ValueError("too new for this pack")
        self.number = number
        self._case, self.pack = None, self._book  # the last case's RAM is wanted for this one
        if generator == numbers.GENERATOR:
            short = self.console.words("endless.short")
            mystery = late.borrow(late.ENDLESS_GENERATOR).generate(number)
            self._case = late.borrow(late.ENDLESS_CASE).EndlessCase(self._book, mystery, short)
        else:
            self._case = (maker or late.borrow(late.ENDLESS_TOWN)).make_case(self._book, number)
        self.lay_out(self._case)

    def _notes(self) -> "TownNotes":
        notes: TownNotes = late.borrow(late.TOWN_NOTES).TownNotes(self.console.store.town())
        return notes

    def _note(self, notes: "TownNotes", heard: int, solved: bool) -> None:
        notes.note(self.number, self._case.met(heard, solved), solved)
        self.console.store.save_town(notes.to_bytes())


def open_sitting(console: "Console", pack: "Source") -> EndlessSitting:
    return EndlessSitting(console, pack)
