"""Whole games on real CircuitPython, beside the tutorial way."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict

from sleuth_tools.bench import tutorial
from sleuth_tools.bench.desk import REPORTING, Desk
from sleuth_tools.bench.figures import Figure, Findings, Table, heap, kilobytes, percentile, timing
from sleuth_tools.bench.recording import Kind
from sleuth_tools.bench.replay import Replay, Timed
from sleuth_tools.bench.scripts import play_games

MEDIAN_PAGE_MS = 40
PAGE_MS = 50
SCREEN_MS = 70
CURSOR_MS = 18
FIRST_PIXEL_MS = 60
OPENING_MS = 800
LENS_MS = 40
DICE_MS = 150
READY_MS = 1000
TIMES_FASTER = 2


def measure(games: list[str], desk: Desk, found: Findings) -> None:
    usual = tutorial.time_page_turns(desk)
    drive = desk.drive("reporting", REPORTING)
    console = play_games(desk.drive("plain", {}), games, most_steps=desk.presses)
    with desk.pico(drive, console.first_nvm) as pico:
        replay = Replay(pico)
        try:
            replay.expect(console.first_frame, "power-on")
            replay.play(console.steps[: desk.presses])
        finally:  # what was timed before a crash is still worth having
            same = f"{len(replay.timed):,} of {len(console.steps):,}"
            whole = len(replay.timed) == len(console.steps)
            found.add(Figure("Steps with the simulator's frame, and no crash or console", same, "all", whole))
            summarise(replay.timed, usual, games, found)


def summarise(timed: Sequence[Timed], usual: Sequence[float], games: list[str], found: Findings) -> None:
    pages = _last_pixels(timed, Kind.PAGE)
    taps = [it for it in timed if it.step.kind not in (Kind.HELD, Kind.PAUSE)]
    found.add(
        Figure("A whole frame on the wire (computed)", f"{tutorial.WIRE_MS:.0f} ms"),
        timing("Page turn, the tutorial way", usual),
        timing("Page turn", pages, 90, PAGE_MS),
        timing("… and its median", pages, 50, MEDIAN_PAGE_MS),
    )
    if pages:
        ratio = percentile(usual, 50) / percentile(pages, 50)
        faster = f"{ratio:.2f} times as fast", f"{TIMES_FASTER} times", ratio >= TIMES_FASTER
        found.add(Figure("Median page turn against the tutorial way", *faster))
    still = [it for it in timed if it.step.in_game and it.step.kind in _CHIEF]
    found.add(
        timing(
            "Any screen in a game, animations aside",
            [it.done_ms for it in still if it.done_ms],
            90,
            SCREEN_MS,
        ),
        timing("Cursor move", _last_pixels(timed, Kind.CURSOR), 90, CURSOR_MS),
        timing("First pixel after any press", _first_pixels(taps), 90, FIRST_PIXEL_MS),
        timing("Choosing a case, to its first screen", _last_pixels(timed, Kind.OPENING), 100, OPENING_MS),
        timing("Leaving a case, to home", _last_pixels(timed, Kind.LEAVING)),
        Figure("Presses that changed no pixel", str(sum(it.first_ms is None for it in taps))),
    )
    if "Teatime" in games:
        found.add(timing("Lens move", _last_pixels(timed, Kind.LENS), 100, LENS_MS))
    if "Expedition" in games:
        found.add(timing("Dice proposed", _last_pixels(timed, Kind.DICE), 100, DICE_MS))
    if "Endless" in games:
        found.add(timing("Endless case ready", _last_pixels(timed, Kind.READY), 100, READY_MS))
    found.add(heap("Least free heap", _frees(timed)))
    found.tables.append(_table("By game", timed, lambda it: it.step.game if it.step.kind in _CHIEF else ""))
    found.breakdown.append(_table("By screen", timed, _screens))
    found.presses = [_record(it) for it in timed]


_CHIEF = (Kind.PAGE, Kind.CURSOR, Kind.LENS, Kind.DICE, Kind.OTHER)
_COLUMNS = ["Press", "Where", "Count", "First pixel", "Last pixel", "90%", "Worst", "At rest", "Least heap"]


def _table(title: str, timed: Sequence[Timed], place_of: Callable[[Timed], str]) -> Table:
    groups: dict[tuple[Kind, str], list[Timed]] = defaultdict(list)
    for it in timed:
        if it.done_ms is not None and place_of(it):
            groups[it.step.kind, place_of(it)].append(it)
    rows = []
    for (kind, place), group in sorted(groups.items()):
        last = _last_pixels(group, kind)
        times = [percentile(_first_pixels(group), 50), *(percentile(last, at) for at in (50, 90, 100))]
        times.append(percentile([it.busy_ms for it in group], 50))
        least = kilobytes(min(_frees(group))) if _frees(group) else ""
        rows.append([kind.value, place, str(len(group)), *(f"{ms:,.0f}" for ms in times), least])
    return Table(f"{title} (ms; medians unless headed otherwise)", _COLUMNS, rows)


def _screens(it: Timed) -> str:
    step = it.step
    return step.before if step.after == step.before else f"{step.before} to {step.after}"


def _last_pixels(timed: Sequence[Timed], kind: Kind) -> list[float]:
    return [it.done_ms for it in timed if it.step.kind is kind and it.done_ms is not None]


def _first_pixels(timed: Sequence[Timed]) -> list[float]:
    return [it.first_ms for it in timed if it.first_ms is not None]


def _frees(timed: Sequence[Timed]) -> list[int]:
    return [it.free for it in timed if it.free is not None]


def _record(it: Timed) -> dict[str, object]:
    fields = asdict(it)
    step = fields.pop("step")
    del step["nvm"]
    return {**step, **fields}
