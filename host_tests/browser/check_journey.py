"""From a blank page to a friend's solved case, in each browser. Every visitor has a fresh profile."""

import json
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from host_tests.browser.storage import RESTORE
from host_tests.tools.web import drawings

from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.save_file import open_save
from sleuth_tools.teatime.player import Player
from sleuth_tools.web.inside import saves, shortcuts

SEED = 7
SAMPLES = Path(__file__).parents[1] / "samples"
TITLE = "Zoë's <b>Cake</b>"


@pytest.fixture(scope="module", params=["desktop", "phone", "firefox"])
def device(request):
    return request.param


@pytest.fixture(scope="module")
def made(device, profile, address, tmp_path_factory):
    """A case written with the desk's forms alone: its link and its downloads."""
    folder = tmp_path_factory.mktemp("made")
    drawings.photo((600, 800)).save(folder / "zoe.jpg")
    (folder / "cut.jpg").write_bytes((folder / "zoe.jpg").read_bytes()[:9000])
    with profile(device) as writer:
        writer.go(address).click("Start writing")
        assert writer.begin("Easy") == "✓ Fair and ready · Easy"
        writer.fill("Title", TITLE)
        writer.fill("The story", "Zoë is seven today, and her cake has gone!")
        writer.hears("Zoë is seven")

        writer.card("suspects.1")
        writer.fill("Name", "Grandpa", finish=True)
        writer.sees("#table", "Grandpa")
        writer.click("Change", "fields")
        writer.click("Draw on this one")
        writer.driver.click('//*[@id="easel"]')
        writer.click("Use this picture")
        writer.sees("#choices", "my grandpa")
        writer.open_files(folder / "cut.jpg", field="photo-file")
        writer.sees("#toast", "cut.jpg was not opened. It is damaged")
        writer.open_files(folder / "zoe.jpg", field="photo-file")
        writer.sees("#studio[open]", "eyes in the rings")
        writer.screenshot(f"{device}-studio")
        writer.click("Use this picture")
        writer.sees("#choices [aria-pressed=true]", "my grandpa 2")
        writer.click("Done")

        writer.card("ending")
        writer.select("Who did it?", "Grandpa")
        writer.sees("#table-words", "Still left: Grandpa.")
        writer.card("witnesses.0")
        writer.click("Remove clue 1")
        writer.sees("#faults", "both fit every clue")
        writer.click("Send to a friend")
        writer.sees("#toast", "Mend this first")
        writer.click("Close this message")
        writer.card("witnesses.2")
        writer.select("Add a clue", "Something about the culprit")
        writer.sees(".said", "hat")
        writer.fill("Says", "Baa! I saw a bonnet.")
        writer.sees(".missing", "Players must be told hat")
        writer.screenshot(f"{device}-desk")
        writer.fill("Your words for hat", "bonnet", finish=True)
        writer.sees("#verdict", "Fair and ready")

        copy = writer.download("Keep a copy", folder, "bar")
        writer.click("Send to a friend")
        link = writer.sees("#sending[open] #link", "#case1=")
        writer.screenshot(f"{device}-send")
        pack = writer.download("Download the case", folder)
        assert writer.run("() => document.querySelectorAll('b').length") == 0
    return SimpleNamespace(link=link, copy=copy, pack=pack)


def test_the_link_opens_straight_into_the_case_which_is_solved_and_stays(
    made, device, profile, address, site_drive, tmp_path
):
    pack = made.pack.read_bytes()
    (site_drive / "cases" / "friend.case").write_bytes(pack)
    desktop = Hands(site_drive, seed=SEED)
    shortcuts.open_case(desktop, open_bytes(pack).label)
    Player(desktop).play_until("score")
    with profile(device) as friend:
        friend.driver.go(made.link.replace("#", f"?seed={SEED}#"))
        friend.sees("#loading-words", "Nearly there")
        friend.screenshot(f"{device}-loading")
        friend.settle()
        assert "Grandpa" not in friend.run("() => document.body.innerText")
        friend.screenshot(f"{device}-link")
        heard = []
        for button in desktop.script:
            (friend.taps if device == "phone" else friend.keys)(button)
            heard.append(friend.words)
        assert (friend.screen, friend.pixels) == ("score", desktop.pixels)
        for words in ("Zoë is seven", "a bonnet", "It was Grandpa", "Picture: cat", "Picture: owl"):
            assert any(words in page for page in heard), words
        friend.click("Saved games")
        saved = friend.download("Download saved games", tmp_path)
        friend.reload().sees("#shelf", TITLE)
    assert saves.store_of(open_save(saved)).notebook().result(open_bytes(pack).label)

    with profile(device) as other:
        other.go(address).open_files(saved)
        other.sees("#toast", "saved games are open")
        other.click("Saved games")
        assert other.download("Download saved games", tmp_path / "bundle").read_bytes() == saved.read_bytes()
        other.open_files(made.pack)
        other.sees("#shelf", TITLE)
        other.open_files(made.copy)
        other.sees("#verdict", "Fair and ready")
        other.click("Send to a friend")
        assert other.sees("#sending[open] #link", "#case1=") == made.link


def test_the_copy_holds_only_what_the_case_uses(made):
    assert zipfile.ZipFile(made.copy).namelist() == ["art/my-grandpa-2.txt", "case.toml"]


def test_what_the_first_release_stored_opens_whole_and_with_the_server_stopped(
    device, profile, serve_copy, tmp_path
):
    dump = (SAMPLES / "web-1" / "storage.json").read_text("utf-8")
    text = json.loads(json.loads(dump)["local"]["pocket-sleuth.1.draft"])["text"]
    with profile(device) as visitor:
        with serve_copy() as (_, address):
            visitor.driver.go(f"{address}help/playing.html")
            visitor.run(RESTORE, dump)
            visitor.go(address).sees("#offline", "works without a network")
        visitor.reload().hears("Carry on")
        assert visitor.text("#sound[aria-checked=false]")
        visitor.keys("a")
        visitor.hears("Missing Moon")
        visitor.click("Start writing")
        visitor.click("Go on writing")
        visitor.sees("#verdict", "Fair and ready")
        assert visitor.text("#source") == text
        copy = zipfile.ZipFile(visitor.download("Keep a copy", tmp_path, "bar"))
        assert ("art/gran.png" in copy.namelist(), "art/unused.png" in copy.namelist()) == (True, False)
        visitor.click("← My cases")
        assert visitor.sees("#drafts", "Missing Moon").count("Go on writing") == 1
        visitor.driver.go(f"{address}help/story-desk.html")
        visitor.sees("h1", "Writing a case at the desk")
