"""From the accusation to the score: the verdict, the solution, what went wrong, and the police station."""

from sleuth import paging
from sleuth.presses import A, B
from sleuth.rules.teatime import reasons
from sleuth.rules.teatime.game import members
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.screen import Animation, Screen
from sleuth.screens.teatime.aids import CHARLIE
from sleuth.screens.teatime.watch import TICKS, big_watch, time_of
from sleuth.widgets import view
from sleuth.widgets.page import button_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.sitting import TeatimeSitting
    from sleuth.widgets.view import View

BEST_SCORE = 5
_TUNES = ("wrong", "sleepy", "hour", "hour", "tea", "tea")  # by score
_PANEL = 55


class Ending:
    """B leads back through every part, so that a page turned too fast is not lost."""

    def __init__(self, sitting: "TeatimeSitting", counted: bool) -> None:
        self.sitting = sitting
        self.console = sitting.console
        self.counted = counted
        self.words = self.console.words("teatime.ending")
        self.score = sitting.game.score()
        self.accused = sitting.game.standing()[0]

    def begin(self) -> None:
        self.console.show(Drumroll(self, self._solution))

    def _solution(self) -> None:
        sitting = self.sitting
        name, portrait = sitting.suspects[self.accused]
        verdict = "right" if self.score else "wrong"
        pages = pages_of(self.words[verdict].format(name=name), name, portrait, verdict)
        pages += sitting.pack.load("solution")
        then = self._closing if self.score else self._explanation
        self.console.show(Reader(self.console, "solution", sitting.pack, pages, then))

    def _explanation(self) -> None:
        cards = reasons.grounds(self.sitting.logic, self.accused, self.sitting.game.heard)
        pages = self._why_not_the_accused(cards) + self._why_the_culprit_was_cleared(cards)
        self.console.push(Reader(self.console, "explanation", self.sitting.pack, pages, self._closing))

    def _why_not_the_accused(self, cards: int) -> "list[Page]":
        sitting = self.sitting
        name, portrait = sitting.suspects[self.accused]
        words = self.words["unheard" if cards & ~sitting.game.heard else "missed"]
        pages = pages_of(words, name, portrait)
        for card in members(cards):
            pages += sitting.pack.load(f"card{card}")
        return pages

    def _why_the_culprit_was_cleared(self, shown: int) -> "list[Page]":
        sitting = self.sitting
        name, portrait = sitting.suspects[sitting.logic["culprit"]]
        mistake = reasons.misled_by(sitting.logic, sitting.game.heard)
        if not mistake:
            return pages_of(self.words["no_ground"], name, portrait)
        witness, evidence = mistake
        pages = pages_of(self.words["misled"].format(witness=sitting.cards[witness][0]), name, portrait)
        return pages if shown >> evidence & 1 else pages + list(sitting.pack.load(f"card{evidence}"))

    def _closing(self) -> None:
        console = self.console
        caption, text = self.words["scenes"][self.score]
        pages: list[Page] = [[f"teatime_end_{self.score}", "", caption, _TUNES[self.score]]]
        pages += [["", "", page, ""] for page in paging.paginate(text)]
        console.push(Reader(console, "closing", console.art, pages, lambda: console.push(Score(self))))


class Drumroll(Animation):
    """Charlie creeps up on the accused, who trembles."""

    name = "drumroll"

    def __init__(self, ending: Ending, then: "Action") -> None:
        super().__init__(ending.console, 18, then)
        self._ending = ending
        self.console.play("accuse")

    def view(self) -> "View":
        ending, frame = self._ending, self.frame
        name, portrait = ending.sitting.suspects[ending.accused]
        return [
            view.centred(0, ending.words["drumroll"]),
            view.centred(50, name + "!"),
            view.picture(2 * frame, 16 - frame % 2, self.console.art, CHARLIE),
            view.picture(80 + frame % 2, 16, ending.sitting.pack, portrait),
        ]


class Score(Screen):
    """The stars light one by one."""

    name = "score"
    frame_ms = 120

    def __init__(self, ending: Ending) -> None:
        super().__init__(ending.console)
        self._ending = ending
        self._lit = 0

    def step(self) -> None:
        if self._lit < self._ending.score:
            self._lit += 1
            self.console.play("clear")
        else:
            self.frame_ms = 0

    def view(self) -> "View":
        ending, art = self._ending, self.console.art
        sitting, words = ending.sitting, ending.words
        hours = sitting.game.hours
        items = big_watch(sitting, hours * TICKS)
        items += [view.heading(time_of(sitting, hours), _PANEL), button_a(art)]
        for star in range(BEST_SCORE):
            name = "teatime_star" if star < self._lit else "teatime_no_star"
            items.append(view.picture(_PANEL + 2 + 14 * star, 17, art, name))
        items.append(view.centred(34, words["points"][ending.score], 12, _PANEL))
        return items + [view.text(_PANEL - 5, 52, words["counted" if ending.counted else "replay"])]

    def press(self, button: int) -> None:
        if self.frame_ms:
            self._lit, self.frame_ms = self._ending.score, 0
        elif button == A:
            self.console.later(self._ending.sitting.leave)
        elif button == B:
            self.console.pop()
