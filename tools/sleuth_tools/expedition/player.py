"""Plays Expedition moves through the six buttons, so that a bot's game or a proof's plan runs on the screens.

A move is the name of a `Game` method and its arguments. The player looks at the screen objects to find its
way, but changes the game only by pressing.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from sleuth.rules import Refused
from sleuth.rules.expedition.codes import KANGA
from sleuth.rules.expedition.failures import ACTION
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import FLOOR, NONE, SHARED
from sleuth.rules.expedition.ways import BY_CLOVER, act, walk
from sleuth.screens.console import Console
from sleuth.screens.expedition.chart import routes_from
from sleuth.screens.expedition.looks import HOURGLASS, portrait
from sleuth.screens.expedition.paying import Deed
from sleuth.screens.expedition.place import Place
from sleuth_tools.expedition.bots.bot import Bot
from sleuth_tools.expedition.recorder import Move, record

READING = ("card", "news", "tip", "fifth", "ending")
_TURNINGS = ("turn_die", "use_clover")
_STEPS = ("move", "move_free")
_PAID = ("investigate", "case_action", *_STEPS)
_MOST_PRESSES = 2000


class Lost(Exception):
    """The screens offer no way to make a move that the rules allow."""


class Player:
    """`press` takes a button's name and returns once the screen has settled."""

    def __init__(self, press: Callable[[str], object], console: Console) -> None:
        self.presses: list[str] = []  # as lines for `sleuth play --headless`
        self.read = 0  # how many of them only turned a page
        self._press = press
        self._console = console

    @property
    def screen(self) -> Any:  # noqa: ANN401 - each step knows which screen it expects
        screen = self._console.stack[-1]
        if isinstance(screen, Place):
            screen.refill()
        return screen

    @property
    def sitting(self) -> Any:  # noqa: ANN401
        return self._console.sitting

    @property
    def game(self) -> Game:
        """A copy of the game on the console, for a bot to plan on."""
        game = Game(self.sitting.case)
        game.restore(self.sitting.game.to_bytes(), trusted=True)
        return game

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.presses.append(button)
            self._press(button)

    def read_on(self) -> None:
        """Turn pages until there is something to decide."""
        for _ in range(_MOST_PRESSES):
            if self.screen.name not in READING:
                return
            self.read += 1
            self.press("a")
        raise Lost("the pages never end")

    def begin(self, team: Sequence[int], first: int = 0, players: int = 0) -> None:
        """From the screen that asks how many are playing to the first decision."""
        players = players or len(team)
        self.press(*["right"] * (players - self.screen.count), *["left"] * (self.screen.count - players), "a")
        for detective in [*team, team[first]]:
            self.read_on()
            self.pick(picture=portrait(detective))
        self.read_on()

    def pick(self, words: str | None = None, picture: str | None = None) -> None:
        """Choose from a list by a row's words, or from a gallery by its picture."""
        self._pick_where(lambda row: words in (None, row[0]) and picture in (None, row[-1]), words or picture)

    def play(self, moves: Iterable[Move]) -> None:
        """Make moves planned on `game`, with the very dice. One choice may make several of them."""
        moves, plan = list(moves), self.game
        states, faces = [], []
        for name, *arguments in moves:
            faces.append(plan.faces[:])
            getattr(plan, name)(*arguments)
            states.append(_essence(plan))
        while moves:
            made = self._pay_for(moves, states) or self._make(*self._as_it_lies(moves[0], faces[0]))
            self.read_on()
            if _essence(self.sitting.game) != states[made - 1]:
                raise Lost(f"the buttons did something other than {moves[0]}")
            moves, states, faces = moves[made:], states[made:], faces[made:]

    def follow(self, bot: Bot, watch: Callable[[Deed], object] = bool) -> None:
        """Do the next thing that a bot would, but as a child does: with the dice that the console proposes.

        The bot has a game of its own. `watch` is shown each deed just before it is paid for.
        """
        game = self.sitting.game
        plan = bot.game = self.game
        moves = record(plan)
        if game.waiting != NONE:
            self._make("choose_owner", KANGA)
        elif game.question() != NONE:
            self._make("answer", bot.answer())
        elif not bot.act():
            self._pick_where(lambda row: row[1] == [HOURGLASS], "the end of the turn")
        elif moves[-1][0] in _PAID:
            name, figure = moves[-1][0], game.free_mover if moves[-1][0] == "move_free" else moves[-1][1]
            card = NONE if name in _STEPS else ACTION if name == "case_action" else moves[-1][2]
            deeds = self._deeds(card, figure)
            if not deeds:
                raise Lost(f"the screens offer no way to {moves}")
            at, deed = deeds[0]
            goal = moves[-1][2 if name == "move" else 1]
            while moves[-1][0] in _STEPS and plan.is_playing() and bot.act():
                if moves[-1][0] in _STEPS and self._route(deed, plan.where[figure]):
                    goal = plan.where[figure]
            self._start(at, deed, goal, self.screen.choices[at][2] is not deed, watch)
            if self.screen.name == "dice":
                self.press("a")
        else:
            for move in moves:
                self._make(*move)
                self.read_on()
        self.read_on()

    def _as_it_lies(self, move: Move, planned: list[int]) -> Move:
        """The console may have spent another of two like shared dice than the plan did."""
        at = 2 if move[0] in _TURNINGS else 1
        if move[0] not in ("end_turn", *_TURNINGS) or not move[at:] or move[at] >= SHARED:
            return move
        return (*move[:at], self.sitting.game.faces.index(planned[move[at]]), *move[at + 1 :])

    def _deeds(self, card: int, figure: int) -> list[tuple[int, Deed]]:
        """The rows by which that figure can do a card, or with NONE walk. It may open a friend's list."""
        for at, row in enumerate(self.screen.choices):
            if card != NONE and row[2] == self.sitting.show_help and figure in row[-1]:
                self._pick_at(at)
                break
        deeds = [(at, row[-1]) for at, row in enumerate(self.screen.choices) if isinstance(row[-1], Deed)]
        return [(at, deed) for at, deed in deeds if deed.card == card and figure in deed.figures]

    def _route(self, deed: Deed, place: int) -> list[int]:
        game = self.sitting.game
        routes = routes_from(game.where[deed.figures[0]], [game.exits(at) for at in range(len(game.sides))])
        return next((route[1:] for route in routes if route[-1] == place), [])

    def _start(
        self, at: int, deed: Deed, place: int, by_hand: bool, watch: Callable[[Deed], object] = bool
    ) -> None:
        deed.by_hand, deed.route = by_hand, self._route(deed, place) if deed.card == NONE else []
        watch(deed)
        self._point_at_row(at)
        self.press("right" if by_hand else "a")
        if deed.card == NONE:
            self.press(*self.arrows_to(place), "a")

    def _pay_for(self, moves: list[Move], states: list[bytes]) -> int:
        """Take the row and the dice that get furthest with these moves. How many that made; perhaps none."""
        first = next((at for at, move in enumerate(moves) if move[0] not in _TURNINGS), None)
        if first is None or moves[first][0] not in _PAID:
            return 0
        name, figure, *rest = moves[first]
        figure = self.sitting.game.free_mover if name == "move_free" else figure
        card = NONE if name in _STEPS else ACTION if name == "case_action" else rest[0]
        last = first
        while card == NONE and moves[last + 1 :] and moves[last + 1][0] in _STEPS:
            last += 1
        for end in range(last, first - 1, -1):
            place = moves[end][2 if moves[end][0] == "move" else 1]
            for (at, deed), by_hand in product(self._deeds(card, figure), (False, True)):
                deed.by_hand, deed.route = by_hand, self._route(deed, place) if card == NONE else []
                if (card == NONE and not deed.route) or not (by_hand or self.screen.choices[at][2] is deed):
                    continue
                for choice, (way, _) in enumerate(deed.best()):
                    trial = self.game
                    with suppress(Refused):
                        walk(trial, way, deed.figures, deed.route) if card == NONE else act(trial, way, card)
                    if _essence(trial) == states[end]:
                        self._start(at, deed, place, by_hand)
                        if self.screen.name == "dice":
                            self._pick_at(choice)
                        return end + 1
        if self.screen is not self.sitting.place:
            self.press("b")
        return 0

    def _make(self, name: str, *arguments: Any) -> int:  # noqa: ANN401 - a move's own
        """One move that needs no row of dice."""
        if name in _TURNINGS:
            payer, target, face = arguments
            self.press("b")
            self.pick(self._console.words("expedition.file")["menu"][-1])
            for value in (target, face, payer + BY_CLOVER * (name == "use_clover")):
                self._pick_at([row[-1] for row in self.screen.choices].index(value))
        elif name == "end_turn":
            self._end_turn(*arguments)
        elif name == "hand":
            self._hand(*arguments)
        elif name == "choose_owner":
            self.pick(self.sitting.name(arguments[0]))
        elif name == "answer":
            self._pick_where(lambda row: row[4] == arguments[0], "that answer")
            if self.screen.name == "sure":
                self.press("down", "a")
        else:
            raise Lost(f"the screens offer no way to {name}{arguments}")
        return 1

    def arrows_to(self, place: int) -> list[str]:
        """The presses that take the map's cursor there."""
        start = self.screen.at
        routes: dict[int, list[str]] = {start: []}
        reached = [start]
        for spot in reached:
            for button, arrow in enumerate(("up", "down", "left", "right")):
                other = self.screen.towards(spot, button)
                if other not in routes:
                    routes[other] = [*routes[spot], arrow]
                    reached.append(other)
        return routes[place]

    def _hand(self, thing: int, source: int, target: int) -> None:
        if source >= FLOOR:
            self._pick_where(lambda row: row[3:] == (thing, source, target), "that item")
            return
        self.press("left")
        screen = self.screen
        at = [row[:2] for row in screen.things].index((thing, source))
        self._step(at, len(screen.things), "right", "left")
        self._step(screen.targets().index(target), len(screen.targets()), "down", "up")
        self.press("a")

    def _end_turn(self, discard: int = NONE, reroll: Sequence[int] = ()) -> None:
        game = self.sitting.game
        self._point_at_row([row[1] for row in self.screen.choices].index([HOURGLASS]))
        unused = [die for die in game.own_dice() if game.faces[die]]
        if discard == NONE and not unused:
            self.press("a")
            return
        self.press("right")
        while discard != NONE and game.faces[self.screen.choices[0][4]] != game.faces[discard]:
            self._pick_at(1)
        for row, die in enumerate(unused, 1 + (discard != NONE)):
            if (die in self.screen.choices[0][5]) != (die in reroll):
                self._pick_at(row)
        self._pick_at(0)

    def _pick_where(self, fits: Callable[[Any], object], what: object) -> None:
        for at, row in enumerate(self.screen.choices):
            if fits(row):
                self._pick_at(at)
                return
        raise Lost(f"{self.screen.name} does not offer {what}")

    def _pick_at(self, at: int) -> None:
        self._point_at_row(at)
        self.press("a")

    def _point_at_row(self, at: int) -> None:
        screen = self.screen
        sideways = screen.name in ("team", "first") or hasattr(screen, "aid")
        self._step(at - screen.at, len(screen.choices), *(("right", "left") if sideways else ("down", "up")))

    def _step(self, ahead: int, count: int, forward: str, back: str) -> None:
        ahead %= count
        self.press(*([forward] * ahead if 2 * ahead <= count else [back] * (count - ahead)))


def _essence(game: Game) -> bytes:
    """A game's state, but for the screens' bookmarks and which of two like dice lies where."""
    twin = Game(game.case)
    twin.__dict__.update(game.__dict__)
    twin.told, twin.shown, twin.untold = 0, 0, b""
    twin.faces = sorted(game.faces[:SHARED]) + game.faces[SHARED:]
    return twin.to_bytes()
