"""Plays in the simulator, and notes what each press was and which frame it must lead to."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from sleuth.screens.menu import Menu
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, Nvm
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.simulator import TAP_MS

SEED = 1
PAUSE_MS = 3000  # the firmware tidies after two still seconds
_BANNER_MS = 1000  # by then the word "saving" has gone again
_ARROWS = ("up", "down", "left", "right")


class Kind(StrEnum):
    PAGE = "page turn"
    CURSOR = "cursor move"
    DICE = "dice proposed"
    READY = "Endless ready"
    OTHER = "other"
    LENS = "lens move"
    ANIMATED = "animation"
    OPENING = "opening a case"
    LEAVING = "leaving a case"
    HELD = "held B"
    PAUSE = "pause"


@dataclass(frozen=True)
class Sight:
    """What the simulator shows. `page` is which part of a story, list or map is in view, if any."""

    screen: object
    name: str
    page: object


@dataclass(frozen=True)
class Step:
    """A press, or with no button a pause, of `ms`. `frame` and `nvm` are as it leaves them."""

    button: str
    ms: int
    kind: Kind
    game: str
    before: str
    after: str
    frame: str
    nvm: bytes
    in_game: bool = True


def classify(button: str, hold_ms: int, before: Sight, after: Sight) -> Kind:
    """By what changed, and never by how long it took."""
    if hold_ms > TAP_MS:
        return Kind.HELD
    if after.screen is before.screen:
        if after.page != before.page:
            return Kind.PAGE
        moved = Kind.LENS if after.name == "lens" else Kind.CURSOR
        return moved if button in _ARROWS else Kind.OTHER
    if after.name == "dice":
        return Kind.DICE
    return Kind.READY if before.name in ("levels", "number") and after.name == "players" else Kind.OTHER


class Recorder(Hands):
    """Without `frames` it draws no pixels, and is several times quicker."""

    def __init__(self, drive: Path, nvm: bytes = BLANK, frames: bool = True) -> None:
        self.flash = Nvm(nvm)
        self.steps: list[Step] = []
        self.game = ""  # which part of the run the next steps belong to
        self.first_nvm = nvm
        self.most_frames: int | None = None  # later steps will not be replayed, so need none
        self._frames = frames
        self._animated = False
        super().__init__(drive, Circuit(nvm=self.flash), SEED)
        self.first_frame = self.frame if frames else ""

    @property
    def nvm(self) -> bytes:
        return bytes(self.flash.contents)

    def press(self, button: str, hold_ms: int = TAP_MS) -> None:
        before, erases = self._sight(), self.flash.erases
        was_in_game, self._animated = self._in_game, False
        super().press(button, hold_ms)
        kind = classify(button, hold_ms, before, self._sight())
        if self._in_game != was_in_game:
            kind = Kind.OPENING if self._in_game else Kind.LEAVING
        elif self._animated and kind not in (Kind.HELD, Kind.READY):
            kind = Kind.ANIMATED
        if self.flash.erases > erases:
            self.wait(_BANNER_MS)
        self._note(button, hold_ms, kind, before.name)
        if self.awake and self.awake.console.store.journal.untidy:
            # A player would stop to read, and the firmware waits for that to tidy its saves.
            self.wait(PAUSE_MS)
            self._note("", PAUSE_MS, Kind.PAUSE, self.screen)

    def tick(self) -> None:
        super().tick()
        self._animated |= self.moving

    @property
    def _in_game(self) -> bool:
        return bool(self.awake and self.awake.console.in_game)

    def _note(self, button: str, ms: int, kind: Kind, before: str) -> None:
        wanted = self._frames and (self.most_frames is None or len(self.steps) < self.most_frames)
        frame = self.frame if wanted else ""
        self.steps.append(
            Step(button, ms, kind, self.game, before, self.screen, frame, self.nvm, self._in_game)
        )

    def _sight(self) -> Sight:
        screen = self.awake.screen if self.awake else None
        page = screen.at // screen.rows if isinstance(screen, Menu) else getattr(screen, "page", None)
        return Sight(screen, self.screen, page)
