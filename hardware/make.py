"""Regenerates every derived file under hardware/, or checks the committed ones."""

import argparse
import sys
from pathlib import Path

from sleuth_hardware import build
from sleuth_hardware.checks import derived, faults, fit, printing, soldering
from sleuth_hardware.tools import ToolError

FOLDER = Path(__file__).parent.resolve()
CHECKS: dict[str, faults.Check] = {
    "schematic, diagrams and dimensions match the design": derived.texts,
    "board matches the design": derived.board,
    "no design rule broken, no pad unconnected": derived.rules,
    "Gerbers match the board": derived.gerbers,
    "STLs match their source": derived.stls,
    "STLs are watertight": printing.watertight,
    "STLs print without support": printing.unsupported,
    "test print is quick, and has the front's holes": printing.test_print,
    "soldering order leaves room for the iron": soldering.order,
    "shell fits the board and its parts": fit.fit,
    "pictures match the Gerbers and STLs": derived.pictures,
}


def regenerate(stages: list[str]) -> None:
    for name, stage in build.STAGES.items():
        if name in stages:
            print(f"making {name}", flush=True)
            stage(FOLDER)


def check() -> bool:
    passed = True
    for claim, run in CHECKS.items():
        complaints = list(dict.fromkeys(run(FOLDER)))
        print(f"{'FAILED' if complaints else 'ok'}: {claim}", *complaints, sep="\n    ", flush=True)
        passed &= not complaints
    return passed


def plant_faults() -> bool:
    passed = True
    for fault in faults.FAULTS:
        said = fault.noticed(FOLDER)
        print(f"caught {fault.story}: {said[:80]}" if said else f"MISSED {fault.story}", flush=True)
        passed &= said is not None
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", nargs="+", choices=build.STAGES, help="make only these")
    choice.add_argument("--check", action="store_true", help="check the files, changing none")
    choice.add_argument("--faults", action="store_true", help="show each check failing on a planted fault")
    args = parser.parse_args()
    try:
        if args.check or args.faults:
            return 0 if (check() if args.check else plant_faults()) else 1
        regenerate(args.only or list(build.STAGES))
    except (ToolError, FileNotFoundError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
