"""The simulator, as the page drives it: a few milliseconds at a time."""

import shutil
from pathlib import Path
from typing import Any

from sleuth.packs import label
from sleuth.rules.dice import SEEDS
from sleuth.saves.store import KEY_SIZE
from sleuth_tools.drive import CASES_FOLDER, CONSOLE_PACK, PACK_SUFFIX
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, Nvm
from sleuth_tools.sim.simulator import Simulator
from sleuth_tools.web.inside import keyboard, saves, shortcuts
from sleuth_tools.web.inside.describing import describe, signs
from sleuth_tools.web.inside.foreign import foreign_lines
from sleuth_tools.web.inside.refusal import Refused

_SHORTEST_TAP_MS = 30  # the firmware would take anything much shorter for bounce
_LONGEST_CATCH_UP_MS = 1000
_FRIENDS = "friend-"  # starts the name of each pack that came in a link or a file


class Handheld:
    """`drive` has the packs. A draft is tried in `spare`, with an nvm of its own."""

    def __init__(self, drive: str, spare: str, seed: int | None = None) -> None:
        self._drive, self._spare = Path(drive), Path(spare)
        self._seed = None if seed is None else seed % SEEDS
        self._simulator: Simulator | None = None
        self._mode = "games"
        self._language = label.ENGLISH
        self._nvms = {"games": Nvm(), "trial": Nvm()}
        self._reported = dict.fromkeys(self._nvms, BLANK)
        self._pressed_at: dict[str, int] = {}
        self._pixels = b""
        self._heard: dict[str, object] = {}
        self._previewed: tuple[str, list[Any]] = ("", [])
        self._sound = saves.sound_in(self._nvms["games"])

    def speak(self, language: str) -> None:
        """From the next switching on, and unless the saves have a choice."""
        self._language = language

    def load(self, save: bytes) -> None:
        """Take these as the saved games, or none if they are empty. A console that was using others stops."""
        self._load("games", save)
        self._sound = saves.sound_in(self._nvms["games"])
        if self._mode == "games":
            self.switch_off()

    def switch_on(self) -> None:
        self._start("games", self._nvms["games"])

    def switch_off(self) -> None:
        self._simulator = None

    def shelve(self, pack: bytes) -> bool:
        """Put a friend's case on the drive. False if the console came with it."""
        pack = bytes(pack)
        key = open_bytes(pack).label.key.hex()
        for path in (self._drive / CASES_FOLDER).glob(f"*{key}{PACK_SUFFIX}"):
            if not path.name.startswith(_FRIENDS):
                if path.read_bytes() != pack:
                    raise Refused("refusal.same_id")
                return False
        self._friends(key).parent.mkdir(exist_ok=True)
        self._friends(key).write_bytes(pack)
        return True

    def unshelve(self, key: str) -> None:
        self._friends(key).unlink(missing_ok=True)

    def would_replace(self, pack: bytes | None, number: int = 0) -> bool:
        """Whether opening this case, or this Endless number, would end another game in progress."""
        store = saves.store_of(self._nvms["games"])
        if pack is None:
            return shortcuts.saved_number(store) not in (0, number)
        about = open_bytes(bytes(pack)).label
        return store.saved_game(about.game)[:KEY_SIZE] not in (b"", about.key)

    def open(self, pack: bytes | None, number: int = 0) -> None:
        """Go straight to a case on the drive, or to an Endless number."""
        simulator = self._start("games", self._nvms["games"])
        if pack is None:
            shortcuts.open_number(simulator, number)
        else:
            shortcuts.open_case(simulator, open_bytes(bytes(pack)).label)

    def try_out(self, pack: bytes, save: bytes) -> None:
        """Carry on from `save` if only words or pictures have changed since. Otherwise begin afresh."""
        about = self._lay_out(bytes(pack))
        self._load("trial", save if saves.is_readable(save) else b"")
        if (
            not saves.store_of(self._nvms["trial"])
            .saved_game(about.game)
            .startswith(about.key + about.logic_key)
        ):
            self._nvms["trial"] = Nvm()
        saves.set_sound(saves.store_of(self._nvms["trial"]), self._sound)
        shortcuts.open_case(self._start("trial", self._nvms["trial"], about.language), about)

    def preview(self, pack: bytes, card: str) -> None:
        """Show one of the desk's cards, at the first page that differs from the last showing."""
        if not pack:
            self._mode = "preview"
            self.switch_off()
            return
        self._lay_out(bytes(pack))
        source = open_bytes(bytes(pack))
        pages = shortcuts.pages_of_card(source, card)
        earlier = self._previewed[1] if self._previewed[0] == card else pages
        page = next((at for at, it in enumerate(pages) if earlier[at : at + 1] != [it]), 0)
        self._previewed = card, pages
        shortcuts.show_pages(self._start("preview", Nvm(), source.language), source, pages, page)

    def set_sound(self, on: bool) -> None:
        self._share_sound(saves.USUAL_SOUND if on else 0)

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

    def type_key(self, key: str) -> None:
        if self._simulator:
            keyboard.type_key(self._simulator, key)

    def wait(self, ms: float) -> None:
        if self._simulator and self._mode != "preview":  # which must never doze off
            self._simulator.wait(round(ms))

    def state(self) -> dict[str, object]:
        """It has `pixels`, and the saves of `games` or of a `trial`, only when they have changed."""
        simulator = self._simulator
        state: dict[str, object] = {"mode": self._mode, "screen": "off", "text": [], "hertz": 0}
        pixels = simulator.pixels if simulator else b""
        if pixels != self._pixels:
            state["pixels"] = self._pixels = pixels
            self._heard = _for_listeners(simulator) if simulator else {}
        if simulator:
            if simulator.awake and self._mode != "preview":
                self._share_sound(simulator.awake.console.store.settings.sound)
            console = simulator.awake and simulator.awake.console
            if console and self._mode == "games":
                state["chosen"] = console.store.settings.language
            state |= self._heard | {
                "language": console.language if console else self._language,
                "screen": simulator.screen,
                "text": simulator.text,
                "selected": simulator.selected,
                "moving": simulator.moving,
                "spelling": keyboard.is_spelling(simulator),
                "number": shortcuts.number_in_play(simulator),
                "hertz": 0 if self._mode == "preview" else simulator.circuit.hertz,
                "loudness": simulator.circuit.loudness,
                "contrast": simulator.circuit.oled.contrast,
            }
        for mode, nvm in self._nvms.items():
            if nvm.contents != self._reported[mode]:
                state[mode] = self._reported[mode] = bytes(nvm.contents)
        return state | {"sound": bool(self._sound)}

    def _start(self, mode: str, nvm: Nvm, language: str = "") -> Simulator:
        """A draft is shown in its own `language`, as those for whom it is written will see it."""
        self._mode = mode
        drive = self._drive if mode == "games" else self._spare
        self._simulator = Simulator(drive, Circuit(nvm=nvm), self._seed, language=language or self._language)
        return self._simulator

    def _load(self, mode: str, save: bytes) -> None:
        self._reported[mode] = bytes(save) or BLANK
        self._nvms[mode] = Nvm(self._reported[mode])

    def _share_sound(self, sound: int) -> None:
        """The page's switch, the console's menu and a trial's menu are all one setting."""
        if sound != self._sound:
            self._sound = sound
            running = self._simulator and self._simulator.app
            for mode, nvm in self._nvms.items():
                live = running.console.store if running and mode == self._mode else None
                saves.set_sound(live or saves.store_of(nvm), sound)
            if running and not sound:
                running.device.buzzer.play([])

    def _friends(self, key: str) -> Path:
        return self._drive / CASES_FOLDER / f"{_FRIENDS}{key}{PACK_SUFFIX}"

    def _lay_out(self, pack: bytes) -> label.Label:
        draft = self._spare / CASES_FOLDER / f"draft{PACK_SUFFIX}"
        for path in (draft, self._spare / CONSOLE_PACK):
            path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self._drive / CONSOLE_PACK, self._spare / CONSOLE_PACK)
        draft.write_bytes(pack)
        return open_bytes(pack).label


def _for_listeners(simulator: Simulator) -> dict[str, object]:
    pictures = describe(simulator)
    lines = [*simulator.text, *pictures, simulator.selected or ""]
    return {"pictures": pictures, "signs": signs(simulator), "foreign": foreign_lines(simulator, lines)}
