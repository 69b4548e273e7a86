"""Times the browser version in Chromium. It needs Playwright, which is in the `web` group of a checkout."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from sleuth_tools.bench.desk import Desk
from sleuth_tools.bench.figures import Figure, Findings, percentile, timing
from sleuth_tools.errors import ToolError

EARLIER = "SLEUTH_EARLIER"  # names the `sleuth` command of the release to compare with
TABLE_MS = 300
LATER_VISIT_MS = 2000
_VISITS = 5
_EDITS = 20
_PATIENCE_MS = 240_000
_NOTE_THE_TITLE = """new MutationObserver(() => {
    if (document.querySelector("[data-screen=title]")) window.titleAt ??= performance.now();
}).observe(document, { subtree: true, attributes: true });"""
# Makes a suspect too tall for the hatch, or short again, and waits for the frame with the new table.
_EDIT = """async (height) => {
    const [table, field] = ["#table", "#fields .line input"].map((it) => document.querySelector(it));
    const [before, start] = [table.textContent, performance.now()];
    field.value = height;
    field.dispatchEvent(new Event("input"));
    do await new Promise(requestAnimationFrame); while (table.textContent === before);
    return performance.now() - start;
}"""


def measure(desk: Desk, found: Findings) -> None:
    commands = {"this": str(Path(sys.executable).with_name("sleuth")), "earlier": os.environ.get(EARLIER, "")}
    with _chromium() as browser, _sites(commands, desk.folder) as addresses:
        pages = {name: browser.new_context().new_page() for name in addresses}
        visits: dict[str, list[float]] = {name: [] for name in addresses}
        for page in pages.values():
            page.set_default_timeout(_PATIENCE_MS)
            page.add_init_script(_NOTE_THE_TITLE)
        for _ in range(1 + _VISITS):  # turn about, so that a busy machine slows both alike
            for name, page in pages.items():
                page.goto(addresses[name])
                visits[name].append(page.wait_for_function("() => window.titleAt").json_value())
                if name == "this":
                    page.wait_for_selector("#offline:not(:empty)")
                page.goto("about:blank")
        for name, times in visits.items():
            found.add(timing(f"First visit to the title, {name} version", times[:1]))
            most_ms = LATER_VISIT_MS if name == "this" else None
            found.add(timing(f"Later visit to the title, {name} version", times[1:], 50, most_ms))
        if "earlier" in visits:
            share = percentile(visits["this"][1:], 50) / percentile(visits["earlier"][1:], 50)
            found.add(Figure("Later visit, as a share of the earlier's", f"{share:.0%}", "50%", share <= 0.5))
        edits = _edits(pages["this"], addresses["this"])
        found.add(timing("From an edit to the desk's table", edits, 90, TABLE_MS))


def _edits(page: Any, address: str) -> list[float]:  # noqa: ANN401 - Playwright's
    page.goto(f"{address}#cases")
    page.click("#begin-middling")
    page.click('[data-card="suspects.0"]')
    page.wait_for_selector('[data-card="suspects.0"][aria-current=true]')
    height = int(page.locator("#fields .line input").first.input_value())
    times = []
    for at in range(_EDITS):
        page.wait_for_selector("#spoken[aria-busy=false]", state="attached")
        times.append(page.evaluate(_EDIT, "50" if (height > 90) != at % 2 else "150"))
    return times


@contextmanager
def _chromium() -> Iterator[Any]:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    try:
        playwright = import_module("playwright.sync_api")
    except ImportError:
        raise ToolError(
            "Playwright is missing. Run: uv run --group web sleuth bench --only browser"
        ) from None
    if not path:
        raise ToolError("Chromium is missing. Install it, or name it with CHROMIUM.")
    with playwright.sync_playwright() as running:
        yield running.chromium.launch(executable_path=path, args=["--disable-gpu"])


@contextmanager
def _sites(commands: dict[str, str], folder: Path) -> Iterator[dict[str, str]]:
    servers = {
        name: subprocess.Popen(
            [command, "web", "--port", "0", "--out", folder / name], stdout=subprocess.PIPE, text=True
        )
        for name, command in commands.items()
        if command
    }
    try:
        yield {name: _address_of(server) for name, server in servers.items()}
    finally:
        for server in servers.values():
            server.terminate()
            server.communicate()


def _address_of(server: "subprocess.Popen[str]") -> str:
    for line in server.stdout or ():
        if line.startswith("Open "):
            return line.split()[1]
    raise ToolError("`sleuth web` did not start.")
