"""A card's question, and "Kanga or Roo?". Where the answers have faces, they stand in a line-up."""

from sleuth import late, paging
from sleuth.presses import DOWN, UP
from sleuth.rules.expedition.codes import FINAL, FINALE, JOKER, KANGA, PLACE_TOKEN, ROO, STORY
from sleuth.rules.expedition.state import NONE
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.rows import Rows
from sleuth.screens.menu import Question
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.widgets.view import View

_STEP = 3  # bytes in one instruction
_FACES = 4  # that fit the screen


class LineUp(Rows):
    """A row's last part is its portrait. Down brings up the cards that matter."""

    aid: "Row"

    def view(self) -> "View":
        console, first = self.console, self.at - self.at % _FACES
        rows = self.choices[first : first + _FACES]
        left = 64 - 16 * len(rows)
        name = self.selected()
        aid_x = view.WIDTH - view.CELL * len(self.aid[0])
        self.page = first
        items = self.head + [
            view.picture(left + 32 * at, 12, self.sitting.pack, row[-1])
            if row[-1]
            else looks.large_die(console, left + 32 * at + 8, 20, JOKER)[0]
            for at, row in enumerate(rows)
        ]
        items += [
            view.text(0, 44, "◀" * (first > 0)),
            view.text(122, 44, "▶" * (first + _FACES < len(self.choices))),
            view.text(aid_x, 54, "" if view.CELL * len(name) > aid_x - 2 else self.aid[0]),
            view.caption(0, name),
        ]
        return items + looks.draw(self.sitting, left + 32 * (self.at - first) + 11, 45, [looks.PRESS_A])

    def press(self, button: int) -> None:
        if button in (UP, DOWN):
            self.console.later(lambda: self.aid[2](*self.aid[3:]))
        else:
            super().press(button)


def show(sitting: "Expedition") -> None:
    console, game, pack = sitting.console, sitting.game, sitting.pack
    words = console.words("expedition.questions")
    rows: list[Row]
    faces: list[str]
    aid: Row
    if game.waiting != NONE:
        name, question, faces = "owner", words["owner"], []
        rows = [
            (sitting.name(one), [looks.FIGURE + one], _choose_owner, sitting, one) for one in (KANGA, ROO)
        ]
    else:
        name, card = "question", game.question()
        question, answers = pack.load("q" + str(card))
        faces, clues = pack.load("f" + str(card)) if pack.has("f" + str(card)) else ([], [])
        rows = [
            (answers[one], [], _answer, sitting, one, answers[one], faces and faces[one])
            for one in game.choices()
        ]
        rows.sort(key=lambda row: 8 * _puts_off(sitting, row[4]) + row[4])
        # Thinking it over is the point, so the cards that matter are never more than a press away.
        cards = [one for one in clues if game.journal[one]] + [card]
        if not clues:
            cards = [card] + [one for one in reversed(game.cards_read()) if one != card]
        aid = (words["down" if any(faces) else "clues"], [looks.KIND + STORY], sitting.show)
        aid += (late.EXPEDITION_JOURNAL, cards)
        if not any(faces):
            rows.insert(len([row for row in rows if not _puts_off(sitting, row[4])]), aid)
    screen = (LineUp if any(faces) else Rows)(sitting, name, "", rows)
    lines = paging.wrap(question)
    screen.head = [view.centred(10 * at - 1, line, 21, 1, view.INVERSE) for at, line in enumerate(lines)]
    if isinstance(screen, LineUp):
        screen.aid = aid
    else:
        screen.shown = 6 - len(lines)
        screen.top = 3 + 10 * len(lines)
    console.show(screen)


def _choose_owner(sitting: "Expedition", figure: int) -> None:
    sitting.play(sitting.game.choose_owner(figure))


def _puts_off(sitting: "Expedition", choice: int) -> bool:
    program = sitting.case.answers[sitting.case.questions[sitting.game.question()][choice]]
    return len(program) == _STEP and program[0] == PLACE_TOKEN


def _answer(sitting: "Expedition", choice: int, text: str, face: str) -> None:
    """One A too many while turning pages must not decide a whole case, so a weighty answer is confirmed.

    Asking about just the answers that end the case would give away which are wrong.
    """
    console, game = sitting.console, sitting.game
    card = game.question()

    def give() -> None:
        sitting.play(game.answer(choice))

    if (game.case.flags[card] & FINAL or game.case.kinds[card] == FINALE) and not _puts_off(sitting, choice):
        words = console.words("expedition.questions")
        choices = [(words["think"], console.pop), (words["yes"], give)]
        portrait = (sitting.pack, face) if face else None
        console.push(Question(console, "sure", text + "\n" + words["sure"], choices, None, portrait))
        console.play("finale")
    else:
        give()
