import io
import json
import sys

import pytest
from host_tests.tools.command_line import edit, sleuth
from PIL import Image

from sleuth_tools.cli import main
from sleuth_tools.sim.soak import Soak

TO_THE_FIRST_ROLLS = ["a"] * 30


@pytest.fixture
def headless(monkeypatch, capsys):
    def play(lines, *options):
        monkeypatch.setattr(sys, "stdin", lines)
        assert main(["play", "--headless", *map(str, options)]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return play


def test_each_line_gets_one_answer_and_a_bad_one_says_why(headless, tmp_path):
    shot = tmp_path / "my shot.png"
    answers = headless(io.StringIO(f"A\r\nright 40\njump\nwait soon\nwait 100\nshot {shot}\nb 800\n"))
    assert [answer["screen"] for answer in answers] == ["title", *["home"] * 6, "menu"]
    assert answers[2]["selected"] == "Expedition"
    assert "no such command" in answers[3]["error"]
    assert "milliseconds" in answers[4]["error"]
    assert Image.open(shot).size == (512, 256)


def test_a_seed_repeats_a_game(headless):
    first, again, other = (headless(TO_THE_FIRST_ROLLS, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_save_file_carries_a_game_to_the_next_run(headless, tmp_path):
    save = tmp_path / "new folder" / "console.nvm"
    headless(["a"] * 5, "--save", save)
    assert save.stat().st_size == 4096
    assert headless([], "--save", save)[0]["selected"] == "Carry on my case"


def test_a_file_that_is_no_save_is_left_alone(tmp_path):
    essay = tmp_path / "essay.txt"
    essay.write_text("My holiday")
    status, said = sleuth("play", "--headless", "--save", essay)
    assert (status, essay.read_text()) == (1, "My holiday")
    assert "not a save" in said


def test_a_copy_is_kept_of_a_file_that_only_has_the_size_of_a_save(headless, tmp_path):
    essay = tmp_path / "essay.txt"
    for number, words in enumerate(("My holiday", "My cat"), start=1):
        essay.write_text(words.ljust(4096))
        headless(["a"] * 5, "--save", essay)
        headless([], "--save", essay)
        assert (tmp_path / f"essay.txt.kept-{number}").read_text() == words.ljust(4096)
    assert len(list(tmp_path.glob("essay*"))) == 3


def test_edits_to_a_case_are_picked_up_in_mid_game(headless, tmp_path):
    source = tmp_path / "kite.toml"
    sleuth("new", "teatime", source)

    def lines():
        yield from ["a", "a", "up", "a", "a"]
        edit(source, '"Kite"', '"Zoë и кот"')
        yield "wait 1"

    *_, before, after = headless(lines(), "--cases", tmp_path)
    assert (before["text"], after["text"]) == (["Kite"], ["Zoë и кот"])


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_the_window_takes_keys_and_clicks_and_shows_the_display(console, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    from sleuth_tools.sim import face
    from sleuth_tools.sim.window import Window, pygame

    window = Window(console)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_RETURN))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.event.Event(kind, button=1, pos=face.BUTTONS["right"]))
    window.step(1)
    assert console.selected == "Expedition"
    assert pygame.mixer.get_busy()
    left, top = face.SCREEN.topleft
    spots = [(left + x * face.SCALE, top + y * face.SCALE) for y in range(64) for x in range(128)]
    assert bytes(window.surface.get_at(spot).b > 0 for spot in spots) == console.pixels
    pygame.mixer.stop()


def test_a_sample_of_mashing_does_no_harm(drive):
    soak = Soak(drive, seed=1)
    soak.mash(2400, presses_a_game=800)
    assert {"line_up", "place", "dice", "menu"} <= set(soak.screens)
