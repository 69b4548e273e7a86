"""The simulator, as the page drives it: a few milliseconds at a time."""

import json
import shutil
from pathlib import Path

from sleuth.rules.dice import SEEDS
from sleuth_tools.drive import CASES_FOLDER, CONSOLE_PACK, PACK_SUFFIX
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, SIZE, Nvm
from sleuth_tools.sim.simulator import Simulator

_SHORTEST_TAP_MS = 30  # the firmware would take anything much shorter for bounce
_LONGEST_CATCH_UP_MS = 1000


class Handheld:
    """`drive` has the packs. A case from the editor is tried in `spare`, with an nvm that is never kept."""

    def __init__(self, drive: str, spare: str, seed: int | None = None) -> None:
        self._drive, self._spare = Path(drive), Path(spare)
        self._seed = None if seed is None else seed % SEEDS
        self._simulator: Simulator | None = None
        self._pressed_at: dict[str, int] = {}
        self._unsaved: Nvm | None = None
        self._pixels = b""

    def switch_on(self, save: str) -> None:
        """`save` is the nvm in hex, or empty for a new console."""
        contents = bytes.fromhex(save)
        nvm = Nvm(contents if len(contents) == SIZE else BLANK)
        nvm.on_change = lambda: setattr(self, "_unsaved", nvm)
        self._simulator = Simulator(self._drive, Circuit(nvm=nvm), self._seed)

    def switch_off(self) -> None:
        self._simulator = None

    def try_out(self, pack: bytes) -> None:
        """Open this case. If it is being played and only its words or pictures changed, carry on."""
        pack = bytes(pack)
        if self._simulator and self._is_trying(self._simulator, pack):
            self._simulator.reload(lambda: self._lay_out(pack))
            return
        self._lay_out(pack)
        self._simulator = simulator = Simulator(self._spare, Circuit(), self._seed)
        if simulator.awake:
            from sleuth.screens.games import open_case  # only once the simulator has stood in for the chips

            console = simulator.awake.console
            open_case(console, console.shelf.labels[0])
            simulator.tick()

    def press(self, button: str) -> None:
        if simulator := self._simulator:
            self._pressed_at[button] = simulator.circuit.now_ms
            simulator.set_button(button, True)
            simulator.wait(_SHORTEST_TAP_MS)

    def release(self, button: str, held_ms: float) -> None:
        """A slow browser's clock falls behind while it draws, and a hold must still count as one."""
        if (simulator := self._simulator) and button in self._pressed_at:
            seen_ms = simulator.circuit.now_ms - self._pressed_at.pop(button)
            simulator.wait(
                max(0, min(round(held_ms), _LONGEST_CATCH_UP_MS) - seen_ms) if button == "b" else 0
            )
            simulator.set_button(button, False)
            simulator.wait(_SHORTEST_TAP_MS)

    def wait(self, ms: float) -> None:
        if self._simulator:
            self._simulator.wait(round(ms))

    def state(self) -> str:
        """As JSON. It has `pixels` and `save`, both in hex, only when they have changed."""
        state: dict[str, object] = {"screen": "off", "text": [], "hertz": 0}
        if simulator := self._simulator:
            state = {
                "screen": simulator.screen,
                "text": simulator.text,
                "selected": simulator.selected,
                "moving": simulator.moving,
                "hertz": simulator.circuit.hertz,
                "contrast": simulator.circuit.oled.contrast,
            }
        pixels = simulator.pixels if simulator else b""
        if pixels != self._pixels:
            self._pixels = pixels
            state["pixels"] = pixels.hex()
        if self._unsaved:
            state["save"] = self._unsaved.contents.hex()
            self._unsaved = None
        return json.dumps(state)

    def _is_trying(self, simulator: Simulator, pack: bytes) -> bool:
        sitting = simulator.awake and simulator.awake.console.sitting
        if not sitting or simulator.drive != self._spare:
            return False
        old, new = sitting.pack.label, open_bytes(pack).label
        begun = bool(sitting.console.store.saved_game(old.game))
        return begun and (old.key, old.logic_key) == (new.key, new.logic_key)

    def _lay_out(self, pack: bytes) -> None:
        draft = self._spare / CASES_FOLDER / f"draft{PACK_SUFFIX}"
        for path in (draft, self._spare / CONSOLE_PACK):
            path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self._drive / CONSOLE_PACK, self._spare / CONSOLE_PACK)
        draft.write_bytes(pack)
