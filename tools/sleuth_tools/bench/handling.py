"""Long browsing, quick fingers, and whether the benchmark's own printing slows the console."""

from sleuth_tools.bench.desk import REPORTING, Desk
from sleuth_tools.bench.figures import Figure, Findings, heap, percentile
from sleuth_tools.bench.recording import Kind, Recorder
from sleuth_tools.bench.replay import GAP_MS, TAP_MS, Replay
from sleuth_tools.bench.scripts import GAMES, largest, late_save, opened_series, title_of, with_full_notebooks
from sleuth_tools.packs.limits import KB
from sleuth_tools.sim.hands import Stuck

SCREENS = 1000
CHANGES = 20
MOST_DRIFT = KB
_TAP_DELAYS_MS = (5, 15, 25, 35, 45)
_DOUBT_MS = 200  # long enough for a second count to show
_MOST_PRESSES = 200


def measure_heap(desk: Desk, found: Findings) -> None:
    drive = desk.drive("plain", {})
    nvm = opened_series()
    for game in GAMES:
        nvm = late_save(drive, game, nvm)
    console = Recorder(drive, with_full_notebooks(nvm))
    console.go_home()
    homes = []
    for change in range(CHANGES):
        _visit(console, list(GAMES)[change % len(GAMES)], (change + 1) * SCREENS // CHANGES)
        homes.append(len(console.steps) - 1)
        if desk.presses and len(console.steps) >= desk.presses:
            break
    with desk.pico(desk.drive("reporting", REPORTING), console.first_nvm) as pico:
        replay = Replay(pico)
        replay.expect(console.first_frame, "power-on")
        timed = replay.play(console.steps)
    at_home = [timed[at].free or 0 for at in homes]
    enough = len(timed) >= SCREENS and len(homes) >= CHANGES
    settled = at_home[len(GAMES) - 1 :] or at_home  # each game leaves its names behind once, and for good
    lost = settled[0] - settled[-1]
    found.add(
        Figure("Screens; game changes", f"{len(timed):,}; {len(homes)}", f"{SCREENS:,}; {CHANGES}", enough),
        Figure("Free bytes at home after each game", ", ".join(map(str, at_home))),
        Figure("Lost from the third to the last", f"{lost:,} bytes", "at most 1 KB", lost <= MOST_DRIFT),
        heap("Least free heap", [it.free for it in timed if it.free]),
    )


def measure_taps(desk: Desk, found: Findings) -> None:
    """Right turns a page, and A is tapped while that is drawn. That must end just two pages on."""
    drive = desk.drive("plain", {})
    console = _reading(desk)
    *opening, _, two_on, back, further_back = console.steps
    once = 0
    with desk.pico(drive, console.first_nvm, on_cells=True) as pico:
        replay = Replay(pico, reporting=False)
        replay.expect(console.first_frame, "power-on")
        replay.play(opening)
        for delay in _TAP_DELAYS_MS:
            for button, pressed, ms in (("right", True, delay), ("a", True, TAP_MS), ("a", False, 0)):
                pico.set_button(button, pressed)
                pico.run(ms)
            pico.set_button("right", False)
            pico.run_until(two_on.frame, cap_ms=5 * _DOUBT_MS)
            pico.run(_DOUBT_MS)
            if pico.report().frame != two_on.frame:
                break
            once += 1
            pico.run(GAP_MS)
            replay.play([back, further_back])
    tries = len(_TAP_DELAYS_MS)
    name = f"Taps of {TAP_MS} ms during a redraw that counted once"
    found.require(name, f"{once} of {tries}", "all", once == tries)


def measure_printing(desk: Desk, found: Findings) -> None:
    console = _reading(desk)
    console.tap("right right left left " * 3)
    for name, reporting in (("on USB, printing the heap", True), ("on cells, printing nothing", False)):
        drive = desk.drive(str(reporting), REPORTING if reporting else {})
        with desk.pico(drive, console.first_nvm, on_cells=not reporting) as pico:
            replay = Replay(pico, reporting)
            replay.expect(console.first_frame, "power-on")
            timed = replay.play(console.steps)
        for kind in (Kind.PAGE, Kind.CURSOR):
            times = [it.done_ms for it in timed if it.step.kind is kind and it.done_ms]
            found.add(Figure(f"Median {kind}, {name}", f"{percentile(times, 50):.1f} ms, of {len(times)}"))


def _reading(desk: Desk) -> Recorder:
    """Up to a story with three pages or more, then two pages on and two back."""
    console = Recorder(desk.drive("plain", {}))
    console.open_case("Teatime", title_of(largest("teatime")))
    while len(getattr(console.awake and console.awake.screen, "pages", ())) < 3:
        if len(console.steps) > _MOST_PRESSES:
            raise Stuck("no story of three pages came")
        console.press("a")
    console.tap("right a left left")
    return console


def _visit(console: Recorder, game: str, until: int) -> None:
    """From home, carry on with a game, look into each of its own menu choices in turn, and go home."""
    console.choose_game(game)
    # The cursor starts on the case in progress, and then on carrying on.
    console.tap("a a" if console.screen == "cases" else "a")
    assert console.app
    sitting = console.app.console.sitting
    if not sitting or not sitting.playing:
        raise Stuck(f"{game} did not carry on; now on {console.screen}")
    console.open_menu()
    choices = [choice[0] for choice in sitting.menu()]
    while len(console.steps) < until:
        console.choose(choices[0])
        console.tap("down down up b")
        if console.screen != "menu":
            console.open_menu()
        choices.append(choices.pop(0))
    console.point_at(console.say("shell.menu.leave"), "up")
    console.press("a")
