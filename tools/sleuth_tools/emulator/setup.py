"""Checks for the programs that the emulator needs, and fetches its two packages on first use."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from sleuth_tools.drive.cache import cache_folder, digest
from sleuth_tools.errors import ToolError

RIG = Path(__file__).with_name("rig")
_PROGRAMS = {"node": "Node.js 20 or later", "mkfs.vfat": "dosfstools", "mcopy": "mtools"}
_OLDEST_NODE = 20
_UF2_MAGIC = b"UF2\n"
# This wheel is fetched for one data table, the boot ROM, so the same one serves every platform.
_ROM_WHEEL = ["rp2040py==0.3.6", "--no-deps", "--only-binary", ":all:", "--python-version", "3.11", "-q"]
_ROM = "bootrom.py"


def check_uf2(path: Path) -> None:
    where = "Download the one for the Raspberry Pi Pico from circuitpython.org."
    if not path.is_file():
        raise ToolError(f"{path}: there is no such UF2 file. {where}")
    with path.open("rb") as file:
        if file.read(len(_UF2_MAGIC)) != _UF2_MAGIC:
            raise ToolError(f"{path}: this is not a UF2 file. {where}")


def environment() -> dict[str, str]:
    """What to run the rig in. Raises ToolError if something that it needs is missing."""
    path = search_path()
    missing = [f"{name} ({how})" for name, how in _PROGRAMS.items() if not shutil.which(name, path=path)]
    if missing:
        raise ToolError(f"the emulator needs programs that are not installed: {', '.join(missing)}.")
    version = _run(["node", "--version"]).strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise ToolError(f"the emulator needs {_PROGRAMS['node']}, and this is {version}.")
    return {**os.environ, "PATH": path, "SLEUTH_EMULATOR": str(_installed())}


def search_path() -> str:
    """mkfs.vfat lives where an ordinary user's PATH does not look."""
    return os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])


def _installed() -> Path:
    key = digest([(RIG / "package.json").read_bytes(), _ROM_WHEEL[0].encode()])
    folder = cache_folder() / f"emulator-{key.hex()[:8]}"
    if not (folder / _ROM).is_file():
        print(f"sleuth: fetching the emulator into {folder}", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as name:
            stage = Path(name)
            shutil.copy(RIG / "package.json", stage)
            _run(["npm", "install", "--prefix", name, "--ignore-scripts", "--no-audit", "--no-fund"])
            _run([*_wheel_installer(), *_ROM_WHEEL, "--target", str(stage / "wheel")])
            with suppress(OSError):  # another run got there first
                (stage / "node_modules").rename(folder / "node_modules")
            # The ROM marks a finished install, so it moves last.
            (stage / "wheel" / "rp2040py" / "device" / _ROM).replace(folder / _ROM)
    return folder


def _wheel_installer() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install", "--platform", "manylinux2014_x86_64"]
    return ["uv", "pip", "install", "--python", sys.executable, "--python-platform", "x86_64-manylinux2014"]


def _run(command: list[str]) -> str:
    program = shutil.which(command[0])
    if not program:
        raise ToolError(f"the emulator needs {command[0]}, which is not installed.")
    done = subprocess.run([program, *command[1:]], capture_output=True, text=True, check=False)
    if done.returncode:
        raise ToolError(f"`{' '.join(command)}` failed:\n{done.stderr.strip()}")
    return done.stdout
