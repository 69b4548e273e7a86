"""One Expedition being played: it saves each move, and decides what to show next."""

from sleuth import late
from sleuth.memory import sweep
from sleuth.rules.expedition import events
from sleuth.rules.expedition.case import Case, Rows
from sleuth.rules.expedition.failures import ACTION
from sleuth.rules.expedition.foresight import Outlook
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import BACK, CLOVER, FLOOR, NONE, SCORED, SET, SHARED
from sleuth.rules.expedition.ways import spare_shared_die
from sleuth.screens import sitting
from sleuth.screens.expedition import news
from sleuth.screens.expedition.cards import Card
from sleuth.screens.expedition.map import Map
from sleuth.screens.expedition.moments import show_done
from sleuth.screens.expedition.place import Place
from sleuth.screens.reader import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.expedition.game import Events
    from sleuth.screens.console import Console
    from sleuth.screens.expedition.paying import Deed
    from sleuth.screens.menu import Choice
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action


class Expedition(sitting.Sitting):
    game: Game
    # A tip's place here is its flag in the notebook, and in the `told` of an older save: add at the end.
    lessons = (
        "points", "go", "left_over", "clock", "double", "pockets", "menu",
        "kanga", "joker", "pot", "pair", "paw", "clover", "case",
    )  # fmt: skip

    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self.case = Case(pack.load("logic"))
        self.about: dict[str, Any] = pack.load("about")
        self.words = console.words("expedition.play")
        # Every turn needs these. As a few strings, not hundreds, they take a quarter of the RAM.
        sides = [side for place in pack.load("places") for side in place]
        small = pack.load("thumbnails") if pack.has("thumbnails") else [""] * len(sides)
        self._sides = _packed([part for side, picture in zip(sides, small) for part in side + [picture]])
        self._things = _packed(["\t".join(thing) for thing in pack.load("things")])
        self._labels = _packed(pack.load("labels"))
        self._titles = _packed(pack.load("titles"))
        self._tasks = _packed(pack.load("tasks"))
        self._outlook: Outlook | None = None
        self._place: Place | None = None
        self._notices: list[Page] | None = None
        self._tip = ""

    def set_up(self) -> None:
        self._outlook = self._place = self._notices = None
        self.show(late.EXPEDITION_SEATING)

    def restore(self, state: bytes) -> Game:
        game = Game(self.case)
        game.restore(state, trusted=True)  # the journal's checksum and the logic key vouch for it
        self._outlook = self._place = self._notices = None
        return game

    def show_game(self) -> None:
        game = self.game
        if not game.untold and game.shown < len(game.journal) - game.journal.count(
            0
        ):  # a save with no room for it
            game.untold = events.to_tell([(events.CARD, card) for card in game.cards_read()[game.shown :]])
        if game.untold:
            news.tell(self, game.untold)
        elif game.ending != NONE:
            self.show(late.EXPEDITION_RESULT)
        elif not game.is_playing():
            self.show(late.EXPEDITION_QUESTIONS)
        else:
            self.look_ahead()
            if self._tip:
                self.show(late.EXPEDITION_TIPS, self._tip, self._show_place)
            else:
                self._show_place()

    def look_ahead(self) -> None:
        """Get ready what comes after the cards. Moments call this, so that no press need wait."""
        game = self.game
        if game.untold and self._notices is None:
            self.notices()
        elif not self._place and game.is_playing():
            sweep()  # or what lasts would lie scattered among the last screen's garbage
            offers, head, shown, self._tip = late.borrow(late.EXPEDITION_OFFERS).survey(self)
            self._place = Place(self, offers, head, shown)

    def notices(self) -> "list[Page]":
        game = self.game
        if self._notices is None:
            worded = game.ending == NONE and set(list(game.untold)[::3]) - {events.CARD, events.TURN}
            self._notices = (
                late.borrow(late.EXPEDITION_NOTICES).notice_pages(self, game.untold) if worded else []
            )
        return self._notices

    def _show_place(self) -> None:
        if self._tip:  # never two tips in a row
            self.learn(self._tip)
            self._tip = ""
        if self._place:
            self.console.show(self._place)

    @property
    def outlook(self) -> Outlook:
        self._outlook = self._outlook or Outlook(self.game)
        return self._outlook

    def menu(self) -> "list[Choice]":
        names = self.console.words("expedition.file")["menu"]
        modules = [late.EXPEDITION_HINT, late.EXPEDITION_JOURNAL, late.EXPEDITION_TIPS, late.EXPEDITION_TASKS]
        if self.game.is_playing() and not self.game.untold:
            modules += [late.EXPEDITION_TEAM, late.EXPEDITION_TURNING]
        choices: list[Choice] = [(name, self._opener(module)) for name, module in zip(names[1:], modules)]
        return choices[:2] + [(names[0], self.show_map)] + choices[2:]

    def _opener(self, module: str) -> "Action":
        return lambda: self.show(module)

    def show_map(self, walk: "Deed | None" = None) -> None:
        """The map is the largest screen. For a walk it takes the place's room, as few come back from it."""
        if walk:
            self.console.stack, self._place = [], None
            sweep()
        self.console.push(Map(self, walk))

    def read(self, card: int) -> None:
        self.console.push(Card(self, card))

    def made(self, happened: "Events") -> "Action":
        """Save a move that has just been made. What this returns tells of it."""
        game = self.game
        self._outlook = self._place = self._notices = None
        self.console.stack = []  # what comes next needs the room
        untold = events.to_tell(happened)
        # A new turn by itself is not worth a second write to flash: the place says whose turn it is.
        game.untold = untold if untold and untold[0] != events.TURN else b""
        if game.ending != NONE:
            turns = SHARED * len(self.case.stack(len(game.team))) - game.turns_left()
            first = self.finish(self.case.stars[game.ending], turns + (game.turns_left() > 0))
            game.told = SCORED * first
            self.playing = True  # the result is written down, but the ending is kept until it has been read
        self.save(events.can_undo(happened))
        self.console.play(
            "step" if happened and happened[-1][0] == events.MOVED else "item" if not untold else ""
        )
        return lambda: news.tell(self, untold)

    def end_turn(self, by_hand: bool = False) -> None:
        """A die is kept if it shows the detective's own symbol, or one that a point here needs."""
        game, needed = self.game, 0
        for figure in game.own_figures():
            for card in self.outlook.points[game.where[figure]]:
                needed |= game.case.symbols[card]
        reroll = [
            die for die in game.own_dice() if game.faces[die] in (1, 2, 4) and not game.faces[die] & needed
        ]
        discard = NONE if game.shared_used else spare_shared_die(game)
        if by_hand:
            self.show(late.EXPEDITION_LEFT_OVER, discard, reroll)
        else:
            self.play(game.end_turn(discard, reroll))

    def hand(self, thing: int, source: int, target: int) -> None:
        if self.game.can_hand(thing, source, target):
            then = self.made(self.game.hand(thing, source, target))
            words = self.words["handed"][target >= FLOOR].format(
                self.name(target if target < FLOOR else source)
            )
            show_done(self, words, target if target < FLOOR else source, then)
        else:
            self.refuse("full", self.name(target))

    def show(self, module: str, *arguments: object) -> None:
        """A rare screen, which takes RAM only while it is open."""
        late.borrow(module).show(self, *arguments)

    def play(self, happened: "Events") -> None:
        game, then = self.game, self.made(happened)
        if game.is_playing() and not [event for event in happened if event[0] in (events.CARD, events.TURN)]:
            show_done(self, self.side(game.where[game.detective()]), game.detective(), then)
        else:
            then()

    def refuse(self, reason: str, detail: str = "", card: int = NONE, *_: object) -> None:
        """Say why not; in the case's own words, if a `card` has them."""
        if card == NONE:
            tell(self.console, "cannot", self.console.words("expedition.refusals")[reason].format(detail))
        else:
            self.read(card)
        self.console.play("refuse")

    def name(self, figure: int) -> str:
        return str(self.words["figures"][figure])

    def side(self, place: int, part: int = 0) -> str:
        """The name that a place shows now, or the entry of its looks.PICTURE, ICON or THUMBNAIL."""
        return self._sides[8 * place + 4 * (self.game.sides[place] == BACK) + part].decode()

    def thing(self, thing: int) -> "list[str]":
        """Its name and icon."""
        return [self.words["clover"], ""] if thing == CLOVER else self._things[thing].decode().split("\t")

    def label(self, card: int) -> str:
        """What the point that leads to a card is called."""
        return str(self.about["action"]) if card == ACTION else self._labels[card].decode()

    def title(self, card: int) -> str:
        return self._titles[card].decode()

    def task(self) -> str:
        """There is room for one: the step in hand, or failing that the main task."""
        tasks = [task for task, state in enumerate(self.game.tasks) if state == SET]
        tasks = [task for task in tasks if task != self.case.main] or tasks
        return self._tasks[tasks[0]].decode() if tasks else ""


def _packed(names: "list[str]") -> Rows:
    return Rows([name.encode() for name in names])


def open_sitting(console: "Console", pack: "Source") -> Expedition:
    return Expedition(console, pack)
