import pytest

from sleuth.rules.endless.generator import generate
from sleuth.rules.endless.numbers import LEVELS, number_of
from sleuth.screens.endless.case import EndlessCase
from sleuth_tools.cases import shipped_cases
from sleuth_tools.endless.town.proof import Remembered
from sleuth_tools.packs.writer import open_bytes


@pytest.fixture(scope="session")
def compiled():
    return shipped_cases("endless")[0]


@pytest.fixture(scope="session")
def book(compiled):
    return open_bytes(compiled.pack)


@pytest.fixture(scope="session")
def sample(book):
    """Cases in a row, as a player would meet them, going round the levels."""
    return [EndlessCase(book, generate(number_of(serial % LEVELS, serial))) for serial in range(4000, 4150)]


@pytest.fixture(scope="session")
def town(compiled):
    return compiled.case.town


@pytest.fixture(scope="session")
def town_book(book):
    return Remembered(book)
