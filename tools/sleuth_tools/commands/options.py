"""Options that several subcommands have."""

import argparse
from pathlib import Path

from sleuth_tools.drive.settings import SCREENS


def add_cases(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cases",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="add the case sources and .case packs in this folder; may be repeated",
    )


def add_screen(parser: argparse.ArgumentParser) -> None:
    sizes = ", ".join(f"{size} for {driver}" for driver, size in SCREENS.items())
    parser.add_argument(
        "--screen",
        type=_driver,
        choices=SCREENS,
        help=f"the panel's driver, or its size in inches: {sizes}",
    )


def _driver(typed: str) -> str:
    word = typed.lower().replace(",", ".").rstrip('"in ')
    return next((driver for driver, size in SCREENS.items() if word in (driver, size)), typed)
