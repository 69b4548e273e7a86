"""A writer starts a case with `sleuth new` and hears about it from `sleuth check`."""

import re
import shutil

import pytest
from host_tests.tools.command_line import edit, sleuth

from sleuth_tools import cases
from sleuth_tools.commands.new import GAMES
from sleuth_tools.packs import limits as pack_limits
from sleuth_tools.packs.writer import PackWriter, open_bytes


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SLEUTH_DEBUG", raising=False)


@pytest.fixture
def kite(tmp_path):
    sleuth("new", "teatime", "kite.toml")
    return tmp_path / "kite.toml"


@pytest.mark.parametrize("game", GAMES)
def test_a_new_case_passes_and_is_named_after_its_file(game):
    assert sleuth("new", game, "Mes énigmes/zoë's lost-kite")[0] == 0
    status, said = sleuth("check", "Mes énigmes")
    assert status == 0
    assert said.startswith("Zoë's Lost Kite (")
    assert re.search(r"pack: [\d,]+ bytes of 524,288\n1 case checked: no faults", said)
    assert len(sleuth("check", "--explain", "Mes énigmes")[1]) > len(said) + 100


def test_a_file_called_case_is_named_after_its_folder():
    sleuth("new", "teatime", "red-kite/case.toml")
    assert cases.compile_source("red-kite/case.toml").head == cases.Head("teatime", "redkite", "Red Kite", 0)


def test_a_name_that_the_font_lacks_or_a_shipped_case_has_still_passes():
    sleuth("new", "teatime", "猫.toml")
    sleuth("new", "teatime", next(iter(cases.shipped_ids())))
    assert sleuth("check", ".")[1].endswith("2 cases checked: no faults.\n")


def test_new_never_overwrites(kite):
    kite.write_text("an evening's work")
    status, said = sleuth("new", "expedition", "kite")
    assert (status, kite.read_text()) == (1, "an evening's work")
    assert "already there" in said


def test_the_faults_of_every_file_come_in_one_run(kite, tmp_path):
    line = edit(kite, 'title = "Kite"', 'titel = "Kite"')
    (tmp_path / "broken.toml").write_text("format = 1\ngame = teatime")
    status, said = sleuth("check", ".")
    assert status == 1
    assert said.splitlines() == [
        'broken.toml:2: Text needs quotes round it: "teatime".',
        'kite.toml:1: "title" is missing from the top of the file.',
        f'kite.toml:{line}: "titel" is not a key of the top of the file. Did you mean "title"?',
        "2 cases checked: 3 faults.",
    ]


def test_each_result_is_printed_before_the_next_case_is_begun(kite, monkeypatch):
    def check_the_first(source, own, check=cases.check_source):
        if source.name != kite.name:
            raise KeyboardInterrupt
        return check(source)

    sleuth("new", "teatime", "second.toml")
    monkeypatch.setattr(cases, "check_source", check_the_first)
    assert "kite.toml): ok" in sleuth("check", ".")[1]


def test_a_newer_format_is_refused_and_nothing_else_is_said(kite):
    line = edit(kite, "format = 1", "format = 2\nhologram = true")
    assert sleuth("check", kite)[1].splitlines()[:-1] == [
        f"kite.toml:{line}: This case is in format 2, and this sleuth reads format 1. Update Pocket Sleuth."
    ]


def test_a_misspelt_game_gets_a_suggestion(kite):
    edit(kite, 'game = "teatime"', 'game = "teatim"')
    assert 'Did you mean "teatime"?\n1 case checked: 1 fault.' in sleuth("check", kite)[1]


def test_two_cases_may_not_share_an_id(kite, tmp_path):
    line = edit(shutil.copy(kite, tmp_path / "second.toml"), 'id = "kite"', 'id = "KITE"')
    assert f"second.toml:{line}: kite.toml has the same id" in sleuth("check", ".")[1]


def test_a_case_may_not_take_a_shipped_id(kite):
    edit(kite, 'id = "kite"', f'id = "{next(iter(cases.shipped_ids()))}"')
    assert "case.toml has the same id" in sleuth("check", kite)[1]


def test_other_files_in_the_folder_are_left_alone(kite, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "x"')
    (tmp_path / "._kite.toml").write_bytes(b"\0\5\26\7")
    kite.rename(tmp_path / "kite.TOML.txt")
    assert sleuth("check", ".", "kite.TOML.txt")[1].endswith("1 case checked: no faults.\n")


def test_nothing_to_check_is_not_a_pass():
    assert sleuth("check", "gone.toml") == (1, "sleuth: gone.toml: there is no such file or folder.\n")
    status, said = sleuth("check", ".")
    assert status == 1
    assert "there is no case in ." in said


def test_a_series_whose_depth_falls_is_refused(tmp_path):
    first, *_, last = cases.shipped_sources("teatime")
    for source, name in ((first, "easy"), (last, "hard")):
        shutil.copytree(source.parent, tmp_path / name)
        edit(tmp_path / name / "case.toml", '\nid = "', '\nid = "copy-')
    assert sleuth("check", ".")[0] == 0
    edit(tmp_path / "easy/case.toml", "number = 1", "number = 9")
    status, said = sleuth("check", ".")
    assert status == 1
    assert re.search(r"easy.case.toml:\d+: .*depth", said, re.IGNORECASE)


def test_only_shipped_cases_are_held_to_the_small_limit(kite, monkeypatch):
    monkeypatch.setitem(pack_limits.SHIPPED_BYTES, cases.GAMES["teatime"], 1000)
    assert sleuth("check", kite)[0] == 0
    status, said = sleuth("check", cases.shipped_sources("teatime")[0])
    assert status == 1
    assert "the limit is 1,000" in said


def test_a_pack_that_the_console_could_not_hold_is_refused():
    writer = PackWriter(1, "id", "Title")
    writer.add("story", bytes(pack_limits.ENTRY_BYTES + 1))
    for number in range(3000):
        writer.add(f"card{number}", b"")
    whole, index, entry = pack_limits.excesses(writer, pack_limits.PACK_BYTES + 1, shipped=False)
    assert "the limit is 524,288" in whole
    assert "3,001 cards" in index
    assert '"story"' in entry


def test_a_fault_in_the_tools_is_a_line_and_not_a_traceback(kite, monkeypatch):
    monkeypatch.setattr(cases, "check_source", lambda path, own: 1 / 0)
    status, said = sleuth("check", kite)
    assert (status, said.count("\n")) == (1, 1)
    assert "a fault in sleuth itself (ZeroDivisionError" in said
    monkeypatch.setenv("SLEUTH_DEBUG", "1")
    with pytest.raises(ZeroDivisionError):
        sleuth("check", kite)


def test_a_warning_is_shown_and_the_case_still_passes(kite):
    line = edit(kite, 'title = "Kite"', 'title = "Café"')
    kite.write_bytes(kite.read_text("utf-8").encode("cp1252"))
    status, said = sleuth("check", kite)
    assert status == 0
    assert said.startswith(f"kite.toml:{line}: warning: This file is not Unicode.")
    assert "Café (kite.toml): ok" in said
    assert said.endswith("1 case checked: no faults, 1 warning.\n")


def test_the_logic_key_that_check_shows_can_be_carried_on(kite):
    before = open_bytes(cases.pack_of(kite)).label.logic_key
    (key,) = re.findall("logic key: (.*)", sleuth("check", "--explain", kite)[1])
    assert bytes.fromhex(key) == before
    edit(kite, "format = 1", f'format = 1\ncarries_on = ["{key.upper()}", "00000012"]')
    pack = open_bytes(cases.pack_of(kite))
    assert (pack.load("carries_on"), pack.label.logic_key) == ([key, "00000012"], before)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [('"1a2b3c4"', "eight digits"), ("12345678", "in quotes"), ('"1a2b3c4d",' * 33, "the limit is 32")],
)
def test_a_wrong_list_of_earlier_keys_is_a_fault(kite, keys, cause):
    line = edit(kite, "format = 1", f"carries_on = [{keys}]\nformat = 1")
    (fault,) = cases.compile_source(kite).faults
    assert fault.line == line
    assert cause in fault.message
