"""Repeats a fault from the code that the console showed."""

from sleuth import base32
from sleuth.saves.store import Store
from sleuth_tools.errors import ToolError
from sleuth_tools.sim.simulator import Simulator
from sleuth_tools.source.catalog import ENGLISH


def replay_fault(simulator: Simulator, code: str) -> None:
    """Walk the code's trail. If the fault is still there, its traceback is printed and its screen shown."""
    # These need the simulator's stand-in modules, so they cannot be imported earlier.
    from sleuth.care.faults import CHECK_BYTES, fault_check
    from sleuth.care.trail import saves_of, walk_trail

    try:
        data = base32.decode(code)
    except ValueError:
        data = b""
    trail = data[:-CHECK_BYTES]
    if not trail or data[-CHECK_BYTES:] != fault_check(trail) or not simulator.app:
        raise ToolError(
            "--replay: that is not a whole fault code. Check each letter, and that no page is missing."
        )
    try:
        simulator.language = Store(saves_of(trail, {})[0]).settings.language or ENGLISH
    except ValueError as error:
        raise ToolError("--replay: that code is from another version of the firmware.") from error
    simulator.switch_on()
    app = simulator.app
    app.console.later(lambda: walk_trail(app, trail, {}))
    simulator.settle()
