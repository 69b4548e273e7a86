"""Choosing a language, and what the console then says."""

from pathlib import Path

import pytest

from sleuth.games import TEATIME
from sleuth.saves import notebook_code
from sleuth.saves.notebook import Notebook
from sleuth_tools.drive import CONSOLE_PACK
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import BLANK, Nvm
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.program import code_py
from sleuth_tools.sim.replay import replay_fault
from sleuth_tools.sim.save_file import forget_language
from sleuth_tools.teatime.player import Player

RELEASED = Path(__file__).parents[3] / "samples/release-1.0.0/teatime-1.nvm"


def switch_to(console, name):
    console.go_home()
    console.choose(console.say("shell.home.settings"))
    console.tap("down down down a")
    console.choose(name)


def test_a_new_console_asks_once_and_says_hello_in_each(drive, looks_like):
    console = Hands(drive, language="")
    console.press("b")
    assert console.text == ["Hello!", "English", "Español", "Français"]
    console.press("down")
    assert console.text[0] == "¡Hola!"
    looks_like(console, "shell/languages")
    console.press("a")
    assert console.selected == "Merienda"
    console.switch_on()
    assert console.selected == "¡A jugar!"


def test_a_released_console_goes_straight_to_its_game(drive):
    console = Hands(drive, Circuit(nvm=Nvm(RELEASED.read_bytes())), language="")
    assert console.selected == "Carry on my case"


def test_a_console_with_one_language_neither_asks_nor_lists(own_drive, monkeypatch):
    from sleuth_tools.drive import console_languages

    monkeypatch.setattr(console_languages, "of_console", lambda own: {})
    (own_drive / CONSOLE_PACK).write_bytes(console_languages.build())
    console = Hands(own_drive, language="fr")  # which is no longer on the drive
    assert console.selected == "Play!"
    console = Hands(own_drive, language="")
    assert console.screen == "title"
    console.go_home()
    console.choose("Settings")
    assert console.text[-1] == "The buttons"


def test_a_drive_built_in_a_language_speaks_it_and_saves_no_choice(own_drive):
    (own_drive / "code.py").write_bytes(code_py("fr"))
    console = Hands(own_drive)
    assert (console.screen, console.selected) == ("title", "Jouer\u00a0!")
    assert console.circuit.nvm.contents == BLANK
    switch_to(console, "English")
    console.switch_on()
    assert console.selected == "Play!"
    forget_language(console.circuit.nvm)
    console.switch_on()
    assert console.selected == "Jouer\u00a0!"


def test_a_game_carries_on_in_another_language(console):
    player = Player(console)
    player.start("Moon")
    while not player.game.cleared:
        player.step()
    state = player.game.to_bytes()
    switch_to(console, "Español")
    console.choose("Merienda")
    assert console.text[0].startswith("¡Estás en este!")
    assert "luna" in console.selected.lower()
    console.tap("a a")
    assert player.game.to_bytes() == state
    player.play_until("score")
    assert "Ganas" in console.words


def test_a_case_that_lacks_the_language_says_so_in_the_list(own_drive):
    (own_drive / "own.case").write_bytes(PackWriter(TEATIME, "own", "The Lost Hat").to_bytes())
    console = Hands(own_drive, language="es")
    console.go_home()
    console.choose_game("Teatime")
    assert console.text[0].startswith("Elige un caso")
    console.press("up")
    assert console.text[0].startswith("No está en español")
    assert console.selected == "The Lost Hat (EN)"
    switch_to(console, "Français")
    console.choose_game("Endless")
    assert console.text[0].startswith("Pas en français")


@pytest.mark.parametrize(
    ("language", "spelt", "name"), [("es", "ÍÑIGO", "Íñigo"), ("fr", "ZOÉ LÉÏA", "Zoé Léïa")]
)
def test_a_name_in_the_languages_letters_outlasts_a_restart_a_code_and_english(drive, language, spelt, name):
    console = Hands(drive, language=language)
    console.go_home()
    console.choose(console.say("shell.home.notebooks"), "1", console.say("shell.notebooks.name"))
    console.spell(spelt)
    console.choose(console.say("shell.notebooks.name"))
    assert console.selected.strip() == spelt
    console.press("b")
    other = Notebook()
    other.tally[0] = 1
    console.choose(console.say("shell.notebooks.type_code"))
    console.spell(notebook_code.code_of(other, console.app.console.shelf.series))
    assert console.screen == "restored"
    switch_to(console, "English")
    console.choose("Notebooks", name, "Write my name")
    console.spell("")
    console.switch_on()
    assert name in console.words


def test_the_notebook_counts_in_the_languages_own_way(drive):
    console = Hands(drive, language="es")
    shell = console.app.console
    notebook = shell.store.notebook()
    for label, hours in zip(shell.shelf.cases(TEATIME), (1, 2), strict=False):
        notebook.record(label, 5, hours)
    shell.store.save_notebook(notebook)
    console.go_home()
    console.choose("Cuadernos", "1", "Leerlo")
    assert console.text[-2:] == [shell.shelf.cases(TEATIME)[0].title, "A la 1"]
    console.press("a")
    assert console.text[-1] == "A las 2"


def test_a_faults_code_replays_in_the_language_that_it_happened_in(drive, monkeypatch):
    console = Hands(drive, language="es")
    monkeypatch.setattr("sleuth.screens.shell.settings.SettingsMenu._help", lambda self: 1 / 0)
    console.expects_faults = True
    console.go_home()
    console.choose("Ajustes", "Los botones")
    code = console.app.screen.code
    desk = Hands(drive)
    replay_fault(desk, code)
    assert (desk.screen, desk.selected) == ("crash", "Ir al inicio")
