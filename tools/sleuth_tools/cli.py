"""The `sleuth` command. A subcommand's module is imported only when it is asked for."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from sleuth_tools.errors import ToolError

# Each is a module in sleuth_tools.commands.
COMMANDS = {
    "play": "play in the simulator",
    "check": "prove that cases are fair and fit the console",
    "tune": "play seeded games of an Expedition case, to size its event stack",
    "new": "write a small, working case to start from",
    "translate": "start or update a translation of the console or of a case",
    "build": "make everything for the CIRCUITPY drive in a folder",
    "install": "put the game on a console",
    "image": "make one file that turns a board into a console",
    "soak": "mash the buttons at random, and check that no harm comes of it",
    "bench": "measure speed, memory and size",
    "web": "build and serve the browser version",
}
DEBUG_VARIABLE = "SLEUTH_DEBUG"
FAILED = 1
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a writer's letters must not break an 8-bit terminal
            stream.reconfigure(errors="backslashreplace")
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        print("sleuth: interrupted.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:  # as in `sleuth check | head`; Python would complain again when it flushes
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        print(f"sleuth: {_explain(error)}", file=sys.stderr)
        return FAILED


def _run(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="sleuth", description="Pocket Sleuth, a handheld detective console."
    )
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(
            name, help=summary, description=summary[0].upper() + summary[1:] + "."
        )
        if argv[:1] == [name]:
            command = import_module(f"sleuth_tools.commands.{name}")
            command.add_arguments(subparser)
    args = parser.parse_args(argv)
    if args.command is None:
        parser.print_help()
        return 0
    return int(command.run(args))


def _explain(error: Exception) -> str:
    if isinstance(error, ToolError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return (
        f"this is a fault in sleuth itself ({type(error).__name__}: {error}). "
        f"Set {DEBUG_VARIABLE}=1 and run it again to see where."
    )
