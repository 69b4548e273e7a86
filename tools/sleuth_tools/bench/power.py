"""Plays at a reader's pace on cells, where the clock slows, and again on USB, where it does not."""

from dataclasses import astuple
from pathlib import Path

from sleuth_tools.bench.desk import Desk
from sleuth_tools.bench.figures import Figure, Findings, timing
from sleuth_tools.bench.recording import Kind, Recorder
from sleuth_tools.bench.replay import Replay, Timed
from sleuth_tools.emulator.pico import Spent
from sleuth_tools.sim.flash import BLANK

READING_MS = 2000  # between presses: brisk for a child, so the share of slow time is on the low side
_PRESSES = 24
_MOST_EXTRA_MS = 15
_ASLEEP_BY_MS = 6500  # CircuitPython gives USB five seconds from power-on
# code.py, as if the three still minutes had passed.
_DROWSY = """from sleuth.device.device import Device
from sleuth.app import App
app = App(Device(__file__), "{}")
app.upkeep.idle_ms = 180_000 * (not app.device.battery.on_usb)
app.run()
"""
_SHARES = ("at work, full clock", "at rest, full clock", "at work, slow clock", "at rest, slow clock")


def measure(desk: Desk, found: Findings) -> None:
    drive = desk.drive("plain", {"settings.toml": b"SLEUTH_SEED = 1\n"})
    console = Recorder(drive)
    while len(console.steps) < _PRESSES:
        console.press("a")
    slow, before, after = _play(desk, drive, console, on_cells=True)
    full, _, _ = _play(desk, drive, console, on_cells=False)
    times = [end - start for start, end in zip(astuple(before), astuple(after), strict=True)][: len(_SHARES)]
    for name, ms in zip(_SHARES, times, strict=True):
        found.add(Figure(f"On cells, share of the time {name}", f"{ms / sum(times):.1%}"))
    for name, run in (("on cells", slow), ("on USB", full)):
        pages = [timed.done_ms for timed in run if timed.step.kind is Kind.PAGE and timed.done_ms]
        found.add(timing(f"A page turn after a pause, {name}", pages))
    extra = [a.first_ms - b.first_ms for a, b in zip(slow, full, strict=True) if a.first_ms and b.first_ms]
    found.add(timing("How much later the first pixel changes on cells", extra, 100, _MOST_EXTRA_MS))
    found.add(
        Figure("Taps that led to the simulator's frame, on cells", f"{len(slow)} of {len(console.steps)}")
    )
    found.require("Changes of clock under a note", str(after.detuned), "none", not after.detuned)
    _wake_by_usb(desk, console, found)


def _wake_by_usb(desk: Desk, console: Recorder, found: Findings) -> None:
    drowsy = {"code.py": _DROWSY.format(console.language).encode()}
    with desk.pico(desk.drive("drowsy", drowsy), BLANK, on_cells=True) as pico:
        pico.run(_ASLEEP_BY_MS)
        slept = pico.report().dormant
        pico.plug_in()
        woke = slept and pico.run_until(console.first_frame)
    found.require(
        "Plugging USB into a sleeping console", "wakes it" if woke else "does not", "wakes it", woke
    )


def _play(desk: Desk, drive: Path, console: Recorder, on_cells: bool) -> tuple[list[Timed], Spent, Spent]:
    with desk.pico(drive, BLANK, on_cells) as pico:
        replay = Replay(pico, reporting=False)
        replay.expect(console.first_frame, "power-on")
        before = pico.spent()
        for step in console.steps:
            pico.run(READING_MS)
            replay.press(step)
        return replay.timed, before, pico.spent()
