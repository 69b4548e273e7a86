"""What can be done now, likeliest first, each with its cost or its lack."""

from sleuth import late, paging
from sleuth.rules.expedition.codes import CASE, DELAYED, IF_AT, IF_COUNT, KANGA, POOH, ROO, TIGGER
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.payment import MOVE, is_double, usable_dice
from sleuth.rules.expedition.state import CLOVER, FLOOR, NONE, ROO_DIE, SET
from sleuth.rules.expedition.ways import CLOVER_COST
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.lessons import next_tip
from sleuth.screens.expedition.paying import Deed
from sleuth.screens.expedition.place import Place
from sleuth.screens.expedition.prices import fare, price
from sleuth.screens.expedition.scene import countdowns, scene
from sleuth.widgets import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from sleuth.rules.expedition.ways import Way
    from sleuth.screens.expedition.rows import Row
    from sleuth.screens.expedition.sitting import Expedition

    Offer = tuple[int, int, Row, str]  # rank, order, row, and the bottom line: its cost, its lack or the task

_FOLLOW = 0
_CLUE = 1
_HANDY = 2
_GO = 3
_DEAR = 4
_END = 5
_LACKING = 6
_LOOK = 7
_SELDOM = 8


def survey(sitting: "Expedition") -> "Iterator[None]":
    """In steps: give the sitting its `place` and the `tip` to show first."""
    offers = _Offers(sitting)
    offers.gather()
    yield
    head, shown = scene(sitting, offers.words, offers.running)
    sitting.tip = next_tip(sitting, any(it[3] in offers.notes["stand_in"] for it in offers.found[:3]))
    sitting.place = Place(sitting, offers.found, head, shown)


def show(sitting: "Expedition", friends: "list[int]") -> None:
    """The list behind a friend's row, under their place and the dice that could pay."""
    game, offers = sitting.game, _Offers(sitting)
    own = [ROO_DIE] if game.detective() == KANGA else game.own_dice()
    dice = [looks.symbol(game.faces[die]) for die in own]
    head = looks.draw(sitting, view.WIDTH + 1 - looks.width_of(dice), 14, dice) + [
        view.heading(offers.heading(friends)),
        view.text(0, 12, sitting.side(game.where[friends[0]])),
        view.box(0, 55, view.WIDTH, 1),
    ]
    sitting.console.push(Place(sitting, offers.help_rows(friends), head, 3))


class _Offers:
    def __init__(self, sitting: "Expedition") -> None:
        self.sitting = sitting
        self.found: list[Offer] = []
        self.words = sitting.console.words("expedition.offers")
        self.notes = sitting.console.words("expedition.notes")
        self.notes.update(
            sitting.console.words("expedition.lacks")
        )  # one table would be too large to inflate
        (self._ways, self._deeds), sitting.cheapest = sitting.cheapest or ({}, {}), None
        game = sitting.game
        # There is room for one task: the step in hand, or failing that the main one.
        tasks = [task for task, state in enumerate(game.tasks) if state == SET]
        tasks = [task for task in tasks if task != game.case.main] or tasks
        task = sitting.listed("tasks")[tasks[0]] if tasks else ""
        self._task = task and paging.shortened(("□" if task[19:] else "□ ") + task, 21)
        self.running = countdowns(sitting, self.words)

    def gather(self) -> None:
        sitting, words = self.sitting, self.words
        game, console = sitting.game, sitting.console
        own = game.own_figures()
        together = game.where[own[0]] == game.where[own[-1]]
        for figures in [own] if together else [[KANGA], [ROO]]:
            if figures == [ROO]:
                self._help(figures)
            else:
                self._clues(figures)
            self._things(figures[0])
            self._walk(figures, _GO)
        friends: list[int] = []
        for figure in game.figures():
            if figure in own:
                if together and own[1:]:
                    self._walk([figure], _SELDOM)
            elif figure == game.free_mover or (own == [POOH] and self._cheapest([figure], MOVE)):
                friends.append(figure)
                self._walk([figure], _SELDOM)
        for place in sorted({game.where[one] for one in friends}):
            self._help([one for one in friends if game.where[one] == place])
        left = game.turns_left()
        end = console.count(self.notes["end"], left).format(count=left)
        self._add(_END, (words["end"][len(own) - 1], [looks.HOURGLASS], sitting.end_turn), end)
        self._free(_LOOK, words["team"], looks.TEAM, sitting.show, late.EXPEDITION_TEAM)
        self._free(_LOOK, words["tasks"], looks.KIND + DELAYED, sitting.show, late.EXPEDITION_TASKS)
        self._free(_SELDOM, words["more"], looks.LIST, console.open_menu)
        if not [offer for offer in self.found if offer[0] == _GO]:
            self._free(_LOOK, words["map"], looks.GO, sitting.show_map)
        self.found.sort()

    def _help(self, friends: "list[int]") -> None:
        """What can be done in Roo's place, or with Pooh's help in a friend's, takes one row."""
        rows = self.help_rows(friends)
        for rank, _, row, note in rows[:1]:
            action, signs = (self.sitting.show_help, friends), row[1][1:]
            if rows[1:]:  # it has the price of the cheapest
                note = self.notes["more"]
                signs = min([it[2][1][1:] for it in rows if isinstance(it[2][2], Deed)] or [signs], key=len)
            elif isinstance(row[2], Deed):
                action, note = row[2:], self.notes["first"].format(clue=row[0])
            self._add(rank, (self.heading(friends), [looks.FIGURE + friends[0]] + signs) + action, note)

    def heading(self, friends: "list[int]") -> str:
        return str(self.words["help"].format(name=self.sitting.name(friends[0])))

    def help_rows(self, friends: "list[int]") -> "list[Offer]":
        found, self.found = self.found, []
        self._clues(friends)
        rows, self.found = sorted(self.found), found
        return rows

    def _add(self, rank: int, row: "Row", note: str = "") -> None:
        """With no note of its own it has the task; or, but on Go, the second thing that is going on."""
        if not note:
            note = self.running[1] if self.running[1:] and rank != _GO else self._task
        self.found.append((rank, len(self.found), row, paging.shortened(note, 21)))

    def _free(self, rank: int, words: str, icon: int, *action: object) -> None:
        self._add(rank, (words, [icon, looks.FREE]) + action)

    def _cheapest(self, figures: "list[int]", want: int) -> "Way | None":
        ways = [self._ways[16 * one + want] for one in figures if 16 * one + want in self._ways]
        return min(ways) if ways else None

    def _clues(self, figures: "list[int]") -> None:
        sitting = self.sitting
        game = sitting.game
        place = game.where[figures[0]]
        for card in game.points(place) + [ACTION]:
            want = CASE if card == ACTION else game.case.symbols[card]
            ban = NONE if card == ACTION else game.forbidden_by(card, place)
            able = [one for one in figures if not hindrance(game, one, card)]
            way = self._cheapest(able or figures, want) if ban == NONE else None
            weighed = self._deeds.get(256 * figures[0] + card)
            deed = weighed or Deed(sitting, figures, card)
            deed.label = sitting.label(card)
            if way and able:
                self._open(deed, want, [it[0] for it in deed.best()] if weighed else [way])
            elif figures[0] == game.detective() or (
                card != ACTION and (way or figures[0] in game.own_figures())
            ):
                self._locked(deed, want, self._lack(deed, want, ban, able), way is not None)

    def _open(self, deed: Deed, want: int, ways: "list[Way]") -> None:
        game, figure, card, way = self.sitting.game, deed.figures[0], deed.card, ways[0]
        guest = figure not in game.own_figures()
        signs, note = price(game, self.notes, want, way)
        if ways[1:] and note in self.notes["stand_in"]:
            signs = [looks.ANY_DIE] * 2
        elif ways[1:]:
            note = self.notes["pick"]
        rank = _HANDY if card == ACTION or figure != game.detective() else _CLUE
        icon = looks.FIGURE + way[1] if guest and way[1] != figure else looks.symbol(want, 0)
        codes = list(game.case.action)[::3] if card == ACTION else []
        anywhere = card == ACTION and IF_AT not in codes
        if IF_COUNT in codes:  # what the action uses up
            counter = game.case.action[3 * codes.index(IF_COUNT) + 1]
            name = self.sitting.listed("counters")[counter]
            note = self.notes["counter"].format(counter=name, count=game.counters[counter]) if name else note
        if guest and (anywhere or game.where[figure] == game.where[POOH]):
            rank = _SELDOM
        elif way[0] >= CLOVER_COST or anywhere or guest:
            rank = _DEAR
        self._add(rank, (deed.label, [icon] + signs, deed), note)

    def _lack(self, deed: Deed, want: int, ban: int, able: "list[int]") -> "tuple[str, str, int]":
        """The key of its words, what goes into them, and a card that says it better."""
        sitting = self.sitting
        if ban != NONE:
            return "banned", sitting.title(ban), NONE
        if able:
            left = [one for one in able if usable_dice(sitting.game, one, MOVE)]
            if not left:
                return "no_die", sitting.name(able[0]), NONE
            faces = sitting.console.words("expedition.names")["faces"]
            return "double" if is_double(want) else "no_face", faces[want], NONE
        thing, said = hindrance(sitting.game, deed.figures[0], deed.card) or (NONE, NONE)
        if thing != NONE:
            return "needs", sitting.thing(thing)[0], said
        return ("not_yet", "", NONE) if said == NONE else ("said", sitting.title(said), said)

    def _locked(self, deed: Deed, want: int, lack: "tuple[str, str, int]", payable: bool) -> None:
        sitting, figure = self.sitting, deed.figures[0]
        label, key = deed.label, lack[0]
        away = figure != sitting.game.detective()
        signs = [
            looks.symbol(want, 0),
            looks.NO_DIE if key in ("no_die", "no_face", "double") else looks.LOCK,
        ]
        if key == "needs":
            inline = self.words["inline"].format(clue=label, item=lack[1])
            label = label if inline[17:] else inline
        row = (label, signs, sitting.refuse) + lack + (deed if payable else None,)
        rank = _SELDOM if deed.card == ACTION or (away and figure != ROO) else _LACKING
        note = self.notes.get(key, "{name}")  # what a card said has only its title
        self._add(rank, row, note[min(3, want >> 1)] if key == "no_face" else note.format(name=lack[1]))

    def _things(self, figure: int) -> None:
        sitting = self.sitting
        game = sitting.game
        place = game.where[figure]
        full = False
        for thing in sorted(set(game.held(FLOOR + place))):
            name = sitting.thing(thing)[0]
            if game.is_item(thing):
                near = [one for one in game.own_figures() if game.where[one] == place]
                takers, note = [one for one in near if game.has_room(one)], self.notes["take"]
                cost = looks.FREE
                if not takers and thing != CLOVER:
                    takers, note = [one for one in near if game.clovers[one]], self.notes["swap"]
                    cost = looks.LUCK
                for one in takers or [figure]:
                    words = self.words["take"][one == ROO].format(item=name)
                    signs = [looks.PARCEL, cost if takers else looks.LOCK]
                    row = (words, signs, sitting.hand, thing, FLOOR + place, one)
                    rank = _HANDY if takers[:1] == [one] else _LACKING
                    self._add(rank, row, note if takers else self.notes["full"])
                full = full or not takers
            else:
                words = self.words["look"].format(item=name)
                self._free(_LOOK, words, looks.SPARKLE, sitting.show, late.EXPEDITION_ITEM, thing)
        if full:
            self._free(_LACKING, self.words["drop"], looks.PARCEL, sitting.show, late.EXPEDITION_TEAM, figure)
        if game.notes[place] and figure != ROO:
            self._free(
                _LOOK, self.words["note"], looks.CROSS, sitting.show, late.EXPEDITION_ITEM, NONE, place
            )

    def _walk(self, figures: "list[int]", rank: int) -> None:
        sitting = self.sitting
        game, figure = sitting.game, figures[0]
        own, words = game.own_figures(), self.words
        way, text = self._cheapest(figures, MOVE), words["move"][figure]
        if figures == [game.free_mover]:
            text = words["bounce"] if figure == TIGGER else text
            signs, note = [looks.HOP, looks.FREE], self.notes["free"]
            rank = _HANDY if figure == TIGGER else _FOLLOW if game.where[KANGA] != game.where[ROO] else rank
        elif way:
            signs, note = ([fare(game, figures)], "") if figure in own else price(game, self.notes, MOVE, way)
            signs.insert(0, looks.GO if figures == own else looks.FIGURE + figure)
            if figures == own:
                text = words["go"]
            elif figure in own and rank != _GO:
                note = self.notes["stays"].format(name=sitting.name(KANGA + ROO - figure))
        else:
            return
        self._add(rank, (text, signs, Deed(sitting, figures)), note)
