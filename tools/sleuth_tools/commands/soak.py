"""`sleuth soak`: a long run of random presses in the simulator."""

import argparse
import tempfile
from pathlib import Path

from sleuth_tools import cases
from sleuth_tools.commands.making_up import summary, write_made_up
from sleuth_tools.commands.options import add_cases, language_of
from sleuth_tools.drive import CONSOLE_PACK
from sleuth_tools.drive.packs import write_packs
from sleuth_tools.drive.spoken import chosen_language
from sleuth_tools.errors import ToolError
from sleuth_tools.sim import made_up
from sleuth_tools.sim.hands import Stuck
from sleuth_tools.sim.soak import Soak


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--presses", type=int, default=200_000, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--language",
        metavar="CODE",
        help=f"such as es; {made_up.LANGUAGE} is made up, a third longer than English and full of accents",
    )
    add_cases(parser)


def run(args: argparse.Namespace) -> int:
    if args.presses < 1 or args.seed < 0:
        raise ToolError("--presses must be at least 1, and --seed at least 0.")
    is_made_up = (language_of(args) or "").lower() == made_up.LANGUAGE
    if is_made_up and args.cases:
        raise ToolError(f"--language {made_up.LANGUAGE} is made up for the shipped cases. Leave out --cases.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        drive, words = Path(folder, "drive"), Path(folder, "words")
        if is_made_up:
            print(summary(write_made_up(words, cases.shipped_sources())), flush=True)
        if faults := write_packs(drive, [words] if is_made_up else args.cases):
            raise ToolError("\n".join(["mend these faults first:", *faults]))
        language = chosen_language(language_of(args), (drive / CONSOLE_PACK).read_bytes())
        soak = Soak(drive, args.seed, language or None)
        try:
            soak.mash(args.presses)
        except Stuck as stuck:
            raise ToolError(f"with --seed {args.seed}, at press {soak.presses}: {stuck}") from stuck
    found = "no fault, dead end, lost result or unreadable word" + ", and no English" * is_made_up
    print(f"{soak.presses:,} presses on {len(soak.screens)} kinds of screen: {found}.")
    print(", ".join(f"{name} {count}" for name, count in soak.screens.most_common()))
    return 0
