"""A module that has moved still answers to its old name."""

import subprocess
import sys
from importlib import import_module

import pytest

from sleuth_moved import MOVED


def python(*arguments):
    return subprocess.run(
        [sys.executable, "-P", *arguments], capture_output=True, text=True, check=True
    ).stdout


def test_both_names_give_the_one_module(console):
    for old, new in MOVED.items():
        assert import_module(old) is import_module(new)
        assert import_module(old).__spec__.name == new


def test_a_package_takes_its_modules_along_for_a_program_that_never_imports_the_tools():
    program = """
import sys, sleuth
sys.modules["sleuth_moved"].MOVED["sleuth.laws"] = "sleuth.rules"
from sleuth.laws.teatime.game import Game
print(Game.__module__, "sleuth_tools" in sys.modules)
"""
    assert python("-c", program) == "sleuth.rules.teatime.game False\n"


def test_an_old_name_runs_as_a_program():
    program = """
import runpy, sleuth_moved
sleuth_moved.MOVED["sleuth.zen"] = "this"
runpy.run_module("sleuth.zen", run_name="__main__")
"""
    assert "Readability counts." in python("-c", program)


def test_a_name_that_only_begins_like_an_old_one_is_not_found():
    with pytest.raises(ModuleNotFoundError):
        import_module("sleuth_tools.fonts")
