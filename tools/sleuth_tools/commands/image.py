"""`sleuth image`: makes one UF2 that holds CircuitPython and the whole drive."""

import argparse
from pathlib import Path

from sleuth_tools.commands.build import add_content_arguments, console_files, summary, warn
from sleuth_tools.commands.options import add_screen
from sleuth_tools.drive.boards import NEEDED, board_names, vet
from sleuth_tools.drive.settings import SETTINGS, settings_for
from sleuth_tools.drive.uf2 import is_image, read_firmware
from sleuth_tools.drive.whole import make_image
from sleuth_tools.errors import ToolError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "uf2", type=Path, metavar="CIRCUITPYTHON.uf2", help=f"version {NEEDED}, from circuitpython.org"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("pocket-sleuth.uf2"), metavar="FILE", help="default: %(default)s"
    )
    add_screen(parser)
    add_content_arguments(parser)


def run(args: argparse.Namespace) -> int:
    out: Path = args.out
    firmware = read_firmware(args.uf2)
    python = firmware.python
    warnings = vet(python, f"{args.uf2} is", "name that file.")
    board = python.board
    if board is None:
        raise ToolError(
            f"{args.uf2} is for another board ({python.board_name or 'it does not say which'}). "
            f"An image can be made for the {board_names()}."
        )
    if out.exists() and not is_image(out):
        raise ToolError(f"{out} is there already, and is not an earlier image. Give --out a new file's name.")
    settings, lines = settings_for(python, args.screen)
    files = make_image(out, firmware, board, console_files(args), settings)
    warn(warnings)
    print(f"Made {out} for the {board.name}: CircuitPython {python.version} and {summary(files)}.")
    for line in lines:
        print(f"Its {SETTINGS} says {line}.")
    print(f"Hold {board.boot_button} while you plug the board in, and drag the file to {board.boot_drive}.")
    print(f"It replaces every file on the console's drive, {SETTINGS} and added cases too.")
    print("Notebooks and games in progress are kept. Leave it plugged in until the picture shows.")
    return 0
