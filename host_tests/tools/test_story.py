from sleuth_tools.art.picture import PORTRAIT, SCENE, Picture
from sleuth_tools.packs.story import pages
from sleuth_tools.packs.writer import PackWriter

TEXT = "The jam was on the top shelf at noon. By tea it had gone, and so had the ladder."


def blank(size):
    return Picture.from_rows([[False] * size[0]] * size[1])


def lay_out(*args, **options):
    return pages(PackWriter(1, "id", "Title"), *args, **options)


def test_plain_text_takes_the_whole_screen():
    assert lay_out(TEXT) == [
        ("", "", "The jam was on the\ntop shelf at noon. By\ntea it had gone, and\nso had the ladder.", [])
    ]


def test_a_portrait_and_its_heading_stay_on_every_page_and_the_voice_plays_once():
    assert lay_out(TEXT, blank(PORTRAIT), "Bea", [440, 100]) == [
        ("p0", "Bea", "The jam was on\nthe top shelf\nat noon.", [440, 100]),
        ("p0", "Bea", "By tea it had\ngone, and so\nhad the ladder.", []),
    ]


def test_a_wide_picture_has_a_page_of_its_own():
    assert lay_out("Gone!", blank(SCENE), "The pantry") == [
        ("p0", "", "The pantry", []),
        ("", "", "Gone!", []),
    ]


def test_a_heading_too_long_for_its_place_loses_no_words():
    assert lay_out("Hello.", blank(PORTRAIT), "Professor Pumpernickel") == [
        ("p0", "", "Professor\nPumpernickel\nHello.", [])
    ]
    assert lay_out("Gone!", blank(SCENE), "The pantry at twelve")[1] == (
        "",
        "The pantry at twelve",
        "Gone!",
        [],
    )


def test_a_portrait_without_words_is_still_shown():
    assert lay_out("", blank(PORTRAIT), "Bea") == [("p0", "Bea", "", [])]
    assert lay_out("") == []
