"""The parser agrees with tomllib on TOML, and tells a writer what is wrong with the rest."""

import tomllib
from pathlib import Path

import pytest

from sleuth_tools.paths import CASES
from sleuth_tools.source import limits
from sleuth_tools.source.document import parse_document
from sleuth_tools.source.parser import parse
from sleuth_tools.source.text import FORCED_BREAK

EVERY_FORM = (
    r'''
# a note = "not a key"
text = "tab\t quote\" slash\\ \u00e9 \U0001F600 line\n # not a note" # a note with "quotes"
literal = 'C:\new "folder"'
empty = ""
speech = "She said “no”, then left"
long = """
one "two" ""three"" \
    four
[not.a.table]
ends in a quote""""
numbers = [0, -3, +4, 1_000, 0x1F, 0b11, 1.5, 2e3, true, false]
"quoted key" = 1
a.b . c = 2
a.d = 3
nested = [
[1, 2],
[3]
,  { x = 1, y.z = ["]", "}"] }, # a note
[],
]
riddle = """
2 + 2 = """
stammer = "““no"
empty_row = [
[ ]
]
[table.inner]
[table]
key = {}
[[list]]
n = 1
[list.sub]
m = 1
[[list]]
[[list.deep]]
n = 2
'''
    + "raw = '''\nit's \\n raw'''\n"
)


def plain(value):
    if isinstance(value, dict):
        return {entry.name: plain(entry.value) for entry in value.values()}
    if isinstance(value, list):
        return [plain(entry.value) for entry in value]
    return value.replace(FORCED_BREAK, "\n") if isinstance(value, str) else value


def read(source):
    return parse_document(source.encode(), Path("case.toml"))


def test_every_form_of_toml_reads_as_tomllib_reads_it():
    table, errors = parse(EVERY_FORM)
    assert errors == []
    assert plain(table) == tomllib.loads(EVERY_FORM)


def test_the_shipped_files_read_as_tomllib_reads_them():
    paths = sorted(CASES.rglob("*.toml"))
    assert paths
    for path in paths:
        source = path.read_text("utf-8")
        assert plain(parse(source)[0]) == tomllib.loads(source), path


def test_keys_list_items_and_tables_know_their_lines():
    root = read('a = """\n\n"""\nb = [\n  1,\n\n  {c = 2},\n]\n\n[[d]]\n[[d]]\n\ne.f = 1\n').root
    assert root.get("b").line == 4
    assert [item.line for item in root.items("b")] == [5, 7]
    assert [table.line for table in root.tables("d")] == [10, 11]
    assert root.tables("d")[1].table("e").get("f").line == 13


def test_headings_in_another_letter_case_add_to_the_same_list():
    root = read('[[Witness]]\nname = "Bea"\n[[ witness ]]\nNAME = "Otto"').root
    assert [witness.text("name") for witness in root.tables("witness")] == ["Bea", "Otto"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“Jam”", "Jam"),
        ("”Jam”", "Jam"),
        ('"Jam”', "Jam"),
        ('“Jam"  # a note', "Jam"),
        ("„Jam“", "Jam"),
        ("‘Bea’s jam’", "Bea's jam"),
        ("“The “big” jam”", 'The "big" jam'),
        ("“She said “no”, then “yes””", 'She said "no", then "yes"'),
        ("“She said \\”no\\””", 'She said "no"'),
        ("“””\nLong\njam\n“””", "Long jam"),
        ('"""Long jam”””', "Long jam"),
        ("“”", ""),
    ],
)
def test_curly_quotes_work_as_quotes(written, meant):
    document = read(f'text = {written}\nnext = """x"""')
    assert (document.root.text("text", ""), document.faults) == (meant, [])


def test_curly_quotes_work_in_lists():
    root = read("list = [“a, b”, “say “hi”, Bea”, ‘c’]\ntable = {“key” = “d”}").root
    assert root.texts("list") == ["a, b", 'say "hi", Bea', "c"]
    assert root.table("table").text("key") == "d"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("title = The Jam", 'Text needs quotes round it: "The Jam"'),
        ("time = 3:70", "A case has no use for 3:70"),
        ("title =", 'A value is missing for "title"'),
        ('title: "Jam"', 'Expected = after "title"'),
        ("Remember the jam", "If this is a note, start it with #"),
        ('title = "Jam', 'no closing " on its line'),
        ('says = "She said "no" to me"', "If the text has quotes inside it"),
        ('story = """Once\nupon\nend = """time"""', "The long text that starts here never ends"),
        ('story = """Once\nupon', "The long text that starts here never ends"),
        ('list = ["a" "b"]', "A comma or ] is missing"),
        ('list = ["a",\n"b"\nnext = 1', "never closed with ]"),
        ('list = ["a",\n[[witness]]', "never closed with ]"),
        ("table = {a = 1", "never closed with }"),
        ("[[witness]", "needs ]] after its name"),
        ('picture = "art\\gran.png"', "\\g is not one"),
        ("first = 2", '"first" is given twice: here and on line 1'),
        ("First = 2", '"First" here and "first" on line 1 are the same key'),
        ("[first]", '"first" is given twice'),
        ("= 3", "Expected a key"),
    ],
)
def test_a_mistake_is_explained_at_its_line(mistake, message):
    fault = read(f"first = 1\n{mistake}\n").faults[0]
    assert fault.line == 2
    assert message in fault.message


def test_a_table_headed_twice_is_told_to_use_double_brackets():
    (fault,) = read('[witness]\nname = "a"\n[witness]\nname = "b"').faults
    assert str(fault).startswith("case.toml:3: ")
    assert "head each with [[witness]]" in fault.message


def test_all_mistakes_come_in_one_run_and_nothing_follows_from_them():
    document = read('a = one\nb = 2\nc = "three\n[[d]]\ne = [4 5]\n')
    document.root.text("missing")
    assert [fault.line for fault in document.faults] == [1, 3, 5]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "#" * (limits.FILE_BYTES + 1), "larger than the limit"),
        (lambda: "a = " + "[" * 100_000, "nested more than"),
        (lambda: "a = " + "{a=" * 100_000, "nested more than"),
        (lambda: "a." * 100_000 + "a = 1", "nested more than"),
        (lambda: "a = [" + "1," * 900_000 + "]", "keys and list items"),
        (lambda: "[[a]]\n" * 300_000, "keys and list items"),
        (lambda: 'a = "' + "x" * 1_000_000 + '"', "longer than 20,000 letters"),
        (lambda: 'a = """' + "x\n" * 10_001 + '"""', "longer than 20,000 letters"),
        (lambda: "a" * 1_000_000 + " = 1", "key is longer than"),
        (lambda: "a = " + "9" * 1_000_000, "Text needs quotes"),
    ],
)
def test_a_file_past_a_limit_is_refused(make, message):
    (fault,) = read(make()).faults
    assert message in fault.message


def test_a_file_that_is_not_toml_at_all_gets_a_short_list():
    assert len(read("a = b c\n" * 100_000).faults) == limits.SYNTAX_FAULTS
