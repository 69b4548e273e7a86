"""A team that heads for the nearest open point, without knowing what it holds, and wastes no dice."""

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.payment import MOVE, covers, is_double
from sleuth.rules.expedition.state import CLOVER, FLOOR, NONE
from sleuth.rules.expedition.table import POCKETS
from sleuth_tools.expedition.bots.bot import Bot
from sleuth_tools.expedition.bots.leads import ACTION, Lead, best_answer, find_leads
from sleuth_tools.expedition.routes import FAR, Routes

# What puts a detective off a lead, in steps of walking.
_FRIEND_IS_THERE = 1.5
_FRIEND_HAS_IT = 4


class CarefulBot(Bot):
    """It answers puzzles rightly. `leads.py` says what it knows."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        super().__init__(game, seed)
        self._table: object = None
        self._leads: list[Lead] = []
        self._routes = Routes(game)
        self._whims: dict[tuple[int, int], float] = {}
        self._aim = 0  # the symbols of the point that the detective is making for

    def act(self) -> bool:
        game = self.game
        self._look_round()
        self._aim = 0
        figure = game.detective()
        if game.free_mover == codes.ROO and self._follow(codes.ROO, game.where[codes.KANGA]):
            return True
        return (
            any(self._gather(own) or self._work(own) for own in game.own_figures())
            or (figure == codes.POOH and any(map(self._work, game.figures())))
            or self._walk(figure)
        )

    def answer(self) -> int:
        return best_answer(self.game)[1]

    def leads(self) -> list[Lead]:
        return find_leads(self.game)

    def rerolls(self) -> list[int]:
        game = self.game
        return [die for die in game.own_dice() if game.faces[die] and not self._suits_aim(game.faces[die])]

    def _suits_aim(self, face: int) -> bool:
        """Whether it pays for the point that the detective is making for, or for half of it."""
        if is_double(self._aim):
            low = self._aim & -self._aim
            return face == self._aim or covers(face, low) or covers(face, self._aim - low)
        return covers(face, self._aim) or bool(face & self._aim & codes.SYMBOLS)

    def _look_round(self) -> None:
        game = self.game
        in_play = [
            holder if not game.is_item(thing) else (holder < FLOOR, holder < FLOOR + len(game.sides))
            for thing, holder in enumerate(game.holders)
        ]
        table = [
            *game.journal,
            *game.marks,
            *game.sides,
            *game.notes,
            *game.counters,
            *in_play,
            *map(bool, game.timers),
        ]
        if table != self._table:
            self._table, self._leads, self._routes = table, self.leads(), Routes(game)

    def _symbols(self, lead: Lead) -> int:
        return codes.CASE if lead.card == ACTION else self.game.case.symbols[lead.card]

    def _is_allowed(self, lead: Lead) -> bool:
        return lead.card == ACTION or self.game.forbidden_by(lead.card, lead.place) == NONE

    def _whim(self, lead: Lead) -> float:
        """Breaks ties, so that the order of the source does not guide the team."""
        return self._whims.setdefault(lead[:2], self.random.random())

    def _work(self, figure: int) -> bool:
        """Follow a lead where the figure stands: a double point first, as its dice come seldom."""
        game = self.game
        here = [lead for lead in self._leads if lead.place == game.where[figure] and self._is_allowed(lead)]
        for lead in sorted(here, key=lambda lead: (not is_double(self._symbols(lead)), self._whim(lead))):
            carried = all(game.holders[item] == figure for item in lead.items)
            if dice := self.pay(figure, self._symbols(lead)) if carried else []:
                if lead.card == ACTION:
                    self.note(game.case_action(figure, dice[0]))
                else:
                    self.note(game.investigate(figure, lead.card, dice))
                return True
        return False

    def _gather(self, figure: int) -> bool:
        """Pick up what lies here, if there is room."""
        game = self.game
        floor = FLOOR + game.where[figure]
        things = sorted(game.held(floor), key=lambda thing: thing == CLOVER)
        thing = next((thing for thing in things if game.can_hand(thing, floor, figure)), None)
        return thing is not None and bool(game.hand(thing, floor, figure))

    def _place_of(self, item: int) -> int:
        holder = self.game.holders[item]
        return self.game.where[holder] if holder < FLOOR else holder - FLOOR

    def _missing(self, figure: int, lead: Lead) -> int | None:
        return next((item for item in lead.items if self.game.holders[item] != figure), None)

    def _remoteness(self, figure: int, lead: Lead) -> float:
        game = self.game
        here, distance = game.where[figure], self._routes.distance
        cost = self._whim(lead) + (not self._is_allowed(lead)) + FAR * (len(lead.items) > POCKETS[figure])
        if (item := self._missing(figure, lead)) is not None:
            place = self._place_of(item)
            cost += distance(here, place) + distance(place, lead.place) if game.sides[place] else FAR
            return cost + _FRIEND_HAS_IT * (game.holders[item] < codes.ROO and place != here)
        friends = sum(game.where[friend] == lead.place for friend in game.team if friend != figure)
        crowded = lead.place != here and friends >= sum(other.place == lead.place for other in self._leads)
        return cost + distance(here, lead.place) + _FRIEND_IS_THERE * crowded

    def _take(self, figure: int, item: int, lead: Lead) -> bool:
        game = self.game
        if not game.has_room(figure):
            spare = [thing for thing in game.held(figure) if thing not in lead.items]
            game.hand(spare[-1], figure, FLOOR + game.where[figure])
        return bool(game.hand(item, game.holders[item], figure))

    def _walk(self, figure: int) -> bool:
        """Make for the nearest lead, by way of whatever it asks for."""
        game = self.game
        cost, lead = min(
            ((self._remoteness(figure, lead), lead) for lead in self._leads), default=(FAR, None)
        )
        if lead is None or cost >= FAR:
            return False
        item = self._missing(figure, lead)
        place = lead.place if item is None else self._place_of(item)
        self._aim = self._symbols(lead)
        walk = self._routes.walk(game.where[figure], place)
        if not walk:
            return self._prepare() if item is None else self._take(figure, item, lead)
        if game.free_mover == figure:
            return self._follow(figure, place)
        if dice := self.pay(figure, MOVE, walk[0]):
            self.note(game.move(figure, walk[0], dice[0]))
        return bool(dice)

    def _follow(self, figure: int, place: int) -> bool:
        """Take the step that costs no die."""
        if walk := self._routes.walk(self.game.where[figure], place):
            self.note(self.game.move_free(walk[0]))
        return bool(walk)

    def _prepare(self) -> bool:
        """Waiting at a double point, set a die for the next turn."""
        game = self.game
        own, spare = game.own_dice()
        faces = game.faces[own], game.faces[spare]
        if not is_double(self._aim) or not all(faces) or any(map(self._suits_aim, faces)):
            return False
        return bool(game.turn_die(spare, own, self._aim & -self._aim))
