"""The benchmark's reckoning, on a fake emulator whose times are known."""

from dataclasses import replace

import pytest

from sleuth_tools.bench.figures import Findings, percentile, timing
from sleuth_tools.bench.games import summarise
from sleuth_tools.bench.recording import Kind, Step
from sleuth_tools.bench.replay import Diverged, Replay
from sleuth_tools.emulator.pico import Report

STILL = Report(None, None, 0, "", True, 140, False, 0, 0, None, False, 0, [], False, None, 0)


class FakePico:
    """Answers each press, and each release of B, with the next drawing: its time, frame and other news."""

    def __init__(self, *drawings):
        self.drawings = list(drawings)
        self.now = self.since = 0
        self.due = None

    def set_button(self, button, pressed):
        if pressed != (button == "b"):
            self.due = (self.now, *self.drawings.pop(0))

    def run(self, ms):
        self.now += ms

    def run_until(self, frame, line=""):
        self.now = max(self.now, self.due[0] + self.due[1])
        return self.due[2] == frame

    def report(self):
        report = replace(STILL, now_ms=self.now)
        if self.due:
            at, ms, frame, news = self.due
            start = at - self.since
            report = replace(report, first_ms=start + ms / 2, done_ms=start + ms, frame=frame, **news)
        self.due, self.since = None, self.now
        return report


def step(kind=Kind.PAGE, button="a"):
    return Step(button, 60, kind, "Teatime", "card", "card", "f00d", b"")


def drawing(ms, frame="f00d", **news):
    return ms, frame, {"serial": ["sleuth: card 40000"], **news}


def figures_of(kinds_and_times, usual):
    pico = FakePico(*(drawing(ms) for _, ms in kinds_and_times))
    timed = Replay(pico).play(step(kind) for kind, _ in kinds_and_times)
    found = Findings("Games")
    summarise(timed, usual, ["Teatime", "Expedition"], found)
    return found, {figure.name: figure for figure in found.figures}


def test_a_is_timed_from_the_press_and_b_from_the_release():
    a, b = Replay(FakePico(drawing(70), drawing(80))).play([step(), step(button="b")])
    assert (a.done_ms, b.done_ms, a.free) == (70, 80, 40000)


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (drawing(70, "dead"), "the frame is dead, and the simulator's was f00d"),
        (drawing(70, crashed=True, serial=["MemoryError"]), "crashed\nMemoryError"),
        (drawing(70, resets=1), "crashed"),
        (drawing(70, console_shown=True), "console showed"),
    ],
)
def test_a_replay_stops_at_the_step_that_went_wrong(wrong, words):
    with pytest.raises(Diverged, match=f"step 2 .*{words}"):
        Replay(FakePico(drawing(70), wrong)).play([step(), step()])


def test_one_slow_page_in_ten_meets_the_target_and_two_miss_it():
    _, one = figures_of([(Kind.PAGE, 40)] * 9 + [(Kind.PAGE, 300)], usual=[180])
    _, two = figures_of([(Kind.PAGE, 95)] * 8 + [(Kind.PAGE, 300)] * 2, usual=[180])
    assert (one["Page turn"].value, one["Page turn"].met) == ("median 40, 90% 40, worst 300 ms, of 10", True)
    assert two["Page turn"].met is False
    ratio = "Median page turn against the tutorial way"
    assert (one[ratio].value, one[ratio].met, two[ratio].met) == ("4.50 times as fast", True, False)


def test_each_kind_of_press_has_its_own_figure_and_one_never_seen_is_missed():
    found, figures = figures_of([(Kind.PAGE, 80), (Kind.CURSOR, 30), (Kind.OTHER, 900)], usual=[180])
    assert "| Cursor move | 30 ms | 90% within 18 ms | **missed** |" in found.markdown()
    assert figures["First pixel after any press"].value == "median 40, 90% 450, worst 450 ms, of 3"
    assert (figures["Dice proposed"].value, figures["Dice proposed"].met) == ("none seen", False)
    assert "| cursor move | card | 1 | 15 | 30 |" in found.markdown(breakdown=True)
    assert not found.faults


def test_percentiles_are_values_that_were_measured():
    assert [percentile([4, 1, 3, 2], share) for share in (1, 50, 90, 100)] == [1, 2, 4, 4]
    assert timing("Ready", [1000], 100, 1000).met
    assert not timing("Ready", [1, 1000.5], 100, 1000).met
