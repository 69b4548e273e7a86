"""Times the usual way of drawing text, on the same emulator and with our own pages."""

from pathlib import Path

from sleuth import paging
from sleuth_tools.bench.desk import Desk, write_drive
from sleuth_tools.bench.host import entries_of
from sleuth_tools.bench.replay import TAP_MS, Diverged
from sleuth_tools.bench.scripts import largest
from sleuth_tools.drive.libraries import libraries_of
from sleuth_tools.drive.mpy import MpyCross
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.flash import BLANK

# A whole frame is 1,024 bytes, each with its acknowledging bit, at 400 kHz.
WIRE_MS = 1024 * 9 / 400
_PROGRAM = Path(__file__).with_name("tutorial_way.py.txt")
_TURNS = 11
_BETWEEN_MS = 100


def time_page_turns(desk: Desk) -> list[float]:
    """From the press to the last pixel."""
    code, compiler = _PROGRAM.read_bytes(), MpyCross(None)
    files = {
        f"lib/{name.removesuffix('.py')}.mpy": compiler.compile(name, source)
        for name, source in libraries_of({"code.py": code}).items()
    }
    files |= {"code.py": code, "pages.py": f"PAGES = {_pages()!r}\n".encode()}
    times = []
    with desk.pico(write_drive(desk.folder / "tutorial", files), BLANK) as pico:
        pico.run_until(line="ready")
        for _ in range(_TURNS):
            pico.run(_BETWEEN_MS)
            before = pico.report()
            pico.set_button("a", True)
            pico.run(TAP_MS)
            pico.set_button("a", False)
            pico.run_until(line="turned")
            report = pico.report()
            if report.crashed or report.done_ms is None:
                raise Diverged("\n".join(["the tutorial way drew nothing", *before.serial, *report.serial]))
            times.append(report.done_ms)
    return times


def _pages() -> list[str]:
    """Full pages of five lines, from the largest Expedition's cards."""
    compiled = largest("expedition")
    pack = open_bytes(compiled.pack)
    cards = [pack.load(name) for name in entries_of(compiled) if name[0] == "c" and name[1:].isdigit()]
    words = " ".join(text for card in cards for _, _, text, _ in card).split()
    lines = paging.wrap(" ".join(word for word in words if word.isascii()), paging.COLUMNS)
    return ["\n".join(lines[page * paging.ROWS :][: paging.ROWS]) for page in range(_TURNS + 1)]
