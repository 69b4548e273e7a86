"""Lays the font out in the console's pack, as `sleuth.widgets.font` reads it."""

from collections import Counter, defaultdict

from sleuth.widgets.font_layout import BLOCK, UNKNOWN
from sleuth.widgets.view import CELL, LINE
from sleuth_tools.art import font
from sleuth_tools.packs.writer import PackWriter

SIGNS = UNKNOWN + "←→↑↓◀▶▲▼✓✗★☆♥♪●○■□🔒·…\u00a0"
MOST_OWN_LETTERS = 48  # each takes up to 50 bytes of heap, and a tile's number must fit a byte
_ASCII = "".join(map(chr, range(ord(" "), ord("~") + 1)))
_CAPTION_TOP = 2
_TILES_IN_A_WORD = 16  # with whole words in each row, the board copies the strip at once


def add_font(writer: PackWriter, words: str = "") -> None:
    """ASCII, the signs and the commonest other letters of `words` stay in RAM. The rest stay in flash."""
    glyphs, short = font.glyphs(), font.caption_glyphs()
    counts = Counter(letter for letter in words if letter in glyphs and letter not in _ASCII + SIGNS)
    others = SIGNS + "".join(sorted(letter for letter, _ in counts.most_common(MOST_OWN_LETTERS)))
    tiles = [glyphs[letter] for letter in _ASCII + others]
    # A caption's letters stand as a line's do, so most are the same tiles. Tile 0 says that there is none.
    captions = []
    for letter in _ASCII + others:
        rows = bytes(_CAPTION_TOP) + short[letter] + bytes(_CAPTION_TOP) if letter in short else None
        tiles += [rows] if rows and rows not in tiles else []
        captions.append(len(tiles) - 1 - tiles[::-1].index(rows) if rows else 0)
    tiles += [bytes(LINE)] * (-len(tiles) % _TILES_IN_A_WORD)
    writer.add("font.tiles", _strip(tiles))
    ends = [len(rows.rstrip(b"\0")) for rows in tiles]
    firsts = [min(LINE - len(rows.lstrip(b"\0")), end) for rows, end in zip(tiles, ends, strict=True)]
    writer.add("font.table", bytes([*firsts, *ends, *captions]))
    writer.add("font.others", others.encode())
    blocks: dict[int, list[bytes]] = defaultdict(lambda: [glyphs[UNKNOWN]] * BLOCK)
    for letter in sorted(glyphs.keys() - set(_ASCII + SIGNS)):
        block, at = divmod(ord(letter), BLOCK)
        blocks[block][at] = glyphs[letter]
    for block, letters in blocks.items():
        writer.add(f"font.{block}", bytes([CELL * len(letters), LINE]) + _strip(letters))


def _strip(letters: list[bytes]) -> bytes:
    """The letters side by side, as rows of bits."""
    rows = ["".join(f"{bits:08b}"[:CELL] for bits in row) for row in zip(*letters, strict=True)]
    return b"".join(int(row, 2).to_bytes(len(row) // 8) for row in rows)
