"""The page, the console and the voice in the visitor's language, in Chromium."""

import re
import zipfile

import pytest

from sleuth_tools.sim.hands import Hands
from sleuth_tools.web import page_words, pyodide
from sleuth_tools.web.site import site_files, write_site

WORDS = page_words.by_language()
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () =>
    ["en-GB", "es-ES", "es-MX"].map((lang) => ({ name: lang, lang, localService: true }));
speechSynthesis.speak = ({ text, voice }) => said.push([voice.lang, text]);"""
# Every text and label that a player can meet without writing, but the console's own screen.
PLAYERS_WORDS = """() => [...document.querySelectorAll(":is(#play, #welcome, #toast, #sending, #question) *")]
    .filter((it) => !it.closest("#spoken, #trial, #other-ways, #preview-words, noscript"))
    .flatMap((it) => [it.ariaLabel, ...[...it.childNodes].map((node) => node.data?.trim())])
    .filter(Boolean)"""
NO_WORDS = {*"AB×·←↑↓→", "Esc", "Enter", "Menu", "Licences"}  # or the same in every language


def language_of(visitor):
    return visitor.run("() => document.documentElement.lang")


def strangers(visitor, language):
    """What the page says that is not part of one of its sentences in this language."""
    sentences = [re.escape(text) for text in WORDS[language].values()]
    whole = re.compile("|".join(re.sub(r"\\\{\w+\\\}", ".+", text) for text in sentences))
    shown = set(visitor.run(PLAYERS_WORDS)) - NO_WORDS
    assert len(shown) > 40
    return {it for it in shown if not whole.fullmatch(it) and it not in WORDS[language]["controls.keys"]}


def test_a_player_waits_for_no_compiler_and_the_desk_has_its_words_without_babel(site, address):
    names = {path.name: zipfile.ZipFile(path).namelist() for path in site.glob("app-*/*.zip")}
    assert [name for name in names["sleuth.zip"] if re.search("compiler|tomlkit|shipped/cases", name)] == []
    assert [name for name in names["desk.zip"] if re.search(r"babel|\.po$", name)] == []
    waited = sum(next(site.glob(f"app-*/{name}")).stat().st_size for name in ("sleuth.zip", "catalog.js"))
    assert waited < 1_200_000


def test_a_mexican_visitor_gets_spanish_until_french_is_chosen_in_settings(profile, address, site_drive):
    with profile("phone", locale="es-MX") as visitor:
        visitor.go(f"{address}?seed=1")
        desktop = Hands(site_drive, seed=1, language="es")
        assert (visitor.screen, visitor.pixels, language_of(visitor)) == ("title", desktop.pixels, "es")
        visitor.run("() => { location.hash = 'case1=U0xUSA' }")
        visitor.sees("#toast", "Solo llegó una parte")
        assert strangers(visitor, "es") == set()
        visitor.screenshot("spanish")

        desktop.go_home()
        desktop.choose("Ajustes", "Idioma", "Français")
        visitor.taps(" ".join(desktop.script))
        assert (visitor.pixels, language_of(visitor)) == (desktop.pixels, "fr")
        assert strangers(visitor, "fr") == set()
        visitor.driver.reload()
        visitor.sees("#read", "Lis-moi")
        assert visitor.settle().pixels == Hands(site_drive, desktop.circuit, seed=1).pixels


@pytest.mark.parametrize("locale", ["es-MX", "fr-CA"])
def test_longer_words_still_fit_a_small_phone(profile, address, locale):
    with profile("phone", locale=locale) as visitor:
        page = visitor.go(f"{address}#endless=200314").page
        visitor.taps("a a a")
        for width, height in ((667, 320), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            visitor.screenshot(f"phone-{locale}-{width}")
            assert visitor.run("() => document.documentElement.scrollWidth") == width
            boxes = [button.bounding_box() for button in page.locator("#play button:visible").all()]
            assert len(boxes) == 11
            assert max(box["y"] + box["height"] for box in boxes) <= height


def test_a_language_that_we_lack_gives_english_and_a_sites_own_comes_before_the_visitors(profile, serve_copy):
    with serve_copy() as (folder, address), profile("desktop", locale="de-DE") as visitor:
        visitor.go(address).hears("Play!")
        assert language_of(visitor) == "en"
        write_site(folder, pyodide.pyodide_files() | site_files(language="es"))
        assert '<html lang="es">' in (folder / "index.html").read_text("utf-8")
        with profile("desktop", locale="fr-FR") as other:
            assert other.go(address).text("#spoken [lang=es]")
            assert (language_of(other), other.text("#sound")) == ("es", "Sonido")


def test_a_teachers_case_is_read_in_its_own_language_and_the_menu_in_the_consoles(profile, address):
    links = {}
    with profile("desktop", locale="es-MX") as teacher:
        teacher.go(address).begin("Easy")
        assert language_of(teacher) == "en"
        for language, story in (("English", "The cake has gone."), ("Spanish", "¡El pastel no está aquí!")):
            teacher.select("I am writing in", language)
            teacher.fill("The story", story)
            teacher.hears(story.split()[1])
            assert "Fair and ready" in teacher.verdict()
            teacher.click("Send to a friend")
            links[language] = teacher.sees("#sending[open] #link", "#case1=")
            teacher.click("Close", "sending")
        assert 'language = "es"' in teacher.text("#source")
        teacher.screenshot("desk-language")

    for locale, link, word, voices in (
        ("es-MX", links["English"], "cake has gone", ["en-GB", "es-MX"]),
        ("en-GB", links["Spanish"], "pastel no está", ["es-ES", "en-GB"]),
    ):
        with profile("desktop", VOICES, locale=locale) as child:
            child.go(link).page.click("#read")
            for _ in range(8):
                child.keys("" if word in child.words else "a")
            assert word in " ".join(child.text(f"#spoken [lang={voices[0][:2]}]").split())
            story = [voice for voice, text in child.run("() => said.splice(0)") if word in text]
            child.page.click("#menu")
            child.sees("#console[data-screen=menu]", "A")
            assert story + [voice for voice, _ in child.run("() => said")] == voices


def test_a_device_with_no_french_voice_says_so_and_reads_nothing_in_another(profile, address):
    with profile("desktop", VOICES, locale="fr-FR") as child:
        child.go(address).click("Comment jouer")
        child.screenshot("french")
        child.click("Lis-moi")
        child.sees("#toast", "pour lire en français")
        assert child.run("() => said") == []
