"""A Teatime case on the table: its game, its people and its cards. The screens share it."""

from sleuth import paging
from sleuth.games import TEATIME
from sleuth.presses import A
from sleuth.rules.teatime.game import LISTENING, WITNESSES, can_undo, members
from sleuth.screens.reader import Reader
from sleuth.screens.sitting import Sitting
from sleuth.screens.teatime.street import Street
from sleuth.widgets import view
from sleuth.widgets.page import PORTRAIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.teatime.game import Event, Game
    from sleuth.screens.console import Console
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

    Clue = dict[str, Any]  # docs/teatime-format.md lists its keys

CHARLIE = "charlie"
MIDNIGHT = 12
CASE_CARD = 15  # stands for the case card among the numbers of the others
# How a witness's house is marked. Classic shows every one plain.
UNHEARD, HEARD, LEAD, PLAIN = range(4)


class Speech(Reader):
    """An arrow that Charlie's last page shows is pressed on the screen below: the child does it at once."""

    def press(self, button: int) -> None:
        console = self.console
        if button < A and self.page + 1 == len(self.pages) and "▲▼◀▶"[button] in self.pages[-1][2]:
            console.pop()
            console.stack[-1].frame_ms = 0  # a line-up need not wait for its cursor
            if self.name != "piece":  # the last piece is on top, and has not been seen yet
                console.stack[-1].press(button)
        else:
            super().press(button)


class Table(Sitting):
    game: "Game"
    # Notebooks hold these by place, so "earlier" stays, though Charlie says it of every chain.
    lessons = ("clear", "earlier", "lead", "lens", "watch", "restore", "hint", "more", "anyone")
    teacher = TEATIME

    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self.words = console.words("teatime")
        self.classic = bool(console.store.settings.classic)
        self.hints_given = 0
        self.street = Street(console.art)

    def lay_out(self, case: "Source") -> None:
        """Put a case on the table. Endless Teatime has none until a number is chosen."""
        self.pack = case
        self.logic = case.load("logic")
        names = case.load("names")
        self.suspects: list[list[str]] = names["suspects"]  # each a name and a picture
        self.cards: list[list[str]] = names["cards"]
        self._marked = (-1, "")
        self._clue: tuple[int, Clue] = (-1, {})  # the last one read, which the next screen wants too

    def played(self, events: "list[Event]") -> None:
        """Save a move that was just made."""
        self.hints_given = 0
        self.save(can_undo(events))

    def record(self, score: int, detail: int) -> bool:
        store = self.console.store
        notebook = store.notebook()
        first = notebook.record(self.pack.label, score, detail)
        store.save_notebook(notebook)
        return first

    def leave(self) -> None:
        """Where A leads from the score."""
        self.console.go_home()

    def phrases(self, name: str) -> "Any":  # noqa: ANN401 - JSON
        """A table of the console's words for Teatime. A game that is built on it may put its own."""
        return self.console.words("teatime." + name)

    def clock(self) -> str:
        """The time in figures."""
        hours = self.game.hours
        return str(self.words["clock"][hours > MIDNIGHT].format(hour=hours or MIDNIGHT))

    def mark(self, place: int) -> int:
        return ord(self.marks()[place % WITNESSES]) - ord("0")

    def marks(self) -> str:
        """A digit for each witness. A screen asks many times, so the answer is kept until more is heard."""
        heard = self.game.heard
        if self._marked[0] != heard:
            leads = self.game.leads()
            marks = [LEAD if leads >> at & 1 else heard >> at & 1 for at in range(WITNESSES)]
            self._marked = heard, "%d" * WITNESSES % tuple([PLAIN] * WITNESSES if self.classic else marks)
        return self._marked[1]

    def clue(self, card: int) -> "Clue":
        """What the pack adds to a card for the line-up, the lens and the recap. It may be nothing."""
        if self._clue[0] != card:
            name = "facts" if card == CASE_CARD else f"clue{card}"
            self._clue = card, self.pack.load(name) if self.pack.has(name) else {}
        return self._clue[1]

    def extra(self, key: str, at: int) -> "Any":  # noqa: ANN401 - a page or words
        """An item of the pack's optional "extras", or 0."""
        return self.pack.load("extras")[key][at] if self.pack.has("extras") else 0

    def pages(self, card: int) -> "list[Page]":
        pages: list[Page] = self.pack.load(f"card{card}")
        return pages

    def recap(self, card: int) -> str:
        """Two lines on what a card showed, or none."""
        return str(self.clue(card).get("recap", ""))

    def is_idle(self, card: int) -> bool:
        """Whether the card only chats or sends, and so gives nothing to hold against the suspects."""
        if [1 for needs, _, _ in self.logic["deductions"] if needs >> card & 1]:
            return False
        sends = [1 for _, senders in self.logic["evidence"] if senders >> card & 1]
        return bool(sends) or (self.pack.has(f"clue{card}") and not self.clue(card))

    def pieces(self, card: int) -> int:
        """How many links of the card's chain were heard, if it can tell nothing until more are. Else 0."""
        heard, most = self.game.heard, 0
        for needs, _, _ in self.logic["deductions"]:
            if needs >> card & 1:
                if not needs & ~heard:
                    return 0
                most = max(most, len(members(needs & heard)))
        return 0 if self.classic or card in [shown for _, shown in self.logic["mistakes"]] else most

    def linked(self, card: int) -> int:
        """The cards of each whole chain that this one is a link in, or 0."""
        cards = 0
        for needs, _, _ in self.logic["deductions"]:
            if needs >> card & 1 and needs != 1 << card and not needs & ~self.game.heard:
                cards |= needs
        return cards

    def newest(self) -> int:
        """The card that was shown last, or the case card. In mid-visit, evidence may be still to come."""
        return (members(self.game.latest) or [CASE_CARD])[0 if self.game.phase == LISTENING else -1]

    def speaker(self, card: int) -> list[str]:
        """The name and portrait of a witness, or of the one who keeps a piece of evidence."""
        return self.cards[card if card < WITNESSES else self.logic["evidence"][card - WITNESSES][0]]

    def face(self, suspect: int, x: int, y: int, crossed: int, rows: int = PORTRAIT) -> "View":
        """The cross has a dark ground, so that it shows on any coat, and leaves the eyes and ears in view."""
        return [
            view.part(x, y, self.pack, self.suspects[suspect][1], 0, 0, PORTRAIT, rows, view.CLEAR),
            view.picture(x, y + 15, self.console.art, "teatime_cross") if crossed else None,
        ]

    def read(self, name: str, pages: "list[Page]", page: int = 0, then: "Action | None" = None) -> None:
        """Open some of the pack's pages over the present screen."""
        reader = Reader(self.console, name, self.pack, pages, then)
        reader.page = page
        self.console.push(reader)

    def say(self, name: str, text: str, then: "Action | None" = None, tune: str = "") -> None:
        """Charlie speaks over the present screen."""
        self._speak(name, paging.paginate(text, paging.BESIDE), then)
        self.console.play(tune)

    def recite(self, name: str, speech: str, then: "Action | None" = None) -> None:
        """The same, for a speech whose lines are already broken: breaking them takes 12 ms a page."""
        self._speak(name, self.phrases("says." + speech)["pages"], then)

    def teach(self, lesson: str) -> None:
        """Explain the screen on show, unless this notebook has had that lesson."""
        if self.is_new(lesson):
            self.learn(lesson)
            self.recite("lesson", lesson)

    def _speak(self, name: str, texts: list[str], then: "Action | None") -> None:
        pages: list[Page] = [[CHARLIE, self.words["charlie"], text, ""] for text in texts]
        self.console.push(Speech(self.console, name, self.console.art, pages, then))
