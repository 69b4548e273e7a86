"""A node gives clean values, and records what is wrong without stopping."""

from pathlib import Path

import pytest

from sleuth_tools.art.picture import PORTRAIT
from sleuth_tools.source import limits
from sleuth_tools.source.document import parse_document, read_document


def read(source):
    return parse_document(source.encode(), Path("case.toml"))


def faults(document):
    return [str(fault) for fault in document.faults]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"""\n  One\n  two.\n\n \n  Three.\n"""', "One two.\n\nThree."),
        (r'"One\ntwo\n\nthree"', "One\ntwo\n\nthree"),
        ('" a \t b\u00a0c\u200bd "', "a b cd"),
        ('"Wait… it’s “jam”"', 'Wait... it\'s "jam"'),
        ('"jam—no, jam – no, jam--no, 2–3"', "jam - no, jam - no, jam - no, 2-3"),
        ('"Zoe\u0308 и Жук"', "Zoë и Жук"),
        ('"{braces} <b>100%</b>"', "{braces} <b>100%</b>"),
    ],
)
def test_text_is_cleaned_and_flowed(written, meant):
    document = read(f"text = {written}")
    assert (document.root.text("text"), document.faults) == (meant, [])


def test_a_drawing_keeps_its_rows():
    assert read('map = """\n a b\n\n c d\n"""').root.lines("map") == ["a b", "c d"]


def test_a_letter_without_a_glyph_is_named_and_kept():
    document = read('\nname = "Bea 猫"')
    assert document.root.text("name") == "Bea 猫"
    assert faults(document) == [
        'case.toml:2: The console\'s font cannot show "猫" (U+732B, cjk unified ideograph-732b).'
    ]


def test_keys_and_choices_match_in_any_case_and_spacing():
    document = read('Kept By = " old  TOM "\nFLAG = True\nsize = " 7 "')
    assert document.root.choice("kept_by", ["Bea", "Old Tom"]) == "Old Tom"
    assert document.root.flag("flag") is True
    assert document.root.integer("size", 1, 9) == 7
    assert document.faults == []


def test_every_wrong_value_is_reported_at_its_line():
    document = read('[[witness]]\nnmae = "Bea"\nage = 300\nfriend = "Oto"\nshy = 3\nsays = [1]\nhat = "red"')
    (witness,) = document.root.tables("witness")
    witness.only("name", "age", "friend", "shy", "says", "hat")
    assert witness.text("name") == ""
    assert witness.integer("age", 1, 99) == 1
    assert witness.choice("friend", ["Mina", "Otto"]) == "Otto"
    assert witness.flag("shy") is False
    assert witness.text("says") == ""
    assert witness.table("hat").text("colour") == ""
    assert faults(document) == [
        'case.toml:2: "nmae" is not a key of this "witness". Did you mean "name"?',
        'case.toml:1: "name" is missing from this "witness".',
        'case.toml:3: "age" must be a whole number from 1 to 99.',
        'case.toml:4: "friend" cannot be "Oto". Did you mean "Otto"?',
        'case.toml:5: "shy" must be true or false.',
        'case.toml:6: "says" must be text in quotes.',
        'case.toml:7: "hat" must be one table: [hat] with keys below it, or { key = ... }.',
    ]


def test_pictures_and_tunes_are_read_or_faulted():
    document = read('a = "Fox"\nb = "foxx"\nc = "A4"\nd = "X9"')
    root = document.root
    assert root.picture("a", PORTRAIT).size == PORTRAIT
    assert root.picture("b", PORTRAIT) is None
    assert root.picture("none", PORTRAIT, default="") is None
    assert root.tune("c")[0] == 440
    assert root.tune("d") == []
    assert [(fault.line, fault.cosmetic) for fault in document.faults] == [(2, True), (4, True)]


def test_a_flood_of_faults_is_cut_short():
    document = read("".join(f"key{number} = 1\n" for number in range(5000)))
    document.root.only("name")
    assert len(document.faults) == limits.FAULTS + 1
    assert "more faults" in document.faults[-1].message


def test_a_file_that_cannot_be_read_is_a_fault(tmp_path):
    (fault,) = read_document(tmp_path / "gone.toml").faults
    assert "cannot be read" in fault.message


def test_another_word_for_a_key_is_answered_with_that_key():
    document = read("[[Location]]")
    document.root.only("action", "place", also={"location": "place"})
    assert faults(document)[0].endswith('Did you mean "place"?')


def test_a_warning_has_its_line_and_is_no_fault():
    document = read("a = 1\nb = 2")
    for _ in range(2):
        document.root.warn("Look again.", "b")
    assert ([*map(str, document.warnings)], document.faults) == (["case.toml:2: warning: Look again."], [])
