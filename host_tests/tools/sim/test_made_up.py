"""The made-up language goes through the soak, and the soak notices what it is meant to."""

import shutil

import pytest

from sleuth.games import TEATIME
from sleuth.widgets import view
from sleuth_tools import cases
from sleuth_tools.cli import main
from sleuth_tools.commands.making_up import write_made_up
from sleuth_tools.drive import CONSOLE_PACK, console_languages
from sleuth_tools.sim.hands import Stuck
from sleuth_tools.sim.legibility import collision, off_the_edge
from sleuth_tools.sim.made_up import LANGUAGE, english_in, growth_of, made_up
from sleuth_tools.sim.soak import Proofreader, Soak

MOON = cases.shipped_sources("teatime")[0]


@pytest.fixture(scope="module")
def made_up_drive(tmp_path_factory):
    """The console, one Teatime case and a small Expedition. `sleuth soak` takes every shipped case."""
    drive, words = tmp_path_factory.mktemp("drive"), tmp_path_factory.mktemp("words")
    small = tmp_path_factory.mktemp("expedition") / "case.toml"
    assert main(["new", "expedition", str(small)]) == 0
    write_made_up(words, [MOON, small])
    own = sorted(words.iterdir())
    (drive / CONSOLE_PACK).parent.mkdir(parents=True)
    (drive / CONSOLE_PACK).write_bytes(console_languages.build(own))
    for number, source in enumerate([MOON, small]):
        (drive / f"{number}.case").write_bytes(cases.pack_of(source, own))
    return drive


def test_it_is_a_third_longer_and_keeps_slots_and_names():
    text = "Pip took {count} {size|big} cakes?"
    words = made_up(text, growth_of(text), {"Pip": "Pîpp"})
    assert words == "Pîpp töökkkk {count} {size|bîg} çákèsss?"
    assert english_in("Prèss A töö go") == ["go"]


def test_the_soak_finds_no_english_and_nothing_unreadable(made_up_drive):
    soak = Soak(made_up_drive, seed=1, language=LANGUAGE)
    soak.mash(500, presses_a_game=250)
    assert {"line_up", "account", "place", "menu"} <= set(soak.screens)


def test_nor_is_there_any_in_the_album_the_notebook_or_the_settings(made_up_drive):
    console = Proofreader(made_up_drive, language=LANGUAGE)
    shell = console.app.console
    notebook = shell.store.notebook()
    notebook.name = "Ññññññññ"
    notebook.record(shell.shelf.cases(TEATIME)[0], 5, 12)
    notebook.tally = [1000, 20, 3, 4]
    shell.store.save_notebook(notebook)
    console.go_home()
    console.choose(console.say("shell.home.settings"))
    console.tap("a down a down a a a a b")
    console.go_home()
    console.choose(console.say("shell.home.album"))
    console.tap("right right " + "left " * 7 + "b")  # past the cases that are not on this drive
    console.choose(console.say("shell.home.notebooks"), "Ññ", console.say("shell.notebooks.read"))
    assert "12" in console.text[-1]
    console.app.screen.page = len(console.app.screen.pages) - 1
    console.press("left")
    assert "1000" in console.read()


def test_the_soak_fails_on_a_case_that_is_still_english(made_up_drive, tmp_path):
    drive = shutil.copytree(made_up_drive, tmp_path / "drive")
    (drive / "0.case").write_bytes(cases.pack_of(MOON))
    with pytest.raises(Stuck, match="'The' is English, on cases"):
        Soak(drive, seed=1, language=LANGUAGE).mash(10)


@pytest.mark.parametrize(("x", "y"), [(100, 0), (-1, 0), (0, 56), (0, -3)])
def test_words_past_any_edge_are_noticed(x, y):
    assert off_the_edge([view.text(x, y, "Hello")]) == "Hello"
    assert off_the_edge([view.text(99, 55, "Hello  ")]) == ""


def test_words_under_others_are_noticed_unless_a_box_hides_them_first():
    under, over = view.text(0, 52, "A very long line of it"), view.text(30, 50, "Hi")
    assert collision([under, over]) == "'A very long line of it' and 'Hi'"
    assert collision([under, view.part(52, 49, None, "tag", 0, 0, 9, 11)]).endswith("the picture tag")
    assert collision([under, view.box(0, 48, 128, 16, lit=False), over]) == ""
