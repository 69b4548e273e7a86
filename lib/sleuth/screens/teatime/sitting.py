"""A game of Teatime from first to last: the screen that each phase calls for."""

from sleuth import late
from sleuth.rules.teatime import game as rules
from sleuth.rules.teatime.game import Game
from sleuth.screens.players import Players
from sleuth.screens.reader import Reader
from sleuth.screens.teatime import turn
from sleuth.screens.teatime.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.pack import Source
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice


class TeatimeSitting(Table):
    def set_up(self) -> None:
        self.console.show(Players(self.console, lambda players: self.begin(self.new_game(players))))

    def new_game(self, players: int) -> Game:
        return Game(self.logic, players, self.console.new_seed())

    def restore(self, state: bytes) -> Game:
        return Game.from_bytes(self.logic, state)

    def show_game(self) -> None:
        console, phase = self.console, self.game.phase
        self.hints_given = 0
        if not self.game.dice.count:
            pages = self.pack.load("case")
            console.show(Reader(console, "case_card", self.pack, pages, lambda: turn.show_die(self)))
        elif phase == rules.ROLLING:
            turn.show_die(self)
        elif phase == rules.OFFERED:
            turn.offer(self)
        elif phase == rules.LISTENING:
            turn.listen(self)
        elif phase == rules.CLEARING:
            turn.show_line_up(self)
        elif phase == rules.OVER:
            late.borrow(late.TEATIME_ACCUSATION).Accusation(self).begin()
        else:
            turn.show_ways(self)

    def menu(self) -> "list[Choice]":
        return [] if self.game.phase == rules.OVER else late.borrow(late.TEATIME_AIDS).choices(self)

    def undo(self) -> None:
        cleared = self.game.cleared
        super().undo()
        for suspect in rules.members(cleared ^ self.game.cleared):
            self.console.later(lambda who=suspect: late.borrow(late.TEATIME_AIDS).point_at(self, who))  # type: ignore[misc]


def open_sitting(console: "Console", pack: "Source") -> TeatimeSitting:
    sitting = TeatimeSitting(console, pack)
    sitting.lay_out(pack)
    return sitting
