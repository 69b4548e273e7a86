"""A browser's profile, behind the few calls that Visitor makes. Playwright cannot drive a stock Firefox."""

import os
import shutil
import time
from pathlib import Path

PATIENCE_S = int(
    os.environ.get("SLEUTH_PATIENCE", 240)
)  # Python starts slowly in a browser on a busy machine


class Chromium:
    """`requests` has every address that was asked for, and `errors` all that the browser complained of."""

    def __init__(self, context):
        self.requests, self.errors = [], []
        context.set_default_timeout(PATIENCE_S * 1000)
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.go, self.reload, self.close = page.goto, page.reload, context.close

    def run(self, function, value=None):
        return self.page.evaluate(function, value)

    def click(self, xpath):
        self.page.locator(xpath).locator("visible=true").last.click()

    def fill(self, xpath, text):
        self.page.locator(xpath).fill(text)

    def select(self, xpath, label):
        self.page.locator(xpath).select_option(label=label)

    def key(self, name):
        self.page.keyboard.press(name)

    def choose_files(self, xpath, paths):
        self.page.locator(xpath).set_input_files(paths)

    def download(self, action, folder):
        with self.page.expect_download() as download:
            action()
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def screenshot(self, path):
        self.page.screenshot(path=path)


class Firefox:
    requests = errors = ()

    def __init__(self, downloads, size):
        from selenium import webdriver

        options = webdriver.FirefoxOptions()
        options.binary_location = (
            os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
        )
        options.add_argument("-headless")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        service = webdriver.FirefoxService(shutil.which("geckodriver"))
        self._downloads = Path(downloads)
        self._driver = driver = webdriver.Firefox(options, service)
        driver.set_window_size(size["width"], size["height"] + 90)
        self.go, self.close = driver.get, driver.quit

    def reload(self):
        """WebDriver's own is a forced reload, which passes a service worker by."""
        address = self._driver.current_url
        self.go("about:blank")
        self.go(address)

    def run(self, function, value=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", value)

    def click(self, xpath):
        self._shown(xpath).click()

    def fill(self, xpath, text):
        from selenium.webdriver import Keys

        field = self._shown(xpath)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(text)

    def select(self, xpath, label):
        from selenium.webdriver.support.select import Select

        Select(self._shown(xpath)).select_by_visible_text(label)

    def key(self, name):
        from selenium.webdriver import ActionChains, Keys

        key = name if len(name) == 1 else getattr(Keys, name.replace("Arrow", "").upper())
        ActionChains(self._driver).send_keys(key).perform()

    def choose_files(self, xpath, paths):
        self._driver.find_element("xpath", xpath).send_keys("\n".join(map(str, paths)))

    def download(self, action, folder):
        def whole():
            files = list(self._downloads.iterdir())
            return len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size and files[0]

        action()
        path = until(whole, "a download")
        return Path(shutil.move(path, folder / path.name))

    def screenshot(self, path):
        self._driver.save_screenshot(path)

    def _shown(self, xpath):
        return until(
            lambda: [it for it in self._driver.find_elements("xpath", xpath) if it.is_displayed()], xpath
        )[-1]


def until(look, what):
    end = time.monotonic() + PATIENCE_S
    while not (found := look()):
        assert time.monotonic() < end, f"waited in vain for {what() if callable(what) else what}"
        time.sleep(0.02)
    return found
