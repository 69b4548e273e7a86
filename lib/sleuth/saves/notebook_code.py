"""Twenty letters that bring a notebook back after its flash has been lost.

They hold the results of the shipped cases and the Endless tally: not the name, nor a writer's own cases.
docs/save-format.md gives the layout.
"""

import binascii

from sleuth.base32 import ALPHABET
from sleuth.packs.label import EXPEDITION, TEATIME
from sleuth.rules.teatime.score import points_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.saves.notebook import Case, Notebook

    Series = dict[int, list[bytes]]  # each game's case keys, in order

LETTERS = 20
# The version goes into the check letters, so that one kind of code is never misread as another.
_FIRST = 1
_WITH_LATER = 2  # also tells of later finishes. Made only if there are any, as older consoles refuse it
_CHECK_LETTERS = 3
_TEATIMES = 6
_EXPEDITIONS = 3
_BITS = (5,) * _TEATIMES + (10,) * _EXPEDITIONS + (7, 7, 7, 4)
_WRONG = 17  # a Teatime field: 0 for no result, 1 + the hours if right, this + the hours if wrong
_SOLVED_LATER = 16
_MOST_HOURS = 14
# An Expedition field is 0 for no result, or 1 + turns + `_TURNS` times its place among `_STARS`.
_TURNS = {_FIRST: 255, _WITH_LATER: 102}
_STARS = {  # of the first finish and of the best
    _FIRST: [(stars, stars) for stars in range(4)],
    _WITH_LATER: [(first, best) for best in range(4) for first in range(best + 1)],
}


def code_of(notebook: "Notebook", series: "Series") -> str:
    cases = _cases(series)
    version = _WITH_LATER if any(case in notebook.later for case in cases) else _FIRST
    number = 0
    for field, bits in zip([_field(notebook, case, version) for case in cases] + notebook.tally, _BITS):
        number = number << bits | min(field, (1 << bits) - 1)
    body = _spelt(number, LETTERS - _CHECK_LETTERS)
    return body + _check(body, version)


def restore(notebook: "Notebook", series: "Series", code: str) -> bool:
    """Add what the notebook lacks; nothing in it is lost. False if a letter is wrong."""
    body = code[:-_CHECK_LETTERS]
    versions = [version for version in _TURNS if code[-_CHECK_LETTERS:] == _check(body, version)]
    if len(code) != LETTERS or not versions:
        return False
    number = 0
    for letter in body:
        number = number << 5 | ALPHABET.index(letter)
    fields: list[int] = []
    for bits in reversed(_BITS):
        fields.insert(0, number & (1 << bits) - 1)
        number >>= bits
    for (key, game), field in zip(_cases(series), fields):
        if field and key:
            scores, detail = _finishes(game, field, versions[0])
            for score in scores:
                notebook.add((key, game, series[game].index(key) + 1, score, detail))
    notebook.tally = [max(pair) for pair in zip(notebook.tally, fields[_TEATIMES + _EXPEDITIONS :])]
    return True


def _cases(series: "Series") -> "list[Case]":
    games = ((TEATIME, _TEATIMES), (EXPEDITION, _EXPEDITIONS))
    return [(key, game) for game, count in games for key in (series[game] + [b""] * count)[:count]]


def _field(notebook: "Notebook", case: "Case", version: int) -> int:
    result, best = notebook.first(case), notebook.best(case)
    if not result:
        return 0
    score, detail = result[3:]
    if case[1] == TEATIME:
        return _SOLVED_LATER if best and not score else (1 if score else _WRONG) + min(detail, _MOST_HOURS)
    turns = _TURNS[version]
    return 1 + _STARS[version].index((min(score, 3), min(best, 3))) * turns + min(detail, turns - 1)


def _finishes(game: int, field: int, version: int) -> "tuple[tuple[int, ...], int]":
    """The scores of the first finish and of any better one, and the first's hours or turns."""
    if game == EXPEDITION:
        stars, turns = divmod(field - 1, _TURNS[version])
        return _STARS[version][min(stars, len(_STARS[version]) - 1)], turns
    if field == _SOLVED_LATER:
        return (0, 1), 0
    return ((0,), field - _WRONG) if field >= _WRONG else ((points_for(field - 1),), field - 1)


def _check(body: str, version: int) -> str:
    return _spelt(binascii.crc32(bytes((version,)) + body.encode()), _CHECK_LETTERS)


def _spelt(number: int, letters: int) -> str:
    return "".join([ALPHABET[number >> 5 * at & 31] for at in range(letters - 1, -1, -1)])
