"""The page's words, the console's language as the page sets it, and whose each line on the screen is."""

import re

import pytest
from host_tests.tools.command_line import sleuth
from host_tests.tools.web.buttons import press_until, tap

from sleuth_tools.errors import ToolError
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.web import page_words, site
from sleuth_tools.web.inside.foreign import _language_of
from sleuth_tools.web.inside.handheld import Handheld


def test_each_sentence_is_used_and_each_that_is_used_is_there_in_every_shipped_language():
    words = page_words.by_language()
    tables = "|".join({key.partition(".")[0] for key in words["en"]})
    files = [path for kind in ("js", "html", "py") for path in site.PAGE.parent.rglob(f"*.{kind}")]
    code = "".join(path.read_text("utf-8") for path in files)
    assert set(re.findall(rf'"((?:{tables})\.\w+)"', code)) - {"saves.is_readable"} == set(words["en"])
    for language in ("es", "fr"):
        untranslated = {text for key, text in words[language].items() if text == words["en"][key]}
        assert untranslated <= {"Menu", "Licences"}


def test_a_teachers_own_po_file_reaches_the_page_as_text_and_a_faulty_one_stops_the_build(tmp_path):
    assert sleuth("translate", "de", "page", "--out", tmp_path)[0] == 0
    po = tmp_path / "page.de.po"
    blank = po.read_text("utf-8")
    po.write_text(blank.replace('msgid "Power"\nmsgstr ""', 'msgid "Power"\nmsgstr "<b>Ein & aus"'), "utf-8")
    page = page_words.filled(
        (site.PAGE / "index.html").read_text("utf-8"), page_words.by_language([po]), "de"
    )
    assert all(it in page for it in ('<html lang="de">', ">&lt;b&gt;Ein &amp; aus<", ">Sound<"))
    entry = 'msgid "Play {title}"\nmsgstr "'
    po.write_text(blank.replace(entry, f"{entry}Spielen"), "utf-8")
    line = blank[: blank.index(entry)].count("\n") + 2
    with pytest.raises(ToolError, match=rf"page.de.po:{line}: The slot {{title}} is lost"):
        page_words.by_language([po])
    assert f"page.de.po:{line}:" in sleuth("check", po)[1]


@pytest.fixture
def spanish(own_drive, tmp_path):
    handheld = Handheld(str(own_drive), str(tmp_path / "spare"), seed=1)
    handheld.speak("es")
    handheld.switch_on()
    return handheld


def test_the_visitors_language_is_spoken_without_a_question_and_is_no_choice(spanish):
    state = spanish.state()
    assert (state["screen"], state["language"], state["chosen"]) == ("title", "es", "")


def test_an_english_case_on_a_spanish_console_has_each_line_in_its_own_language(spanish, easy):
    pack = easy.look()["pack"]
    spanish.shelve(pack)
    spanish.open(pack)
    told = {line for page in open_bytes(pack).load("case") for line in page[2].split("\n")}
    lines = {}
    for _ in range(14):
        state = tap(spanish, "a")
        lines |= dict.fromkeys(state["text"], "es") | dict(state["foreign"])
    assert len(told & lines.keys()) >= 5
    assert {lines[line] for line in told & lines.keys()} == {"en"}
    menu = tap(spanish, "b", held_ms=900)
    assert (menu["screen"], menu["foreign"]) == ("menu", [])


def test_a_title_that_french_lacks_is_read_in_english(spanish, own_drive):
    spanish.speak("fr")
    spanish.open(next(own_drive.glob("cases/the-missing-moon-*")).read_bytes())
    assert dict(press_until(spanish, "The Missing Moon")["foreign"])["The Missing Moon"] == "en"


def test_the_desk_states_a_cases_language_and_tries_it_in_that(spanish, easy):
    english = easy.text
    spanish.try_out(easy.look()["pack"], b"")
    assert spanish.state()["language"] == easy.field("story", "I am writing in")["value"] == "en"
    easy.edit("language", "language", "es")
    assert (easy.faults, easy.field("story", "I am writing in")["value"]) == ([], "es")
    spanish.speak("fr")
    spanish.try_out(easy.look()["pack"], b"")
    state = spanish.state()
    assert (state["language"], "chosen" in state) == ("es", False)
    assert easy.edit("language", "language", "en").text == english


def test_a_spanish_cases_clue_is_said_in_plain_spanish(tricky):
    tricky.edit("language", "language", "es").edit("words", "witnesses.7.says", "Vi algo.")
    assert tricky.field("witnesses.7", "Says")["needs"] == [{"part": "hat", "told": "sombrero", "said": ""}]
    tricky.edit("words", "witnesses.7.says", "Vi un sombrero.")
    tricky.edit("words", "witnesses.5.says", "").edit("words", "witnesses.5.says", "Más de 6 años tenía.")
    assert tricky.faults == []
    assert [need["said"] for need in tricky.field("witnesses.7", "Says")["needs"]] == ["sombrero"]
    assert [need["said"] for need in tricky.field("witnesses.5", "Says")["needs"]] == ["Más de", "6"]


def test_the_consoles_lines_about_an_english_suspect_are_read_in_the_consoles_language():
    ours = ("fr", frozenset({"pas", "toi", "menu"}))
    theirs = [("en", frozenset({"truffle", "the", "menu"}))]
    lines = ["pas Truffle.", "The menu, Truffle!", "Menu", "3:00"]
    assert [_language_of(line, ours, theirs) for line in lines] == ["fr", "en", "", ""]
