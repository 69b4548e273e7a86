"""Everything that changes in a game, and its bytes."""

from sleuth import late
from sleuth.rules.dice import SEEDS, Dice
from sleuth.rules.expedition.case import Case
from sleuth.rules.expedition.codes import KANGA, ROO
from sleuth.shedding import seldom

VERSION = 1
TELLING = 2  # the version of a state that has `untold` after it
MOST_BYTES = 400  # that a save has room for
NONE = 255

# Dice 0 to 4 are shared. Then come two for each detective; Kanga's second is Roo's.
SHARED = 5
KANGA_DIE = 7
ROO_DIE = 8
USED = 0  # in place of a face

# A holder is a figure's pockets, or FLOOR + a place, or one of these.
FLOOR = 5
BOX = 254
GONE = 255
CLOVER = 255  # in place of a thing

# Sides of a place; 0 while it is not laid.
FRONT = 1
BACK = 2

# States of a task; 0 until it is set.
SET = 1
DONE = 2

SCORED = 1 << 14  # in `told`, once the game has ended: this was the notebook's first finish
FOR_EVER = 255  # in place of an effect's turns

# A card's byte in `journal`: when it was first read (from 1), and a player's note token.
ORDER = 127
NOTE = 128

# A card's byte in `marks`: its token's place + 1 (all ones once removed), and three flags.
TOKEN = 31
CLOSED = 32
REMOVED = 64
ASKING = 128


class State:
    @seldom
    def __init__(self, case: Case) -> None:
        self.case = case
        cards = len(case.kinds)
        places = len(case.rows)
        effects = len(case.turns)
        self.dice = Dice(0)
        self.players = 0
        self.team: list[int] = []  # detectives, in the order they sit
        self.seat = 0  # whose turn it is
        self.event = 0  # how many event cards have been read
        self.shared_used = 0  # this turn
        self.free_mover = NONE  # the figure that may move now for no die
        self.asker = 0  # the figure on whom an answer falls
        self.waiting = NONE  # an event card that waits to hear "Kanga or Roo?"
        self.ending = NONE
        # The screens' bookmarks, which the rules only keep: sixteen flags, and how much of the journal
        # the players have seen, so that switching off in the middle of a card does not skip it.
        self.told = 0
        self.shown = 0
        self.untold = b""  # what the last move did and the players have yet to see: three bytes an event
        self.faces = [USED] * 13
        self.where = [NONE] * 5  # by figure
        self.clovers = [0] * (FLOOR + places)  # by holder
        self.sides = [0] * places
        self.notes = [0] * places
        self.holders = [BOX] * case.things
        self.tasks = [0] * case.tasks
        self.counters = [0] * case.counters
        self.timers = [0] * effects  # ends of turns left; 0 when not running
        self.owners = [0] * effects
        self.journal = [0] * cards
        self.marks = [0] * cards

    def to_bytes(self) -> bytes:
        dice = self.dice
        data = [VERSION] + [dice.seed >> shift & 255 for shift in (0, 8, 16, 24)] + [self.players]
        data += (self.team + [NONE, NONE])[:4]
        data += [dice.count & 255, dice.count >> 8, self.told & 255, self.told >> 8, self.seat, self.event]
        data += [self.shared_used, self.free_mover, self.asker, self.waiting, self.ending, self.shown]
        # As one list of numbers it would want a kilobyte in one piece, which a busy heap may not have.
        state = b"".join([bytes(part) for part in (data,) + self._parts()])
        if 0 < len(self.untold) <= MOST_BYTES - len(state):
            return bytes((TELLING,)) + state[1:] + self.untold
        return state

    @seldom
    def restore(self, data: bytes, trusted: bool = False) -> None:
        """Become the game that gave these bytes. After a ValueError this object is of no use.

        Bytes that are `trusted` to be a state of this very case are spared the slow check of every number.
        """
        at = 22
        parts = self._parts()
        size = at + sum(map(len, parts))
        self.untold = bytes(data[size:])
        version = TELLING if self.untold else VERSION
        if len(data) < size or len(self.untold) % 3 or data[0] != version or data[4] >= SEEDS >> 24:
            raise ValueError("not a save of this case")
        self.dice = Dice(data[1] | data[2] << 8 | data[3] << 16 | data[4] << 24, data[10] | data[11] << 8)
        self.players = data[5]
        self.team = [detective for detective in data[6:10] if detective != NONE]
        self.told = data[12] | data[13] << 8
        self.seat, self.event, self.shared_used, self.free_mover = data[14:18]
        self.asker, self.waiting, self.ending, self.shown = data[18:22]
        for part in parts:
            part[:] = list(data[at : at + len(part)])
            at += len(part)
        if not self.team_is_legal() or not (trusted or late.load(late.EXPEDITION_SOUNDNESS).is_sound(self)):
            raise ValueError("not a save of this case")

    @seldom
    def team_is_legal(self) -> bool:
        """A detective each; one player alone takes two; a fifth plays Roo."""
        team = self.team
        return (
            1 <= self.players <= 5
            and len(team) == min(4, max(2, self.players))
            and all(0 <= detective < ROO and team.count(detective) == 1 for detective in team)
            and 0 <= self.seat < len(team)
        )

    def figures(self) -> list[int]:
        return self.team + [ROO] if KANGA in self.team else self.team

    def _parts(self) -> tuple[list[int], ...]:
        return (
            self.faces,
            self.where,
            self.clovers,
            self.sides,
            self.notes,
            self.holders,
            self.tasks,
            self.counters,
            self.timers,
            self.owners,
            self.journal,
            self.marks,
        )
