"""One Expedition being played: it makes each move, saves it, and decides what to show next."""

from sleuth.rules.expedition import events
from sleuth.rules.expedition.case import Case
from sleuth.rules.expedition.codes import KANGA, ROO
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.state import BACK, CLOVER, FLOOR, NONE, SHARED
from sleuth.screens import sitting
from sleuth.screens.expedition import (
    banner,
    cards,
    case_file,
    effects,
    end_turn,
    journal,
    map,
    news,
    notices,
    pockets,
    questions,
    refusals,
    result,
    team,
    tips,
    turning,
)
from sleuth.screens.expedition.looks import packed
from sleuth.screens.expedition.place import Place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from sleuth.packs.pack import Source
    from sleuth.rules.expedition.game import Events
    from sleuth.screens.console import Console
    from sleuth.screens.menu import Choice

_ROO_LEADS = 1 << 15  # among the game's `told` flags; the tips have the rest
_TIPS_FOR_TUTORIAL = 0x7F  # see tips.TIPS
_TIPS_BY_DETECTIVE = (0x200, 0x180, 0x400, 0x800)
_TIPS_FOR_ALL = 0x3000
_ACTIONS: "dict[tuple[str, str], Callable[..., Any]]" = {
    ("banner", "Banner"): banner.Banner,
    ("cards", "Card"): cards.Card,
    ("case_file", "show_effects"): case_file.show_effects,
    ("case_file", "show_help"): case_file.show_help,
    ("case_file", "show_hint"): case_file.show_hint,
    ("case_file", "show_tasks"): case_file.show_tasks,
    ("effects", "the"): effects.the,
    ("end_turn", "end_turn"): end_turn.end_turn,
    ("journal", "show_journal"): journal.show_journal,
    ("map", "show_map"): map.show_map,
    ("notices", "notice_pages"): notices.notice_pages,
    ("pockets", "look"): pockets.look,
    ("pockets", "look_at_note"): pockets.look_at_note,
    ("pockets", "pick_up"): pockets.pick_up,
    ("pockets", "show_pockets"): pockets.show_pockets,
    ("questions", "ask"): questions.ask,
    ("refusals", "explain"): refusals.explain,
    ("result", "show_ending"): result.show_ending,
    ("team", "choose_team"): team.choose_team,
    ("tips", "show"): tips.show,
    ("tips", "show_next"): tips.show_next,
    ("turning", "choose_die"): turning.choose_die,
    ("turning", "choose_friend"): turning.choose_friend,
}


class Expedition(sitting.Sitting):
    game: Game

    def __init__(self, console: "Console", pack: "Source") -> None:
        super().__init__(console, pack)
        self.case = Case(pack.load("logic"))
        self.about: dict[str, Any] = pack.load("about")
        self.words = console.words("expedition.play")
        self.telling = False  # a move's cards and news are still being shown
        self.scored = False
        self.holders = b""  # of each thing before the move, so that news can say who used it
        # Every turn needs these. As a few strings, not hundreds, they take a quarter of the RAM.
        self._sides = packed(["\t".join(side) for place in pack.load("places") for side in place])
        self._things = packed(["\t".join(thing) for thing in pack.load("things")])
        self._labels = packed(pack.load("labels"))

    def set_up(self) -> None:
        self.late("team", "choose_team")()

    def restore(self, state: bytes) -> Game:
        game = Game(self.case)
        game.restore(state, trusted=True)  # the journal's checksum and the logic key vouch for it
        return game

    def show_game(self) -> None:
        game = self.game
        unread = game.cards_read()[game.shown :]
        self.telling = False
        self.holders = bytes(game.holders)
        if game.ending != NONE:
            self.late("result", "show_ending")()
        elif unread and not game.shown:  # the opening, which the same team and seed repeat exactly
            news.tell(self, Game(self.case).begin(game.team, game.dice.seed, game.seat, game.players))
        elif unread:
            news.tell(self, [(events.CARD, card) for card in unread])
        elif not game.is_playing():
            self.late("questions", "ask")()
        elif not (self._tips_left() and self.late("tips", "show_next")()):
            self.show_place()

    def _tips_left(self) -> bool:
        """Spares loading the tips once this team has had all that are meant for it."""
        flags = _TIPS_FOR_ALL + _TIPS_FOR_TUTORIAL * self.about["tutorial"]
        return bool(sum([_TIPS_BY_DETECTIVE[one] for one in self.game.team], flags) & ~self.game.told)

    def show_place(self) -> None:
        self.console.show(Place(self, self.figure))

    def menu(self) -> "list[Choice]":
        words = self.console.words("expedition.menu")
        entries = [("case_file", "show_hint"), ("journal", "show_journal"), ("case_file", "show_help")]
        if self.game.is_playing() and not self.telling:
            entries += [("pockets", "show_pockets"), ("turning", "choose_die")]
        entries += [("case_file", "show_tasks"), ("case_file", "show_effects"), ("map", "show_map")]
        return [(words[entry[1]], self.late(*entry)) for entry in entries]

    def undo(self) -> None:
        told = self.game.told & ~_ROO_LEADS
        super().undo()
        self.game.told |= told
        self.keep()

    def play(self, happened: "Events", leader: int = NONE) -> None:
        """Save a move that has just been made, then show it. `leader` is the figure that made it."""
        game = self.game
        if leader in game.own_figures():
            game.told = game.told | _ROO_LEADS if leader == ROO else game.told & ~_ROO_LEADS
        if game.ending == NONE:
            self.save(events.can_undo(happened))
        else:
            turns = SHARED * len(self.case.stack(len(game.team))) - game.turns_left()
            self.scored = self.finish(self.case.stars[game.ending], turns + (game.turns_left() > 0))
        news.tell(self, happened)

    def hand(self, thing: int, source: int, target: int) -> "Events":
        """Pass an item on. One that goes into a pocket is told like any other find."""
        happened = self.game.hand(thing, source, target)
        self.holders = bytes(self.game.holders)
        return [(events.GIVEN, thing, target)] if target < FLOOR else happened

    def late(self, module: str, function: str, *arguments: object) -> "Callable[[], Any]":
        """An action of a screen that the caller cannot import."""
        return lambda: _ACTIONS[module, function](self, *arguments)

    @property
    def figure(self) -> int:
        """The figure being played now."""
        detective = self.game.detective()
        return ROO if detective == KANGA and self.game.told & _ROO_LEADS else detective

    def name(self, figure: int) -> str:
        return str(self.words["figures"][figure])

    def side(self, place: int, hidden: bool = False) -> list[str]:
        """The name, picture and icon that a place shows now, or those of its `hidden` side."""
        return self._sides[2 * place + ((self.game.sides[place] == BACK) != hidden)].decode().split("\t")

    def thing(self, thing: int) -> list[str]:
        """Its name and icon."""
        return [self.words["clover"], ""] if thing == CLOVER else self._things[thing].decode().split("\t")

    def label(self, card: int) -> str:
        """What the point that leads to a card is called."""
        return self._labels[card].decode()

    def title(self, card: int) -> str:
        return str(self.pack.load("titles")[card])


def open_sitting(console: "Console", pack: "Source") -> Expedition:
    return Expedition(console, pack)
