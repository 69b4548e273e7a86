"""Compiles a module to the .mpy that CircuitPython 9 and 10 load.

PyPI's mpy-cross is MicroPython's. At the pinned version its output differs from that of CircuitPython's own
compiler only in the first byte, so long as a module has no `async`. So we change that byte.
"""

import ast
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from sleuth_tools.drive.cache import cached, digest
from sleuth_tools.drive.linking.module import dotted
from sleuth_tools.errors import ToolError

CIRCUITPYTHON = b"C"
MICROPYTHON = b"M"
BYTECODE = 6
_SECONDS = 60
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
_ADVICE = "Name CircuitPython 9 or 10's own mpy-cross with --mpy-cross PATH."


class MpyCross:
    """The pinned compiler, or CircuitPython's own at `program`."""

    def __init__(self, program: Path | None = None) -> None:
        self._pinned = program is None
        self._program = _pinned_program() if program is None else _named_program(program)
        self._identity = digest(
            [self._program.read_bytes(), Path(__file__).read_bytes(), bytes([self._pinned])]
        )

    def compile(self, name: str, source: bytes) -> bytes:
        """Without asserts or line numbers, which take RAM. `sleuth play --replay` gives a fault's line."""
        return cached(
            name, digest([self._identity, name.encode(), source]), partial(self._compile, name, source)
        )

    def _compile(self, name: str, source: bytes) -> bytes:
        compiled = self._run(name, source)
        if self._pinned and compiled[:1] == MICROPYTHON:
            _refuse_async(name, source)
            compiled = CIRCUITPYTHON + compiled[1:]
        if compiled[:2] != CIRCUITPYTHON + bytes([BYTECODE]):
            raise ToolError(
                f"{self._program} does not write files that CircuitPython 9 and 10 load. {_ADVICE}"
            )
        return compiled

    def _run(self, name: str, source: bytes) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "in.py").write_bytes(source)
            command = [str(self._program), "-s", dotted(name), "-o", "out.mpy", "-O3", "in.py"]
            try:
                done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_SECONDS)
            except (OSError, subprocess.TimeoutExpired) as error:
                raise ToolError(f"{self._program} cannot be run: {error}. {_ADVICE}") from error
            if done.returncode or not Path(folder, "out.mpy").is_file():
                said = (done.stderr + done.stdout).decode(errors="replace").replace("in.py", name)
                said = " ".join(said.replace("Traceback (most recent call last):", "").split())
                raise ToolError(f"{self._program.name} cannot compile {name}: {said or 'it gave no reason.'}")
            return Path(folder, "out.mpy").read_bytes()


def _refuse_async(name: str, source: bytes) -> None:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, _ASYNC):
            raise ToolError(
                f"{name}:{node.lineno}: the bundled mpy-cross cannot compile async code. {_ADVICE}"
            )


def _pinned_program() -> Path:
    try:
        import mpy_cross
    except (ImportError, SystemExit):  # it exits if it has no binary for this computer
        raise ToolError(f"there is no bundled mpy-cross for this computer. {_ADVICE}") from None
    mpy_cross.fix_perms()  # type: ignore[no-untyped-call]
    return Path(mpy_cross.mpy_cross)


def _named_program(program: Path) -> Path:
    found = program if program.is_file() else shutil.which(program)
    if found is None:
        raise ToolError(f"{program}: there is no such program. {_ADVICE}")
    return Path(found).absolute()
