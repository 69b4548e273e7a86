"""A console with the test case on it, and a way to sit down at that."""

from contextlib import contextmanager
from pathlib import Path

from sleuth.rules.expedition.codes import PIGLET, POOH
from sleuth_tools.expedition.player import Player
from sleuth_tools.sim.hands import Hands

SOURCE = Path(__file__).with_name("picnic.toml")
LAWN, SHED, HILL, POND, WOOD, LANE, MILL = range(7)
NO_TIPS = 0x7FFF


class Picnic(Hands):
    def sit_down(self, team=(POOH, PIGLET), tips=False, title="The Test Picnic", **seating):
        self.open_case("Expedition", title)
        while self.screen != "players":
            self.press("a")
        self.player = Player(self.press, self.app.console)
        self.player.begin(team, **seating)
        if not tips:
            self.game.told = NO_TIPS
            self.redraw()
        return self

    @property
    def game(self):
        return self.app.console.sitting.game

    def roll(self, own=(), shared=()):
        """Set the dice, the one thing that these tests do not leave to the buttons."""
        for die, face in [*zip(self.game.own_dice(), own, strict=False), *enumerate(shared)]:
            self.game.faces[die] = face
        self.redraw()
        return self

    def redraw(self):
        sitting = self.app.console.sitting
        self.app.console.later(lambda: sitting.play([]))
        self.settle()

    def read_on(self):
        """All that is said until the next decision."""
        said = []
        while self.screen in ("card", "news", "tip", "ending"):
            said.append(self.read())
        return " ".join(said)

    def do(self, *choices):
        """Choose, take the first dice if asked, and read what follows."""
        self.choose(*choices)
        if self.screen == "dice":
            self.press("a")
        return self.read_on()

    def aim(self, place, choice="Go to…"):
        """Open the map, and put its cursor on a place."""
        self.choose(choice)
        self.tap(" ".join(self.player.arrows_to(place)))

    def go(self, place, choice="Go to…"):
        self.aim(place, choice)
        self.press("a")
        return self.do()

    def menu(self, *choices):
        self.open_menu()
        self.choose(*choices)

    def end_turns(self, count=1):
        return "".join(self.do("End ") for _ in range(count))

    def offers(self):
        return [row[0] for row in self.player.screen.choices]

    def signs(self):
        """Those of the chosen row."""
        return self.awake.screen.choices[self.awake.screen.at][1]

    def price(self):
        """The chosen row's, in a place: its signs after the icon."""
        return self.signs()[1:]

    @property
    def place(self):
        return self.text[0].removesuffix(" Team")

    @contextmanager
    def moments(self):
        """Collects the first whole frame of each moment that passes, by its name."""
        seen = {}
        draw = self.awake.stage.draw

        def watch(view):
            if getattr(self.awake.screen, "frame", 0):
                seen.setdefault(self.screen, view)
            draw(view)

        self.awake.stage.draw = watch
        yield seen
        del self.awake.stage.draw
