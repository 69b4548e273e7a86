"""Cuts the power in the middle of flash work, and sees what comes back."""

import random
from pathlib import Path

from sleuth.saves.journal import KEYS, Journal
from sleuth_tools.bench import tidy_cuts
from sleuth_tools.bench.desk import Desk
from sleuth_tools.bench.figures import Findings
from sleuth_tools.bench.recording import Recorder
from sleuth_tools.bench.replay import Diverged, Replay
from sleuth_tools.bench.scripts import late_save
from sleuth_tools.emulator.pico import FlashWork, Pico
from sleuth_tools.sim.hands import Stuck

_MOST_PRESSES = 150


def measure(desk: Desk, found: Findings) -> None:
    tidy_cuts.measure(desk, found)
    drive = desk.drive("plain", {})
    for game in ("Teatime", "Expedition"):
        nvm = _tidied(late_save(drive, game))
        _cut_a_save(desk, drive, nvm, game, found)


def what_came_back(before: bytes, after: bytes, torn: bytes) -> tuple[str, bool]:
    """In words, and whether every value is as it was before the move or after it."""
    old, new, now = (_values(nvm) for nvm in (before, after, torn))
    if now in (old, new):
        return "everything, at " + ("that move" if now == new else "the move before"), True
    if all(value in pair for value, *pair in zip(now, old, new, strict=True)):
        return "everything, part-way through the move", True
    kept = sum(bool(value) and value == was for value, was in zip(now, old, strict=True))
    return f"{kept} of {sum(map(bool, old))} saved values", False


def _cut_a_save(desk: Desk, drive: Path, nvm: bytes, game: str, found: Findings) -> None:
    console = Recorder(drive, nvm)
    fingers = random.Random(1)
    while console.nvm == nvm:
        if len(console.steps) > _MOST_PRESSES:
            raise Stuck(f"no press led to a save in {game}")
        button = fingers.choice(("a", "a", "a", "up", "right", "down", "left"))
        console.press(button)
    with desk.pico(drive, nvm, on_cells=True) as pico:
        replay = Replay(pico, reporting=False)
        replay.expect(console.first_frame, "power-on")
        replay.play(console.steps[:-1])
        pico.set_button(button, True)
        torn = _cut(pico, "program")
    _start_again(desk, drive, torn)
    words, whole = what_came_back(nvm, console.nvm, torn)
    found.require(f"{game}, cut in a save: came back with", words, "that move or the one before", whole)


def _cut(pico: Pico, during: FlashWork) -> bytes:
    interrupted, nvm = pico.cut(during)
    if not interrupted:
        raise Diverged(f"no flash {during} came to be cut")
    return nvm


def _start_again(desk: Desk, drive: Path, nvm: bytes) -> None:
    """Raises Diverged unless the board makes of this nvm what the simulator does."""
    console = Recorder(drive, nvm)
    console.press("a")
    with desk.pico(drive, nvm, on_cells=True) as pico:
        replay = Replay(pico, reporting=False)
        replay.expect(console.first_frame, "power-on after the cut")
        replay.play(console.steps)


def _values(nvm: bytes) -> list[bytes]:
    journal = Journal(bytearray(nvm))
    return [journal.get(key) for key in range(KEYS)]


def _tidied(nvm: bytes) -> bytes:
    contents = bytearray(nvm)
    Journal(contents).tidy()
    return bytes(contents)
