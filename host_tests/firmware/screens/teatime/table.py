"""A case played by presses, with a die that does as it is told.

By default it is the sample case. Its witnesses, clockwise: Olive, Rex, Bea, Gran, Max, Lily, Tom, Nell.
Otto did it.
"""

from sleuth.rules.teatime.game import ANYWHERE, LISTENING
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player

MINA, BRUNO, OTTO, PIP, HAZEL, FRED, ZOE, PERCY = range(8)
OLIVE, REX, BEA, GRAN, MAX, LILY, TOM, NELL = range(8)
PIE = "The Cooling Pie"


class Table(Player):
    def __init__(self, drive, players=1, classic=False, title=PIE):
        super().__init__(Hands(drive))
        if classic:
            self.hands.go_home()
            self.hands.choose("Settings", "Classic")
            while self.hands.screen != "home":
                self.hands.press("b")
        self.start(title, players)
        self.play_until("ring")

    def roll(self, face):
        """Roll this face, from the ring or the line-up. Returns what Charlie then said."""
        self.sitting.logic["die"] = [face]
        rolls = self.game.dice.count
        while self.game.dice.count == rolls:
            self.hands.press("b" if self.hands.screen == "line_up" else "a")
        return self.lessons()

    def lessons(self):
        told = ""
        while self.hands.screen in ("lesson", "huddle", "reader", "piece"):
            told += self.hands.read()
        return told

    def call_on(self, witness):
        """To the first page that a witness says, by Watch + ?."""
        self.roll(ANYWHERE)
        self.pick(witness)
        self.lessons()

    def visit(self, witness):
        """On to the end of the visit. Returns what was read."""
        self.call_on(witness)
        told = ""
        while self.game.phase == LISTENING:
            told += self.hands.read() if self.hands.screen == "account" else self.step() or ""
        self.lessons()
        return told

    def hear(self, *witnesses):
        for witness in witnesses:
            self.visit(witness)

    def from_menu(self, *choices):
        self.hands.open_menu()
        self.hands.choose(*choices)

    def close_case(self, suspect):
        """From the line-up to the accused's reply."""
        self.accuse(suspect)
        self.hands.choose("Yes")

    def cut(self):
        """Switch off and on, and carry on."""
        self.hands.switch_on()
        self.hands.choose("Carry on")
