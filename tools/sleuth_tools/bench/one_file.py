"""The UF2 that `sleuth image` makes, dragged onto a new Pico and onto a console with a game in progress."""

from pathlib import Path

from sleuth_tools import paths
from sleuth_tools.bench.desk import VOLTS, Desk, write_drive
from sleuth_tools.bench.figures import Figure, Findings, kilobytes, timing
from sleuth_tools.bench.recording import Recorder
from sleuth_tools.bench.replay import Replay
from sleuth_tools.bench.starting import FIRST_PICTURE_MS
from sleuth_tools.drive import Files
from sleuth_tools.drive.boards import DRIVE_START, PICO
from sleuth_tools.drive.finding import BOOT_OUT
from sleuth_tools.drive.mpy import BYTECODE
from sleuth_tools.drive.settings import settings_for
from sleuth_tools.drive.uf2 import read_firmware
from sleuth_tools.drive.whole import make_image
from sleuth_tools.emulator.flash_image import FLASH_BYTES, NVM, dragged, drive_faults, files_on, with_nvm
from sleuth_tools.emulator.pico import Pico

_RELEASED_GAMES = {"Teatime": "teatime-1.nvm", "Expedition": "expedition-1.nvm", "Endless": "endless.nvm"}


def measure(desk: Desk, found: Findings) -> None:
    firmware, image = read_firmware(desk.uf2), desk.folder / "pocket-sleuth.uf2"
    files = make_image(image, firmware, PICO, desk.files, settings_for(firmware.python, None)[0])
    drive = write_drive(desk.folder / "drive", files)
    found.add(Figure("The file", kilobytes(image.stat().st_size)))
    _on_blank_flash(dragged(image), drive, files, found)
    # No old file may matter, so every byte of the old drive is in use.
    used = dragged(desk.uf2)[:DRIVE_START].ljust(FLASH_BYTES, b"U")
    for game, sample in _RELEASED_GAMES.items():
        saves = (paths.RELEASED / sample).read_bytes()
        _on_a_console(dragged(image, onto=with_nvm(used, saves)), drive, files, game, found)


def _on_blank_flash(flash: bytes, drive: Path, files: Files, found: Findings) -> None:
    """It starts on USB, straight after the drag. Only then is it switched on with cells."""
    console = Recorder(drive)
    with Pico.from_flash(flash) as pico:
        title = Replay(pico, reporting=False).expect(console.first_frame, "the first start")
        flash = pico.flash()
    found.add(timing("Blank flash: the first start, to the title", [title.now_ms]))
    _require_whole("Blank flash: the drive afterwards", flash, files, found)
    ran = f"mpy version: {BYTECODE}".encode() in files_on(flash).get(BOOT_OUT, b"")
    found.require("Blank flash: boot.py", "ran to its end" if ran else "failed", "runs", ran)

    console.press("a")
    with Pico.from_flash(flash, VOLTS) as pico:
        replay = Replay(pico, reporting=False)
        title = replay.expect(console.first_frame, "the second start")
        replay.play(console.steps)
        writes = sum(work.address >= DRIVE_START for work in pico.flash_work())
    found.add(timing("Then on cells: to first picture", [title.first_picture_ms or 0], 100, FIRST_PICTURE_MS))
    found.require("Then on cells: writes to the drive", str(writes), "none", not writes)


def _on_a_console(flash: bytes, drive: Path, files: Files, game: str, found: Findings) -> None:
    console = Recorder(drive, flash[NVM])
    offer, carry_on = console.selected, console.say("shell.title.carry_on")
    console.press("a")
    resumed = offer == carry_on and bool(console.awake and console.awake.console.sitting)
    with Pico.from_flash(flash) as pico:
        replay = Replay(pico, reporting=False)
        replay.expect(console.first_frame, f"the first start with {game} saved")
        replay.play(console.steps)
        flash = pico.flash()
    name = f"Over release 1.0.0's {game} game"
    found.require(f"{name}: the title", f'"{offer}", to {console.screen}', "carries on", resumed)
    _require_whole(f"{name}: the drive afterwards", flash, files, found)


def _require_whole(name: str, flash: bytes, files: Files, found: Findings) -> None:
    there = files_on(flash)
    faults = drive_faults(flash) + [f"{path} differs" for path in files if there.get(path) != files[path]]
    found.require(name, "; ".join(faults) or f"whole, {len(files)} files", "whole", not faults)
