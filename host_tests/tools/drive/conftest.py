"""A tiny firmware and one shipped case, so that the drive's tests can build hundreds of times."""

import pytest

from sleuth_tools import cases, paths
from sleuth_tools.drive import cache, packs

FIRMWARE = {
    "code.py": "from sleuth.app import run\nrun()\n",
    "lib/boot.py": "import usb_hid\n",
    "lib/five_beeps.py": "import pwmio\n",
    "lib/safemode.py": "import microcontroller\n",
    "lib/sleuth/__init__.py": "",
    "lib/sleuth/app.py": "def run():\n    from adafruit_display_text import label\n",
    "lib/sleuth/device/__init__.py": "",
    "lib/sleuth/device/buttons.py": (
        "import adafruit_debouncer\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n    import adafruit_requests\n"
    ),
    "lib/sleuth/__pycache__/app.pyc": "not for the board",
}


@pytest.fixture(autouse=True)
def project(tmp_path, tmp_path_factory, monkeypatch):
    root = tmp_path / "project"
    for name, text in FIRMWARE.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    first_case = cases.shipped_sources()[:1]
    monkeypatch.setattr(paths, "FIRMWARE", root / "lib/sleuth")
    monkeypatch.setattr(paths, "CODE_PY", root / "code.py")
    monkeypatch.setattr(cases, "shipped_sources", lambda: first_case)
    monkeypatch.setattr(packs, "_console_pack", lambda own: b"the console's words")
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(tmp_path_factory.getbasetemp() / "drive-cache"))
    monkeypatch.delenv("SLEUTH_DEBUG", raising=False)
    monkeypatch.chdir(tmp_path)
    return root


@pytest.fixture
def contents():
    def read(root):
        files = (path for path in root.rglob("*") if path.is_file())
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}

    return read
