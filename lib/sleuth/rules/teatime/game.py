"""One game of Teatime.

Cards are numbered: witnesses 0 to 7, then the evidence. A set of cards or of suspects is a mask of bits.
docs/teatime-format.md describes the logic that a game is built from, and the bytes that it saves.
"""

import struct

from sleuth.rules import Refused
from sleuth.rules.dice import SEEDS, Dice
from sleuth.rules.teatime.score import points_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Event = tuple[int, int]
    Logic = dict[str, Any]

WITNESSES = 8
SUSPECTS = 8
EVERYONE = 0xFF
MAX_PLAYERS = 5
LEFT, RIGHT = -1, 1

# Faces of the die. 1 and 2 are themselves.
WATCH = 0
ANYWHERE = 3
DIE = (1, 1, 2, 2, WATCH, ANYWHERE)

# What the game is waiting for.
ROLLING, WALKING, CHOOSING, OFFERED, LISTENING, CLEARING, OVER = range(7)

# Events, each with one number: a face, the hours, a place, a card, a suspect or a player.
ROLLED, HOUR, MOVED, SHOWN, CLEARED, RESTORED, TURN, ACCUSED = range(8)

# What has come of accusing, as bits: one was wrong, the solution was opened, the notebook took the result.
MISSED, OPENED, COUNTED = 1, 2, 4

_LAYOUT = "<BBBBBBBHHHII"
_SIZE = 21  # of version 1. Version 2 adds a byte for the outcome, and version 3 one for the last cross
_MAX_HOURS = 0xFFFF  # the watch stops here rather than wrap


def members(mask: int) -> list[int]:
    """The cards or suspects in a mask."""
    return [number for number in range(16 if mask >> 8 else 8) if mask >> number & 1]


def can_undo(events: "list[Event]") -> bool:
    """A move can be taken back unless it rolled the die or showed a card."""
    return not [kind for kind, _ in events if kind in (ROLLED, SHOWN, ACCUSED)]


class Game:
    """A move returns its events, or raises Refused and changes nothing."""

    def __init__(self, logic: "Logic", players: int, seed: int) -> None:
        if not 1 <= players <= MAX_PLAYERS:
            raise ValueError("players")
        self.logic = logic
        self.players = players
        self.dice = Dice(seed)
        self.player = 0
        self.phase = ROLLING
        self.face = WATCH
        self.place = 0
        self.hours = 0
        self.heard = 0
        self.latest = 0  # the cards of the last visit
        self.cleared = 0
        self.outcome = 0
        self.last_cross = 0  # while someone stands accused: the suspect whose crossing out left them alone

    def roll(self) -> "list[Event]":
        self._expect(ROLLING)
        faces = self.logic["die"]
        self.face = faces[self.dice.roll(len(faces))]
        events = [(ROLLED, self.face)]
        if self.face == WATCH:
            return events + self._pass_hour() + self._pass_die()
        if self.face == ANYWHERE:
            self.phase = CHOOSING
            return events + self._pass_hour()
        self.phase = WALKING
        return events

    def walk(self, direction: int) -> "list[Event]":
        """Take Charlie round the ring as far as the die says."""
        self._expect(WALKING, direction in (LEFT, RIGHT))
        self.place = (self.place + direction * self.face) % WITNESSES
        if self.heard >> self.place & 1:
            self.phase = OFFERED
            return [(MOVED, self.place)]
        return [(MOVED, self.place)] + self._visit(self.place)

    def go_to(self, witness: int) -> "list[Event]":
        """Watch + ?: any witness, even the one where Charlie stands."""
        self._expect(CHOOSING, 0 <= witness < WITNESSES)
        self.place = witness
        return [(MOVED, witness)] + self._visit(witness)

    def hear_again(self) -> "list[Event]":
        """Turn the offer down and listen to the same witness, free."""
        self._expect(OFFERED)
        return self._visit(self.place)

    def move_on(self) -> "list[Event]":
        """Turn the offer down, and end the turn without hearing the same account again."""
        self._expect(OFFERED)
        return self._pass_die()

    def pay(self, direction: int) -> "list[Event]":
        """Spend an hour to hear a neighbour. Charlie stays where the die put her."""
        self._expect(OFFERED, direction in (LEFT, RIGHT))
        return self._pass_hour() + self._visit((self.place + direction) % WITNESSES)

    def put_back(self) -> "list[Event]":
        """The account is read, and the team turns to the suspects."""
        self._expect(LISTENING)
        self.phase = CLEARING
        return []

    def end_turn(self) -> "list[Event]":
        self._expect(CLEARING)
        return self._pass_die()

    def clear(self, suspect: int) -> "list[Event]":
        """Cross a suspect out, rightly or not. Crossing out the seventh is `accuse`."""
        standing = self.standing()
        self._allow(self.can_clear() and suspect in standing and len(standing) > 2)
        self.cleared |= 1 << suspect
        return [(CLEARED, suspect)]

    def restore(self, suspect: int) -> "list[Event]":
        self._allow(self.can_clear() and suspect in members(self.cleared))
        self.cleared ^= 1 << suspect
        return [(RESTORED, suspect)]

    def accuse(self, suspect: int) -> "list[Event]":
        """Clear the other of the last two, and hear what the accused has to say."""
        standing = self.standing()
        self._allow(self.can_clear() and suspect in standing and len(standing) == 2)
        self.last_cross = 1 << sum(standing) - suspect
        self.cleared |= self.last_cross
        self.phase = OVER
        return [(CLEARED, sum(standing) - suspect), (ACCUSED, suspect)]

    def think_again(self) -> "list[Event]":
        """After a wrong accusation, the cross that made it is taken back. The case can no longer score.

        A save of version 2 does not say which that was, so there the accused changes places with the rest.
        """
        self._expect(OVER, not self.solved() and not self.outcome & OPENED)
        back = members(self.last_cross or self.cleared)
        self.cleared ^= self.last_cross or EVERYONE
        self.last_cross = 0
        self.outcome |= MISSED
        self.phase = CLEARING
        return [(RESTORED, suspect) for suspect in back]

    def solved(self) -> bool:
        return self.standing() == [self.logic["culprit"]]

    def can_clear(self) -> bool:
        return self.heard != 0 and self.phase != OVER

    def standing(self) -> list[int]:
        return members(EVERYONE ^ self.cleared)

    def waiting(self, witness: int) -> int:
        """The evidence that a visit to this witness would show, seen before or not."""
        cards = 0
        for number, (keeper, senders) in enumerate(self.logic["evidence"]):
            if keeper == witness and senders & self.heard:
                cards |= 1 << (WITNESSES + number)
        return cards

    def leads(self) -> int:
        """The witnesses whom the team was sent to, and whose evidence it has not seen."""
        witnesses = 0
        for card, (keeper, senders) in enumerate(self.logic["evidence"], WITNESSES):
            if senders & self.heard and not self.heard >> card & 1:
                witnesses |= 1 << keeper
        return witnesses

    def score(self) -> int:
        """From 0 to 5. Each has its own closing scene."""
        self._expect(OVER)
        return points_for(self.hours) if self.solved() and not self.outcome & MISSED else 0

    def to_bytes(self) -> bytes:
        tail = bytes([self.outcome, self.last_cross]).rstrip(b"\0")
        turn = (1 + len(tail), self.players, self.player, self.phase, self.face, self.place, self.cleared)
        rest = (self.hours, self.heard, self.latest, self.dice.count, self.dice.seed)
        return struct.pack(_LAYOUT, *(turn + rest)) + tail

    @classmethod
    def from_bytes(cls, logic: "Logic", data: bytes) -> "Game":
        """Raises ValueError for bytes that no game of this case could have saved."""
        tail = data[_SIZE:]
        if len(data) < _SIZE or len(tail) > 2 or data[0] != 1 + len(tail):
            raise ValueError("not a Teatime save")
        fields = struct.unpack_from(_LAYOUT, data)
        game = cls(logic, fields[1], fields[11])
        game.player, game.phase, game.face, game.place, game.cleared = fields[2:7]
        game.hours, game.heard, game.latest, game.dice.count = fields[7:11]
        game.outcome, game.last_cross = sum(tail[:1]), sum(tail[1:])
        if fields[11] >= SEEDS or not game._is_possible():
            raise ValueError("not a save of this case")
        return game

    def _is_possible(self) -> bool:
        standing = len(self.standing())
        return (
            self.player < self.players
            and self.phase <= OVER
            and self.outcome <= MISSED | OPENED | COUNTED
            and len(members(self.last_cross)) <= (self.phase == OVER)
            and not self.last_cross & ~self.cleared
            and self.face <= ANYWHERE
            and self.place < WITNESSES
            and self.dice.count < SEEDS
            and self.heard >> (WITNESSES + len(self.logic["evidence"])) == 0
            and self.latest & ~self.heard == 0
            and len(members(self.latest & EVERYONE)) == (1 if self.heard else 0)
            and (standing == 1 if self.phase == OVER else standing > 1)
            and (self.phase != WALKING or self.face in (1, 2))
            and (self.heard != 0 or (self.phase < OFFERED and not self.cleared))
        )

    def _visit(self, witness: int) -> "list[Event]":
        self.latest = 1 << witness | self.waiting(witness)
        self.heard |= self.latest
        self.phase = LISTENING
        return [(SHOWN, card) for card in members(self.latest)]

    def _pass_hour(self) -> "list[Event]":
        self.hours = min(self.hours + 1, _MAX_HOURS)
        return [(HOUR, self.hours)]

    def _pass_die(self) -> "list[Event]":
        self.player = (self.player + 1) % self.players
        self.phase = ROLLING
        return [(TURN, self.player)]

    def _expect(self, phase: int, allowed: bool = True) -> None:
        self._allow(self.phase == phase and allowed)

    def _allow(self, allowed: bool) -> None:
        if not allowed:
            raise Refused
