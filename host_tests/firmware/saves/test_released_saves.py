"""What a released firmware wrote must open, whole, for ever. Never regenerate these samples: add new ones."""

import shutil
from pathlib import Path

from sleuth.saves import notebook_code
from sleuth.saves.notebook import Notebook
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import Nvm
from sleuth_tools.sim.hands import Hands

SAMPLES = Path(__file__).parents[2] / "samples"


def test_version_1_nvm_keeps_its_settings_notebook_and_three_games(own_drive):
    for pack in ("teatime-1/pie.case", "expedition-1/kite.case"):
        shutil.copy(SAMPLES / pack, own_drive)
    console = Hands(own_drive, Circuit(nvm=Nvm((SAMPLES / "save-1.nvm").read_bytes())))
    shell = console.app.console
    console.choose("Carry on")
    assert shell.sitting.number == 200044
    console.open_case("Teatime", "The Cooling Pie")
    console.choose("Carry on")
    game = shell.sitting.game
    assert (game.players, game.hours, game.standing()) == (3, 1, [0, 1, 3, 4, 5, 6, 7])
    console.open_case("Expedition", "The Runaway Kite")
    console.choose("Carry on")
    assert shell.sitting.game.cards_read() == [0, 2]
    assert (shell.store.settings.brightness, shell.store.settings.classic) == (3, 1)
    console.go_home()
    console.choose("Notebooks", "Amy", "Read")
    assert "5 stars The Missing Moon At 3 o'clock" in console.words


def test_a_version_1_notebook_code_restores(console):
    shelf, notebook = console.app.console.shelf, Notebook()
    assert notebook_code.restore(notebook, shelf.series, "40000000000000000NEN")
    assert notebook.result(shelf.cases(1)[0])[3:] == (5, 3)
