"""Someone at the page, who finds things by the words on them."""

import os
from pathlib import Path

from host_tests.browser.drivers import until

_KEYS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
_READ_PIXELS = """() =>
    [...document.querySelector("#screen").getContext("2d").getImageData(0, 0, 128, 64).data]
    .filter((_, at) => at % 4 == 3).map((alpha) => (alpha ? "1" : "0")).join("")"""
_SETTLED = """() => document.querySelector("#spoken[aria-busy=false], [data-screen=failed]") !== null"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.run

    @property
    def page(self):
        """Playwright's own, in Chromium."""
        return self.driver.page

    def go(self, address):
        self.driver.go(address)
        return self.settle()

    def reload(self):
        self.driver.reload()
        return self.settle()

    def settle(self):
        until(lambda: self.run(_SETTLED), lambda: f"the console: {self.text('#toast')} {self.driver.errors}")
        assert self.screen != "failed", self.text("#save-note")
        return self

    def text(self, selector):
        read = "(all) => [...document.querySelectorAll(all)].map((it) => it.value || it.textContent)"
        return " ".join(self.run(read, selector))

    def sees(self, selector, words):
        """Waits for these words there, and gives all that is there."""
        until(
            lambda: words in self.text(selector),
            lambda: f"{words!r} in {self.text(selector)[:400]!r}; {self.text('#toast')}",
        )
        return self.text(selector)

    def hears(self, words):
        until(lambda: words in self.words, lambda: f"{words!r} in {self.words!r}; {self.text('#toast')}")

    @property
    def screen(self):
        return self.run("() => document.querySelector('#console').dataset.screen")

    @property
    def words(self):
        return " ".join(self.text("#spoken").split())

    @property
    def pixels(self):
        return bytes(map(int, self.run(_READ_PIXELS)))

    def keys(self, buttons):
        for button in buttons.split():
            self.driver.key(_KEYS.get(button, button))
            self.settle()

    def taps(self, buttons):
        for button in buttons.split():
            self.page.tap(f"[data-button={button}]")
            self.settle()

    def click(self, name, within=""):
        """The last button or link on show whose words start so."""
        named = f'starts-with(normalize-space(.), "{name}") or @aria-label="{name}"'
        scope = f'//*[@id="{within}"]' if within else ""
        self.driver.click(f"{scope}//*[self::button or self::a or self::summary][{named}]")

    def fill(self, label, text, finish=False):
        self.driver.fill(_field(label), text)
        if finish:
            self.driver.key("Enter")

    def select(self, label, choice):
        self.driver.select(_field(label), choice)

    def open_files(self, *paths, field="any-file"):
        self.driver.choose_files(f'//*[@id="{field}"]', paths)

    def download(self, name, folder, within=""):
        return self.driver.download(lambda: self.click(name, within), folder)

    def begin(self, level):
        """From anywhere to the desk, with a new case."""
        self.run("() => { location.hash = '#cases' }")
        if level in ("Easy", "Middling", "Tricky"):
            self.click(level)
        else:
            self.sees("#levels", "Easy")
            self.select("A case to start from", level)
            self.click("Start from this")
        until(
            lambda: self.run("() => location.hash == '#write' && !document.querySelector('#cases').inert"),
            "the desk",
        )
        return self.verdict()

    def card(self, card):
        self.driver.click(f'//*[@data-card="{card}"]')
        until(lambda: self.text(f'[data-card="{card}"][aria-current=true]'), card)

    def write(self, text):
        self.click("Text", "bar")
        self.fill("Your case, as text", text)
        return self.verdict()

    def verdict(self):
        return until(
            lambda: self.text("#verdict:not([data-state=busy])"), lambda: f"a verdict; {self.text('#toast')}"
        )

    def screenshot(self, name):
        if folder := os.environ.get("SLEUTH_SHOTS"):
            self.driver.screenshot(Path(folder, f"{name}.png"))


def _field(label):
    named = f'@aria-label="{label}" or @id=//label[normalize-space(.)="{label}"]/@for'
    return f"(//*[{named}][self::input or self::select or self::textarea])[1]"
