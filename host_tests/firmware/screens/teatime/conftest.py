import shutil

import pytest
from host_tests.tools.teatime.editing import SAMPLE

from sleuth_tools.cases import pack_of
from sleuth_tools.drive import CASES_FOLDER


@pytest.fixture(scope="session")
def pie_drive(drive, tmp_path_factory):
    """A drive whose only case is the frozen sample pack, which no edit to a shipped case can change."""
    folder = tmp_path_factory.mktemp("pie") / "CIRCUITPY"
    shutil.copytree(drive, folder, ignore=shutil.ignore_patterns("*.case"))
    shutil.copy(SAMPLE.with_name("pie.case"), folder / CASES_FOLDER)
    return folder


@pytest.fixture(scope="session")
def fresh_pie_drive(pie_drive, tmp_path_factory):
    """The same case, compiled today, and so with its clues in short."""
    folder = shutil.copytree(pie_drive, tmp_path_factory.mktemp("fresh") / "CIRCUITPY")
    (folder / CASES_FOLDER / "pie.case").write_bytes(pack_of(SAMPLE))
    return folder
