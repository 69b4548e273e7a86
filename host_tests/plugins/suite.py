"""Sets pytest up before it imports anything of ours. pyproject.toml loads this with `-p suite`."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The firmware's code.py would hide the standard `code` module, which pdb needs. With the root last on the
# path, it does not, and `host_tests` can still be imported.
sys.path[:] = [*(entry for entry in sys.path if Path(entry).resolve() != ROOT), str(ROOT)]

# The firmware imports a borrowed module afresh each time. Without cached bytecode that is a fifth of the run.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_load_initial_conftests(early_config, args):
    """Spread the whole suite over all cores. For a few tests, starting workers costs more than it saves."""
    asked = early_config.known_args_namespace
    whole_suite = not (asked.file_or_dir or asked.keyword or asked.usepdb or asked.capture == "no")
    if whole_suite and early_config.pluginmanager.has_plugin("xdist"):
        args[:0] = ["-n", "auto"]  # first, so that a -n on the command line wins
