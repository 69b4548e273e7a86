"""The four functions that programs are offered."""

import re

import pytest
from host_tests.tools.command_line import edit, sleuth

from sleuth_tools import api, paths


@pytest.fixture
def kite(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sleuth("new", "teatime", "kite.toml")
    return tmp_path / "kite.toml"


def test_the_example_in_the_docs_checks_plays_and_builds_a_case(kite):
    (example,) = re.findall(r"```python\n(.*?)```", (paths.DOCS / "api.md").read_text("utf-8"), re.DOTALL)
    made = {}
    exec(example, made)
    assert made["kite"].faults == []
    assert made["kite"].pack in made["files"].values()
    assert "code.py" in made["files"]
    with api.simulate([kite], save=made["save"]) as console:
        console.choose("Carry on")
        assert console.app.console.sitting.pack.label.title == "Kite"


def test_only_check_proves(kite):
    assert api.compile(kite).pack == api.check(kite).pack
    assert api.compile(kite).report == [] != api.check(kite).report


def test_a_faulty_case_is_reported_by_compile_and_refused_by_the_rest(kite):
    line = edit(kite, 'title = "Kite"', "title = Kite")
    assert [fault.line for fault in api.compile(kite).faults] == [line]
    with pytest.raises(api.ToolError, match="needs quotes"):
        api.build(kite)
    with pytest.raises(api.ToolError, match="needs quotes"), api.simulate(kite):
        pass


def test_a_save_of_the_wrong_size_is_refused():
    with pytest.raises(api.ToolError, match="4,096 bytes, and this is 3"), api.simulate(save=b"abc"):
        pass
