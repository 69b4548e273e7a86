import tomllib
from pathlib import Path

import pytest

from sleuth_tools.art.tunes import TuneError, parse_tune

CONSOLE_TUNES = tomllib.loads((Path(__file__).parents[2] / "cases/console/tunes.toml").read_text("utf-8"))


def test_notes_beats_and_rests_become_hertz_and_milliseconds():
    assert parse_tune("C5 E5:2 -:1 G5:4") == [523, 60, 659, 120, 0, 60, 784, 240]


def test_sharps_and_flats_are_a_semitone_away_even_across_an_octave():
    assert parse_tune("A4 F#4 Bb5 Cb5 B#4")[::2] == [440, 370, 932, 494, 523]


def test_a_tune_as_people_type_it_sounds_the_same():
    assert parse_tune(" c5,\tf♯4:2\r\nbb5 –:3 B♭5 ") == parse_tune("C5 F#4:2 Bb5 -:3 Bb5")


def test_no_notes_is_silence():
    assert parse_tune("  ") == []


def test_the_limits_themselves_are_allowed():
    assert parse_tune("C3:32 C8") == [131, 1920, 4186, 60]
    assert len(parse_tune("C5 " * 64)) == 128


@pytest.mark.parametrize(
    ("tune", "message"),
    [
        ("C5 H5", '"H5" is not a note'),
        ("C", "and an octave"),
        ("C5E5", "spaces between"),
        ("x" * 500, r'"x{20}\.\.\." is not a note'),
        ("B2", "from C3 to C8"),
        ("C#8", "from C3 to C8"),
        ("C5:", "beats from 1 to 32"),
        ("C5:0", "beats from 1 to 32"),
        ("C5:1.5", "whole number"),
        ("-:33", "beats from 1 to 32"),
        ("C5 " * 65, "65 notes and rests, and 64 is the most"),
        ("C5:30 " * 6, "10.8 seconds, and 10 is the most"),
        ("C5 " * 100_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_writer_is_told_what_is_wrong(tune, message):
    with pytest.raises(TuneError, match=message):
        parse_tune(tune)


@pytest.mark.parametrize("name", CONSOLE_TUNES)
def test_a_jingle_is_short_and_in_the_piezos_best_range(name):
    tune = parse_tune(CONSOLE_TUNES[name])
    assert 0 < sum(tune[1::2]) <= 3000
    assert all(523 <= hz <= 2093 for hz in tune[::2] if hz)


def test_every_jingle_is_its_own():
    assert len({tuple(parse_tune(tune)) for tune in CONSOLE_TUNES.values()}) == len(CONSOLE_TUNES)
