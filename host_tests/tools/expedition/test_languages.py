"""Every word of an Expedition can be translated, and names reach the device ready for its sentences."""

import re
import shutil
from pathlib import Path

import pytest
from host_tests.tools.expedition.tiny import card, compiled, item, messages, place, source, table

from sleuth_tools import cases
from sleuth_tools.commands.translate import translate
from sleuth_tools.packs.writer import open_bytes

SAMPLE = Path(__file__).parents[2] / "samples" / "expedition-1"
ENTRIES = ("about", "action", "titles", "labels", "places", "things", "mentions", "tasks", "counters")
ENTRIES += ("endings", "seen", *(f"{kind}{number}" for kind in "clqthe" for number in range(120)))


def strings_in(value):
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [text for part in parts for text in strings_in(part)]


def translated(path, words):
    """`words` gives each entry's translation, or "" to leave it out."""
    translate("es", [str(path)], None, invent=lambda message: [words(message)])
    return cases.compile_source(path)


def written(folder, text):
    (folder / "case.toml").write_text(text, "utf-8")
    return folder / "case.toml"


@pytest.mark.parametrize("name", ["template", "every feature", "pyramid", "rocket"])
def test_no_word_escapes_the_po_file(tmp_path, name):
    if name == "template":
        written(tmp_path, cases.new_source("expedition", "Bell"))
    else:
        folders = {"every feature": SAMPLE}
        folder = (
            folders.get(name) or next(it for it in cases.shipped_sources() if name in it.parent.name).parent
        )
        shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    result = translated(tmp_path / "case.toml", lambda message: re.sub("[a-zA-Z]", "ñ", message.text))
    english, pack = open_bytes(result.pack), open_bytes(result.pack, language="es")
    assert (result.faults, pack.language, pack.read("logic")) == ([], "es", english.read("logic"))
    texts = strings_in([pack.label.title, *(pack.load(entry) for entry in ENTRIES if english.has(entry))])
    assert len(texts) > 100
    assert [text for text in texts if re.search("[a-zA-Z]", text) and not re.fullmatch(r"p\d+", text)] == []


def mentions_of(result, language=""):
    assert messages(result) == []
    return open_bytes(result.pack, language=language).load("mentions")


def seaside(head=""):
    places = [
        place("yard", [1, 1], back={"name": "Owl's Yard"}),
        place("shed", [2, 1], where="in the Shed", back={"points": []}),
        place("barn", [3, 1], mention="that old Barn"),
    ]
    return head + source(item("oars"), item("ghost", "token"), places=places)


def test_a_name_gets_its_article_and_preposition_unless_the_case_gives_them():
    assert mentions_of(compiled(seaside())) == [
        ["the Yard", "Owl's Yard", "the Shed", "the Shed", "that old Barn", "that old Barn"],
        ["at the Yard", "at Owl's Yard", "in the Shed", "in the Shed", *["at that old Barn"] * 2],
        ["the Oars", "Ghost"],
    ]


def test_a_case_in_spanish_gets_no_english_article():
    the, at, things = mentions_of(compiled(seaside('language = "es"\n')))
    assert (the[0], at[0], at[4], things[0]) == ("Yard", "en Yard", "en that old Barn", "Oars")


def test_a_case_in_spanish_tells_a_screen_reader_of_its_portraits_in_spanish():
    result = compiled('language = "es"\n' + source(card(1, picture="fox + hat")))
    assert list(open_bytes(result.pack).load("seen").values()) == ["zorro, sombrero"]


def test_a_phrase_that_is_not_translated_yet_is_made_from_the_part_that_is(tmp_path):
    words = {"Yard": "Patio", "the Yard": "el patio", "Oars": "Remos"}
    result = translated(written(tmp_path, seaside()), lambda message: words.get(message.text, ""))
    _, at, things = mentions_of(result, "es")
    assert (at[0], things[0]) == ("en el patio", "Remos")


def test_a_name_too_long_for_the_map_is_blamed_on_its_line_of_the_po_file(tmp_path):
    result = translated(written(tmp_path, seaside()), lambda it: "Patio de recreo" * (it.text == "Yard"))
    (fault,) = result.faults
    assert fault.path.read_text("utf-8").splitlines()[fault.line - 1] == 'msgstr "Patio de recreo"'
    assert "15 letters, and only 14 fit" in fault.message


@pytest.mark.parametrize(("face", "faults"), [({"picture": "owl"}, 1), ({}, 0)])
def test_a_question_over_faces_keeps_to_one_line(tmp_path, face, faults):
    question = card(1, ask="Who did it?", choice=[{"text": "Owl", **face}, {"text": "Nobody"}])
    words = {"Who did it?": "¿Quién se llevó el espejo?"}
    result = translated(written(tmp_path, source(question)), lambda it: words.get(it.text, ""))
    assert messages(result) == ['"¿Quién se llevó el espejo?" has 26 letters, and only 21 fit.'] * faults


def test_a_translator_is_told_which_cards_are_clues(tmp_path):
    choices = [{"text": "Owl", "do": ["end won"]}, {"text": "Not yet"}]
    text = source(card(1), card(2), card(3, ask="Who?", choice=choices, rests_on=[2]))
    (job,) = translate("es", [str(written(tmp_path, text))], None)
    assert [it.context for it in job.messages if "A clue" in " ".join(it.notes)] == ["card.2.text"]


@pytest.mark.parametrize(("picture", "faults"), [("garden", 0), ("owl", 1)])
def test_only_a_scene_may_go_without_text(picture, faults):
    part = {"picture": picture, "heading": "UP | DOWN"}
    result = compiled(source(table("card", number=1, title="Signs", text="Look.", more=[part])))
    assert messages(result) == ['"text" is missing from this "more".'] * faults
    if not faults:
        assert [page[2] for page in open_bytes(result.pack).load("c1")] == ["Look.", "UP | DOWN"]
