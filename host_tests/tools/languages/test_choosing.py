"""--language: the console starts in it, and an unknown one is named."""

import io
import json

import pytest
from host_tests.tools.command_line import sleuth

from sleuth_tools import api
from sleuth_tools.drive import CONSOLE_PACK
from sleuth_tools.drive.spoken import chosen_language
from sleuth_tools.errors import ToolError


@pytest.mark.parametrize("typed", ["es", "ES", "es-MX", "español", "Spanish"])
def test_a_language_goes_by_its_code_or_its_name(drive, typed):
    assert chosen_language(typed, (drive / CONSOLE_PACK).read_bytes()) == "es"


@pytest.mark.parametrize("typed", ["de", "Klingon", 'es"; import os'])
def test_an_unknown_language_is_named_with_the_list(drive, typed):
    with pytest.raises(ToolError, match=r"Choose from: en \(English\), es \(Español\), fr \(Français\)\."):
        chosen_language(typed, (drive / CONSOLE_PACK).read_bytes())


@pytest.mark.parametrize(("options", "row"), [([], "Teatime"), (["--language", "es"], "Merienda")])
def test_headless_speaks_english_unless_told(options, row, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("a\n"))
    status, said = sleuth("play", "--headless", *options)
    assert (status, json.loads(said.splitlines()[-1])["selected"]) == (0, row)


def test_the_language_asked_for_beats_an_earlier_choice():
    with api.simulate() as console:
        console.app.console.set_language("fr")
        console.wait(1000)
        save = bytes(console.circuit.nvm.contents)
    for asked, spoken in ((None, "fr"), ("es", "es")):
        with api.simulate(save=save, language=asked) as console:
            assert console.app.console.language == spoken
