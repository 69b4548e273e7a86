"""Programs and scripts written against a release keep working. Never edit a release's samples."""

import argparse
import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

from sleuth_tools.cli import COMMANDS

SAMPLES = Path(__file__).parents[1] / "samples"
P = inspect.Parameter


def lines_of(name):
    return [
        line for path in sorted(SAMPLES.glob(f"release-*/{name}")) for line in path.read_text().splitlines()
    ]


def misfit(released, function):
    """Why some call that suited the released arguments does not suit these, or None."""
    then = inspect.signature(eval(f"lambda {released}: None")).parameters.values()
    now = inspect.signature(function)
    named = [one for one in then if one.kind not in (P.VAR_POSITIONAL, P.VAR_KEYWORD)]
    in_order = [one.name for one in named if one.kind != P.KEYWORD_ONLY]
    if list(now.parameters)[: len(in_order)] != in_order:
        return f"the arguments are now {now}"
    if {one.kind for one in then if one not in named} - {one.kind for one in now.parameters.values()}:
        return "it no longer takes any number of arguments"
    try:
        now.bind(*in_order, **{one.name: 0 for one in named if one.kind == P.KEYWORD_ONLY})
        now.bind(**{one.name: 0 for one in named if one.default is P.empty})
    except TypeError as error:
        return str(error)
    return None


def test_each_released_name_imports_and_takes_its_arguments(console):
    broken = []
    for line in lines_of("names.txt"):
        name, is_called, arguments = line.removesuffix(")").partition("(")
        try:
            found = pkgutil.resolve_name(name if ":" in name else name + ":")
        except (ImportError, AttributeError) as error:
            broken.append(f"{line}: {error}")
            continue
        if is_called and (reason := misfit(arguments, found)):
            broken.append(f"{line}: {reason}")
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("function", "fits"),
    [
        (lambda a, b=1: None, True),
        (lambda a, b=1, c=2, *, d=3: None, True),
        (lambda a: None, False),
        (lambda a, b: None, False),
        (lambda a, c=1: None, False),
        (lambda a, c=2, b=1: None, False),
        (lambda a, *, b=1: None, False),
        (lambda a, /, b=1: None, False),
        (lambda a, b=1, *, c: None, False),
    ],
)
def test_only_added_optional_arguments_fit(function, fits):
    assert (misfit("a, b=...", function) is None) == fits


@pytest.mark.parametrize("line", lines_of("commands.txt"))
def test_each_released_command_line_is_understood(line):
    command, *arguments = line.split()
    assert command in COMMANDS
    parser = argparse.ArgumentParser(allow_abbrev=False)
    import_module(f"sleuth_tools.commands.{command}").add_arguments(parser)
    assert parser.parse_known_args(arguments)[1] == []
