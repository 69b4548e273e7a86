"""Everything that ships fits a Pico, with room for more. The figures are those of the real FAT image."""

from itertools import cycle, islice

import pytest

from sleuth_tools import api, cases
from sleuth_tools.drive import CASES_FOLDER, CONSOLE_PACK
from sleuth_tools.drive.boards import PICO
from sleuth_tools.drive.fat import too_big
from sleuth_tools.drive.spoken import spoken_by
from sleuth_tools.drive.whole import for_a_board, for_an_image


@pytest.fixture(scope="module")
def shipped():
    return for_a_board(api.build(language="es"))


def test_a_build_in_one_language_starts_in_it_and_has_them_all(shipped):
    assert b'LANGUAGE = "es"' in shipped["code.py"]
    assert {"en", "es", "fr"} <= spoken_by(shipped[CONSOLE_PACK]).keys()


@pytest.mark.parametrize(("more", "fits"), [(20, True), (60, False)])
def test_an_image_has_room_for_twenty_more_teatime_cases(shipped, more, fits):
    sizes = [compiled.size for compiled in cases.shipped_cases("teatime")]  # each in one language
    files = shipped | {
        f"{CASES_FOLDER}/a-case-with-a-long-name-{number:08}.case": bytes(size)
        for number, size in enumerate(islice(cycle(sizes), more))
    }
    files = for_an_image(files, b'SLEUTH_SCREEN = "sh1106"\n', PICO)
    assert (too_big(files, PICO) == "") == fits
