"""What one notebook knows of Teatime Town. docs/save-format.md gives the layout.

It calls nothing of the game's, which would then be a file apart and slower to open.
"""

from sleuth.rules.endless.numbers import CRIMES, ENDINGS, LEVELS, SERIALS

_VERSION = 1
_CRIMES_AT = 4
_RECENT_AT = _CRIMES_AT + CRIMES
_MOST_RECENT = 12


class TownNotes:
    def __init__(self, data: bytes) -> None:
        if len(data) < _RECENT_AT or data[0] != _VERSION:
            data = bytes(_RECENT_AT)
        self.residents = int.from_bytes(data[1:_CRIMES_AT], "little")  # a bit for each one met
        # For each crime, a bit for each of its endings.
        self.met = [both % (1 << ENDINGS) for both in data[_CRIMES_AT:_RECENT_AT]]
        self.solved = [both >> ENDINGS for both in data[_CRIMES_AT:_RECENT_AT]]
        # The latest first. Each is its level times SERIALS, plus its serial.
        self.recent = [data[at] | data[at + 1] << 8 for at in range(_RECENT_AT, len(data) - 1, 2)]

    def note(self, number: int, residents: int, solved: bool) -> None:
        case = (number // 10 - SERIALS) % (LEVELS * SERIALS)
        serial = case % SERIALS
        crime, ending = serial % CRIMES, serial // CRIMES % ENDINGS
        self.residents |= residents
        self.met[crime] |= 1 << ending
        self.solved[crime] |= solved << ending
        self.recent = ([case] + [other for other in self.recent if other != case])[:_MOST_RECENT]

    def to_bytes(self) -> bytes:
        data = bytes([_VERSION]) + self.residents.to_bytes(_CRIMES_AT - 1, "little")
        data += bytes([met | solved << ENDINGS for met, solved in zip(self.met, self.solved)])
        for case in self.recent:
            data += case.to_bytes(2, "little")
        return data
