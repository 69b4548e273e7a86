"""The console on the page, in Chromium."""

import shutil
from pathlib import Path

import pytest
from host_tests.browser.drivers import until
from host_tests.browser.storage import RESTORE

from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.simulator import Simulator

SEED = 7
SAMPLES = Path(__file__).parents[1] / "samples"
FINGERTIP = 44
NUMBER = 200314
SCRIPTS = {"expedition": "b right a" + " a" * 30, "endless": "b right right a" + " a" * 16}
EARS = """window.heard = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
    heard.push(value);
    return set.call(this, value, time);
};
window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
const far = { name: "far", lang: "en", default: true };
speechSynthesis.getVoices = () => [far, { name: "near", lang: "en", localService: true }];
speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);"""
NO_STORAGE = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });"""


@pytest.fixture(scope="module")
def visitor(profile, address):
    with profile("desktop", EARS) as visitor:
        yield visitor.go(f"{address}?seed={SEED}")


@pytest.fixture
def player(visitor):
    """At the title of a console with no saves."""
    visitor.run("() => { localStorage.clear(); history.replaceState(null, '', '#play') }")
    return visitor.reload()


def point_at(player, words):
    for _ in range(12):
        if words in player.words.partition("Selected:")[2]:
            return
        player.keys("down")
    raise AssertionError(f"no {words} in {player.words}")


@pytest.mark.parametrize("game", SCRIPTS)
def test_each_key_gives_the_desktop_simulators_pixels_and_tones(game, player, site_drive):
    desktop = Simulator(site_drive, seed=SEED)
    screens = set()
    for button in SCRIPTS[game].split():
        desktop.press(button)
        player.keys(button)
        assert (player.screen, player.pixels) == (desktop.screen, desktop.pixels)
        assert all(" ".join(line.split()) in player.words for line in desktop.text)
        screens.add(desktop.screen)
    assert len(screens) >= 5
    assert f"sleuth.screens.{game}." in type(desktop.app.console.sitting).__module__
    assert len(set(player.run("() => heard")) & set(desktop.circuit.tones)) >= 3


def test_the_switch_and_the_menu_are_one_sound_setting(player):
    player.click("Sound")
    player.sees("#sound[aria-checked=false]", "Sound")
    player.run("() => { heard.length = 0 }")
    player.keys("b")
    point_at(player, "Settings")
    player.keys("a")
    point_at(player, "Sound")
    assert player.run("() => heard") == []
    player.keys("a")
    player.sees("#sound[aria-checked=true]", "Sound")


def test_read_to_me_speaks_each_page_in_a_voice_of_the_devices_own(player):
    player.click("Read to me")
    player.keys("a a a a a")
    said = player.run("() => said")
    assert len(said) >= 4
    assert all(it.startswith("near: ") for it in said)
    assert said[-1].split()[1] in player.words


def test_a_number_is_typed_and_shared_as_a_link_with_a_qr_code(player, site_drive):
    desktop = Hands(site_drive, seed=SEED)
    desktop.go_home()
    desktop.choose("Endless", "number")
    player.keys(" ".join(desktop.script))
    player.keys(" ".join([*"a9", "Backspace", *str(NUMBER), "Enter"]))
    player.click("Share this case")
    link = player.sees("#sending[open] #link", f"#endless={NUMBER}")
    assert player.run("() => document.querySelector('#qr').width") >= 29
    player.screenshot("endless-link")
    player.driver.go("about:blank")
    player.go(link).keys("a a a")
    player.click("Share this case")
    assert player.sees("#sending[open] #link", "#endless=") == link


def test_a_link_cut_short_says_so_and_loses_nothing(player):
    player.keys("a a a a a")
    stored = player.run("() => localStorage['pocket-sleuth.1.nvm']")
    fragment = (SAMPLES / "web-2" / "link.txt").read_text("utf-8").partition("#")[2]
    player.run("(it) => { location.hash = it }", fragment[:2000])
    player.sees("#toast", "Only part of this case has arrived")
    player.run("(it) => { location.hash = it }", fragment.strip())
    player.click("Not now")
    player.sees("#shelf", "Birthday Cake")
    assert player.run("() => localStorage['pocket-sleuth.1.nvm']") == stored


def test_shortened_saves_are_set_aside_with_a_message(player, tmp_path):
    save = (SAMPLES / "release-1.0.0" / "teatime-1.nvm").read_bytes()[:1000]
    player.run("(it) => { localStorage['pocket-sleuth.1.nvm'] = it }", save.hex())
    player.reload().sees("#toast", "could not be read")
    player.click("Saved games")
    assert player.download("Download", tmp_path, "set-aside").read_bytes() == save


def test_a_second_tab_takes_over_the_game(player, address):
    other = type(player)(type(player.driver)(player.page.context)).go(address)
    other.keys("a a a a a")
    player.sees("#save-note", "another tab")
    other.page.close()
    player.click("Power")
    player.hears("Carry on")


def test_what_this_version_stored_opens(profile, address):
    with profile("desktop") as visitor:
        visitor.driver.go(f"{address}help/playing.html")
        visitor.run(RESTORE, (SAMPLES / "web-2" / "storage.json").read_text("utf-8"))
        visitor.go(address).keys("a")
        visitor.hears("Birthday Cake")
        visitor.click("Start writing")
        visitor.click("Go on writing")
        visitor.sees("#verdict", "Fair and ready")
        assert "my-bruno" in visitor.text("#source")


def test_a_phone_without_storage_fits_either_way_and_takes_two_fingers(profile, address):
    with profile("phone", NO_STORAGE) as visitor:
        page = visitor.go(address).page
        for width, height in ((844, 390), (667, 320), (360, 640), (390, 664)):
            page.set_viewport_size({"width": width, "height": height})
            visitor.screenshot(f"phone-{width}")
            assert visitor.run("() => document.documentElement.scrollWidth") == width
            for button in page.locator("#play button:visible").all():
                box = button.bounding_box()
                assert min(box["width"], box["height"]) >= FINGERTIP
                assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]  # noqa: PT018
        visitor.taps("a a a a a")
        assert "not keeping saves" in visitor.text("#save-note")
        boxes = [page.locator(f"[data-button={button}]").bounding_box() for button in ("b", "up")]
        fingers = [{"x": box["x"] + 22, "y": box["y"] + 22, "id": at} for at, box in enumerate(boxes)]
        glass = page.context.new_cdp_session(page)
        glass.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": fingers[1:]})
        until(lambda: visitor.screen == "menu", "the menu behind a held B")
        glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        visitor.begin("Easy")
        assert "not keeping your case" in visitor.text("#draft-note")
        assert visitor.run("() => document.documentElement.scrollWidth") == width


def test_a_missing_file_is_named_a_wrong_type_is_no_matter_and_a_new_version_replaces_the_old(
    profile, serve_copy, monkeypatch
):
    from sleuth_tools.web import server

    monkeypatch.setitem(server._Handler.extensions_map, ".wasm", "text/plain")
    with profile("desktop", errors_expected=True) as visitor:
        with serve_copy() as (site, address):
            wasm = site / "pyodide" / "pyodide.asm.wasm"
            shutil.move(wasm, site / "away")
            visitor.driver.go(address)
            visitor.sees("#save-note", "pyodide.asm.wasm is missing")
            shutil.move(site / "away", wasm)
            with visitor.page.expect_navigation():
                visitor.click("Try again")
            visitor.settle().sees("#offline", "works without a network")

            (old,) = site.glob("app-*")
            old.rename(site / "app-new")
            for name in ("index.html", "offline.js"):
                (site / name).write_text(
                    (site / name).read_text("utf-8").replace(old.name, "app-new"), "utf-8"
                )
            visitor.driver.requests.clear()
            visitor.reload()
            until(
                lambda: visitor.run("() => caches.keys()") == [f"pocket-sleuth {address}app-new/"],
                "one version",
            )
        assert visitor.reload().screen == "title"
        assert [url for url in visitor.driver.requests if old.name in url and "offline.js" not in url] == []
