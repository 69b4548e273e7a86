"""Cuts every erase and program of a tidy, switches on again, and cuts all that the recovery does too."""

import sys

from sleuth.saves.journal import Journal
from sleuth.saves.settings import NOTEBOOKS
from sleuth.saves.store import Store
from sleuth_tools import paths
from sleuth_tools.bench.desk import VOLTS, Desk
from sleuth_tools.bench.figures import Figure, Findings, timing
from sleuth_tools.bench.recording import PAUSE_MS, Recorder
from sleuth_tools.bench.replay import Diverged, Replay
from sleuth_tools.bench.scripts import nearly_full
from sleuth_tools.drive import SPARE
from sleuth_tools.drive.boards import DRIVE_START, ERASE_BYTES, NVM_START, PICO
from sleuth_tools.drive.copying import carry_out
from sleuth_tools.drive.plan import make_plan
from sleuth_tools.drive.settings import settings_for
from sleuth_tools.drive.uf2 import read_firmware
from sleuth_tools.drive.whole import make_image
from sleuth_tools.emulator.flash_image import NVM, dragged, drive_faults, files_on, mounted, with_nvm
from sleuth_tools.emulator.pico import Pico
from sleuth_tools.sim.flash import BLANK

_GAMES = {"Teatime": "teatime-1.nvm", "Endless": "endless.nvm", "Expedition": "expedition-1.nvm"}
_FORMAT_MS = 30_000
_AFTER_MS = 1200  # CircuitPython writes out what it holds for the drive within a second
_MOST_STARTS = 80


def measure(desk: Desk, found: Findings) -> None:
    drive = desk.drive("plain", {})
    blank_title = Recorder(drive).first_frame
    # An Expedition leaves the least heap, and so may have to write nvm in pieces.
    for name, make, game in (("image", _imaged, "Expedition"), ("install", _installed, "Teatime")):
        nvm = _saves(game)
        console = Recorder(drive, nvm)
        console.press("a")
        with Pico.from_flash(make(desk)) as pico:  # the first start is on USB, and writes boot_out.txt
            Replay(pico, reporting=False).expect(blank_title, f"{name}'s first start")
            flash = with_nvm(pico.flash(), nvm)
        _cut_everywhere(flash, console, f"By {name}, in {game}", found)


def _cut_everywhere(flash: bytes, console: Recorder, name: str, found: Findings) -> None:
    """Cuts that leave the very same flash share one start."""
    with Pico.from_flash(flash, VOLTS) as pico:
        replay = Replay(pico, reporting=False)
        title = replay.expect(console.first_frame, "power-on")
        replay.play(console.steps[:1])
        pico.run(PAUSE_MS + _AFTER_MS)
        work, waiting = pico.flash_work(), [*_cuts(pico), pico.flash()]
    erases = [operation for operation in work if operation.kind == "erase"]
    if not erases:
        raise Diverged(f"{name}: no tidy came to be cut")
    blocks = {operation.address - operation.address % ERASE_BYTES for operation in work}
    found.add(timing(f"{name}: power-on to first picture", [title.first_picture_ms or 0]))
    found.add(timing(f"{name}: a tidy, first erase to last page", [work[-1].end_ms - erases[0].start_ms]))
    found.add(Figure(f"{name}: cuts in it", f"{len(erases)} erases and {len(work) - len(erases)} programs"))

    saves, files = _values(flash), files_on(flash)
    started: set[bytes] = set()
    recovery_cuts = damaged = lost = 0
    while waiting:
        torn = waiting.pop(0)
        if torn in started:
            continue
        started.add(torn)
        if len(started) > _MOST_STARTS:
            raise Diverged(f"{name}: the recovery never comes to an end")
        print(f"sleuth: {name}: start {len(started)}", file=sys.stderr)
        with Pico.from_flash(torn, VOLTS) as pico:
            shown = pico.run_until(console.first_frame) and not pico.report().crashed
            pico.run(_AFTER_MS if pico.flash_work() else 0)
            blocks |= {operation.address - operation.address % ERASE_BYTES for operation in pico.flash_work()}
            more, after = _cuts(pico), pico.flash()
        waiting += [cut for cut in dict.fromkeys(more) if cut not in started]
        recovery_cuts += len(more)
        lost += not shown or _values(after) != saves
        damaged += any(
            drive_faults(it) or files_on(it) | {SPARE: files[SPARE]} != files for it in (torn, after)
        )
    starts = len(started)
    found.add(Figure(f"{name}: cuts in the recoveries", f"{recovery_cuts}, in {starts} starts"))
    found.require(
        f"{name}: every notebook and game came back", f"{starts - lost} of {starts}", "all", not lost
    )
    found.require(f"{name}: the drive was whole", f"{starts - damaged} of {starts}", "all", not damaged)
    others = len(blocks - {NVM_START})
    found.require(f"{name}: blocks written beside nvm", str(others), "1", others == 1)


def _cuts(pico: Pico) -> list[bytes]:
    return [pico.torn(index) for index in range(len(pico.flash_work()))]


def _imaged(desk: Desk) -> bytes:
    firmware, image = read_firmware(desk.uf2), desk.folder / "pocket-sleuth.uf2"
    make_image(image, firmware, PICO, desk.files, settings_for(firmware.python, None)[0])
    return dragged(image)


def _installed(desk: Desk) -> bytes:
    """On the drive that CircuitPython formats for itself."""
    with Pico.from_flash(dragged(desk.uf2)) as pico:
        while not pico.run_until(line="Code done running", cap_ms=500):
            now = pico.report().now_ms
            if now > _FORMAT_MS:
                raise Diverged("CircuitPython did not format its drive")
            work = pico.flash_work()
            if work and work[-1].address >= DRIVE_START and now > work[-1].end_ms + 2 * _AFTER_MS:
                break
        flash = bytearray(pico.flash())
    with mounted(flash) as folder:
        carry_out(make_plan(folder, desk.files, keep_cases=True))
    return bytes(flash)


def _saves(playing: str) -> bytes:
    """Three notebooks and a game of each kind, in a journal that the next pause must tidy."""
    nvm = bytearray(BLANK)
    store = Store(Journal(nvm))
    for sample in [*_GAMES.values(), _GAMES[playing]]:
        for key, value in Journal(bytearray((paths.RELEASED / sample).read_bytes())).values.items():
            store.journal.put(key, value or store.journal.get(key))
    store.open(store.journal)
    notebook, first = store.notebook(), store.settings.notebook
    for which in range(NOTEBOOKS):
        store.settings.notebook = which
        notebook.name = f"Child {which}"
        store.save_notebook(notebook)
    store.settings.notebook = first
    return nearly_full(bytes(nvm))


def _values(flash: bytes) -> dict[int, bytes]:
    return {key: value for key, value in Journal(bytearray(flash[NVM])).values.items() if value}
