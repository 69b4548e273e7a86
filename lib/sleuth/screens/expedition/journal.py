"""Every card read, with the players' note marks."""

from sleuth.presses import LEFT, RIGHT
from sleuth.rules.expedition.state import NOTE
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition


class Journal(Rows):
    """Newest first. Right marks a card, and Left jumps to the next marked one."""

    def __init__(self, sitting: "Expedition", cards: "list[int] | None") -> None:
        self._cards = cards or list(reversed(sitting.game.cards_read()))
        heading = sitting.console.words("expedition.cards")["clues" if cards else "journal"]
        # Rows are made when they are shown: a hundred would not fit beside the game.
        super().__init__(sitting, "journal", heading, [()] * len(self._cards))

    def row(self, at: int) -> "Row":
        game, card = self.sitting.game, self._cards[at]
        words = "★" * (game.journal[card] >= NOTE) + self.sitting.title(card)
        return (words, [] if words[17:] else [looks.KIND + game.case.kinds[card]], self.sitting.read, card)

    def press(self, button: int) -> None:
        sitting = self.sitting
        game, card = sitting.game, self._cards[self.at]
        if button == LEFT:
            marked = [at for at, card in enumerate(self._cards) if game.journal[card] & NOTE]
            self.at = ([at for at in marked if at > self.at] + marked + [self.at])[0]
            self.console.play("move" if marked else "refuse")
        elif button != RIGHT:
            super().press(button)
        elif game.journal[card] & NOTE or game.notes_left():
            game.mark(card)
            sitting.save(undoable=True)
            self.page = -1
            self.console.play("clear" if game.journal[card] & NOTE else "unclear")
        else:
            sitting.refuse("no_notes")


def show(sitting: "Expedition", cards: "list[int] | None" = None) -> None:
    """All the cards, or those that a question rests on."""
    if any(sitting.game.journal):
        sitting.console.push(Journal(sitting, cards))
    else:
        sitting.refuse("no_cards")
