"""A PO file that was written for a release fits every later one."""

import shutil
from pathlib import Path

import pytest

from sleuth_tools import cases
from sleuth_tools.packs.writer import open_bytes

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.parametrize(
    ("name", "entry", "words"),
    [("teatime-2", "card0", "Vi una gorra."), ("expedition-1-scenes", "mentions", "en la cocina")],
)
def test_every_entry_of_a_frozen_file_is_still_used(tmp_path, name, entry, words):
    folder = shutil.copytree(SAMPLES / name, tmp_path / name)
    shutil.copy(SAMPLES / "translation-1" / f"{name}.es.po", folder / "es.po")
    compiled = cases.compile_source(folder / "case.toml")
    (spanish,) = compiled.translations
    assert compiled.faults == []
    assert spanish.counts()[:2] == (len(spanish.speech.catalog.answers), 0)
    assert words in str(open_bytes(compiled.pack, language="es").load(entry))
