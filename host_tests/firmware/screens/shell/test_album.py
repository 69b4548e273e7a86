"""The album, the office, and the ceremony that fills them."""

import shutil
from pathlib import Path

import pytest

from sleuth.games import EXPEDITION, TEATIME
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import Nvm
from sleuth_tools.sim.hands import Hands

SAMPLES = Path(__file__).parents[3] / "samples"
CULPRITS = ["Rory", "Momo", "Puddle", "Gruff", "Pip", "Sergeant", "Goat", "Hedgehog", "Fern"]


def finish(console, game, place, *scores):
    """Write finishes down as a game does, and switch off and on before going home."""
    shell = console.app.console
    notebook = shell.store.notebook()
    for score in scores:
        notebook.record(shell.shelf.cases(game)[place], score, 5)
    shell.store.save_notebook(notebook)
    console.switch_on()


def solve_endless(console, *levels):
    store = console.app.console.store
    notebook = store.notebook()
    for level in levels:
        notebook.count_endless(notebook.last_endless + 1, level, True)
    store.save_notebook(notebook)
    console.switch_on()


def ceremony(console):
    """From the title to home: the name and words of each screen on the way."""
    console.press("b")
    screens = []
    while console.screen != "home":
        screens.append((console.screen, console.words))
        console.press("a")
    return screens


def open_album(console, words=""):
    console.go_home()
    console.choose("Album")
    for _ in range(20):
        if words in console.words:
            return
        console.press("right")
    raise AssertionError(f"no page says {words!r}")


def test_an_empty_album_shows_no_culprit_by_name_or_by_shape(console, looks_like):
    open_album(console)
    assert console.words == "0 of 12"
    looks_like(console, "shell/office_bare")
    console.press("right")
    faces = set()
    for _ in CULPRITS:
        console.press("right")
        assert "Who did it?" in console.words
        assert not any(name in console.words for name in CULPRITS)
        faces.add(tuple(console.pixels[128 * y + x] for y in range(12, 48) for x in range(32)))
    assert len(faces) == 1
    looks_like(console, "shell/album_unearned")


def test_a_solved_case_is_celebrated_once_even_after_a_power_cut(console):
    finish(console, TEATIME, 0, 5)
    keepsake, office, promotion = ceremony(console)
    assert keepsake[0] == "keepsake"
    assert "A moon Rory made ★★★★★" in keepsake[1]
    assert office == ("office", "1 of 12")
    assert promotion[0] == "promotion"
    assert "Sharp Eyes" in promotion[1]
    console.switch_on()
    assert ceremony(console) == []


def test_a_ceremony_carries_on_after_sleep(console):
    finish(console, TEATIME, 0, 5)
    console.tap("b a")
    console.wait(30 * 60_000)
    assert not console.awake
    console.press("a")
    assert console.screen == "office"
    console.press("a")
    assert console.screen == "promotion"


def test_a_failed_case_earns_nothing_until_it_is_solved_and_then_no_stars(console):
    finish(console, TEATIME, 1, 0)
    assert ceremony(console) == []
    open_album(console, "Dragon")
    console.press("a")
    assert console.screen == "album"
    assert "Momo" not in console.words
    finish(console, TEATIME, 1, 5)
    assert [name for name, _ in ceremony(console)] == ["keepsake", "office"]
    open_album(console, "Stars: 0")
    console.go_home()
    console.choose("Notebooks", "Notebook 1", "Read")
    pages = console.read()
    assert "Solved later!" in pages
    assert "Wrong culprit" not in pages


def test_expedition_stars_and_endless_cases_raise_the_rank(console):
    finish(console, EXPEDITION, 0, 3)
    assert "Sharp Eyes" in ceremony(console)[-1][1]
    solve_endless(console, 2, 2)
    assert [name for name, _ in ceremony(console)] == ["keepsake", "office"]
    solve_endless(console, 2)
    ((name, words),) = ceremony(console)
    assert name == "promotion"
    assert "Clue Sniffer" in words
    open_album(console, "Stars: 12")
    open_album(console, "The golden cup Cases solved: 3")


def test_a_full_album_fills_the_office_and_every_ending_can_be_read(console, looks_like):
    for game, count, score in ((TEATIME, 6, 5), (EXPEDITION, 3, 3)):
        for place in range(count):
            finish(console, game, place, score)
    solve_endless(console, 0, 1, 2, 2, 2)
    open_album(console, "12 of 12")
    looks_like(console, "shell/office_full")
    console.press("a")
    assert "Living Legend!" in console.words
    for name in CULPRITS:
        console.press("right")
        page = console.words
        assert name in page
        console.press("a")
        assert console.screen == "album_ending"
        assert len(console.read()) > 200
        assert console.words == page
    looks_like(console, "shell/album_earned")


@pytest.mark.parametrize(("scores", "ending"), [((1,), "Half the Story"), ((1, 3, 2), "Turtle Night")])
def test_an_expeditions_ending_is_the_best_one_reached(console, scores, ending):
    finish(console, EXPEDITION, 0, *scores)
    open_album(console, "Lighthouse")
    console.press("a")
    assert ending in console.read()


def test_a_released_notebook_opens_with_its_album_filled(drive):
    console = Hands(drive, Circuit(nvm=Nvm((SAMPLES / "save-1.nvm").read_bytes())))
    assert ceremony(console) == []
    open_album(console, "Amy's rank")
    assert "Sharp Eyes Stars: 5" in console.words
    open_album(console, "A moon Rory made ★★★★★")


@pytest.mark.parametrize(
    ("game", "pack", "title"),
    [
        (TEATIME, "teatime-1/pie.case", "The Cooling Pie"),
        (EXPEDITION, "expedition-1/kite.case", "Runaway Kite"),
    ],
)
def test_a_writers_case_has_a_page_while_its_pack_is_there(own_drive, game, pack, title):
    copy = Path(shutil.copy(SAMPLES / pack, own_drive))
    console = Hands(own_drive)
    finish(console, game, -1, 2)
    ((_, words),) = ceremony(console)
    assert "rosette" in words
    open_album(console, title)
    console.press("a")
    assert console.screen == "album_ending"
    copy.unlink()
    console.switch_on()
    open_album(console)
    console.tap("left left left")
    assert "Endless: Hard" in console.words


def test_an_ending_whose_pack_is_gone_says_so(own_drive):
    console = Hands(own_drive)
    finish(console, TEATIME, 0, 5)
    Path(console.app.console.shelf.cases(TEATIME)[0].path).unlink()
    console.switch_on()
    open_album(console, "Rory")
    console.press("a")
    assert "not on this console" in console.words
