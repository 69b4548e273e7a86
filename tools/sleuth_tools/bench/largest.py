"""The most that the tools accept: the largest case of each game, and a drive full of packs."""

import random
from bisect import bisect
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomlkit

from sleuth.games import TEATIME
from sleuth.packs.shelf import MOST_PACKS
from sleuth_tools import cases
from sleuth_tools.bench.desk import REPORTING, Desk
from sleuth_tools.bench.figures import Figure, Findings, kilobytes, timing
from sleuth_tools.bench.recording import Kind, Recorder
from sleuth_tools.bench.replay import Replay
from sleuth_tools.bench.scripts import play_expedition, play_teatime, with_full_notebooks
from sleuth_tools.drive import CASES_FOLDER, PACK_SUFFIX, Files
from sleuth_tools.drive.boards import PICO
from sleuth_tools.drive.fat import too_big
from sleuth_tools.errors import ToolError
from sleuth_tools.expedition.compiler import MOST, MOST_EFFECTS
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.sim.flash import BLANK

Source = dict[str, Any]

PICTURES = 2000
_WORDS = "Ёжик шёл домой через тёмный лес. "  # two bytes a letter, and each is read from flash
_LONG = _WORDS * 310
_SPARE_BYTES = 64 * 1024  # for settings.toml and folders
_CLUSTER = 1024  # on the emulator's drive
_PARTS_A_CARD = 20
_STEPS_A_CARD = 26


def largest_teatime(folder: Path) -> cases.Compiled:
    """Its case card, one account and its solution each nearly fill an entry."""

    def enlarge(source: Source) -> None:
        source["story"] += "\n\n" + _LONG
        source["solution"] += "\n\n" + _LONG[: len(_LONG) * 9 // 10]
        source["witnesses"][0]["says"] += "\n\n" + _LONG
        source["witnesses"][0]["hint"] = _WORDS * 60

    return _from_template("teatime", folder, "largest", enlarge)


def largest_expedition(folder: Path) -> cases.Compiled:
    """As many cards, places, items and effects as a save holds, a long card, much logic and many pictures."""

    def enlarge(source: Source) -> None:
        source["card"][0]["text"] += "\n\n" + _LONG
        for number in range(len(source["place"]), MOST["place"]):
            at = [number % 8 + 1, number // 8 + 3]
            source["place"].append({"id": f"far{number}", "name": "Далёкое место", "at": at})
        for number in range(len(source["item"]), MOST["item"]):
            source["item"].append({"id": f"thing{number}", "name": "Ненужная вещь", "icon": "key"})
        pictures = _own_pictures(folder)
        for number in range(MOST["card"] - len(source["card"]) - len(source["event"])):
            parts = [{"text": "Ой!", "picture": f"icon:{name}"} for name in pictures[:_PARTS_A_CARD]]
            del pictures[:_PARTS_A_CARD]
            card = {"number": 100 + number, "title": "Очень длинное имя", "text": _WORDS, "more": parts}
            card |= {"point": "talk", "label": "Ещё одна точка", "do": ["flip tower"] * _STEPS_A_CARD}
            effect = {"lasting": ["forbid watch"], "turns": 1} if number < MOST_EFFECTS - 1 else {}
            source["card"].append(card | effect)

    return _from_template("expedition", folder, "largest", enlarge)


LARGEST = {"Teatime": (largest_teatime, play_teatime), "Expedition": (largest_expedition, play_expedition)}


def measure(desk: Desk, found: Findings) -> None:
    """Each is played to its end, on a drive that is full."""
    for game, (make, play) in LARGEST.items():
        compiled = make(desk.folder / "sources")
        extra = {f"{CASES_FOLDER}/largest{PACK_SUFFIX}": compiled.pack}
        extra |= filling(desk.files | extra)
        console = Recorder(desk.drive(game, extra), with_full_notebooks(BLANK))
        play(console, compiled)
        with desk.pico(desk.drive(f"{game}-reporting", extra | REPORTING), console.first_nvm) as pico:
            replay = Replay(pico)
            replay.expect(console.first_frame, "power-on")
            timed = replay.play(console.steps[: desk.presses])
        opening = [it.done_ms or 0 for it in timed if it.step.kind is Kind.OPENING]
        frees = [it.free for it in timed if it.free]
        found.add(
            Figure(
                f"{game}: its pack; other packs added", f"{kilobytes(len(compiled.pack))}; {len(extra) - 1}"
            ),
            Figure("… steps with the simulator's frame", f"{len(timed):,} of {len(console.steps):,}"),
            timing("… opening it", opening),
            Figure("… least free heap", kilobytes(min(frees))),
        )


def filling(files: Files) -> Files:
    """As many small packs as a Pico's drive has room for, or else as many as the console lists."""
    packs = [
        (
            f"{CASES_FOLDER}/more-{number}{PACK_SUFFIX}",
            PackWriter(TEATIME, f"copy{number}", f"Yet Another Case {number}").to_bytes(),
        )
        for number in range(MOST_PACKS - 1)
    ]
    taken = files | {"spare": bytes(_SPARE_BYTES)}
    fit = bisect(
        range(1, MOST_PACKS), False, key=lambda n: bool(too_big(_padded(taken | dict(packs[:n])), PICO))
    )
    return dict(packs[:fit])


def _padded(files: Files) -> Files:
    return {name: data + bytes(-len(data) % _CLUSTER) for name, data in files.items()}


def _from_template(game: str, folder: Path, name: str, change: Callable[[Source], None]) -> cases.Compiled:
    source = tomlkit.parse(cases.new_source(game, f"{name} {game}")).unwrap()
    change(source)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{game}.toml"
    path.write_text(tomlkit.dumps(source), encoding="utf-8")
    compiled = cases.compile_source(path)
    if compiled.faults:
        raise ToolError("\n".join(map(str, compiled.faults)))
    return compiled


def _own_pictures(folder: Path) -> list[str]:
    luck = random.Random(0)
    (folder / "art").mkdir(parents=True, exist_ok=True)
    for number in range(PICTURES):
        rows = ["".join(luck.choices("#.", k=16)) for _ in range(16)]
        (folder / "art" / f"own{number}.txt").write_text("\n".join(rows), encoding="utf-8")
    return [f"own{number}" for number in range(PICTURES)]
