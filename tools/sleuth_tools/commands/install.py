"""`sleuth install`: puts the game on a console's drive."""

import argparse
import errno
from pathlib import Path

from sleuth_tools.commands.build import add_content_arguments, console_files, say, summary, warn
from sleuth_tools.commands.options import add_screen
from sleuth_tools.drive.boards import NEEDED
from sleuth_tools.drive.copying import carry_out, replace_file
from sleuth_tools.drive.finding import find_drive, vetted
from sleuth_tools.drive.plan import BOOT_PY, make_plan
from sleuth_tools.drive.settings import SETTINGS, settings_for
from sleuth_tools.errors import ToolError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        nargs="?",
        type=Path,
        metavar="DRIVE",
        help=f"of a board with CircuitPython {NEEDED}; default: the one that is plugged in",
    )
    add_screen(parser)
    add_content_arguments(parser)


def run(args: argparse.Namespace) -> int:
    drive: Path = args.drive or find_drive()
    python, warnings = vetted(drive)
    settings_file = drive / SETTINGS
    settings, lines = settings_for(
        python, args.screen, settings_file.read_bytes() if settings_file.is_file() else b""
    )
    files = console_files(args)
    warn(warnings)
    say(f"Installing on {drive} (CircuitPython {python.version}). Keep it plugged in.")
    try:
        plan = make_plan(drive, files, keep_cases=True)
        moved = carry_out(plan, say)
        if lines:
            replace_file(settings_file, settings)
    except OSError as error:
        raise ToolError(f"{error.filename or drive}: {error.strerror}. {_advice(error)}") from error
    for line in lines:
        print(f"{SETTINGS} now says {line}.")
    if plan.write or plan.remove or moved:
        copied = sum(name in files for name in plan.write)
        print(f"Copied and verified {copied} of {summary(files)}. Eject the drive before you unplug it.")
    elif lines:
        print("Eject the drive before you unplug it.")
    else:
        print("The console is up to date.")
    if BOOT_PY in plan.write:  # CircuitPython will rewrite boot_out.txt, and a cut then could wipe the drive
        print("Then plug it in once more, and wait for the picture, before it runs on cells.")
    return 0


def _advice(error: OSError) -> str:
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "The drive cannot be written. Plug it in again, and see that no boot.py on it locks it."
    return "The install is not finished. Plug the console in again and repeat the command, which mends it."
