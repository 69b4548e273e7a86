"""A console on the desk, in virtual time."""

import builtins
import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from sleuth.widgets.view import readable
from sleuth_tools import paths
from sleuth_tools.sim import modules
from sleuth_tools.sim.chips import DeepSleep, Restart, Socket
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import PowerCut
from sleuth_tools.sim.program import code_py, language_on
from sleuth_tools.source.catalog import ENGLISH

if TYPE_CHECKING:
    from sleuth.app import App

TAP_MS = 60
HOLD_MS = 800  # long enough for B to open the menu
_STEP_MS = 30
_STILL_MS = 60
_LONG_STEP_MS = 250
_SETTLE_CAP_MS = 10_000


class Simulator:
    """Runs code.py against a folder of packs. Making one switches it on, and any earlier one off.

    It speaks `language` until another is chosen in Settings. With "" it is a new console, which asks.
    The default is the language that the drive was built with, or else English.
    `lazy` makes no difference: every frame is drawn.
    """

    def __init__(
        self,
        drive: Path,
        circuit: Circuit | None = None,
        seed: int | None = None,
        lazy: bool = False,
        language: str | None = None,
    ) -> None:
        self.drive = drive
        self.circuit = circuit or Circuit()
        self.seed = seed
        self.language = language_on(drive) or ENGLISH if language is None else language
        self.app: App | None = None  # None while off or in deep sleep
        self.restarts = 0  # on the way into a game or out of one
        self.switch_on()

    def switch_on(self) -> None:
        """Power-on, whatever was happening. Only nvm and the drive survive."""
        circuit = self.circuit
        circuit.oled.power_on()
        circuit.sleep_memory[:] = bytes(len(circuit.sleep_memory))
        circuit.woken = False
        self._run_code()
        self.settle()

    def reload(self, write: Callable[[], object] = lambda: None) -> None:
        """Let a computer `write` to the drive, and restart the program as CircuitPython then does."""
        if self.app:
            self._guarded(self.app.stop)
        self._close_files()  # Windows cannot replace an open file
        write()
        self._run_code()
        self.settle()

    def set_button(self, button: str, pressed: bool) -> None:
        """Move a button. It takes no time: the firmware sees it at the next tick."""
        circuit = self.circuit
        circuit.set_button(button, pressed)
        self._wake()

    def press(self, button: str, hold_ms: int = TAP_MS) -> None:
        """Press, release, and let the screen settle."""
        self.set_button(button, True)
        self.wait(hold_ms)
        self.set_button(button, False)
        self.settle()

    def wait(self, ms: int) -> None:
        self.tick()
        end = self.circuit.now_ms + ms
        while (left := end - self.circuit.now_ms) > 0:
            quiet = self.app is None or not (
                self.circuit.grounded or self.app.device.buzzer.playing or self.moving
            )
            self.circuit.now_ms += min(left, _LONG_STEP_MS if quiet else _STEP_MS)
            self.tick()

    def settle(self) -> None:
        """Run until any animation has ended."""
        self.wait(_STILL_MS)
        cap = self.circuit.now_ms + _SETTLE_CAP_MS
        while self.moving and self.circuit.now_ms < cap:
            self.wait(_STEP_MS)

    def tick(self) -> None:
        """Let the firmware do all that it has to do at this instant."""
        self._wake()
        while self.app:
            self._guarded(self.app.tick)
            if self.awake and self.awake.console.bound_for:
                continue
            if not self.app or self.app.distress or not (self.circuit.edges or self.app.console.actions):
                return

    @property
    def awake(self) -> "App | None":
        """The app, while it has a screen on show."""
        return self.app if self.app and not self.app.distress and not self.app.dozing else None

    @property
    def moving(self) -> bool:
        return bool(self.awake and self.awake.console.stack and self.awake.screen.frame_ms)

    @property
    def screen(self) -> str:
        if self.awake:
            return self.awake.screen.name
        if self.app:
            return "distress" if self.app.distress else "asleep"
        return "asleep" if self.circuit.wake_pins else "off"

    @property
    def text(self) -> list[str]:
        return readable(self.awake.stage.view) if self.awake else []

    @property
    def selected(self) -> str | None:
        return self.awake.screen.selected() if self.awake else None

    @property
    def pixels(self) -> bytes:
        """Decoded from the bytes that were sent to the display: 0 or 1 for each pixel, row by row."""
        return self.circuit.oled.pixels()

    @property
    def frame(self) -> str:
        return hashlib.sha256(self.pixels).hexdigest()[:8]

    def built_ins(self) -> dict[str, object]:
        """For each run of code.py. A subclass can give its own `__import__`, and so other firmware."""
        return vars(builtins)

    def _wake(self) -> None:
        circuit = self.circuit
        signals = circuit.grounded | ({"VBUS_SENSE"} if circuit.volts is None else set())
        if signals.intersection(circuit.wake_pins or ()):
            circuit.woken = True
            self._run_code()

    def _run_code(self, restarting: bool = False) -> None:
        modules.install()
        Socket.circuit = self.circuit
        self.circuit.wake_pins = None
        sys.modules["displayio"].release_displays()
        self._close_files()
        path = (self.drive / "code.py").as_posix()
        program = {"__name__": "code", "__file__": path, "__builtins__": self.built_ins()}
        exec(compile(code_py(self.language), paths.CODE_PY, "exec"), program)
        app: App = program["app"]  # type: ignore[assignment]
        app.device.buzzer.piezo &= self.circuit.piezo
        if self.seed is not None and not (app.distress or restarting):
            app.console.next_seed = self.seed
        self.app = app

    def _restart(self) -> None:
        """Nothing survives it, but a program that holds the app, console or saves sees the new ones."""
        before = _held(self.app)
        self.restarts += 1
        self._run_code(restarting=True)
        for old, new in zip(before, _held(self.app), strict=False):
            vars(old).clear()
            vars(old).update(vars(new))
            new.__dict__ = vars(old)

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Restart:
            self._restart()
        except (DeepSleep, PowerCut) as end:
            self._close_files()
            if isinstance(end, PowerCut):
                self.circuit.oled.power_on()

    def _close_files(self) -> None:
        """The program has ended, and on the board its files go with it."""
        console = getattr(self.app, "console", None)
        if console:
            console.art.close()
            if console.sitting:
                console.sitting.pack.close()
        self.circuit.disk.end_program()
        self.app = None


def _held(app: "App | None") -> list[object]:
    return (
        [app, app.console, app.console.store, app.console.store.journal] if app and not app.distress else []
    )
