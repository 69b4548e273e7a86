from pathlib import Path

import pytest
from host_tests.tools.command_line import sleuth
from host_tests.tools.languages.kite import WORDS, answer


@pytest.fixture(scope="session")
def started(tmp_path_factory):
    """The text of a new Teatime case, and of its Spanish once a few entries are done."""
    source = tmp_path_factory.mktemp("kite") / "kite.toml"
    sleuth("new", "teatime", source)
    assert sleuth("translate", "es", source)[0] == 0
    po = source.with_name("kite.es.po")
    for english, spanish in WORDS.items():
        answer(po, english, spanish)
    return source.read_bytes(), po.read_bytes()


@pytest.fixture
def po(started, tmp_path, monkeypatch):
    """kite.es.po, beside kite.toml, in the working folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SLEUTH_DEBUG", raising=False)
    Path("kite.toml").write_bytes(started[0])
    Path("kite.es.po").write_bytes(started[1])
    return Path("kite.es.po")
