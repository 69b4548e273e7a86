"""`sleuth play`: the simulator, in a window or headless."""

import argparse
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from sleuth.rules.dice import SEEDS
from sleuth_tools.commands.options import add_cases, add_language, language_of
from sleuth_tools.drive import CONSOLE_PACK
from sleuth_tools.drive.live_drive import LiveDrive
from sleuth_tools.drive.spoken import chosen_language
from sleuth_tools.errors import ToolError
from sleuth_tools.sim import headless
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import Nvm
from sleuth_tools.sim.replay import replay_fault
from sleuth_tools.sim.save_file import default_save, forget_language, open_save
from sleuth_tools.sim.simulator import Simulator
from sleuth_tools.source.catalog import ENGLISH


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the luck of the first game, to repeat it")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the console's nvm in this file")
    add_cases(parser)
    add_language(parser, "a new console asks, and headless speaks English")
    parser.add_argument("--headless", action="store_true", help="no window: commands in, JSON lines out")
    parser.add_argument("--replay", nargs="+", metavar="CODE", help="repeat the fault behind this code")


def run(args: argparse.Namespace) -> int:
    for place in args.cases:
        if not place.exists():
            raise ToolError(f"--cases: there is no {place}.")
    save = args.save or (None if args.headless else default_save())
    nvm = open_save(save) if save and not args.replay else Nvm()
    answers = sys.stdout
    # What the firmware prints is its serial console, which must not mix with the JSON.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, redirect_stdout(sys.stderr):
        drive = LiveDrive(Path(folder), args.cases)
        if language := chosen_language(language_of(args), (drive.folder / CONSOLE_PACK).read_bytes()):
            forget_language(nvm)
        elif args.headless or args.replay:
            language = ENGLISH
        seed = None if args.seed is None else args.seed % SEEDS
        simulator = Simulator(drive.folder, Circuit(nvm=nvm), seed, language=language)
        if args.replay:
            replay_fault(simulator, "".join(args.replay))
        if args.headless:
            headless.serve(simulator, sys.stdin, answers, lambda: drive.pick_up_edits(simulator))
        else:
            from sleuth_tools.sim.window import play

            play(simulator, lambda: drive.pick_up_edits(simulator))
    return 0
