from pathlib import Path

import pytest

from sleuth.saves.settings import Settings

SAMPLE = bytes.fromhex((Path(__file__).parents[2] / "samples/settings-2.hex").read_text())


def test_a_version_2_record_keeps_its_choices_and_its_language():
    settings = Settings(SAMPLE)
    assert (settings.sound, settings.brightness, settings.players, settings.language) == (2, 3, 4, "pt_BR")
    assert settings.to_bytes() == SAMPLE


@pytest.mark.parametrize("tail", [b"", b"\0", b"\2\xff\xfe"])
def test_a_record_with_no_usable_language_has_chosen_none(tail):
    settings = Settings(bytes((1, 2, 3, 1, 1, 4, 2)) + tail)
    assert (settings.playing, settings.language) == (2, "")
