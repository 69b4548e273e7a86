"""What the players can see on the table. Nothing here changes a game."""

from sleuth.rules.expedition.codes import ANYWHERE, BLOCK, FORBID, KANGA, LINK, REPEAT, ROO, SPECIAL
from sleuth.rules.expedition.state import (
    ASKING,
    CLOSED,
    CLOVER,
    NONE,
    NOTE,
    ORDER,
    REMOVED,
    SHARED,
    TOKEN,
    State,
)
from sleuth.shedding import seldom

CLOVERS = 11
NOTES = 12
POCKETS = (3, 2, 3, 3, 1)  # by figure


class Table(State):
    # The turn

    def detective(self) -> int:
        return self.team[self.seat]

    def own_figures(self) -> list[int]:
        """The figures whose turn it is."""
        detective = self.team[self.seat]
        return [KANGA, ROO] if detective == KANGA else [detective]

    def own_dice(self) -> list[int]:
        """This turn's two personal dice, used or not."""
        first = SHARED + 2 * self.team[self.seat]
        return [first, first + 1]

    def turns_on_card(self) -> int:
        """Turns until the next event, this one included."""
        return SHARED - self.faces[:SHARED].count(0) + self.shared_used

    def turns_left(self) -> int:
        cards = len(self.case.stack(len(self.team))) - self.event
        return self.turns_on_card() + SHARED * (cards - 1) if cards else 0

    def question(self) -> int:
        """The card whose question must be answered before anything else, or NONE."""
        asking = [card for card in self.case.questions if self.marks[card] & ASKING]
        return min(asking, key=lambda card: self.journal[card] & ORDER) if asking else NONE

    # The map

    def is_available(self, card: int) -> bool:
        """Whether revealing it would do anything."""
        return not self.marks[card] & REMOVED and bool(
            not self.journal[card] or self.case.flags[card] & REPEAT
        )

    def open_points(self) -> list[list[int]]:
        """For each place, the cards that its open points lead to."""
        tokens = self._tokens()
        return [self._points(place, tokens) for place in range(len(self.sides))]

    def points(self, place: int) -> list[int]:
        return self._points(place, self._tokens())

    def _tokens(self) -> list[int]:
        return [card for card, mark in enumerate(self.marks) if mark & TOKEN]

    def _points(self, place: int, tokens: list[int]) -> list[int]:
        marks, side = self.marks, self.sides[place]
        cards = [card for card in self.case.printed(place, side) if not marks[card] & CLOSED]
        cards += [card for card in tokens if side and marks[card] & TOKEN == place + 1 and card not in cards]
        return [card for card in cards if self.is_available(card)]

    def neighbours(self, place: int) -> list[int]:
        """Laid places beside, above, below or linked, blocked or not."""
        columns, rows = self.case.columns, self.case.rows
        linked = [a + b - place for _, a, b in self.lasting_rules(LINK) if place in (a, b)]
        return [
            other
            for other, side in enumerate(self.sides)
            if side
            and (
                abs(columns[other] - columns[place]) + abs(rows[other] - rows[place]) == 1 or other in linked
            )
        ]

    def exits(self, place: int) -> list[int]:
        """Where one move from here can lead."""
        blocked = [rule[1] for rule in self.lasting_rules(BLOCK)]
        return [other for other in self.neighbours(place) if other not in blocked]

    # Lasting effects

    def lasting_rules(self, code: int) -> list[tuple[int, int, int]]:
        """(card, a, b) for each rule of one sort that is in force."""
        rules = []
        for slot, timer in enumerate(self.timers):
            if timer:
                program = self.case.lasting[slot]
                for at in range(0, len(program), 3):
                    if program[at] == code:
                        rules.append((self.case.effect_cards[slot], program[at + 1], program[at + 2]))
        return rules

    def ruled_by(self, code: int, symbols: int, place: int) -> int:
        """The card whose FORBID or EASY rule touches such a point in this place, or NONE."""
        for card, symbol, where in self.lasting_rules(code):
            if symbol & symbols and where in (place, ANYWHERE):
                return card
        return NONE

    def forbidden_by(self, card: int, place: int) -> int:
        return self.ruled_by(FORBID, self.case.symbols[card], place)

    @seldom
    def in_view(self) -> list[int]:
        """Cards whose effect is running, then special cards."""
        case = self.case
        cards = [case.effect_cards[slot] for slot, timer in enumerate(self.timers) if timer]
        return cards + [
            card
            for card, flags in enumerate(case.flags)
            if flags & SPECIAL and self.journal[card] and not self.marks[card] & REMOVED and card not in cards
        ]

    # Pockets, notes and the journal

    def held(self, holder: int) -> list[int]:
        """What is in a figure's pockets, or lies in a place (FLOOR + place)."""
        things = [thing for thing, other in enumerate(self.holders) if other == holder]
        return things + [CLOVER] * self.clovers[holder]

    def has_room(self, figure: int) -> bool:
        return self.holders.count(figure) + self.clovers[figure] < POCKETS[figure]

    def is_item(self, thing: int) -> bool:
        """Special tokens are things, but fit no pocket."""
        return thing == CLOVER or thing < self.case.items

    def clovers_left(self) -> int:
        return CLOVERS - sum(self.clovers)

    @seldom
    def notes_left(self) -> int:
        return NOTES - sum(self.notes) - len([entry for entry in self.journal if entry & NOTE])

    @seldom
    def cards_read(self) -> list[int]:
        """The journal, oldest first."""
        cards = [0] * (len(self.journal) - self.journal.count(0))
        for card, entry in enumerate(self.journal):
            if entry:
                cards[(entry & ORDER) - 1] = card
        return cards
