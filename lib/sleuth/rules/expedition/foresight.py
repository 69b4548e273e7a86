"""Looks at the rest of the turn, to find the dice that leave the most to do.

A goal is a point, or the case action, in a place: 16 * card + place. A hand is the dice that would be left.
"""

from sleuth.rules.expedition.codes import BLOCK, CASE, EASY, FORBID, JOKER, KANGA, LINK, PAW, POT, ROO
from sleuth.rules.expedition.failures import ACTION, hindrance
from sleuth.rules.expedition.payment import is_double, joins
from sleuth.rules.expedition.state import NONE, SHARED
from sleuth.rules.expedition.ways import CLOVER_COST, DIE_COST, owner_of, spent_by, strides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.expedition.game import Game
    from sleuth.rules.expedition.ways import Way

# What each face pays for: bit N for a goal that wants N, and bit 0 for one that takes any die.
_PAYS = {0: 0, 1: 3, 2: 5, 3: 15, 4: 17, 5: 51, 6: 85, CASE: 257, POT: 279, JOKER: 23, PAW: 1}
_SECOND = 4096  # two goals in one turn are the smaller, plus this times one more than the larger
_ANY_SHARED = 0  # in a hand


class Outlook:
    """What the team can see ahead. It holds until the game's next move."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.points = game.open_points()
        self._where, self._done = game.where, -1  # as they would be after the action in hand
        self._goals: dict[int, list[tuple[int, int]]] = {}
        # `Table.exits` for every place, in a quarter of the time.
        case = game.case
        cells = {16 * case.rows[at] + case.columns[at]: at for at, side in enumerate(game.sides) if side}
        roads: list[list[int]] = [[] for _ in game.sides]
        for cell, at in cells.items():
            roads[at] = [cells[near] for near in (cell - 16, cell - 1, cell + 1, cell + 16) if near in cells]
        for _, a, b in game.lasting_rules(LINK):
            if game.sides[a] and game.sides[b]:
                roads[a].append(b)
                roads[b].append(a)
        for rule in game.lasting_rules(BLOCK):
            roads = [[near for near in road if near != rule[1]] for road in roads]
        self.roads = roads

    def goals(self, figure: int, place: int) -> "list[tuple[int, int]]":
        """What the figure could do there, dice allowing, each after what it wants."""
        found = self._goals.get(16 * figure + place)
        if found is None:
            game = self.game
            self._goals[16 * figure + place] = found = []
            here, game.where[figure] = game.where[figure], place
            ruled = any(game.timers)
            for card in self.points[place] + [ACTION]:
                want = CASE if card == ACTION else game.case.symbols[card]
                if not (
                    hindrance(game, figure, card) or (ruled and game.ruled_by(FORBID, want, place) != NONE)
                ):
                    easy = ruled and not is_double(want) and game.ruled_by(EASY, want, place) != NONE
                    found.append((0 if easy else want, 16 * card + place))
            game.where[figure] = here
        return found

    def best_ways(
        self, ways: "list[Way]", card: int, movers: "list[int]", route: "list[int]"
    ) -> "list[tuple[Way, int]]":
        """The ways worth choosing between, for a card or for a walk. Often there is just one.

        Each comes with a card (or ACTION, or NONE) that it leaves possible and another does not.
        """
        game = self.game
        dice = [die for die in game.own_dice() if game.faces[die]] + [_ANY_SHARED] * (not game.shared_used)
        hands: list[list[int]] = []  # each after the figure that may then move for nothing
        kept: list[Way] = []
        for way in ways:
            spent = [die * (die >= SHARED) for die in spent_by(way)]
            hand = [NONE] + [die for die in dice if die not in spent]
            if len(movers) == 1:
                if strides(game, way, movers) > len(route):
                    hand[0] = movers[0]
                elif movers[0] in (KANGA, ROO) and way[2]:
                    hand[0] = KANGA + ROO - movers[0]
            if hand not in hands and (way[0] < CLOVER_COST or not hands):  # a clover is the last resort
                hands.append(hand)
                kept.append(way)
        if len(hands) == 1:
            return [(ways[0], NONE)]
        self._where = game.where[:]
        for mover in movers:
            self._where[mover] = route[-1]
        self._done = 16 * card + game.where[ways[0][1]] if card != ACTION else -1
        deeds, ranks = [], []
        for at, hand in enumerate(hands):
            found, at_once = self._deeds(hand[0], hand[1:])
            if route and hand[2:]:  # one die for a point at the walk's end, and one to spare, is a goal too
                found.update(
                    [it + _SECOND * (it + 1) for it in at_once if it & 15 == route[-1] and it >> 4 != ACTION]
                )
            deeds.append(found)
            # Of two hands that allow the same, keep the one that pays for more with a single die.
            ranks.append((kept[at][0] // DIE_COST, -len(at_once), at))
        best = [
            at
            for at, mine in enumerate(deeds)
            if not [
                1
                for theirs, rank in zip(deeds, ranks)
                if mine < theirs or (mine == theirs and rank < ranks[at])
            ]
        ]
        if kept[best[0]][0] // DIE_COST > ways[0][0] // DIE_COST:  # never a die more without asking
            best.append(0)
        best.sort(key=lambda at: ranks[at])  # whoever just presses A pays no more than the row said
        chosen = []
        for at in best:
            own = deeds[at] - deeds[best[len(best) > 1 and at == best[0]]]
            alone = [it % _SECOND for it in own if it // _SECOND in (0, it % _SECOND + 1)]
            chosen.append((kept[at], min(alone) >> 4 if alone else NONE))
        return chosen

    def _deeds(self, free: int, hand: "list[int]") -> "tuple[set[int], list[int]]":
        """The goals, and pairs of them, that at most two dice can do. Then those that take just one."""
        game, where = self.game, self._where
        faces = [[game.faces[die]] if die else game.faces[:SHARED] for die in hand]
        users = [[owner_of(die)] if die else game.own_figures() for die in hand]
        pays = [_paid_by(shown) for shown in faces]
        found: set[int] = set()
        start = where[:]
        for hop in [NONE] + (self.roads[where[free]] if free != NONE else []):
            if hop != NONE:
                where[free] = hop
            each = [self._reach(paid, own, 0, 0) for paid, own in zip(pays, users)]
            for goals in each:
                found.update(goals)
            if hop == NONE:
                at_once = list(found)
            if hand[1:]:
                for at in (0, 1):
                    paid, own, face = pays[1 - at], users[1 - at], faces[at][0]
                    found.update(self._reach(paid, own, 1 + (face == PAW), face == POT))  # after a walk
                    if hand[at]:  # after turning the other
                        found.update(self._reach(_paid_by(game.case.faces(hand[1 - at])), own, 0, 0))
                found.update(
                    [min(a, b) + _SECOND * (max(a, b) + 1) for a in each[0] for b in each[1] if a != b]
                )
                if not hand[1] or where[users[0][0]] == where[users[1][0]]:
                    for want, goal in self.goals(users[0][0], where[users[0][0]]):
                        if is_double(want) and [face for face in faces[1] if joins(faces[0][0], face, want)]:
                            found.add(goal)
        where[:] = start
        found.discard(self._done)
        return found, at_once

    def _reach(self, paid: int, users: "list[int]", steps: int, friends_steps: int) -> "list[int]":
        """The goals that one die pays for, within that many steps. Only the pot reaches friends."""
        found = []
        for figure in self.game.figures() if paid >> 9 else users:
            places = [self._where[figure]]
            for _ in range(steps if figure in users else friends_steps):
                places += [near for place in places for near in self.roads[place] if near not in places]
            for place in places:
                for want, goal in self.goals(figure, place):
                    if paid >> want & 1 and goal != self._done:
                        found.append(goal)
        return found


def _paid_by(faces: "list[int]") -> int:
    """Bit 9 is for the pot."""
    paid = (POT in faces) << 9
    for face in faces:
        paid |= _PAYS[face]
    return paid
