"""Noted words: what the translator is told, and what the build holds each text to."""

from pathlib import Path

import pytest

from sleuth_tools.noted.tables import read_tables
from sleuth_tools.source.catalog import Answer, Catalog
from sleuth_tools.source.speech import Speech

SOURCE = """\
# About the file.

# [12 name=4] In the menu.
[menu]
# A greeting.
hello = "Hi, {name}!"
# [6/9] Two lines.
bye = "See you soon"
# [keep | 5 | pages] A tip.
tips = [
    ["star", "Stars", "Win them."],
    # [keep] A picture alone.
    ["moon", "", 3],
]
# [9 count=1] Stars won.
won = { one = "1 star", other = "{count} stars" }
# [letters] For names.
abc = "Aa Bb"
"""


def read(tmp_path, source=SOURCE, **spanish):
    """Each translation is of a key of [menu], and stands on line 7 of its file."""
    path = tmp_path / "shop.toml"
    path.write_text(source, encoding="utf-8")
    english = Speech()
    read_tables(path, english)
    answers = {
        key: Answer(tuple(words.split("//")), 7, plural=message.plural)
        for key, message in english.messages.items()
        if (words := spanish.get(key[0].removeprefix("shop.menu.")))
    }
    speech = Speech(Catalog("es", Path("es.po"), answers))
    tables = read_tables(path, speech)
    return tables, speech, [f"{it.path.name}:{it.line}: {it.message}" for it in speech.faults]


def test_lines_are_broken_and_plurals_become_lists(tmp_path):
    tables, _, faults = read(tmp_path, bye="Hasta pronto", won="Una//{count} más")
    assert faults == []
    assert tables["menu"] == {
        "hello": "Hi, {name}!",
        "bye": "Hasta\npronto",
        "tips": [["star", "Stars", "Win them."], ["moon", "", 3]],
        "won": ["Una", "{count} más"],
        "abc": "Aa Bb",
    }


def test_each_entry_carries_its_context_slots_and_room_and_kept_words_have_none(tmp_path):
    notes = {key[0]: message.notes for key, message in read(tmp_path)[1].messages.items()}
    assert notes["shop.menu.hello"] == [
        "In the menu. A greeting.",
        "Slots to keep: {name}",
        "Room: one line of 12 letters; {name} takes up to 4",
    ]
    assert notes["shop.menu.bye"] == ["Two lines.", "Room: lines of 6 and 9 letters"]
    assert [key for key in notes if "tips" in key] == ["shop.menu.tips.0.1", "shop.menu.tips.0.2"]


@pytest.mark.parametrize(
    ("key", "words", "cause"),
    [
        ("hello", "¡Buenas, {name}!", "has 14 letters, with each slot at its widest, and only 12 fit"),
        ("hello", "¡Hola,\n{name}!", "takes 2 lines"),
        ("hello", "¡{Name}!", "{Name} cannot be used"),
        ("hello", "{name:the}", "{name:the} cannot be used"),
        ("hello", "¡Hola!", "{name} is lost"),
        ("bye", "Nos vemos muy pronto", "takes 3 lines"),
        ("bye", "Despedida", "has 9 letters, and only 6 fit"),
        ("won", "Una//{count} estrellas", "has 11 letters"),
        ("abc", "Aa Ñ", '"Ñ" is not a capital with its small letter'),
        ("abc", "Aa Bb Aa", '"A" is in this alphabet twice'),
        ("abc", "Aa Ạạ", "A saved name has no room"),
    ],
)
def test_a_translation_that_would_spoil_a_screen_is_a_fault_at_its_line(tmp_path, key, words, cause):
    (fault,) = read(tmp_path, **{key: words})[2]
    assert fault.startswith("es.po:7: ")
    assert cause in fault


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('\nhello = "Hi"', 'shop.toml:2: "shop.hello" has no room.'),
        ('# [3] Tight.\nhello = "Hello"', 'shop.toml:2: "Hello" has 5 letters, and only 3 fit.'),
        ('# [21] Wide.\nhello = "Hi {name}"', "shop.toml:2: The note must say how wide {name} can be"),
        ('# Old.\n# [wide] Odd.\nhello = "Hi"', 'shop.toml:2: "wide" is not a room.'),
        ('# [21] Odd.\nhello = "猫"', "shop.toml:2: The console's font cannot show"),
        ('# [21] Odd.\nhello = "Hi', "shop.toml:2: "),
    ],
)
def test_english_is_held_to_its_notes_too(tmp_path, source, fault):
    (found,) = read(tmp_path, source)[2]
    assert found.startswith(fault)
