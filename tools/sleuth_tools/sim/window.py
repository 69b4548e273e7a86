"""The simulator's window: the console, with buttons to click, keys to press and a buzzer to hear."""

import os
import time
from array import array
from collections.abc import Callable
from functools import cache

from sleuth_tools.errors import ToolError
from sleuth_tools.sim.simulator import Simulator

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from sleuth_tools.sim import face

KEYS = {
    **dict.fromkeys((pygame.K_a, pygame.K_RETURN, pygame.K_SPACE, pygame.K_z), "a"),
    **dict.fromkeys((pygame.K_b, pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_x), "b"),
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
}
POWER_KEY = pygame.K_F5
_FRAMES_A_SECOND = 60
_LOOK_FOR_EDITS_SECONDS = 0.5
_SHORTEST_TAP_MS = 25  # a key can go down and up within one frame, which the firmware would take for bounce
_MOST_CATCH_UP_MS = 1000
_SAMPLE_RATE = 44100
_VOLUME = 0.12


class Window:
    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self.open = True
        self._clicked: str | None = None
        self._hertz = 0
        self._drawn: object = None
        try:
            pygame.display.init()
            pygame.font.init()
            self.surface = pygame.display.set_mode(face.SIZE, pygame.SCALED | pygame.RESIZABLE)
        except pygame.error as error:
            raise ToolError(f"no window can be opened ({error}). Try `sleuth play --headless`.") from error
        pygame.display.set_caption("Pocket Sleuth")
        try:
            pygame.mixer.init(_SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error as error:
            print(f"sleuth: playing without sound ({error}).")

    def step(self, ms: int) -> None:
        simulator = self.simulator
        for event in pygame.event.get():
            self._take(event)
        simulator.wait(min(ms, _MOST_CATCH_UP_MS))
        self._sound(simulator.circuit.hertz, simulator.circuit.loudness)
        look = (simulator.pixels, simulator.circuit.oled.contrast, face.held_on(simulator.circuit))
        if look != self._drawn:
            self._drawn = look
            face.draw(self.surface, *look)
        pygame.display.flip()

    def _take(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.open = False
        elif event.type == pygame.KEYDOWN and event.key == POWER_KEY:
            self.simulator.switch_on()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._move(KEYS.get(event.key), event.type == pygame.KEYDOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._clicked = face.button_at(event.pos)
            self._move(self._clicked, True)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move(self._clicked, False)

    def _move(self, button: str | None, pressed: bool) -> None:
        if button:
            self.simulator.set_button(button, pressed)
            self.simulator.wait(_SHORTEST_TAP_MS)

    def _sound(self, hertz: int, loudness: float) -> None:
        if hertz != self._hertz and pygame.mixer.get_init():
            self._hertz = hertz
            pygame.mixer.stop()
            if hertz:
                _square_wave(hertz).set_volume(loudness)
                _square_wave(hertz).play(loops=-1)


def play(simulator: Simulator, pick_up_edits: Callable[[], None]) -> None:
    window = Window(simulator)
    clock = pygame.time.Clock()
    looked = time.monotonic()
    while window.open:
        window.step(clock.tick(_FRAMES_A_SECOND))
        if time.monotonic() - looked > _LOOK_FOR_EDITS_SECONDS:
            pick_up_edits()
            looked = time.monotonic()
    _square_wave.cache_clear()
    pygame.quit()


@cache
def _square_wave(hertz: int) -> pygame.mixer.Sound:
    """One second holds a whole number of waves, so it loops without a click."""
    peak = round(_VOLUME * 32767)
    samples = array("h", (peak if 2 * n * hertz // _SAMPLE_RATE % 2 else -peak for n in range(_SAMPLE_RATE)))
    return pygame.mixer.Sound(buffer=samples)
