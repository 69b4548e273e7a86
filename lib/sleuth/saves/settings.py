"""The choices that outlast a game."""

from sleuth.shedding import seldom

SETTINGS = 0  # their key in the journal
BRIGHTNESSES = 4
NOTEBOOKS = 3
QUIET = 2  # as a value of `sound`, beside 0 for off and 1 for loud
_VERSION = 2
# Each is one byte: name, default, and how many values it has.
_FIELDS = (
    ("sound", 1, 3),
    ("brightness", 2, BRIGHTNESSES),
    ("classic", 0, 2),
    ("notebook", 0, NOTEBOOKS),
    ("players", 1, 6),
    ("playing", 0, 256),
)
_LANGUAGE_AT = 7  # its length, then its letters


class Settings:
    sound: int
    brightness: int
    classic: int  # Teatime without heard marks and notes, as on the table
    notebook: int  # which one is open
    players: int  # how many played last
    playing: int  # the kind of game played last, which switching on offers again
    language: str  # its code, or "" until one is chosen

    @seldom
    def __init__(self, data: bytes = b"") -> None:
        for at, (name, default, count) in enumerate(_FIELDS, 1):
            setattr(self, name, data[at] if at < len(data) and data[at] < count else default)
        rest = data[_LANGUAGE_AT:]
        code = rest and rest[1 : 1 + rest[0]]
        self.language = code.decode() if code and max(code) < 128 else ""

    def turn_sound(self, step: int = 1) -> None:
        """Upwards it goes off, quiet, loud, and then off again."""
        self.sound = (self.sound - step) % 3

    def to_bytes(self) -> bytes:
        code = self.language.encode()
        return bytes([_VERSION] + [int(getattr(self, field[0])) for field in _FIELDS] + [len(code)]) + code
