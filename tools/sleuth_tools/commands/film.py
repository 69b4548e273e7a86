"""Records the README's moving picture: `python -m sleuth_tools.commands.film docs/pictures/play.gif`."""

import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from sleuth_tools.cases import shipped_cases
from sleuth_tools.drive.packs import write_packs
from sleuth_tools.sim import face
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.simulator import TAP_MS
from sleuth_tools.teatime.player import Player

_SEED = 16
_SHELL_HEIGHT = 648
_GLANCE_MS = 450
_MS_A_LETTER = 22
_SHORTEST_FRAME_MS = 20  # browsers slow down anything quicker

Look = tuple[bytes, frozenset[str]]


class Camera(Hands):
    """While `rolling`, it notes each change of the picture or the buttons, and lingers as a reader would."""

    rolling = False

    def __init__(self, drive: Path) -> None:
        self.shots: list[tuple[Look, int]] = []
        self._clock = 0
        super().__init__(drive, seed=_SEED)

    @property
    def filming(self) -> bool:
        return self.rolling and self.screen != "lesson"

    def tick(self) -> None:
        super().tick()
        elapsed, self._clock = self.circuit.now_ms - self._clock, self.circuit.now_ms
        if self.filming:
            look = (self.pixels, face.held_on(self.circuit))
            if self.shots:
                self.shots[-1] = (self.shots[-1][0], self.shots[-1][1] + elapsed)
            if not self.shots or look != self.shots[-1][0]:
                self.shots.append((look, 0))

    def press(self, button: str, hold_ms: int = TAP_MS) -> None:
        if self.filming:
            self.wait(_GLANCE_MS + (_MS_A_LETTER * len(self.words) if button == "a" else 0))
        super().press(button, max(hold_ms, 2 * TAP_MS))

    def save(self, path: Path) -> None:
        pygame.font.init()
        surface = pygame.Surface((face.SIZE[0], _SHELL_HEIGHT))
        frames = []
        for (pixels, held), _ in self.shots:
            face.draw(surface, pixels, 255, held)
            frames.append(Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")))
        palette = frames[0].quantize(32)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
        lengths = [max(ms, _SHORTEST_FRAME_MS) for _, ms in self.shots]
        first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0)


def film(camera: Camera) -> None:
    """The first case, up to the line-up after its first lens. Charlie's lessons are left out."""
    head = shipped_cases("teatime")[0].head
    assert head
    player = Player(camera)
    player.start(head.title)
    camera.rolling = True
    looked = False
    while not looked or camera.screen != "line_up":
        looked = looked or camera.screen == "lens"
        player.step()
    camera.wait(2500)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        write_packs(folder)
        recording = Camera(Path(folder))
        film(recording)
        recording.save(Path(sys.argv[1]))
