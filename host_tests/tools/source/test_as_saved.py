"""A case gives the same pack however an editor saved it, or else a message that names the cause."""

import codecs
import random
import re
import unicodedata

import pytest

from sleuth_tools import cases
from sleuth_tools.commands.new import GAMES, new_source
from sleuth_tools.source.document import parse_document
from sleuth_tools.source.encoding import decode

KEY = re.compile(r"(?m)^([a-z_]+) = ")


def curly(source):
    """As a word processor leaves it: the quotes of TOML too."""
    source = re.sub(r'(?<![^\s\[{(])"', "“", source).replace('"', "”")
    return re.sub(r"(?<=\w)'(?=\w)", "’", source).replace("...", "…").replace(" - ", " – ")


SAVED_AS = {
    "byte-order mark": lambda source: source.encode("utf-8-sig"),
    "CRLF": lambda source: source.replace("\n", "\r\n").encode(),
    "CR": lambda source: source.replace("\n", "\r").encode(),
    "UTF-16": lambda source: source.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda source: codecs.BOM_UTF16_BE + source.encode("utf-16-be"),
    "UTF-16 LE unmarked": lambda source: source.encode("utf-16-le"),
    "UTF-16 BE unmarked": lambda source: source.encode("utf-16-be"),
    "UTF-32": lambda source: source.encode("utf-32"),
    "Windows-1252": lambda source: source.encode("cp1252"),
    "decomposed accents": lambda source: unicodedata.normalize("NFD", source).encode(),
    "curly": lambda source: curly(source).encode(),
    "curly Windows-1252": lambda source: curly(source).encode("cp1252"),
    "stray spaces": lambda source: source.replace(" ", "  ").replace("\n", " \t\n\t").encode(),
    "no-break spaces": lambda source: source.replace(" ", "\u00a0").encode(),
    "capital keys": lambda source: KEY.sub(lambda key: key[0].upper(), source).encode(),
    "Markdown fence": lambda source: f"```toml\n{source}```\n".encode(),
    "no last line end": lambda source: source.rstrip().encode(),
}


def compiled(data, folder):
    return cases.compile_document(parse_document(data, folder / "case.toml"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", SAVED_AS)
def test_the_pack_is_the_same(game, way, tmp_path):
    source = new_source(game, "Zoë's café")
    saved = compiled(SAVED_AS[way](source), tmp_path)
    assert saved.faults == []
    assert any("Windows-1252" in warning.message for warning in saved.warnings) == ("1252" in way)
    assert saved.head.title == "Zoë's Café"
    assert saved.pack == compiled(source.encode(), tmp_path).pack


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b'\n\na = "\x81"', 1, "not readable as UTF-8, UTF-16 or Windows-1252"),
        (new_source("teatime", "cut").encode("utf-16")[:-1], 1, "control code (U+0000)"),
        (b"{\\rtf1\\ansi format = 1}", 1, "rich text"),
        (b"PK\x03\x04word/document.xml", 1, "word processor"),
        (b'format = 1\ngame = "teatime"\x07', 2, "control code (U+0007)"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(data, line, cause, tmp_path):
    (fault,) = compiled(data, tmp_path).faults
    assert fault.line == line
    assert cause in fault.message


@pytest.mark.parametrize(
    ("title", "encoding", "read_as"),
    [("Kočka a večeře", "cp1250", "koèka"), ("Пропажа", "cp1251", "ïðîïàæà")],
)
def test_a_file_that_is_not_unicode_is_told_what_it_was_read_as(title, encoding, read_as, tmp_path):
    source = new_source("teatime", title)
    (warning,) = parse_document(source.encode(encoding), tmp_path / "case.toml").warnings
    assert source.splitlines()[warning.line - 1].startswith("id")
    assert f'read as Windows-1252, which gives "{read_as}" here' in warning.message
    assert "UTF-8" in warning.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_never_taken_for_anything_else(encoding):
    shipped = [path.read_text("utf-8") for path in cases.shipped_sources()]
    russian = re.sub("[A-Za-z]{4,}", "пирог", shipped[0])
    pasted = [shipped[0].replace("e", f"{sign}e") for sign in "😀\u200b\u00ad\u00a0"]
    for source in [*shipped, russian, *pasted, "# encoding: cp1252\n# é\n" + shipped[0]]:
        assert decode(source.encode(encoding)) == source


SIGNS = [*"\"'[]{}=,.#\\\n“”-0 ", '"""', "é", "猫", "\x00", "\\n", "{x}"]
VALUES = [
    "0",
    "-1",
    "999999999999",
    "1.5",
    "nan",
    "true",
    '""',
    '"?"',
    "[]",
    "[[]]",
    "[1]",
    "{}",
    "[{}]",
    '"{"',
]


def mutated(source, luck):
    lines = [line for line in source.split("\n") if not line.startswith("#")]
    pairs = [number for number, line in enumerate(lines) if KEY.match(line) and '"""' not in line]
    for _ in range(luck.randint(1, 3)):
        at, other = luck.choice(pairs), luck.choice(pairs)
        key, _, value = lines[at].partition(" = ")
        words = value.split(" ")
        words[luck.randrange(len(words))] = luck.choice(lines[other].replace('"', "").split(" "))
        anywhere = luck.randrange(len(lines))
        cut = luck.randint(0, len(lines[anywhere]))
        at, line = luck.choice(
            [
                (at, f"{key} = {luck.choice(VALUES)}"),
                (at, f"{key} = {lines[other].partition(' = ')[2]}"),
                (at, f"{key} = {' '.join(words)}"),
                (anywhere, ""),
                (anywhere, lines[other]),
                (anywhere, lines[anywhere][:cut] + luck.choice(SIGNS) + lines[anywhere][cut + 1 :]),
            ]
        )
        lines[at] = line
    return "\n".join(lines)


def survives(data, folder):
    """Whether the source passed. Either way it must end in a pack, or in faults at lines that it has."""
    checked = cases.check_document(parse_document(data, folder / "case.toml"))
    assert checked.pack or checked.faults
    assert all(1 <= fault.line <= len(data.splitlines()) + 1 for fault in checked.faults)
    return not checked.faults


@pytest.mark.parametrize("game", GAMES)
def test_a_mutated_source_gives_a_pack_or_faults(game, tmp_path):
    source = new_source(game, "fuzz")
    passed = [survives(mutated(source, random.Random(seed)).encode(), tmp_path) for seed in range(60)]
    assert 0 < sum(passed) < len(passed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_damaged_bytes_never_raise(encoding, tmp_path):
    whole = curly(new_source("teatime", "Zoë")).encode(encoding)
    refused = 0
    for seed in range(60):
        luck = random.Random(seed)
        data = bytearray(whole[: luck.randint(1, len(whole))])
        for _ in range(luck.randint(0, 4)):
            data[luck.randrange(len(data))] = luck.randrange(256)
        refused += bool(parse_document(bytes(data), tmp_path / "case.toml").faults)
    assert refused
