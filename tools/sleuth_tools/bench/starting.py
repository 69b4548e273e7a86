"""Power-on, deep sleep, and a drive full of packs."""

from dataclasses import replace

from sleuth_tools.bench.desk import REPORTING, Desk
from sleuth_tools.bench.figures import Figure, Findings, heap, kilobytes, timing
from sleuth_tools.bench.largest import filling
from sleuth_tools.bench.recording import Kind, Recorder, Step
from sleuth_tools.bench.replay import TAP_MS, Replay, Timed
from sleuth_tools.bench.scripts import GAMES, late_save, nearly_full
from sleuth_tools.drive import CASES_FOLDER

FIRST_PICTURE_MS = 2000
RESUMED_MS = 2700
_SLEEP_CAP_MS = 240_000
_SLEEP_STEP_MS = 1000
_WAKING_HOLD_MS = 2500  # still down when the program starts, as for the self-test


def measure_power_on(desk: Desk, found: Findings) -> None:
    """On cells and with no settings.toml, as a child's console is. A full journal takes longest to read."""
    drive = desk.drive("plain", {})
    for game in GAMES:
        console = Recorder(drive, nearly_full(late_save(drive, game)))
        console.set_button("a", True)
        console.tick()  # to the game's first frame: an animation may follow it
        step = Step("a", TAP_MS, Kind.OPENING, game, "title", console.screen, console.frame, console.nvm)
        with desk.pico(drive, console.first_nvm, on_cells=True) as pico:
            replay = Replay(pico, reporting=False)
            title = replay.expect(console.first_frame, "power-on")
            carried_on = replay.press(step)
        first, resumed = title.first_picture_ms or 0, title.now_ms + (carried_on.done_ms or 0)
        found.add(
            timing(f"Power-on to first picture, with {game} saved", [first], 100, FIRST_PICTURE_MS),
            timing("… to the title, ready for a press", [title.now_ms]),
            timing(f"… to late in {game}, with A pressed at once", [resumed], 100, RESUMED_MS),
        )


def measure_self_test(desk: Desk, found: Findings) -> None:
    drive = desk.drive("plain", {})
    console = Recorder(drive)
    console.set_button("a", True)
    console.switch_on()
    with desk.pico(drive, console.first_nvm, on_cells=True) as pico:
        pico.set_button("a", True)
        opened = pico.run_until(console.frame) and console.screen == "self_test"
    target = "the self-test"
    found.require("A button held at power-on opens", target if opened else "something else", target, opened)


def measure_sleep(desk: Desk, found: Findings) -> None:
    drive = desk.drive("plain", {})
    console = Recorder(drive, late_save(drive, "Expedition"))
    console.press("a")
    console.open_menu()
    console.press("down")
    frame = console.steps[-1].frame
    with desk.pico(drive, console.first_nvm, on_cells=True) as pico:
        replay = Replay(pico, reporting=False)
        replay.expect(console.first_frame, "power-on")
        replay.play(console.steps)
        reports = [pico.report()]
        while not reports[-1].dormant and len(reports) * _SLEEP_STEP_MS < _SLEEP_CAP_MS:
            pico.run(_SLEEP_STEP_MS)
            reports.append(pico.report())
        dimmed = [at for at, report in enumerate(reports) if report.contrast < reports[0].contrast]
        asleep = reports[-1].dormant and not reports[-1].display_on
        found.require("Dims", f"after {dimmed[0]} s" if dimmed else "never", "before sleep", bool(dimmed))
        slept = f"after {len(reports) - 1} s" if asleep else "never"
        found.require("Screen off and chip dormant", slept, "when left alone", asleep)

        pico.set_button("a", True)
        pico.run(_WAKING_HOLD_MS)
        pico.set_button("a", False)
        pico.run_until(frame)
        pico.run(10 * TAP_MS)  # letting go must not count as a press either
        woken = pico.report()
    same = woken.frame == frame and not any(report.console_shown for report in [*reports, woken])
    target = "the same frame, no self-test"
    found.require("A held button wakes it to", target if same else "something else", target, same)
    found.add(timing("Waking, until the picture is back", [woken.done_ms] if woken.done_ms else []))


def measure_shelf(desk: Desk, found: Findings) -> None:
    shipped = sum(name.startswith(CASES_FOLDER) for name in desk.files)
    for extra in ({}, filling(desk.files)):
        crowded, count = replace(desk, files=desk.files | extra), shipped + len(extra)
        home, listed, *moves, opened = _browse(crowded, str(count))
        frees = [it.free for it in (home, listed, *moves) if it.free]
        found.add(
            timing(f"{count} packs: title to home, which reads their labels", [home.done_ms or 0]),
            timing(f"{count} packs: home to the list", [listed.done_ms or 0]),
            timing(f"{count} packs: a move in the list", [it.done_ms or 0 for it in moves]),
            timing(f"{count} packs: opening a case", [opened.done_ms or 0]),
            heap(f"{count} packs: least free heap in the lists", frees),
            Figure(f"{count} packs: free heap with the case open", kilobytes(opened.free or 0)),
        )


def _browse(desk: Desk, name: str) -> list[Timed]:
    console = Recorder(desk.drive(name, {}))
    console.tap("b a down down down a")
    with desk.pico(desk.drive(f"{name}-reporting", REPORTING), console.first_nvm) as pico:
        replay = Replay(pico)
        replay.expect(console.first_frame, "power-on")
        return replay.play(step for step in console.steps if step.button)
