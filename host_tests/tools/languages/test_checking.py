"""A translation is checked like a case, and cannot change how the case plays."""

import subprocess
import sys
from pathlib import Path

import pytest
from host_tests.tools.command_line import edit, sleuth
from host_tests.tools.languages.kite import HINT, WORDS, answer, compiled

from sleuth_tools import cases
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.teatime import checker, compiler


def test_each_language_has_its_own_words_and_the_same_logic(po):
    english, spanish = (open_bytes(compiled().pack, language=code) for code in ("en", "es"))
    assert spanish.load("file0") == ["60 cm tall\nAdora la miel"]
    assert english.load("file0") == ["60 cm tall\nLikes jam"]
    assert spanish.read("logic") == english.read("logic")
    po.unlink()
    assert open_bytes(compiled().pack).label.logic_key == spanish.label.logic_key


@pytest.mark.parametrize(
    ("english", "words", "cause"),
    [
        ("Likes {likes}", "Adora algo", "{likes}"),
        ("Likes {likes}", "Adora {likes} {gusto}", "{gusto}"),
        (HINT, "¿Quién 龍?", 'cannot show "龍"'),
        ("Mina", "Guillermina Luisa", "has 17 letters, and only 12 fit"),
    ],
)
def test_check_reports_a_fault_at_its_line_in_the_po_file(po, english, words, cause):
    line = answer(po, english, words)
    status, said = sleuth("check", po)
    assert status == 1
    faults = [it for it in said.splitlines() if it.startswith("kite.")]
    assert {fault.partition(": ")[0] for fault in faults} == {f"kite.es.po:{line}"}
    assert cause in said


def test_missing_and_stale_entries_fall_back_and_are_counted(po):
    edit(Path("kite.toml"), HINT, "Who has no hat?")
    edit(po, 'msgctxt "title"', '#, fuzzy\nmsgctxt "title"')
    case = compiled()
    total = po.read_text("utf-8").count("\nmsgctxt")
    done, missing = len(WORDS) - 2, total - len(WORDS)
    summary = f"es (kite.es.po): {done} of {total} translated, 2 stale, {missing} missing"
    assert case.faults == []
    assert summary in case.details()
    spanish = open_bytes(case.pack, language="es")
    assert (spanish.label.title, spanish.load("hints")[0]) == ("Kite", "Who has no hat?")


def test_words_that_would_reach_the_logic_are_refused(po, monkeypatch):
    def careless(document, writer):
        writer.add_logic([document.root.text("title", longest=42)])

    monkeypatch.setattr(compiler, "compile_case", careless)
    case = compiled()
    assert [str(it) for it in case.faults] == [
        "kite.es.po:1: These words would change how the case plays, so they are left out."
    ]
    assert open_bytes(case.pack).label.languages == ["en"]


def test_a_games_slow_checks_see_each_translation(po, monkeypatch):
    def silly(case, pack):
        return [f"{pack.label.title}: {case.suspects[0].name}"]

    monkeypatch.setattr(checker, "check_translation", silly, raising=False)
    assert compiled().faults == []
    assert [str(it) for it in cases.check_source("kite.toml").faults] == ["kite.es.po:1: La cometa: Niña"]


def stated(language):
    edit(Path("kite.toml"), "format = 1", f'format = 1\nlanguage = "{language}"')
    return compiled()


@pytest.mark.parametrize("language", ["es", "ES-mx"])
def test_a_case_written_in_spanish_says_so_and_gets_spanish_stock_words(po, language):
    po.unlink()
    edit(Path("kite.toml"), 'line = "Likes {likes}"', "")
    case = stated(language)
    assert (case.faults, case.warnings) == ([], [])
    assert open_bytes(case.pack).label.languages == ["es"]
    assert case.document.speech.listed(["pan", "miel"], "or") == "pan o miel"


def test_a_case_written_in_spanish_can_be_put_into_english(po):
    po.rename("kite.en.po")
    assert open_bytes(stated("es").pack).label.languages == ["es", "en"]


def test_a_language_key_that_cannot_be_right_is_named(po):
    assert 'kite.toml:3: "language" cannot be "Spanish"' in str(stated("Spanish").faults[0])
    edit(Path("kite.toml"), '"Spanish"', '"es"')
    assert "in this language already" in compiled().faults[0].message
    edit(Path("kite.toml"), '"es"', '"de"')
    assert 'kite.toml:3: warning: The console does not speak "de"' in str(compiled().warnings[0])


def test_compiling_needs_no_babel_until_there_is_a_po_file(po):
    po.unlink()
    program = "import sys, sleuth_tools.cases as c\n"
    program += "print(c.compile_source('kite.toml').faults, 'babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[] False"


def test_a_users_file_replaces_a_shipped_cases_and_leaves_their_own_cases_alone(po):
    assert sleuth("translate", "es", "missing-moon", "--out", "mine")[0] == 0
    own = Path("mine/missing-moon.es.po")
    answer(own, "The Missing Moon", "Sin luna")
    assert cases.own_translations(["."]) == [own]
    pack = cases.pack_of(cases.shipped_sources("teatime")[0], [own])
    assert open_bytes(pack, language="es").label.title == "Sin luna"
