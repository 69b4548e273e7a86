"""Run by `bash .ci/web`. The files are named check_*, so that a plain `pytest` does not collect them."""

import os
import shutil
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from sleuth_tools.web.server import address_of, open_server

DEVICES = {
    "desktop": {"viewport": {"width": 1366, "height": 650}},
    "phone": {
        "viewport": {"width": 390, "height": 664},
        "device_scale_factor": 2,
        "is_mobile": True,
        "has_touch": True,
    },
    "firefox": {"viewport": {"width": 1280, "height": 800}},
}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="session")
def address(site):
    """`sleuth web` is serving here."""
    command = [os.environ.get("SLEUTH", Path(sys.executable).with_name("sleuth")), "web", "--port", "0"]
    with subprocess.Popen([*command, "--out", site], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line for line in server.stdout if line.startswith("Open ")).split()[1]
        finally:
            server.terminate()


@pytest.fixture
def site_drive(site, address, tmp_path):
    """The site's own packs, for a desktop simulator to play beside the browser."""
    zipfile.ZipFile(next(site.glob("app-*/sleuth.zip"))).extractall(tmp_path / "bundle")
    return tmp_path / "bundle" / "CIRCUITPY"


@pytest.fixture(scope="session")
def serve_copy(site, address, tmp_path_factory):
    """For a `with` block: a copy of the site, to be changed at will, and its address under a sub-path."""

    @contextmanager
    def serve():
        root = tmp_path_factory.mktemp("copy")
        with open_server(root, 0) as server:
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            try:
                yield Path(shutil.copytree(site, root / "sub path")), f"{address_of(server)}sub%20path/"
            finally:
                server.shutdown()

    return serve


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="session")
def profile(chromium, tmp_path_factory):
    """For a `with` block: a fresh profile, held to no errors and no request to another host."""
    from host_tests.browser.drivers import Chromium, Firefox
    from host_tests.browser.visitor import Visitor

    @contextmanager
    def fresh(device, script="", errors_expected=False, locale="en-GB"):
        if device == "firefox":
            driver = Firefox(tmp_path_factory.mktemp("downloads"), DEVICES[device]["viewport"])
        else:
            context = chromium.new_context(**DEVICES[device], locale=locale)
            context.add_init_script(script)
            driver = Chromium(context)
        try:
            yield Visitor(driver)
        finally:
            driver.close()
        assert [
            url for url in driver.requests if not url.removeprefix("blob:").startswith("http://127.0.0.1:")
        ] == []
        assert errors_expected or list(driver.errors) == []

    return fresh
