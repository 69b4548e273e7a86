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
        help="add the case sources, .case packs and translations in this folder; may be repeated",
    )


def add_language(parser: argparse.ArgumentParser, otherwise: str = "a new console asks") -> None:
    parser.add_argument(
        "--language", metavar="CODE", help=f"start in this language, such as es; without it, {otherwise}"
    )


def language_of(args: argparse.Namespace) -> str | None:
    """A program may have made these arguments itself, before there was such an option."""
    return getattr(args, "language", None)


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
