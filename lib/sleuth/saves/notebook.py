"""One child's results. docs/save-format.md gives the layout."""

import struct

from sleuth.games import ENDLESS
from sleuth.shedding import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.label import Label

    # Case key, game, number in its series, score, detail. The detail is the hour for Teatime, and the
    # turns taken for Expedition.
    Result = tuple[bytes, int, int, int, int]
    Case = tuple[bytes, int]  # a result's key and game

NAME_LETTERS = 8
MOST_RESULTS = 60  # three full notebooks and nine games in progress must fit in nvm together
LEVELS = 3
MOST_TALLY = 9999
_MOST_NEWS = 4  # home tells it after every case, so only Endless's three levels can pile up
_VERSION = 2
# Version, name, Endless cases solved at each level, Endless cases missed, the last Endless case counted.
_HEAD = "<B16s4HI"
_HEAD_SIZE = 29
_RESULT = "<4s4B"
_RESULT_SIZE = 8
_NUMBERS = 32  # a later finish's score shares a byte with the case's number


@seldom
class Notebook:
    def __init__(self, data: bytes = b"") -> None:
        self.name = ""
        self.tally = [0] * (LEVELS + 1)
        self.last_endless = 0
        self.results: list[Result] = []  # first finishes, which alone are scored
        self.later: dict[Case, int] = {}  # the best score since, where that is higher
        self.news: dict[Case, tuple[int, int]] = {}  # not yet celebrated: stars won, and 1 for a keepsake
        if len(data) >= _HEAD_SIZE:
            head = struct.unpack_from(_HEAD, data)
            self.name = _name(head[1])
            self.tally = list(head[2:6])
            self.last_endless = head[6]
        for at in range(_HEAD_SIZE, len(data) - _RESULT_SIZE + 1, _RESULT_SIZE):
            key, game, number, score, detail = struct.unpack_from(_RESULT, data, at)
            if not game:
                self.news[key, number] = (score, detail)
                continue
            if data[0] == 1:  # its numbers had the whole byte
                number = min(number, _NUMBERS - 1)
            self.results.append((key, game, number % _NUMBERS, score, detail))
            if number >= _NUMBERS:
                self.later[key, game] = number // _NUMBERS

    def to_bytes(self) -> bytes:
        fields = self.tally + [self.last_endless]
        parts = [struct.pack(_HEAD, _VERSION, self.name.encode(), *fields)]
        for key, game, number, score, detail in self.results:
            number = min(number, _NUMBERS - 1) + _NUMBERS * self.later.get((key, game), 0)
            parts.append(struct.pack(_RESULT, key, game, number, score, detail))
        for case in sorted(self.news):
            parts.append(case[0] + bytes((0, case[1]) + self.news[case]))
        return b"".join(parts)

    def result(self, label: "Label") -> "Result | None":
        return self.first((label.key, label.game))

    def first(self, case: "Case") -> "Result | None":
        for result in self.results:
            if result[0] == case[0] and result[1] == case[1]:
                return result
        return None

    def best(self, case: "Case") -> int:
        """The highest score of any finish. Above 0, the case is in the album."""
        result = self.first(case)
        return self.later.get(case, result[3]) if result else 0

    def record(self, label: "Label", score: int, detail: int) -> bool:
        """Write down a finish. False for any but the first: it can earn the album's page, but no points."""
        case = (label.key, label.game)
        earned = score > 0 and not self.best(case)
        first = self.add(case + (label.number, score, min(detail, 255)))
        if first or earned:
            self._announce(case, score * first, earned)
        return first

    def add(self, result: "Result") -> bool:
        case = result[:2]
        if self.first(case):
            if result[3] > self.best(case):
                self.later[case] = result[3]
            return False
        if len(self.results) >= MOST_RESULTS:
            extras = [ours for ours in self.results if not ours[2]]
            self.results.remove((extras or self.results)[0])
        self.results.append(result)
        return True

    def count_endless(self, number: int, level: int, solved: bool) -> bool:
        """Add an Endless case to the tally. False if it is the one just counted."""
        if number == self.last_endless:
            return False
        self.last_endless = number
        column = level if solved else LEVELS
        if solved:
            self._announce((bytes((level, 0, 0, 0)), ENDLESS), level + 1, not self.tally[level])
        self.tally[column] = min(MOST_TALLY, self.tally[column] + 1)
        return True

    def _announce(self, case: "Case", stars: int, keepsake: bool) -> None:
        if case in self.news or len(self.news) < _MOST_NEWS:
            before = self.news.get(case, (0, 0))
            self.news[case] = (min(255, before[0] + stars), before[1] | int(keepsake))


def _name(field: bytes) -> str:
    try:
        return field.rstrip(b"\0").decode()
    except UnicodeError:
        return ""
