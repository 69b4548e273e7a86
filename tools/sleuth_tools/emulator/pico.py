"""Drives the emulator. All times are emulated milliseconds, and time stands still between calls."""

import json
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from sleuth_tools.emulator.flash_image import FLASH_BYTES, NVM
from sleuth_tools.emulator.setup import RIG, check_uf2, environment
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.flash import BLANK

CAP_MS = 10_000
FlashWork = Literal["erase", "program"]


@dataclass(frozen=True)
class Report:
    """What happened since the report before. Times count from then, but for the last two."""

    first_ms: float | None  # the first and last change on the OLED
    done_ms: float | None
    bus_bytes: int
    frame: str  # the same hash as `Simulator.frame`
    display_on: bool
    contrast: int
    console_shown: bool  # CircuitPython's own, with its logo
    erases: int
    programs: int
    flash_ms: list[float] | None  # the start of the first flash operation and the end of the last
    dormant: bool
    resets: int
    serial: list[str]
    crashed: bool  # a traceback, safe mode or the program's end was heard, or the console is on show
    first_picture_ms: float | None
    now_ms: float


@dataclass(frozen=True)
class Operation:
    """An erase of a sector or a program of a page. `address` counts from the start of the flash."""

    kind: FlashWork
    address: int
    start_ms: float
    end_ms: float


@dataclass(frozen=True)
class Spent:
    """How the processor's time since its last reset divides, at the full clock and at a slow one."""

    work_ms: float
    rest_ms: float
    slow_work_ms: float
    slow_rest_ms: float
    detuned: int  # times that the clock changed while a note sounded


class Pico:
    """A console at the instant of power-on. With `volts` it runs on cells, and has no serial."""

    def __init__(self, uf2: Path, drive: Path, nvm: bytes = BLANK, volts: float | None = None) -> None:
        check_uf2(uf2)
        self._switch_on([str(uf2.resolve()), str(drive.resolve()), "--nvm"], nvm, volts)

    @classmethod
    def from_flash(cls, flash: bytes, volts: float | None = None) -> Self:
        """Start from a whole flash: firmware, nvm and drive. `flash_image.py` makes and reads those."""
        if len(flash) != FLASH_BYTES:
            raise ToolError(f"a Pico's flash is {FLASH_BYTES:,} bytes, and this is {len(flash):,}.")
        pico = cls.__new__(cls)
        pico._switch_on(["--flash"], flash, volts)
        return pico

    def _switch_on(self, arguments: list[str], contents: bytes, volts: float | None) -> None:
        """The last of `arguments` is the option that names a file of `contents`."""
        variables = environment()
        self._folder = tempfile.TemporaryDirectory()
        self._file = Path(self._folder.name, "flash")  # too big for a line of JSON, so it passes this way
        self._file.write_bytes(contents)
        command = ["node", str(RIG / "main.js"), *arguments, str(self._file)]
        command += ["--battery", str(volts)] if volts is not None else []
        pipe = subprocess.PIPE
        self._rig = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=variables)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._rig.kill()
        self._rig.communicate()
        self._folder.cleanup()

    def set_button(self, button: str, pressed: bool) -> None:
        """Start a button moving. It takes no time."""
        self._ask(command="button", button=button, pressed=pressed)

    def run(self, ms: float) -> None:
        self._ask(command="run", ms=ms)

    def run_until(self, frame: str = "", line: str = "", cap_ms: float = CAP_MS) -> bool:
        """Run until `frame` shows, a serial line has begun with `line`, and the program then rests.

        False if the cap came first.
        """
        return bool(self._ask(command="until", frame=frame, line=line, cap_ms=cap_ms)["reached"])

    def report(self) -> Report:
        return Report(**self._ask(command="report"))

    def spent(self) -> Spent:
        return Spent(**self._ask(command="spent"))

    def plug_in(self) -> None:
        """Plug USB into a console that runs on cells."""
        self._ask(command="plug")

    def pixels(self) -> bytes:
        """0 or 1 for each pixel, row by row."""
        return bytes.fromhex(self._ask(command="picture")["pixels"])

    def cut(self, during: FlashWork | None = None, nth: int = 1) -> tuple[bool, bytes]:
        """Cut the power now, or half-way through the nth such work from now.

        Gives whether any was cut, and nvm. `flash` still answers afterwards.
        """
        interrupted = self._ask(command="cut", during=during, nth=nth, cap_ms=CAP_MS)["interrupted"]
        return interrupted is not None, self.flash()[NVM]

    def flash(self) -> bytes:
        """The whole flash, without the work that is under way."""
        self._ask(command="flash", file=str(self._file))
        return self._file.read_bytes()

    def flash_work(self) -> list[Operation]:
        """Every erase and program since power-on."""
        return [Operation(**operation) for operation in self._ask(command="work")["work"]]

    def torn(self, index: int, progress: float = 0.5) -> bytes:
        """The whole flash, had the power failed this far into `flash_work()[index]`. The board runs on."""
        self._ask(command="torn", index=index, progress=progress, file=str(self._file))
        return self._file.read_bytes()

    def _ask(self, **request: object) -> dict[str, Any]:
        rig = self._rig
        assert rig.stdin and rig.stdout and rig.stderr  # noqa: PT018
        with suppress(BrokenPipeError):  # its last words say why
            print(json.dumps(request), file=rig.stdin, flush=True)
        line = rig.stdout.readline()
        reply: dict[str, Any] = json.loads(line) if line else {"error": rig.stderr.read().strip()}
        if "error" in reply:
            raise ToolError(f"the emulator stopped: {reply['error']}")
        return reply
