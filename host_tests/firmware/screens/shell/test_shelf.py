"""What the console makes of the files on its drive and the bytes in its nvm."""

import random

import pytest
from host_tests.tools.command_line import edit, sleuth

from sleuth_tools.cases import pack_of
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import SIZE, Nvm
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "kite.toml"
    sleuth("new", "teatime", path)
    return path


@pytest.fixture
def in_mid_case(own_drive, source):
    (own_drive / "cases/kite.case").write_bytes(pack_of(source))
    console = Hands(own_drive)
    player = Player(console)
    player.start("Kite")
    player.play_until("line_up")
    return console


def titles(console):
    console.go_home()
    console.choose("Teatime")
    seen = []
    while console.selected not in seen:
        seen.append(console.selected)
        console.press("down")
    return seen


def test_a_pack_copied_to_the_drive_appears_after_the_shipped_ones(own_drive, source):
    edit(source, "format = 1", "format = 1\nnumber = 1")
    (own_drive / "Kite.CASE").write_bytes(pack_of(source))
    assert titles(Hands(own_drive))[5:] == ["The Teatime Ghost", "Kite"]


def test_other_files_are_ignored(own_drive):
    for name in ("cases/._moon.case", "cases/notes.txt", ".DS_Store"):
        (own_drive / name).write_text("junk")
    (own_drive / "cases/folder.case").mkdir()
    assert len(titles(Hands(own_drive))) == 6


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda pack: b"not a pack", "is damaged"),
        (lambda pack: b"", "half copied"),
        (lambda pack: pack[:3000], "half copied"),
        (lambda pack: pack[:4] + b"\x7f" + pack[5:], "newer firmware"),
        (lambda pack: pack, "here twice"),
    ],
)
def test_a_bad_pack_is_named_once_and_skipped(own_drive, spoil, said):
    good = next((own_drive / "cases").glob("the-missing-moon*"))
    (own_drive / "spare.case").write_bytes(spoil(good.read_bytes()))
    console = Hands(own_drive)
    console.press("a")
    assert "spare.case" in console.words
    assert said in console.read()
    console.open_menu()
    console.choose("home")
    assert len(titles(console)) == 6


def test_damage_deep_in_a_pack_is_named_when_it_is_opened(own_drive, source):
    pack = bytearray(pack_of(source))
    pack[-100] ^= 1
    (own_drive / "cases/kite.case").write_bytes(pack)
    console = Hands(own_drive)
    console.open_case("Teatime", "Kite")
    assert "kite.case is damaged" in console.read()
    console.open_case("Teatime", "The Missing Moon")
    assert "Kite" not in titles(console)


def test_fifty_packs_list_and_play(own_drive, source):
    text = source.read_text()
    for number in range(44):
        source.write_text(text.replace('"kite"', f'"kite-{number}"').replace('"Kite"', f'"Kite {number:02}"'))
        (own_drive / f"cases/{number}.case").write_bytes(pack_of(source))
    console = Hands(own_drive)
    assert len(titles(console)) == 50
    console.tap("up a")
    console.press("a")
    assert "Kite 43" in console.words


def test_a_save_waits_for_a_case_that_has_gone(in_mid_case, own_drive):
    path = own_drive / "cases/kite.case"
    in_mid_case.reload(lambda: path.rename(path.with_suffix(".away")))
    assert "not here" in in_mid_case.read()
    path.with_suffix(".away").rename(path)
    in_mid_case.switch_on()
    in_mid_case.press("a")
    assert Player(in_mid_case).game.heard


def test_new_words_keep_a_save(in_mid_case, own_drive, source):
    edit(source, '"Kite"', '"A Better Title"')
    in_mid_case.reload(lambda: (own_drive / "cases/kite.case").write_bytes(pack_of(source)))
    assert Player(in_mid_case).game.heard


def test_a_case_that_plays_differently_is_offered_afresh(in_mid_case, own_drive, source):
    edit(source, "format = 1", 'format = 1\ndie = ["1", "1", "1", "2", "2", "watch"]')
    in_mid_case.reload(lambda: (own_drive / "cases/kite.case").write_bytes(pack_of(source)))
    assert "was changed" in in_mid_case.words
    in_mid_case.choose("Not now")
    assert in_mid_case.screen == "home"


@pytest.mark.parametrize("contents", [bytes(SIZE), random.Random(1).randbytes(SIZE)], ids=["zeros", "noise"])
def test_another_programs_nvm_is_taken_over(drive, contents):
    console = Hands(drive, Circuit(nvm=Nvm(contents)))
    Player(console).start("The Missing Moon")
    console.switch_on()
    assert console.selected == "Carry on my case"


def test_with_no_nvm_a_case_can_still_be_won(drive):
    console = Hands(drive, Circuit(nvm=None))
    player = Player(console)
    player.start("The Missing Moon")
    player.play_until("score")
    assert player.game.score() > 0


def test_a_newer_firmwares_saves_are_wiped_only_on_request(drive):
    newer = b"SLSV\x07\xf8 from the future".ljust(SIZE, b"\xff")
    console = Hands(drive, Circuit(nvm=Nvm(newer)))
    console.choose("Keep")
    Player(console).start("The Missing Moon")
    console.wait(5000)
    assert console.circuit.nvm.contents == newer
    console.switch_on()
    console.choose("Wipe")
    console.spell("ERASE")
    console.switch_on()
    assert console.screen == "title"
