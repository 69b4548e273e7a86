"""What can be done now, likeliest first, each with its cost or its lack."""

from sleuth import late, paging
from sleuth.rules.expedition.codes import CASE, IF_AT, KANGA, POOH, POT, ROO, TIGGER
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.payment import MOVE, is_double, usable_dice
from sleuth.rules.expedition.state import FLOOR, NONE, SHARED
from sleuth.rules.expedition.ways import BY_CLOVER, CLOVER_COST, ways_to_pay
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.lessons import next_tip
from sleuth.screens.expedition.paying import Deed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition

    Offer = tuple[int, int, Row, str, int]  # rank, order, row, its lack, the shared face that it would use

_FOLLOW = 0
_CLUE = 1
_HANDY = 2
_GO = 3
_DEAR = 4
_END = 5
_LACKING = 6
_LOOK = 7
_SELDOM = 8


def survey(sitting: "Expedition") -> "tuple[list[Offer], str]":
    """The place's rows, and the tip to give first."""
    return _Offers(sitting).found, next_tip(sitting)


class _Offers:
    def __init__(self, sitting: "Expedition") -> None:
        self.sitting = sitting
        self.found: list[Offer] = []
        self._words = words = sitting.console.words("expedition.offers")
        self._ways: dict[int, list[Way]] = {}
        game, console = sitting.game, sitting.console
        own = game.own_figures()
        together = game.where[own[0]] == game.where[own[-1]]
        for figures in [own] if together else [[KANGA], [ROO]]:
            self._clues(figures)
            self._things(figures[0])
            self._walk(figures, _GO)
        for figure in game.figures():
            if figure in own:
                if together and own[1:]:
                    self._walk([figure], _SELDOM)
            elif figure == game.free_mover or (own == [POOH] and self._cheapest([figure], MOVE)):
                self._clues([figure])
                self._walk([figure], _SELDOM)
        self._add(_END, (words["end"].format(game.turns_left()), [looks.TICK], sitting.end_turn))
        self._add(_LOOK, (words["team"], [looks.TEAM], sitting.show, late.EXPEDITION_TEAM))
        self._add(_LOOK, (words["tasks"], [looks.HOURGLASS], sitting.show, late.EXPEDITION_TASKS))
        self._add(_SELDOM, (words["more"], [looks.LIST], console.open_menu))
        if not [offer for offer in self.found if offer[0] == _GO]:
            self._add(_LOOK, (words["map"], [looks.GO], sitting.show_map))
        self.found.sort()

    def _add(self, rank: int, row: "Row", lack: str = "", face: int = 0) -> None:
        self.found.append((rank, len(self.found), row, lack, face))

    def _cheapest(self, figures: "list[int]", want: int) -> "Way | None":
        ways: list[Way] = []
        for figure in figures:
            key = 16 * figure + want
            if key not in self._ways:
                self._ways[key] = ways_to_pay(self.sitting.game, figure, want, True)[:1]
            ways += self._ways[key]
        return min(ways) if ways else None

    def _clues(self, figures: "list[int]") -> None:
        sitting = self.sitting
        game = sitting.game
        place = game.where[figures[0]]
        for card in sitting.outlook.points[place] + [ACTION]:
            want = CASE if card == ACTION else game.case.symbols[card]
            ban = NONE if card == ACTION else game.forbidden_by(card, place)
            able = [one for one in figures if not hindrance(game, one, card)]
            way = self._cheapest(able or figures, want) if ban == NONE else None
            deed = Deed(sitting, figures, card)
            if way and able:
                self._open(deed, want, way)
            elif figures[0] == game.detective() or (
                card != ACTION and (way or figures[0] in game.own_figures())
            ):
                self._locked(deed, want, self._lack(deed, want, ban, able), way is not None)

    def _open(self, deed: Deed, want: int, way: "Way") -> None:
        game, figure, card = self.sitting.game, deed.figures[0], deed.card
        guest = figure not in game.own_figures()
        signs = [looks.LUCK if one[0] >= BY_CLOVER else looks.LIT + looks.CHANGE for one in way[3]]
        signs += [looks.LIT + one for one in (1, 2, 4) if want & one] if way[2][1:] else [looks.symbol(want)]
        signs = signs[-1 if is_double(want) and not way[2][1:] else -2 :]
        rank = _HANDY if card == ACTION else _CLUE
        if figure != game.detective():
            rank, signs = _HANDY, [looks.symbol(POT if guest else want & -want), looks.FIGURE + figure]
        anywhere = card == ACTION and IF_AT not in list(game.case.action)[::3]
        if guest and (anywhere or game.where[figure] == game.where[POOH]):
            rank = _SELDOM
        elif way[0] >= CLOVER_COST or anywhere or (guest and way[3]):
            rank = _DEAR
        face = max([game.faces[die] for die in way[2] if die < SHARED] + [0])
        self._add(rank, (self.sitting.label(card), signs, deed), "", face)

    def _lack(self, deed: Deed, want: int, ban: int, able: "list[int]") -> "tuple[str, str, int]":
        """The key of its words, what goes into them, and a card that says it better."""
        sitting = self.sitting
        if ban != NONE:
            return "banned", sitting.title(ban), NONE
        if able:
            left = [one for one in able if usable_dice(sitting.game, one, MOVE)]
            key = "no_die" if not left else "double" if is_double(want) else "no_face"
            return key, sitting.words["faces"][want], NONE
        thing, said = hindrance(sitting.game, deed.figures[0], deed.card) or (NONE, NONE)
        if thing != NONE:
            return "needs", sitting.thing(thing)[0], said
        return ("not_yet", "", NONE) if said == NONE else ("said", sitting.title(said), said)

    def _locked(self, deed: Deed, want: int, lack: "tuple[str, str, int]", payable: bool) -> None:
        sitting, figure = self.sitting, deed.figures[0]
        label = sitting.label(deed.card)
        away = figure != sitting.game.detective()
        signs = [looks.LOCK, looks.FIGURE + figure if away else looks.symbol(want, 0)]
        signs = signs[is_double(want) and not away :]
        if lack[0] == "needs":
            inline = self._words["inline"].format(label, lack[1])
            label, signs = (inline, []) if len(inline) < 20 else (label, signs)
        row = (label, signs, sitting.refuse) + lack + (deed if payable else None,)
        rank = _SELDOM if deed.card == ACTION or (away and figure != ROO) else _LACKING
        self._add(rank, row, paging.shortened(self._words[lack[0]].format(lack[1]), 20))

    def _things(self, figure: int) -> None:
        sitting = self.sitting
        game = sitting.game
        place = game.where[figure]
        for thing in sorted(set(game.held(FLOOR + place))):
            name = sitting.thing(thing)[0]
            if game.is_item(thing):
                words = self._words["take"].format(name)
                takers = [one for one in game.own_figures() if game.can_hand(thing, FLOOR + place, one)]
                for one in takers or [figure]:
                    signs = [looks.FIGURE + ROO if one == ROO else looks.PARCEL if takers else looks.LOCK]
                    row = (words, signs, sitting.hand, thing, FLOOR + place, one)
                    rank = _HANDY if takers[:1] == [one] else _LACKING
                    self._add(rank, row, "" if takers else self._words["full"])
            else:
                self._add(_LOOK, (name, [looks.SPARKLE], sitting.show, late.EXPEDITION_TEAM, thing))
        if game.notes[place]:
            self._add(_LOOK, (self._words["note"], [looks.CROSS], sitting.refuse, "note"))

    def _walk(self, figures: "list[int]", rank: int) -> None:
        sitting = self.sitting
        game, figure = sitting.game, figures[0]
        own = game.own_figures()
        if figures == [game.free_mover]:
            key, signs = "bounce" if figure == TIGGER else "hop", [looks.HOP]
            rank = _HANDY if figure == TIGGER else _FOLLOW if game.where[KANGA] != game.where[ROO] else rank
        elif not self._cheapest(figures, MOVE):
            return
        elif figures == own:
            key, signs = "go", [looks.LIT + looks.GO]
        else:
            key, signs = "move", [looks.LIT + looks.GO if figure in own else looks.symbol(POT)]
        self._add(rank, (self._words[key].format(sitting.name(figure)), signs, Deed(sitting, figures)))
