"""Small edits to the template, as writers make them: each works, or is answered in the story's terms."""

import io

import pytest
from PIL import Image, ImageDraw

from sleuth import paging
from sleuth_tools.cases import compile_document, new_source
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.source.document import parse_document
from sleuth_tools.teatime.checker import check_fairness

TEMPLATE = new_source("teatime", "bun")
ALIBI = (
    'innocent = "Percy"',
    'alibi = "Percy from 14:00 to 16:00"',
    "all day. {Rex}",
    "{from} to {to}. {Rex}",
)


class Edited:
    def __init__(self, folder, changes):
        text = TEMPLATE
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text, old
            text = text.replace(old, new, 1)
        compiled = compile_document(parse_document(text.encode(), folder / "case.toml"))
        if compiled.pack:
            check_fairness(compiled.document, compiled.case)
        lines = text.split("\n")
        self.pack = compiled.pack
        self.faults = [(lines[fault.line - 1], fault.message) for fault in compiled.faults]
        self.warnings = [(lines[warning.line - 1], warning.message) for warning in compiled.warnings]

    def story(self):
        assert self.faults == []
        return "\n".join(page[2] for page in open_bytes(self.pack).load("case")).split("\n")


@pytest.fixture
def edit(tmp_path):
    return lambda *changes: Edited(tmp_path, changes)


def with_fact(name, value):
    return ("gap = 90", f"gap = 90\n{name} = {value}", "only a plate!", f"only a plate! {{{name}}}")


def drawing(kind):
    image = Image.new("L", (64, 64), 255)
    ImageDraw.Draw(image).rectangle((16, 16, 48, 48), outline=0, width=8)
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize("time", ["15:00", "15:00:00", "15:00:00.000"])
def test_a_time_needs_no_quotes(edit, time):
    bare, quoted = (edit(*with_fact("time", value), *ALIBI) for value in (time, '"15:00"'))
    assert (bare.faults, bare.pack) == ([], quoted.pack)


@pytest.mark.parametrize("value", ["2024-05-01", "1.50", "3:05"])
def test_a_date_a_price_or_a_time_is_shown_as_written(edit, value):
    assert value in " ".join(edit(*with_fact("day", value)).story()).split()


@pytest.mark.parametrize(
    "value",
    [
        "15:00:30",
        "23:59:60",
        "2024-05-01T15:00:00",
        "2024-05-01 15:00:00Z",
        f"2024-05-01t15:00:00.{'1' * 30}-07:00",
    ],
)
def test_a_case_has_no_use_for_other_dates_and_times(edit, value):
    ((line, message),) = edit(*with_fact("time", value)).faults
    assert line == f"time = {value}"
    assert message.startswith("A case has no use for")


@pytest.mark.parametrize(
    ("value", "advice"),
    [
        ("0,70", "0,70 has a decimal comma, and numbers must be whole"),
        ("0.70", "0.70 has a decimal point, and numbers must be whole"),
        ('"0,70"', "decimal comma"),
        ("0.7m", "decimal point"),
        ("1,200", "as in 1200"),
        ("60cm", 'leave out the "cm" and write 60'),
        ("60 cm", 'leave out the "cm" and write 60'),
        ('"60 cm"', 'leave out the "cm" and write 60'),
        ("£60", 'leave out the "£" and write 60'),
        ("3pm", "15:00 for 3pm"),
    ],
)
def test_a_near_number_is_told_what_to_write(edit, value, advice):
    ((line, message),) = edit("height = 60", f"height = {value}").faults
    assert line == f"height = {value}"
    assert advice in message


def test_a_fraction_on_the_case_card_is_blamed_there(edit):
    ((line, message),) = edit("gap = 90", "gap = 0.90").faults
    assert line == "gap = 0.90"
    assert "numbers must be whole" in message


@pytest.mark.parametrize("other_fault", [(), ('name = "Bea"', 'name = "Una"')])
def test_a_renamed_suspect_is_blamed_at_the_word_to_change_whatever_else_is_wrong(edit, other_fault):
    faults = dict(edit('name = "Dot"', 'name = "Ida"', *other_fault).faults)
    assert faults['fact = "helper is Dot"'].startswith('No suspect is called "Dot". Choose from: Mina,')
    assert not any(line.startswith("innocent") for line in faults)


def test_a_renamed_person_is_never_taken_for_another(edit):
    renamed = (
        '"Percy"',
        '"Ida"',
        '"Pip"',
        '"Priya"',
        'name = "Otto"',
        'name = "Otis"',
        'name = "Bea"',
        'name = "Bee"',
    )
    faults = dict(edit(*renamed).faults)
    assert faults['kept_by = "Bea"'].startswith('No witness is called "Bea". Choose from: Olive, Rex, Bee,')
    assert {'innocent = "Percy"', 'culprit = "Otto"'} <= set(faults)
    assert "Did you mean" not in " ".join(faults.values())


@pytest.mark.parametrize(("slip", "message"), [("🎂", "cannot show"), ("{gaps}", "Nothing here fills")])
def test_a_slip_in_a_long_text_is_blamed_at_its_own_line(edit, slip, message):
    ((line, said),) = edit("by the hatch.", f"by the hatch {slip}.").faults
    assert slip in line
    assert message in said


@pytest.mark.parametrize("name", ["theft", "when it went"])
def test_the_hour_of_the_crime_may_have_any_name(edit, name):
    named, usual = (edit(*with_fact(each, "15:00"), *ALIBI) for each in (name, "time"))
    assert named.faults == []
    assert open_bytes(named.pack).load("logic") == open_bytes(usual.pack).load("logic")


def test_of_two_times_the_one_that_bounds_an_alibi_is_not_the_crimes(edit):
    both = (*with_fact("tea", "16:00"), *with_fact("theft", "15:00"), *ALIBI)
    assert '"theft" and "tea" could each be it' in edit(*both).faults[0][1]
    assert edit(*both, "to 16:00", "to tea").faults == []


def test_an_own_picture_is_asked_what_it_shows(edit, tmp_path):
    (tmp_path / "me.png").write_bytes(drawing("PNG"))
    ((line, message),) = edit('"fox + hat"', '"me"').faults
    assert line == 'picture = "me"'
    assert "shows no hat" in message
    assert 'write shows = ["hat"]' in message
    mended = edit('"fox + hat"', '"me"\nshows = ["hat"]')
    assert mended.faults == mended.warnings == []
    assert "Say what this picture shows" in edit('"pig + hat"', '"me"').warnings[0][1]
    ((line, message),) = edit('"pig + hat"', '"me"\nshows = ["gorro"]').warnings
    assert line == 'shows = ["gorro"]'
    assert 'No clue or other picture knows "gorro"' in message


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "BMP", "JPEG"])
def test_every_common_kind_of_picture_is_read_and_a_cut_one_is_called_damaged(edit, tmp_path, kind):
    path = tmp_path / f"me.{kind.lower()}"
    path.write_bytes(drawing(kind))
    pack = open_bytes(edit('"owl"', '"me"').pack)
    rows = pack.read(pack.load("names")["cards"][0][1])[2:]
    assert (rows[4:8], rows[65:67]) == (b"\xff" * 4, bytes(2))
    path.write_bytes(drawing(kind)[:-25])
    assert f"{path.name} is damaged" in edit('"owl"', '"me"').faults[0][1]


def test_a_picture_that_cannot_be_used_says_what_can(edit, tmp_path):
    assert "choose from baby, badger, bat" in edit('"owl"', '"unicorn"').faults[0][1]
    (tmp_path / "me.HEIC").write_bytes(b"")
    assert "me.HEIC is not a PNG, JPEG, GIF, WebP or BMP" in edit('"owl"', '"me"').faults[0][1]


def test_other_alphabets_and_signs_are_shown(edit):
    assert "№ ₴ °C Nguyễn Ελένη" in edit("The thief got in", r"№ ₴ ℃ Nguyễn Ελένη\nIn").story()


def test_a_long_word_breaks_only_at_a_soft_hyphen(edit):
    word = "\u00ad".join(["Donau", "dampf", "schiff", "fahrts", "gesellschaft"])
    assert edit("One bun", f"{word} bun").story()[1:3] == ["Donaudampfschiff-", "fahrtsgesellschaft"]
    assert edit("One bun", "O\u00adne bun").pack == edit().pack


@pytest.mark.parametrize("width", range(3, 40))
def test_no_letter_is_lost_round_soft_hyphens_and_none_shows(width):
    lines = paging.wrap("a Donau\u00addampfschiff\u00adfahrt b", width)
    assert "".join(lines).replace("-", "").replace(" ", "") == "aDonaudampfschifffahrtb"
    assert max(map(len, lines)) <= width


@pytest.mark.parametrize("space", "\u00a0\u202f ")
def test_a_sign_stays_with_its_word(edit, space):
    lines = edit("One bun", f"Qui a pris la brioche{space}? «{space}Moi{space}» bun").story()
    assert lines[1:3] == ["Qui a pris la", "brioche\u00a0? «\u00a0Moi\u00a0» bun"]
