"""Generator 2 in another language: the same cases in other words, and what a translation may not do."""

import re
import shutil

import pytest

from sleuth.rules.endless.numbers import LEVELS, number_of
from sleuth.screens.endless.town_telling import TownTelling
from sleuth_tools.cases import compile_source
from sleuth_tools.endless.checker import check_translation
from sleuth_tools.endless.explain import transcript
from sleuth_tools.endless.town.ciphers import digits_of, key_to, spelt
from sleuth_tools.endless.town.proof import Remembered
from sleuth_tools.packs.writer import open_bytes

SAMPLE = [number_of(serial % LEVELS, serial, 2) for serial in range(0, 10000, 41)]
PACK_BYTES = 190_000  # its share of a drive that has room for twenty more cases


@pytest.fixture(scope="module")
def spanish(compiled):
    return Remembered(open_bytes(compiled.pack, language="es"))


def test_a_number_has_the_same_logic_and_faces_in_spanish(town_book, spanish):
    def facts(told):
        case = told.case
        labels = [case.load(f"clue{card}").get("labels", []) for card in range(10)]
        faces = [case.read(picture) for _, picture in case.load("names")["suspects"]]
        return told.plot.cast, case.load("logic"), [[*map(row.index, row)] for row in labels], faces

    for number in SAMPLE:
        assert facts(TownTelling(spanish, number)) == facts(TownTelling(town_book, number)), number


def test_spanish_is_whole_and_agrees_with_its_words(compiled, spanish):
    assert len(compiled.pack) <= PACK_BYTES
    told = " ".join(line for number in SAMPLE for line in transcript(spanish, number)[1:])
    told = re.sub(r"\[\w+:|Solution:", "", told)
    assert not re.search(r"[{}]|\b(the|and|was|with|a el|de el)\b", told)
    for words in (
        "lleva al árbol",
        "lleva a la casa",
        "club del tambor",
        "No le gustan",
        "la única",
        "el único",
    ):
        assert words in told


def test_generator_1_stays_in_english(book, spanish):
    assert transcript(spanish, 201036) == transcript(book, 201036)


def test_the_code_works_on_any_alphabet_and_overlooks_accents():
    assert digits_of("bebé", "ABCDEFGHI") == "2 5 2 5"
    assert spelt("4 9 1", "ABCDEFGHI", ["hada", "día"]) == "día"
    assert digits_of("ёж", "АБВГДЕЁЖЗ") == "7 8"
    assert key_to(["hada", "día"], "ABCDEFGHI") == "A=1 D=4\nH=8 I=9"
    assert key_to(["abcd", "efgh", "i"], "ABCDEFGHI") == "A1 B2 C3 D4 E5\nF6 G7 H8 I9"


SLIPS = [
    ("Robabollos pisó la harina", "Ella pisó la harina", "gives the culprit a gender"),
    ('"hada"', '"luna"', "cannot spell"),
    ('"sopa"', '"café"', "could not tell them apart"),
    ('"3.º"', '"4.ª"', "must have the same digits"),
    ('"harina, barro, pintura, tinta"', '"harina, barro, tinta"', "must be 4 different labels"),
    ("Muriel y yo", "Mi amiga y yo", "must name Muriel"),
    ('"Escalera: {label}"', '"Su escalera mide {label}"', "does not fit"),
    ('"árbol [a=al árbol]"', '"árbol"', 'asks for the form "a"'),
]


def test_a_slip_in_a_translation_is_named_at_its_line_and_a_gap_is_not(compiled, tmp_path):
    folder = shutil.copytree(compiled.path.parent, tmp_path / "copy")
    text = (folder / "es.po").read_text("utf-8")
    text = text.replace('"Ulises leía un libro conmigo cuando pasó. Él pasa las páginas."', '""')
    text = text.replace("¡Pasa, bollito mío!", "¡Adiós, bollito!")
    for old, new, _ in SLIPS:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / "es.po").write_text(text, "utf-8")
    checked = compile_source(folder / "case.toml")
    lines = text.splitlines()
    for _, new, message in SLIPS:
        found = [it for it in checked.faults if message in it.message and it.path.name == "es.po"]
        assert [it for it in found if new in "".join(lines[it.line - 1 : it.line + 1])], message
    assert not [it for it in checked.faults if "Ulises" in it.message]
    spanish = open_bytes(checked.pack, language="es")
    assert any("Ulises and I were" in line for number in SAMPLE[:60] for line in transcript(spanish, number))
    assert "Pancho says goodbye" in " ".join(check_translation(checked.translations[0].case, spanish))
