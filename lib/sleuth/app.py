"""The main loop: poll, update, draw."""

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from sleuth import late
from sleuth.care.crossing import cross, is_crossing, land
from sleuth.care.upkeep import Upkeep
from sleuth.device import sleep
from sleuth.device.buttons import NONE
from sleuth.device.panel import FILES_MISSING, WRONG_SETTING
from sleuth.memory import grow_heap, hold_room, sweep
from sleuth.packs.label import PackError
from sleuth.packs.pack import Pack
from sleuth.saves.journal import Journal
from sleuth.saves.settings import QUIET
from sleuth.saves.store import Store
from sleuth.screens.console import TITLE, Console
from sleuth.screens.games import arrive
from sleuth.shedding import seldom, shed
from sleuth.widgets.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.care.distress import Distress
    from sleuth.device.device import Device
    from sleuth.screens.screen import Screen

CONSOLE_PACK = "/lib/sleuth/console.pack"
_LONG_REST_MS = 300  # one on the slow clock is over by then
_MOST_FAULTS = 3  # in a row, with no picture between: then even the screen that tells of faults is broken


class App:
    @seldom
    def __init__(self, device: "Device", language: str = "", room: "list[None] | None" = None) -> None:
        """It speaks `language` until one is chosen in Settings. `room` is for `hold_room`."""
        hold_room(room or [])
        self.device = device
        self._language = language
        self._preparing = False  # from a draw until the screen has prepared and the garbage is collected
        self.distress: Distress | None = None
        self.dozing = False  # the screen is off, but the program runs on: the way to rest on USB
        self.notice: Screen | None = None  # lies over the screens until the next press
        self._faults = 0
        self._free = 0
        self._heap_failed = False
        self._frame_due = 0
        self._sound = ("", [0])  # the last named tune, since a cursor asks for the same one again and again
        self._start(sleep.take_note())

    @property
    def screen(self) -> "Screen":
        return self.notice or self.console.stack[-1]

    def run(self) -> None:
        try:
            while True:
                self.tick()
                if not self._preparing:
                    self.device.rest(self._is_still())
        finally:
            # Sleep, or a computer that wrote to the drive, ends the program. It then starts again.
            self.stop()

    def tick(self) -> None:
        if self.distress:
            if self.distress.tick():
                self._start(b"")
            return
        try:
            if self._poll():
                self.settle()
                self._draw()
            elif self._preparing:
                self._prepare()
            self.device.buzzer.update()
        except Exception as error:
            self._recover(error)

    def settle(self) -> None:
        """Do all that was put off with `Console.later`."""
        console = self.console
        while console.actions:
            console.actions.pop(0)()

    def stop(self) -> None:
        """Leave word of the way back to this screen, and switch it off."""
        if not self.distress and self.device.panel.ready and not self.console.store.journal.behind:
            try:
                late.load(late.BOOKMARK).leave_bookmark(self.console)
            except Exception:
                pass  # a computer may have put another build's files there, which do not fit this program
        self.device.buzzer.play([])
        self.device.panel.release()

    def _is_still(self) -> bool:
        if self.distress:
            return True
        console = self.console
        busy = console.actions or console.bound_for or not console.stack
        if busy or self.dozing:
            return not busy
        return not self.screen.frame_ms or ticks_diff(self._frame_due, ticks_ms()) > _LONG_REST_MS

    @seldom
    def _start(self, note: bytes) -> None:
        device = self.device
        trouble = device.panel.open(warm=is_crossing(note))
        if trouble:
            self._call_for_help(WRONG_SETTING if device.config.mistakes else trouble)
            return
        grow_heap()  # after the display's driver, which wants a little RAM from outside the heap
        journal = Journal(device.nvm)
        if not note:  # no note outlives a power cut
            late.borrow(late.TIDYING).rescue(device, journal)
        store = Store(journal)
        try:
            art = self._art_for(store)
            self.stage = Stage(art, device.panel.show)
        except PackError:
            self._call_for_help(FILES_MISSING)
            return
        self.distress = None
        self.console = console = Console(art, store, device.drive, device.first_seed())
        console.language_given = bool(console.store.settings.language or self._language)
        console.rehearse, console.bake = self.stage.rehearse, self.stage.bake
        self.upkeep = Upkeep(device, console, self.stage)
        if is_crossing(note):
            land(device, console, note)
        elif note:
            console.later(lambda: late.borrow(late.BOOKMARK).follow_bookmark(self, note))
        else:
            if device.buttons.discard() and not sleep.woken():
                console.later(lambda: console.show(late.load(late.SELF_TEST).SelfTest(console, device)))
            else:
                arrive(console, TITLE)
            if device.config.mistakes:
                console.later(lambda: console.shell().tell_of_mistakes(console, device.config.mistakes))

    def _art_for(self, store: Store) -> Pack:
        self._asked = store.settings.language or self._language
        return Pack(self.device.drive + CONSOLE_PACK, checked=False, language=self._asked)

    def _call_for_help(self, trouble: int) -> None:
        if not self.distress or self.distress.trouble != trouble:
            self.distress = late.load(late.DISTRESS).Distress(self.device, trouble)

    def _poll(self) -> bool:
        """Take a press, or else a step of an animation or a round of chores. True if a draw is due."""
        console = self.console
        if console.bound_for:
            if console.store.settings.language not in ("", self._asked):  # not every board restarts
                console.speak(self._art_for(console.store))
                self.stage.read_font(console.art)
            cross(self.device, console, self._heap_failed)
        if console.actions:
            return True
        button = self.device.buttons.poll()
        if button != NONE:
            self._press(button)
            return True
        screen = self.screen
        if screen.frame_ms and not self.dozing and ticks_diff(ticks_ms(), self._frame_due) >= 0:
            screen.step()
            return True
        return self.upkeep.do_round() and self._after_chores()

    def _press(self, button: int) -> None:
        self.upkeep.pressed()
        if self.dozing:
            self.dozing = False
            self.device.panel.switch(True)
        elif self.notice:
            self.notice = None
        else:
            self.console.press(button)

    def _after_chores(self) -> bool:
        upkeep = self.upkeep
        if upkeep.sleepy:
            self._rest()
            return False
        self.notice, upkeep.warning = upkeep.warning or self.notice, None
        wanted, upkeep.wants_redraw = upkeep.wants_redraw, False
        return wanted

    def _rest(self) -> None:
        device = self.device
        if not self.dozing:
            self.dozing = True
            device.panel.switch(False)
        # Deep sleep forgets RAM, so it must wait while that holds the only copy of a move.
        if sleep.can_sleep(device) and self.console.store.journal.safe:
            self.stop()
            sleep.sleep_deeply(device)

    def _draw(self) -> None:
        console = self.console
        if console.store.journal.behind:  # no pause came in time, and a roll must be saved before it is seen
            self.notice = self.upkeep.catch_up()
        if not console.stack:  # on the way out of a game, whose picture stays until the next program draws
            return
        screen = self.screen
        self._frame_due = ticks_add(ticks_ms(), screen.frame_ms)
        self.upkeep.set_brightness()
        self.stage.draw(screen.view())
        self._faults = 0
        self._play()
        self.stage.pictures.trim(self.stage.view, self._free)
        self._preparing = not (screen.frame_ms or console.bound_for)

    def _prepare(self) -> None:
        screen = self.screen
        if not screen.prepare():
            self._preparing = False
            if self.console.in_game:
                shed()
            self._free = sweep()
            if self.stage.pictures.trim(self.stage.view, self._free):
                self._free = sweep()
            if self.device.config.report:
                print("sleuth:", screen.name, self._free)

    def _play(self) -> None:
        tune, self.console.tune = self.console.tune, ""
        sound = self.console.store.settings.sound
        if self.console.bound_for or (tune and not sound):
            self.device.buzzer.play([])
        elif tune:
            if isinstance(tune, str) and tune != self._sound[0]:
                self._sound = (tune, self.console.art.load("tune." + tune))
            self.device.buzzer.play(self._sound[1] if isinstance(tune, str) else tune, sound == QUIET)

    def _recover(self, error: Exception) -> None:
        console = self.console
        self._faults += 1
        self._heap_failed = isinstance(error, MemoryError)
        self.notice = console.bound_for = None
        self._preparing = False
        console.actions = []
        if self._faults > _MOST_FAULTS or isinstance(error, ImportError):
            print(repr(error))
            self._call_for_help(FILES_MISSING)
        else:
            # The fault may be a full heap, so let go of the game before loading anything to tell of it.
            console.change_scene(lambda: late.borrow(late.FAULTS).report_fault(console, error))
