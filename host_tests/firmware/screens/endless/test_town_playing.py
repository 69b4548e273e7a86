"""Generator 2 through the buttons: its saves, the album, and a pack from before it."""

import shutil
from pathlib import Path

import pytest

from sleuth.rules.endless.numbers import CRIMES, generator_of, number_of, serial_of
from sleuth.saves.store import STATE_FROM
from sleuth.saves.town import TownNotes
from sleuth_tools.cases import shipped_cases
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player

SAMPLES = Path(__file__).parents[3] / "samples" / "endless-2"
BUNS = str(number_of(0, 0, 2))  # The Vanishing Buns, which Argo did
GARDENER = str(number_of(0, 15, 2))  # The Secret Gardener, who was Ida


def start(console, level="Easy"):
    console.go_home()
    console.choose("Endless", level)
    console.press("a")
    return Player(console)


def start_buns(console, **team):
    return start_case(console, BUNS, **team)


def start_case(console, number, **team):
    console.go_home()
    console.choose("Endless", "Type")
    console.spell(number)
    console.press("a")
    return Player(console, **team)


def store(console):
    return console.app.console.store


def test_a_solved_case_and_those_who_spoke_are_in_the_album_of_that_notebook_alone(console):
    start_buns(console).play_until("solution")
    assert console.text[0] == "Argo"
    Player(console).play_until("score")
    console.go_home()
    console.choose("Album")
    console.press("left")
    assert "Solved 1 of 24" in console.words
    console.press("a")
    console.choose("The Vanishing Buns")
    assert "Argo scrubs every baking tin" in console.read()
    console.tap("b left a")
    visited = console.read()
    assert "Barley Bakes buns." in visited
    assert "Argo The dentist." in visited
    assert not store(console).town(1)
    store(console).reset_notebook()
    assert not store(console).town()


def test_a_wrong_guess_gets_a_protest_in_character_and_no_page_in_the_album(console):
    player = start_buns(console)
    player.blames = (player.sitting.logic["culprit"] + 1) % 8
    name = player.sitting.suspects[player.blames][0]
    player.play_until("explanation")
    resident = next(it for it in shipped_cases("endless")[0].case.town.residents if it.name == name)
    assert resident.protest in console.read()
    player.play_until("score")
    notes = TownNotes(store(console).town())
    assert (notes.met[0], notes.solved[0]) == (1, 0)


def test_every_screen_of_a_solved_case_can_be_gone_back_to_and_the_case_begun_again(console):
    """A solved case lets its accounts go, to make room for the ending."""
    player = start_buns(console)
    player.play_until("closing")
    console.tap("b left left left left left left left left left b")
    assert console.screen == "solution"
    console.open_menu()
    console.choose(console.app.console.words("shell.menu")["again"])
    console.tap("down a a")
    player.play_until("solution")
    assert console.text[0] == "Argo"


def test_a_kind_deed_is_thanked_and_not_accused(console):
    start_case(console, GARDENER).play_until("accuse")
    assert "Thank Ida?" in console.words
    assert "Accuse" not in console.words.title()
    console.switch_on()
    store(console).drop_game(3)
    start_buns(console).play_until("accuse")
    assert "Accuse Argo?" in console.words


def test_an_alibi_for_someone_whom_another_clue_has_cleared_says_so(console):
    sitting = start_buns(console).sitting
    needs, alibi, _ = next(
        it for it in sitting.logic["deductions"] if "again" in sitting.pack.load(f"clue{it[2]}")
    )
    card = needs.bit_length() - 1
    other = next(it[0] for it in sitting.logic["deductions"] if it[1] & alibi and it[0] != needs)
    sitting.game.heard = needs
    assert sitting.cards[card][0] in sitting.clue(card)["short"]
    sitting.game.heard |= other
    assert sitting.clue(card)["short"].startswith(("Two clues agree!", "More proof"))


def test_an_empty_album_has_nothing_to_open(console):
    console.go_home()
    console.choose("Album")
    console.tap("left left")
    assert "Met 0 of 24" in console.words
    console.press("a")
    assert "Solved 0 of 24" in console.words


def test_a_crime_that_was_begun_is_avoided_after_switching_off(console):
    """Switching on gives the same seed again here, so only the notebook can tell the cases apart."""
    crimes = []
    for _ in range(3):
        crimes.append(serial_of(start(console).sitting.number) % CRIMES)
        store(console).drop_game(3)
        console.switch_on()
    assert len(set(crimes)) == 3


def test_the_first_saves_of_generator_2_still_open(console):
    label = start(console).sitting.pack.label
    saved = bytes.fromhex((SAMPLES / "save.hex").read_text())
    assert saved[:STATE_FROM] == label.key + label.logic_key
    store(console).save_game(label, saved[STATE_FROM:])
    console.switch_on()
    console.go_home()
    console.choose("Endless")
    console.press("a")
    player = Player(console)
    assert player.game.cleared
    player.play_until("solution")
    assert console.text[0] == "Argo"
    sample = bytes.fromhex((SAMPLES / "town-notes.hex").read_text())
    notes = TownNotes(sample)
    assert (notes.recent, notes.solved[0], notes.residents & 1) == ([serial_of(int(BUNS))], 1, 1)
    assert notes.to_bytes() == sample


@pytest.mark.parametrize("data", [b"", b"\x01\xff", b"\x09" + b"\xff" * 40])
def test_town_notes_that_cannot_be_read_are_empty(data):
    assert TownNotes(data).to_bytes() == bytes([1]) + bytes(27)


def test_a_pack_without_the_town_plays_generator_1(drive, tmp_path):
    whole = shipped_cases("endless")[0].case.writer
    older = PackWriter(whole.game, whole.case_id, whole.title)
    older.entries = {name: data for name, data in whole.entries.items() if not name.startswith("town2")}
    folder = shutil.copytree(drive, tmp_path / "drive")
    next(folder.glob("cases/endless*")).write_bytes(older.to_bytes())
    console = Hands(folder)
    console.go_home()
    console.choose("Endless", "Type")
    console.spell(BUNS)
    assert "too new for me" in console.read()
    assert generator_of(start(console).sitting.number) == 1


def test_the_evidence_looks_as_reviewed(console, looks_like):
    player = start_buns(console)
    looks_like(console, "endless/town_case_card")
    player.play_until("lens")
    player.move_lens(*console.awake.screen.lens["spots"][0][:2])
    looks_like(console, "endless/town_lens")


def test_a_number_has_the_same_saves_and_score_in_spanish(drive):
    def played(language, number):
        console = Hands(drive, language=language)
        console.go_home()
        console.choose_game("Endless")
        console.choose(console.say("endless.type"))
        console.spell(number)
        console.press("a")
        story, player = console.read(), Player(console)
        saves = []
        while console.screen != "score":
            saves.append(player.game.to_bytes())
            player.step()
        notes = store(console).notebook().to_bytes(), store(console).town()
        return story, player.game.score(), list(dict.fromkeys(saves)), notes

    for number in ("604909", GARDENER):
        english, spanish = played("en", number), played("es", number)
        assert "Su apodo será" in spanish[0]
        assert spanish[1:] == english[1:]
        assert english[1]
