"""What can be told without an emulator."""

import time

from sleuth_tools import cases
from sleuth_tools.bench.desk import Desk
from sleuth_tools.bench.figures import Figure, Findings, Table, kilobytes
from sleuth_tools.bench.scripts import GAMES, play_games, title_of
from sleuth_tools.cases import Compiled
from sleuth_tools.endless.proof import prove_many
from sleuth_tools.endless.town.proof import prove_town
from sleuth_tools.packs.writer import LOGIC, PackWriter, open_bytes
from sleuth_tools.source.document import read_document
from sleuth_tools.teatime.teams import CAREFUL, CHILD_LIKE, simulate

_WRITTEN_GAMES = ("teatime", "expedition")


def entries_of(compiled: Compiled) -> dict[str, bytes]:
    """A pack's entries before they are compressed."""
    assert compiled.head
    writer = PackWriter(cases.GAMES[compiled.head.game], compiled.head.id, compiled.head.title)
    cases.game_module(compiled.head.game, "compiler").compile_case(read_document(compiled.path), writer)
    return writer.entries


def measure_cases(desk: Desk, found: Findings) -> None:
    rows = []
    packed = plain = 0
    for game in _WRITTEN_GAMES:
        for source in cases.shipped_sources(game):
            start = time.process_time()
            compiled = cases.check_source(source)
            seconds = time.process_time() - start
            found.faults += map(str, compiled.faults)
            if compiled.pack:
                size = sum(map(len, entries_of(compiled).values()))
                packed, plain = packed + compiled.size, plain + size
                sizes = [kilobytes(compiled.size), f"{size / compiled.size:.2f}"]
                rows.append([title_of(compiled), *sizes, f"{seconds:.2f} s", *_hours(compiled, game)])
    found.add(
        Figure(f"Flash for the {len(rows)} cases, in their own language", kilobytes(packed)),
        Figure("Compression ratio", f"{plain / packed:.2f}, from {kilobytes(plain)}"),
        Figure("All files on the drive", kilobytes(sum(map(len, desk.files.values())))),
        Figure("Battery life", "computed in hardware/guides/power.md"),
    )
    columns = ["Case", "Pack", "Compression", "Checker", "Hours, careful team", "Hours, child-like team"]
    found.tables.append(Table("By case", columns, rows))


def measure_wear(desk: Desk, found: Findings) -> None:
    drive = desk.drive("plain", {})
    for game in GAMES:
        console = play_games(drive, [game], frames=False)
        presses = sum(bool(step.button) for step in console.steps)
        found.add(Figure(f"Tidies in a whole {game} game", f"{console.flash.erases} in {presses:,} presses"))
    console = play_games(drive, list(GAMES), frames=False)
    found.add(Figure("Tidies in all three, one after another", str(console.flash.erases)))


def measure_endless(_: Desk, found: Findings) -> None:
    compiled = cases.shipped_cases("endless")[0]
    promises = {
        "Generator 1, {} cases with exactly one culprit": prove_many(),
        "Generator 2, {} cases with exactly one culprit and nothing silly": prove_town(
            compiled.case.town, open_bytes(compiled.pack)
        ),
    }
    for name, tallies in promises.items():
        for tally in tallies:
            result = str(tally).removeprefix(f"{tally.level}: ")
            found.require(name.format(tally.level), result, "all", not tally.failed)


def _hours(compiled: Compiled, game: str) -> list[str]:
    """The mean hours on Teatime's clock. Expedition has `sleuth tune`."""
    if game != "teatime":
        return ["", ""]
    logic = open_bytes(compiled.pack).load(LOGIC)
    return [f"{simulate(logic, team).hours:.1f}" for team in (CAREFUL, CHILD_LIKE)]
