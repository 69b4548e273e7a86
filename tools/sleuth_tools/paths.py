"""Where the files that ship with the tools lie, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_SHIPPED = _PACKAGE / "shipped"
IN_WHEEL = _SHIPPED.is_dir()
_ROOT = _SHIPPED if IN_WHEEL else _PACKAGE.parents[1]

CASES = _ROOT / "cases"
DOCS = _ROOT / "docs"
RELEASED = _ROOT / "host_tests" / "samples" / "release-1.0.0"  # its saves, for the benchmark
CODE_PY = _ROOT / "code.py"
# The folder of the `sleuth` package itself, which a wheel installs beside this one.
FIRMWARE = _PACKAGE.parent / "sleuth" if IN_WHEEL else _ROOT / "lib" / "sleuth"
