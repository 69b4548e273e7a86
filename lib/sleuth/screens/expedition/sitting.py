"""One Expedition being played: it saves each move, and decides what to show next."""

from sleuth import late
from sleuth.memory import sweep
from sleuth.rules.expedition import events
from sleuth.rules.expedition.case import Case, Rows
from sleuth.rules.expedition.failures import ACTION
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import BACK, CLOVER, FLOOR, NONE, SCORED, SHARED
from sleuth.rules.expedition.ways import spare_shared_die
from sleuth.screens import sitting
from sleuth.screens.expedition import news
from sleuth.screens.expedition.canvas import Canvas
from sleuth.screens.expedition.cards import Card
from sleuth.screens.expedition.map import Map
from sleuth.screens.expedition.moments import show_done
from sleuth.screens.expedition.place import Place
from sleuth.screens.reader import tell
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.expedition.game import Events
    from sleuth.screens.console import Console
    from sleuth.screens.expedition.adviser import Adviser, Prices
    from sleuth.screens.expedition.dice import Dice
    from sleuth.screens.expedition.paying import Deed
    from sleuth.screens.menu import Choice
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action

_FEW = 40  # cards' names in one block of the heap


class Expedition(sitting.Sitting):
    game: Game
    case: Case
    # Only borrowed code makes these. Linked in with that, each would hold all of it in RAM.
    screens = (Map, Place)
    # A tip's place here is its flag in the notebook, and in the `told` of an older save: add at the end.
    lessons = (
        "points", "go", "left_over", "clock", "double", "pockets", "menu",
        "kanga", "joker", "pot", "pair", "paw", "clover", "case", "stand_in",
    )  # fmt: skip

    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self._read_places()

    @seldom
    def _read_places(self) -> None:
        console, pack = self.console, self.pack
        self.words = console.words("expedition.play")
        # Every screen needs these. As one string, not a hundred, they take a quarter of the RAM.
        sides = [side for place in pack.load("places") for side in place]
        small = pack.load("thumbnails") if pack.has("thumbnails") else [""] * len(sides)
        self._sides = Rows([part.encode() for side, tiny in zip(sides, small) for part in side + [tiny]])
        self.canvas = Canvas(console, len(sides) // 2)
        self._names: list[list[Rows]] = []
        # Only a shipped case is known to fit the pieces that the first screen leaves of the heap.
        if not [1 for series in console.art.load("series") if pack.label.key.hex() in series]:
            self.read_case()
        self.tip = ""
        self._forget()

    def _forget(self) -> None:
        """Drop all that followed from the game as it stood."""
        self.place: Place | None = None
        self._failed = False
        self._notices: list[Page] | None = None
        self.make_room()

    def make_room(self) -> None:
        """Drop what was only got ready in case it was wanted."""
        self.ready: Map | Dice | None = None  # the screen that A is likeliest to open
        self.cheapest: Prices | None = None
        self._work: Iterator[None] | None = None
        self.adviser: Adviser | None = None
        self._lists: dict[str, Any] = {}

    def set_up(self) -> None:
        self._forget()
        self.show(late.EXPEDITION_SEATING)

    @seldom
    def restore(self, state: bytes) -> Game:
        self.read_case()
        game = Game(self.case)
        game.restore(state, trusted=True)  # the journal's checksum and the logic key vouch for it
        self._forget()
        return game

    def show_game(self) -> None:
        game = self.game
        read = len(game.journal) - game.journal.count(0)
        if not game.untold and game.shown < read:  # a save with no room for it
            game.untold = events.to_tell([(events.CARD, card) for card in game.cards_read()[game.shown :]])
        if game.untold:
            news.tell(self, game.untold)
        elif game.ending != NONE:
            self.show(late.EXPEDITION_RESULT)
        elif not game.is_playing():
            self.show(late.EXPEDITION_QUESTIONS)
        else:
            while not self.place:
                self.look_ahead()
            if self.tip:
                late.borrow(late.EXPEDITION_TIPS).show(self, self.tip, self._show_place)
            else:
                self._show_place()

    def look_ahead(self) -> bool:
        """Get ready one more piece of what comes next: news, prices, place, map. False at the end.

        Moments, cards and the place call this while the players look at them, so that no press need wait.
        Each piece borrows its own code, and lets go of it before the next: together they would not fit.
        """
        try:
            return self._get_ready()
        except MemoryError:
            # With a place, the rest was only a guess. Without, a second try finds the heap cut otherwise.
            if self._failed and not self.place:
                raise
            self._failed = True
            self.make_room()
            sweep()
            return not self.place

    def _get_ready(self) -> bool:
        game, place = self.game, self.place
        deed = place.likeliest() if place and not self._work else None
        if self._work:
            for _ in self._work:
                return True
            self._work, self.adviser, self._lists = None, None, {}
            if place:  # before that, the next import collects anyway
                sweep()
        elif game.untold and self._notices is None:
            self.notices()
            self._lists = {}
        elif not place and game.is_playing():
            if self.cheapest is None:
                self._work = self.advice().price(self)
            else:
                self._work = late.borrow(late.EXPEDITION_OFFERS).survey(self)
        elif deed and deed.card != NONE:
            return deed.prepare() or len(deed.ways) == 1
        elif deed and not deed.fare:
            self._work = self.advice().walk(deed)
        elif deed and not (self.ready and self.ready.deed is deed):
            self.ready = self.adviser = None
            self._work = late.borrow(late.EXPEDITION_CHART).draw(self, deed)
        else:
            self.adviser, self._lists = None, {}
            return False
        return True

    def notices(self) -> "list[Page]":
        game = self.game
        if self._notices is None:
            worded = game.ending == NONE and set(list(game.untold)[::3]) - {events.CARD, events.TURN}
            self._notices = (
                late.borrow(late.EXPEDITION_NOTICES).notice_pages(self, game.untold) if worded else []
            )
        return self._notices

    def _show_place(self) -> None:
        if self.tip:  # never two tips in a row
            self.learn(self.tip)
            self.tip = ""
        if self.place:
            self.console.show(self.place)

    def advice(self) -> "Adviser":
        if not self.adviser:
            self.adviser = late.borrow(late.EXPEDITION_ADVISER).Adviser(self.game)
        assert self.adviser
        return self.adviser

    def menu(self) -> "list[Choice]":
        self.make_room()
        names = self.console.words("expedition.file")["menu"]
        modules = [late.EXPEDITION_HINT, late.EXPEDITION_JOURNAL, late.EXPEDITION_TIPS, late.EXPEDITION_TASKS]
        if self.game.is_playing() and not self.game.untold:
            modules += [late.EXPEDITION_TEAM, late.EXPEDITION_TURNING]
        choices: list[Choice] = [(name, self._opener(module)) for name, module in zip(names[1:], modules)]
        return choices[:2] + [(names[0], self.show_map)] + choices[2:]

    def _opener(self, module: str) -> "Action":
        return lambda: self.show(module)

    def show_map(self, walk: "Deed | None" = None) -> None:
        """For a walk it takes the place's room, as few come back from it."""
        stack = self.console.stack
        while [screen for screen in stack if screen.name in ("map", "pockets")]:  # they share its pixels
            if stack[-1].name == "map":
                return
            stack.pop()
        if not (self.ready and self.ready.deed is walk):
            if walk:
                walk.reach()
            self.make_room()
            for _ in late.borrow(late.EXPEDITION_CHART).draw(self, walk):
                pass
        screen = self.ready
        assert screen
        if walk:
            self.console.stack, self.place = [], None
        self.make_room()
        self.console.push(screen)

    def show_help(self, friends: "list[int]") -> None:
        """Their rows are made only now: the heap has no room to keep those of four places."""
        self.make_room()
        for _ in late.borrow(late.EXPEDITION_ADVISER).Adviser(self.game).price(self, friends):
            pass
        late.borrow(late.EXPEDITION_OFFERS).show(self, friends)
        self._lists = {}

    def read(self, card: int) -> None:
        self.console.push(Card(self, card))

    def made(self, happened: "Events") -> "Action":
        """Save a move that has just been made. What this returns tells of it."""
        game = self.game
        self._forget()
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
            for card in game.points(game.where[figure]):
                needed |= game.case.symbols[card]
        reroll = [
            die for die in game.own_dice() if game.faces[die] in (1, 2, 4) and not game.faces[die] & needed
        ]
        discard = NONE if game.shared_used else spare_shared_die(game)
        if by_hand:
            self.show(late.EXPEDITION_LEFT_OVER, discard, reroll)
        else:
            self.play(game.end_turn(discard, reroll))

    @seldom
    def hand(self, thing: int, source: int, target: int) -> None:
        """To pick something up with full pockets, a clover is left in its place."""
        game, happened = self.game, []
        if source >= FLOOR and thing != CLOVER and game.clovers[target] and not game.has_room(target):
            happened = game.hand(CLOVER, target, source)
        if game.can_hand(thing, source, target):
            then = self.made(happened + game.hand(thing, source, target))
            figure = target if target < FLOOR else source
            words = self.console.words("expedition.paid")["given" if target < FLOOR else "left"]
            show_done(self, words.format(name=self.name(figure)), figure, then)
        else:
            self.refuse("full", self.name(target))

    def show(self, module: str, *arguments: object) -> None:
        """A rare screen, which takes RAM only while it is open."""
        self.make_room()
        self._failed = False
        if self.place and self.place.page >= 0:
            self.place.let_go()
        late.borrow(module).show(self, *arguments)
        self._lists = {}

    def play(self, happened: "Events") -> None:
        game, then = self.game, self.made(happened)
        if game.is_playing() and not [event for event in happened if event[0] in (events.CARD, events.TURN)]:
            show_done(self, self.side(game.where[game.detective()]), game.detective(), then)
        else:
            then()

    def refuse(self, reason: str, detail: str = "", card: int = NONE, *_: object) -> None:
        """Say why not; in the case's own words, if a `card` has them."""
        if card == NONE:
            tell(
                self.console, "cannot", self.console.words("expedition.refusals")[reason].format(name=detail)
            )
        else:
            self.read(card)
        self.console.play("refuse")

    def name(self, figure: int) -> str:
        return str(self.words["figures"][figure])

    def side(self, place: int, part: int = 0) -> str:
        """The name that a place shows now, or the entry of its looks.PICTURE, ICON or THUMBNAIL."""
        return self._sides[8 * place + 4 * (self.game.sides[place] == BACK) + part].decode()

    def listed(self, entry: str) -> "Any":  # noqa: ANN401 - each caller knows its entry's shape
        """One of the pack's lists. It stays only while a screen is being made."""
        if entry not in self._lists:
            self._lists[entry] = self.pack.load(entry)
        return self._lists[entry]

    def thing(self, thing: int) -> "list[str]":
        """Its name and icon."""
        if thing == CLOVER:
            return [self.console.words("expedition.names")["clover"], ""]
        return list(self.listed("things")[thing])

    @seldom
    def read_case(self) -> None:
        """The logic, and each card's label and title: once play has cut the heap up, they are too large."""
        if not self._names:
            self.case = Case(self.pack.load("logic"))
            names: list[list[Rows]] = []
            for entry in ("titles", "labels"):
                words = self.pack.load(entry)
                names.append(
                    [Rows([it.encode() for it in words[at : at + _FEW]]) for at in range(0, len(words), _FEW)]
                )
            self._names = names

    def title(self, card: int, label: bool = False) -> str:
        """A card's title, or the label of the point that leads to it."""
        return self._names[label][card // _FEW][card % _FEW].decode()

    def label(self, card: int) -> str:
        return str(self.listed("about")["action"]) if card == ACTION else self.title(card, True)


def open_sitting(console: "Console", pack: "Source") -> Expedition:
    return Expedition(console, pack)
