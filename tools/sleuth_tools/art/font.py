"""The console's font, read from the sheets in cases/console/font/.

A sheet is blocks parted by a blank line. A block is a line of names (a character, or U+XXXX), and
under each name 12 rows of 5 pixels, `#` lit and `.` dark. Capitals stand on rows 2 to 8, tails reach
row 10, and row 11 stays dark. Lines that start with `//` are comments.

A letter with an accent is put together from its parts, unless a sheet draws it whole.
"""

import re
import unicodedata
from functools import cache, reduce
from operator import or_
from pathlib import Path

from sleuth_tools.paths import CASES

FOLDER = CASES / "console" / "font"
CELL_HEIGHT = 12

# Each letter of the first string is printed exactly like the one below it.
TWINS = dict(
    zip(
        "АВЕКМНОРСТХЅІЈаеорсухѕіјћĐ\u00a0—",
        "ABEKMHOPCTXSIJaeopcyxsijħÐ\u0020–",
        strict=True,
    )
) | dict(zip("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμοɛӘәҮһӨӀ", "ABГEZHIKMNOПPTYФXĸµoεƏəYhΘI", strict=True))

_SHEETS = ("ascii", "latin", "greek", "cyrillic", "signs")
_ACCENTED = (
    *map(chr, range(0xC0, 0x180)),
    *map(chr, range(0x1CD, 0x1DD)),  # Pinyin
    *map(chr, range(0x400, 0x460)),
    *map(chr, range(0x1EA0, 0x1EFA)),  # Vietnamese
    *"ȘșȚțǸǹǦǧǪǫȲȳẀẁẂẃẄẅḌḍḤḥṄṅṢṣṬṭ",
    *"ΆΈΉΊΌΎΏΪΫάέήίόύώϊϋΐΰ",
    *"ӐӑӖӗӢӣӦӧӮӯӰӱӲӳ",
)
_HORN = "\u031b"  # part of the letter, which a sheet draws whole
_SMALL_LETTER_TOP = 4
_BUT_HORN = 0b11110000  # a horn in the last column does not make a letter tall
_CAPTION_ROWS = slice(2, 10)
_DOTLESS = {"i": "ı"}
_ABOVE = 230  # Unicode's combining class for a mark over its letter
_CEDILLA, _COMMA_BELOW = "\u0327", "\u0326"
_LATVIAN = "GKLNRgklnr"  # Unicode gives these a cedilla, but Latvian prints a comma
_NAME = re.compile(r".|U\+[0-9A-F]{4}")
_ROW = re.compile(r"[#.]{5}")
_BITS = str.maketrans("#.", "10")


@cache
def glyphs() -> dict[str, bytes]:
    """Every character's 12 rows, a byte each, with the leftmost pixel in the top bit."""
    font: dict[str, bytes] = {}
    for sheet in _SHEETS:
        font |= read_sheet(FOLDER / f"{sheet}.txt")
    font |= {letter: font[twin] for letter, twin in TWINS.items()}
    return dict(sorted((_accented_letters(font) | font).items()))


@cache
def caption_glyphs() -> dict[str, bytes]:
    """The letters with a form in rows 2 to 9 alone, which are one band of the display."""
    letters = glyphs() | read_sheet(FOLDER / "captions.txt")
    for letter in _ACCENTED:
        base, *accents = list(unicodedata.normalize("NFD", letter))
        if len(accents) == 1 and accents[0] in letters and not _is_short(letters[letter]):
            # Under a flat accent a capital has only the height of a small letter.
            body = letters[_DOTLESS.get(base.lower(), base.lower())]
            if not any(body[:_SMALL_LETTER_TOP]):
                letters[letter] = bytes(map(or_, body, letters[accents[0]]))
    return {
        letter: rows[_CAPTION_ROWS]
        for letter, rows in letters.items()
        if letter in glyphs() and _is_short(rows)
    }


def _is_short(rows: bytes) -> bool:
    return not any(rows[: _CAPTION_ROWS.start] + rows[_CAPTION_ROWS.stop :])


def missing_glyphs(text: str) -> list[str]:
    """The characters of `text` that the console cannot show, each once, in order of appearance."""
    known = glyphs()
    return [letter for letter in dict.fromkeys(text) if letter not in known and letter != "\n"]


def read_sheet(path: Path) -> dict[str, bytes]:
    """The glyphs of one sheet. A slip in it is a ValueError that names the file and line."""
    lines = [
        (f"{path}:{number}", line.split())
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), start=1)
        if line.strip() and not line.startswith("//")
    ]
    sheet: dict[str, bytes] = {}
    for start in range(0, len(lines), CELL_HEIGHT + 1):
        (where, names), *rows = lines[start : start + CELL_HEIGHT + 1]
        if len(rows) != CELL_HEIGHT or not all(map(_NAME.fullmatch, names)):
            raise ValueError(f"{where}: expected a line of characters with {CELL_HEIGHT} rows under it")
        pixels = [_read_row(place, cells, len(names)) for place, cells in rows]
        for name, *glyph in zip(names, *pixels, strict=True):
            sheet[name if len(name) == 1 else chr(int(name.removeprefix("U+"), 16))] = bytes(glyph)
    return sheet


def _read_row(where: str, cells: list[str], count: int) -> list[int]:
    if len(cells) != count or not all(map(_ROW.fullmatch, cells)):
        raise ValueError(f"{where}: expected {count} groups of five pixels, each # or .")
    return [int(cell.translate(_BITS).ljust(8, "0"), 2) for cell in cells]


def _accented_letters(font: dict[str, bytes]) -> dict[str, bytes]:
    marks = read_sheet(FOLDER / "marks.txt")
    under_accents = read_sheet(FOLDER / "under_accents.txt")
    two_marks = read_sheet(FOLDER / "two_marks.txt")
    pairs = {unicodedata.normalize("NFD", letter)[1:]: rows for letter, rows in two_marks.items()}
    letters = {}
    for letter in _ACCENTED:
        base, *accents = list(unicodedata.normalize("NFD", letter))
        if _HORN in accents:
            base = unicodedata.normalize("NFC", base + accents.pop(0))
        if accents == [_CEDILLA] and base in _LATVIAN:
            accents = [_COMMA_BELOW]
        above = "".join(accent for accent in accents if unicodedata.combining(accent) == _ABOVE)
        parts = [marks[accent] for accent in accents if accent not in above]
        body = font[base]
        if len(above) > 1:
            body = two_marks.get(base, body)
            parts.append(pairs[above])
        elif above:
            body = under_accents.get(TWINS.get(base, base), body)
            mark = marks[above]
            is_tall = any(row & _BUT_HORN for row in body[:_SMALL_LETTER_TOP])
            parts.append(mark[1:] + bytes(1) if is_tall and not mark[0] else mark)
        letters[letter] = bytes(reduce(or_, rows) for rows in zip(body, *parts, strict=True))
    return letters
