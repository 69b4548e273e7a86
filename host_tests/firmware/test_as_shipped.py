"""Whole games on the code that the build puts on a drive."""

import dis
import gc
import weakref

import pytest
from host_tests.shipped import Linked, ShippedHands, shipped_files

from sleuth import late
from sleuth.games import GAMES
from sleuth_tools.bench import scripts
from sleuth_tools.bench.recording import SEED
from sleuth_tools.drive.linking.linker import name_on_the_board
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import Nvm


@pytest.mark.parametrize("game", scripts.GAMES)
def test_a_whole_game_shows_the_same_frames_and_saves_the_same(drive, game):
    source = scripts.play_games(drive, [game])
    shipped = ShippedHands(drive, Circuit(nvm=Nvm(source.first_nvm)), SEED)
    for step in source.steps:
        shipped.press(step.button, step.ms) if step.button else shipped.wait(step.ms)
        if shipped.frame != step.frame:
            shipped.wait(1000)  # for the word "saving" to go
        assert (shipped.screen, shipped.frame) == (step.after, step.frame)
    assert bytes(shipped.circuit.nvm.contents) == source.nvm


def test_every_file_loads_and_every_name_that_it_uses_exists(console):
    for path in shipped_files():
        firmware = Linked(shipped_files())
        module = firmware.load(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        waiting = [compile(shipped_files()[path], path, "exec")]
        for code in waiting:
            waiting += [inner for inner in code.co_consts if hasattr(inner, "co_code")]
            used = {it.argval for it in dis.get_instructions(code) if it.opname == "LOAD_GLOBAL"}
            assert used <= vars(module).keys() | firmware.built_ins.keys(), path


def test_only_the_game_in_play_is_loaded_and_leaving_frees_it(drive):
    console = ShippedHands(drive)
    sittings = {name_on_the_board(game.sitting) for game in GAMES.values()}
    shell = name_on_the_board(late.SHELL)
    console.open_case("Expedition", "Lighthouse")
    assert console.program.modules.keys() & (sittings | {shell}) == {name_on_the_board(GAMES[2].sitting)}
    its_class = weakref.ref(type(console.app.console.sitting))
    console.go_home()
    gc.collect()
    assert console.program.modules.keys() & (sittings | {shell}) == {shell}
    assert its_class() is None


def test_a_borrowed_module_is_garbage_once_it_is_done_with(console):
    firmware = Linked(shipped_files())
    borrow = firmware.load("sleuth.late").borrow
    function = weakref.ref(borrow(late.SETTINGS_FILE).read_settings)
    gc.collect()
    assert function() is None
    assert firmware.load(late.SETTINGS_FILE) is borrow(late.SETTINGS_FILE)


def test_a_game_in_play_lets_go_of_seldom_code_and_borrows_it_back(drive):
    console = ShippedHands(drive)
    console.open_case("Teatime", "Moon")
    store, app = console.app.console.store, console.program.modules["sleuth.app"]
    notebook = store.notebook()
    its_class = weakref.ref(type(notebook))
    assert (notebook.results, app.Notebook) == ([], its_class())
    del notebook
    console.press("a")
    gc.collect()
    assert its_class() is None
    assert store.notebook().results == []
