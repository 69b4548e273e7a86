"""A PO file gives the same pack however it was saved, or else its line and the cause."""

import io
import re
import unicodedata

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from host_tests.tools.command_line import edit, sleuth
from host_tests.tools.languages.kite import answer, compiled

from sleuth_tools.languages import po as reading
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.source import limits
from sleuth_tools.source.faults import SourceError

MILLIONS = "nplurals=3; plural=(n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2);"


def through_babel(text, write=write_po, **how):
    out = io.BytesIO()
    write(out, read_po(io.StringIO(text)), **how)
    return out.getvalue()


def as_poedit(text):
    header = '"X-Generator: Poedit 3.5\\n"\n"PO-Revision-Date: 2026-01-02 10:11:12+0100\\n"\n"MIME'
    text = re.sub(r"nplurals=[^\\]*", MILLIONS, text.replace('"MIME', header))
    text = text.replace('msgctxt "title"', '#: kite.toml:5\n#| msgid "Kit"\nmsgctxt "title"')
    return f'{text}\n#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr ""\n#~ "Viejo"\n'.encode()


SAVED_AS = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "an encoding that the header names": lambda text: text.replace("UTF-8", "CP850").encode("cp850"),
    "UTF-8 under an old header": lambda text: text.replace("UTF-8", "ISO-8859-1").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "rewrapped and sorted": lambda text: through_babel(text, width=24, sort_output=True),
    "Poedit": as_poedit,
    "curly words": lambda text: (
        text.replace('\\"en la cabeza\\"', "“en la cabeza”").replace("...", "…").encode()
    ),
    "loose spaces": lambda text: text.replace('msgstr "', '  msgstr\t"').replace("\n\n", " \n").encode(),
    "no header": lambda text: text.partition("\n\n")[2].rstrip().encode(),
}


@pytest.fixture(scope="module")
def clean():
    return {}


@pytest.fixture
def pack(po, clean):
    if not clean:
        clean["pack"] = compiled().pack
        assert open_bytes(clean["pack"], language="es").label.title == "La cometa"
    return clean["pack"]


@pytest.mark.parametrize("way", SAVED_AS)
def test_each_way_of_saving_gives_the_same_pack(po, pack, way):
    po.write_bytes(SAVED_AS[way](po.read_text("utf-8")))
    case = compiled()
    assert (case.faults, case.pack) == ([], pack)


def test_what_editors_leave_beside_it_is_passed_over(po, pack):
    text = po.read_text("utf-8")
    po.with_suffix(".mo").write_bytes(through_babel(text, write_mo))
    for name in (
        "kite.es.po~",
        "kite.es.po.bak",
        "._kite.fr.po",
        "kite.es copy.po",
        "kite.old.po",
        "kite.pot",
    ):
        po.with_name(name).write_text("rubbish")
    po.rename("Kite.ES.po.txt")
    case = compiled()
    assert (case.faults, case.pack) == ([], pack)


def test_check_warns_of_a_po_file_that_nothing_uses(po):
    po.rename("spanish.po")
    status, said = sleuth("check", ".")
    assert status == 0
    assert "spanish.po:1: warning: Nothing uses this file" in said


@pytest.mark.parametrize(
    ("broken", "later", "cause"),
    [
        ('msgstr "La cometa', 0, "no closing quote"),
        ("msgstr La cometa", 0, "between quotes"),
        ("msgstr “La cometa”", 0, "straight quotes"),
        ('msgstr "La "cometa""', 0, 'write \\" for "'),
        ('msgstr "La\\cometa"', 0, "\\c means nothing"),
        ('msgstr "La"\ncometa', 1, "not with: cometa"),
        ('mgsstr "La cometa"', 0, "not with: mgsstr"),
        ('msgstr "La"\nmsgstr "Una"', 1, "needs its msgid next"),
        ('msgstr[0] "La cometa"', 0, "needs its msgstr next"),
        ("# to do", 0, "needs its msgstr next, and this is a comment"),
        ('msgstr "La"\n# x\n"cometa"', 2, "belongs to nothing"),
        ('msgstr "La"\nmsgctxt "title"\nmsgid "Kite"\nmsgstr "Una"', 3, "given twice"),
        ('<<<<<<< HEAD\nmsgstr "La"', 0, "Two versions"),
        (f'msgstr "{"a" * limits.TEXT_LETTERS}!"', 0, "longer than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_gets_its_line_and_cause(po, broken, later, cause):
    line = edit(po, 'msgstr "La cometa"', broken)
    with pytest.raises(SourceError) as caught:
        reading.read_po(po)
    assert caught.value.line == line + later
    assert cause in caught.value.message


@pytest.mark.parametrize(
    "rule", ["nplurals=2; plural=n", "nplurals=2; plural=n/0", "nplurals=2; plural=exit()"]
)
def test_a_plural_rule_that_cannot_work_is_named(po, rule):
    edit(po, "nplurals=2; plural=(n != 1)", rule)
    [fault] = compiled().faults
    assert "Plural-Forms cannot be used. The usual one is nplurals=2; plural=(n != 1);" in fault.message


def test_poedits_form_for_millions_is_left_out(po):
    entry = 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "uno"\nmsgstr[1] ""\nmsgstr[2] "dos"\n'
    po.write_text(f'msgid ""\nmsgstr "Plural-Forms: {MILLIONS}\\n"\n{entry}')
    catalog = reading.read_po(po).catalog("es", po)
    assert (catalog.answers["", "a"].texts, catalog.plurals[:3]) == (("uno", "dos"), bytes([1, 0, 1]))


def test_a_broken_language_is_left_out_and_the_case_is_whole(po):
    line = answer(po, "Kite", 'La" cometa')
    case = compiled()
    assert [(fault.path, fault.line) for fault in case.faults] == [(po, line)]
    assert open_bytes(case.pack).label.languages == ["en"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"#" * (limits.PO_BYTES + 1), "larger than the limit"),
        (lambda: b"\n" * limits.PO_LINES, "longer than the limit"),
        (lambda: through_babel("", write_mo), "compiled .mo file"),
    ],
)
def test_what_is_no_po_file_is_refused_unparsed(po, data, cause, monkeypatch):
    po.write_bytes(data())
    monkeypatch.delattr(reading, "PoFileParser")
    with pytest.raises(SourceError, match=cause):
        reading.read_po(po)
