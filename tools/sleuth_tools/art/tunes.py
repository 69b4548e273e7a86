"""Turns a written tune, such as "C5 E5:2 -:1 G5:4", into what the buzzer plays."""

import re

BEAT_MS = 60
MAX_BEATS = 32
MAX_NOTES = 64
MAX_TUNE_MS = 10_000
MAX_LETTERS = 2_000
LOWEST, HIGHEST = "C3", "C8"
REST_HZ = 0

_RESTS = ("-", "–", "—")  # word processors lengthen a lone hyphen
_NOTE = re.compile(r"([A-Ga-g])([#♯b♭]?)([0-9])")
_BEATS = re.compile(r"[0-9]{1,3}")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SHIFTS = {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}
_OCTAVE = 12
_A4_HZ = 440
_SHOWN_LETTERS = 20


class TuneError(ValueError):
    """A tune that cannot be played. The message speaks to its writer."""


def parse_tune(text: str) -> list[int]:
    """Give [hz, ms, hz, ms, ...]. A rest is 0 Hz, and a tune with no notes is silence: []."""
    if len(text) > MAX_LETTERS:
        raise TuneError(f"this tune is too long: it may have {MAX_NOTES} notes and rests at most")
    words = text.replace(",", " ").split()
    if len(words) > MAX_NOTES:
        raise TuneError(f"this tune has {len(words)} notes and rests, and {MAX_NOTES} is the most")
    tune: list[int] = []
    for word in words:
        name, colon, beats = word.partition(":")
        tune += [_hertz(name, word), BEAT_MS * (_beats(beats, word) if colon else 1)]
    length_ms = sum(tune[1::2])
    if length_ms > MAX_TUNE_MS:
        raise TuneError(
            f"this tune lasts {length_ms / 1000:g} seconds, and {MAX_TUNE_MS / 1000:g} is the most: "
            "shorten some notes or leave some out"
        )
    return tune


def _hertz(name: str, word: str) -> int:
    if name in _RESTS:
        return REST_HZ
    if not _NOTE.fullmatch(name):
        raise TuneError(
            f"{_quoted(word)} is not a note: write a letter from A to G and an octave, "
            "like C5, F#4 or Bb5, or - for a rest, with spaces between"
        )
    pitch = _pitch(name)
    if not _pitch(LOWEST) <= pitch <= _pitch(HIGHEST):
        raise TuneError(
            f"the buzzer cannot play {_quoted(word)}: its notes go from {LOWEST} to {HIGHEST}, "
            "and C5 to C7 sound best"
        )
    return round(_A4_HZ * 2 ** ((pitch - _pitch("A4")) / _OCTAVE))


def _pitch(name: str) -> int:
    """Semitones above C0, for a well-formed note."""
    return _OCTAVE * int(name[-1]) + _SEMITONES[name[0].upper()] + _SHIFTS[name[1:-1]]


def _beats(beats: str, word: str) -> int:
    if not _BEATS.fullmatch(beats) or not 1 <= int(beats) <= MAX_BEATS:
        raise TuneError(
            f"{_quoted(word)} needs a whole number of beats from 1 to {MAX_BEATS} after its colon, like C5:2"
        )
    return int(beats)


def _quoted(word: str) -> str:
    return f'"{word}"' if len(word) <= _SHOWN_LETTERS else f'"{word[:_SHOWN_LETTERS]}..."'
