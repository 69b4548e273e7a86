"""The main screen: where a figure stands, the dice, the clock, and a row of what can be done."""

from sleuth.presses import DOWN, RIGHT, A, B
from sleuth.rules.expedition.codes import CASE, KANGA, POT, ROO, TIGGER
from sleuth.rules.expedition.payment import MOVE, usable_dice
from sleuth.rules.expedition.proposals import CLOVER_COST
from sleuth.rules.expedition.state import FLOOR, NONE
from sleuth.screens.expedition import looks, paying
from sleuth.screens.expedition.looks import FACES, FIGURES
from sleuth.screens.screen import Screen
from sleuth.widgets import view
from sleuth.widgets.page import button_a
from sleuth.widgets.view import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.screen import Action
    from sleuth.widgets.view import View

    Offer = tuple[str, str, Action]  # picture, words, what A does

_PANEL_X = 79
_ROW_Y = 42  # its ring then lies in two of the display's pages
_GAP = 3
_POINTS_WEIGHED = 3  # each takes 7 ms or more


class Place(Screen):
    """If it is not `figure`'s turn, Pooh is lending them his honey pot."""

    name = "place"

    def __init__(self, sitting: "Expedition", figure: int) -> None:
        super().__init__(sitting.console)
        self.sitting = sitting
        self.figure = figure
        game = sitting.game
        self._place = game.where[figure]
        self._guest = figure not in game.own_figures()
        self._points = game.points(self._place)
        self.offers = self._points_here() + ([] if self._guest else self._things_here()) + self._always()
        self.at = self._likeliest()
        self._scene: View = []
        self.page = 0  # the first offer that the row shows
        self._xs: list[int] = []
        self._row: View = []

    def selected(self) -> str:
        return self.offers[self.at][1]

    def view(self) -> "View":
        if not self._scene:
            self._scene = self._scene_view()
        if not 0 <= self.at - self.page < len(self._xs):
            self._lay_row()
        # Both rings stay drawn, the spare one off the screen, so that a move never waits for a new layer.
        x, wide = self._xs[self.at - self.page] - 2, "_" in self.offers[self.at][0]
        art = self.console.art
        cursor: View = [
            view.picture(WIDTH if wide else x, _ROW_Y - 2, art, "expedition_ring", view.CLEAR),
            view.picture(x if wide else WIDTH, _ROW_Y - 2, art, "expedition_ring_wide", view.CLEAR),
            view.caption(14, self.selected()[:17]),
        ]
        return self._scene + self._row + cursor

    def press(self, button: int) -> None:
        console = self.console
        if button in (A, B):  # another screen will cover this one, and needs the RAM
            self._scene, self._row, self._xs = [], [], []
        if button == A:
            console.play("select")
            console.later(self.offers[self.at][2])
        elif button == B:
            console.pop()
        else:
            self.at = (self.at + (1 if button in (RIGHT, DOWN) else -1)) % len(self.offers)
            console.play("move")

    def _points_here(self) -> "list[Offer]":
        sitting = self.sitting
        return [
            (
                FACES[sitting.case.symbols[card]],
                sitting.label(card),
                paying.investigation(sitting, self.figure, card),
            )
            for card in self._points
        ]

    def _things_here(self) -> "list[Offer]":
        sitting = self.sitting
        game, words = sitting.game, sitting.words
        offers: list[Offer] = []
        lying = game.held(FLOOR + self._place)
        for at, thing in enumerate(lying):
            name = sitting.thing(thing)[0]
            if not game.is_item(thing):
                offers.append(("token", name, sitting.late("pockets", "look", thing)))
            elif lying.index(thing) == at:
                offers.append(("take", words["take"].format(name), sitting.late("pockets", "pick_up", thing)))
        if game.notes[self._place]:
            offers.append(("note", words["note"], sitting.late("pockets", "look_at_note")))
        return offers

    def _always(self) -> "list[Offer]":
        sitting, figure, console = self.sitting, self.figure, self.console
        game, words = sitting.game, sitting.words
        free = game.free_mover
        offers: list[Offer] = [
            (FACES[CASE], sitting.about["action"], paying.case_action(sitting, figure)),
            ("go", words["go"], sitting.late("map", "show_map", figure)),
        ]
        if self._guest:
            return offers + [("used", words["turn"], sitting.late("turning", "choose_die"))]
        if free != NONE:
            hop = words["bounce"] if free == TIGGER else words["hop"].format(sitting.name(free))
            offers.append(("hop", hop, sitting.late("map", "show_map", free, True)))
        if POT in [game.faces[die] for die in game.own_dice()]:
            offers.append((FACES[POT], words["pot"], sitting.late("turning", "choose_friend")))
        if figure in (KANGA, ROO):
            other = KANGA + ROO - figure
            offers.append(
                (FIGURES[other], words["swap"].format(sitting.name(other)), lambda: sitting.play([], other))
            )
        return offers + [
            ("end", words["end"], sitting.late("end_turn", "end_turn")),
            ("more", words["more"], console.open_menu),
        ]

    def _likeliest(self) -> int:
        """Where the cursor starts, so that A alone usually does the sensible thing."""
        sitting = self.sitting
        game = sitting.game
        pictures = [offer[0] for offer in self.offers]
        if "hop" in pictures and not (game.free_mover == TIGGER and self._points):
            return pictures.index("hop")
        for at, card in enumerate(self._points[:_POINTS_WEIGHED]):
            if game.forbidden_by(card, self._place) == NONE and self._is_sensible(card):
                return at
        if "hop" in pictures:
            return pictures.index("hop")
        if "take" in pictures and game.has_room(self.figure):
            return pictures.index("take")
        able = [one for one in game.own_figures() if usable_dice(game, one, MOVE)]
        if self._guest or (self._place in [game.where[one] for one in able] and not self._points):
            return pictures.index("go")
        for other in able:
            if game.where[other] != self._place:
                return pictures.index(FIGURES[other])
        return pictures.index("end")

    def _is_sensible(self, card: int) -> bool:
        """Whether dice alone can pay for a point, and it is not known to need an item that is missing."""
        game = self.sitting.game
        ways = paying.ways(self.sitting, self.figure, game.case.symbols[card], NONE, card)
        if not ways or (game.journal[card] and ways[0][0] >= paying.IN_VAIN):
            return False
        return ways[0][2][0] < CLOVER_COST

    def _scene_view(self) -> "View":
        sitting, console = self.sitting, self.console
        game = sitting.game
        name, picture, icon = sitting.side(self._place)
        items: View = [
            view.picture(-1, 12, sitting.pack, picture) if picture else None,
            view.picture(31, 18, sitting.pack, icon) if icon and not picture else None,
            view.box(_PANEL_X - 1, 12, 1, 40, False),
            view.box(_PANEL_X, _ROW_Y - 4, WIDTH - _PANEL_X, 1),
            view.text(0, 0, name),
            looks.icon(console, 84, 2, "event"),
            view.text(93, 0, str(game.turns_on_card())),
            looks.icon(console, 103 if game.turns_left() < 100 else 100, 2, "clock"),
            view.text(114 if game.turns_left() < 100 else 110, 0, str(game.turns_left())),
            view.text(_PANEL_X, 11, sitting.name(self.figure))
            if self.figure in (KANGA, ROO)  # play passes between these two within a turn
            else looks.icon(console, _PANEL_X, 13, FIGURES[self.figure]),
            view.text(-1, view.CAPTION_Y, "◀"),
            view.text(5, view.CAPTION_Y, "▶"),
            button_a(console.art, WIDTH - 11, 53),
        ]
        x = WIDTH
        for die in reversed(game.own_dice()):
            x -= looks.width_of(FACES[game.faces[die]])
            items.append(looks.die(console, x, 13, game.faces[die]))
            x -= 1
        return items + looks.shared_dice(console, _PANEL_X, 25, game.faces, bool(game.shared_used))

    def _lay_row(self) -> None:
        """The row hugs the right edge and grows over the picture. If it is too long, it turns by pages."""
        widths = [looks.width_of(offer[0]) + _GAP for offer in self.offers]
        first = last = 0
        while last <= self.at:
            first = last
            while last < len(widths) and sum(widths[first : last + 1]) < WIDTH:
                last += 1
        self.page = first
        self._xs = [WIDTH + 1 - sum(widths[at:last]) for at in range(first, last)]
        left = max(0, self._xs[0] - _GAP)
        self._row = [view.box(left, _ROW_Y - 3, _PANEL_X - left, 14, False) if left < _PANEL_X else None]
        self._row += [
            looks.icon(self.console, x, _ROW_Y, self.offers[first + at][0]) for at, x in enumerate(self._xs)
        ]
