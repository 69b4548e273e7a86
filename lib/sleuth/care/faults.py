"""What happens after an exception: a traceback for the developer, and a kind screen for the child."""

import binascii
import traceback

from sleuth import base32
from sleuth.care.trail import write_trail
from sleuth.games import GAMES
from sleuth.packs.finding import file_id
from sleuth.packs.label import TOO_BIG, PackError
from sleuth.saves.settings import SETTINGS, Settings
from sleuth.screens.oops import Oops

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console

CHECK_BYTES = 2


def report_fault(console: "Console", error: Exception) -> None:
    place = console.landmark[0]
    if isinstance(error, MemoryError) and console.in_game:
        traceback.print_exception(error)
        # A restart mends a heap that is cut to bits. If the heap is full even then, the case is too big.
        if console.trail and place in GAMES and not console.landmark_case:
            console.cross(place)
            return
        error = PackError(TOO_BIG, console.in_game)
    if isinstance(error, PackError) and error.args[1] != console.art.label.path:
        console.spoilt.append((error.args[0], file_id(error.args[1])))
        console.close_shelf()
        console.go_home()  # which names the pack
        return
    traceback.print_exception(error)  # first, in case the code cannot be made
    _note_language(console)
    trail = write_trail(console, {}, console.store.keys_for([place] if place in GAMES else GAMES))
    code = base32.encode(trail + fault_check(trail))
    print("sleuth: to see this fault again, run: sleuth play --replay", code)
    # A game that fails before any press would fail again, so then the way on is home.
    game = place if place in GAMES and console.trail else 0
    console.show(Oops(console, code, game))


def _note_language(console: "Console") -> None:
    """Each language has its own page turns, so the code must tell even one that was never chosen."""
    saves = console.landmark[2]
    settings = Settings(saves.get(SETTINGS, b""))
    if (settings.language or "en") != console.language:
        settings.language = console.language
        saves[SETTINGS] = settings.to_bytes()


def fault_check(trail: bytes) -> bytes:
    return (binascii.crc32(trail) & 0xFFFF).to_bytes(CHECK_BYTES, "little")
