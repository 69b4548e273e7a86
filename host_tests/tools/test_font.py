import re
import string
from collections import defaultdict

import pytest

from sleuth_tools.art.font import glyphs, missing_glyphs, read_sheet

PANGRAMS = [
    "The quick brown fox jumps over the lazy dog.",
    "Dès Noël, où un zéphyr haï me vêt de glaçons würmiens",
    "Pchnąć w tę łódź jeża lub ośm skrzyń fig.",
    "Příliš žluťoučký kůň úpěl ďábelské ódy.",
    "Pijamalı hasta yağız şoföre çabucak güvendi.",
    "Съешь же ещё этих мягких французских булок, да выпей чаю.",
    "Чуєш їх, доцю, га? Кумедна ж ти, прощайся без ґольфів!",
    "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία.",
    "Do bạch kim rất quý nên sẽ dùng để lắp vô xương.",
    "Zəfər, jaketini də papağını da götür.",
    "Қазақ әліпбиі: ғ, ң, ө, ұ, ү, һ.",
]
LOOK_ALIKES = (
    "AΑА BΒВ CС EΕЕ HΗН IΙІӀ JЈ KΚК MΜМ NΝ OΟО PΡР SЅ TΤТ XΧХ YΥҮ ZΖ aа cс eе hһ iі jј oοо pр sѕ xх yу µμ "
    "ÁΆ ÈЀ ÉΈ ËЁ ÍΊ ÏΪЇ ÐĐ ÓΌ ÖӦ ÝΎ èѐ ëё ïї óό öӧ ÿӱ ĂӐ ăӑ ĔӖ ĕӗ ħћ ĸκ ŸΫ ƏӘ ȳӯ əә ɛε ΓГ ΘӨ ΠП ΦФ –—"
)
BAR = "|\n" + "..#..\n" * 12


def lit_rows(letter):
    return [row for row, pixels in enumerate(glyphs()[letter]) if pixels]


@pytest.mark.parametrize("pangram", PANGRAMS)
def test_a_writer_can_use_their_own_language(pangram):
    assert missing_glyphs(f"{pangram}\n{pangram.upper()}") == []


def test_whole_alphabets_and_the_games_signs_are_there():
    codes = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x400, 0x460), *range(0x1EA0, 0x1EFA)]
    assert missing_glyphs("".join(map(chr, codes))) == ["\N{SOFT HYPHEN}"]
    assert missing_glyphs("ȘșȚțҐґ…€–←→↑↓◀▶▲▼✓✗★☆♥♪●○■□\ufffd") == []


def test_missing_characters_are_named_once_in_order():
    assert missing_glyphs("猫 and\tא and 猫\n") == ["猫", "\t", "א"]


def test_only_true_twins_look_alike():
    by_shape = defaultdict(str)
    for letter, glyph in glyphs().items():
        by_shape[glyph] += letter
    alike = {letters for letters in by_shape.values() if len(letters) > 1}
    assert alike == {*LOOK_ALIKES.split(), " \u00a0"}


@pytest.mark.parametrize("pair", ["Il", "I1", "l1", "O0", "S5", "Z2", "B8", "g9", "З3", "б6", "UV", "uv"])
def test_letters_that_children_mix_up_differ_by_several_pixels(pair):
    first, second = (int.from_bytes(glyphs()[letter]) for letter in pair)
    assert (first ^ second).bit_count() >= 3


def test_no_glyph_touches_the_next_letter_or_line():
    for letter, glyph in glyphs().items():
        assert len(glyph) == 12, letter
        assert glyph[11] == 0, letter
        assert not any(row & 0b111 for row in glyph), letter
        assert any(glyph) != letter.isspace(), letter


def test_letters_stand_on_one_baseline_and_tails_hang_below():
    assert {lit_rows(letter)[0] for letter in string.ascii_uppercase + string.digits} == {2}
    assert {lit_rows(letter)[-1] for letter in set(string.ascii_letters) - set("Qgjpqy")} == {8}
    assert {lit_rows(letter)[-1] for letter in "gjpqy"} == {10}


@pytest.mark.parametrize("letter", "éÉïÏžŽĥĺйЙЇЎЌ")
def test_a_dark_row_parts_an_accent_from_its_letter(letter):
    rows = lit_rows(letter)
    assert len(rows) == rows[-1] - rows[0]


def test_a_sheet_saved_on_windows_reads_the_same(tmp_path):
    sheet = tmp_path / "sheet.txt"
    sheet.write_text(f"// a bar\n\n{BAR}", encoding="utf-8-sig", newline="\r\n")
    assert read_sheet(sheet) == {"|": bytes([0b00100000] * 12)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BAR.replace("..#..", "..#.", 1), ":2: expected 1 groups of five"),
        (BAR.replace("..#..\n", "", 1), ":1: expected a line of characters with 12 rows"),
        (BAR + "..#..\n" + BAR, ":14: expected a line of characters"),
    ],
)
def test_a_slip_in_a_sheet_is_named_by_its_line(tmp_path, text, message):
    sheet = tmp_path / "sheet.txt"
    sheet.write_text(text)
    with pytest.raises(ValueError, match=re.escape(f"sheet.txt{message}")):
        read_sheet(sheet)
