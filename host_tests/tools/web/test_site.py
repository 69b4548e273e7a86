"""`sleuth web`, with a mock of npm and of Pyodide. `bash .ci/web` tries the real ones in a browser."""

import http.client
import json
import os
import re
import subprocess
import sys
import tarfile
import threading
import zipfile

import pytest
from host_tests.tools.command_line import edit, sleuth

from sleuth_tools import cases
from sleuth_tools.art.png import MAX_FILE_BYTES
from sleuth_tools.drive.cache import cached, digest
from sleuth_tools.errors import ToolError
from sleuth_tools.web import pyodide, site
from sleuth_tools.web.server import POLICY, open_server

needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the mock of npm is a shell script")


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A tiny package, which the pinned hashes are made to fit."""
    folder = tmp_path / "package"
    folder.mkdir()
    for name in pyodide.NAMES:
        (folder / name).write_text(name)
    with tarfile.open(path := tmp_path / "mock.tgz", "w:gz") as archive:
        archive.add(folder, "package")
    monkeypatch.setattr(pyodide, "INTEGRITY", pyodide.integrity_of(path.read_bytes()))
    monkeypatch.setattr(pyodide, "FILES_DIGEST", digest(map(str.encode, pyodide.NAMES)).hex())
    return path


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Takes npm off the PATH, and gives a way to put a script in its place."""
    monkeypatch.setenv("SLEUTH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


def build(out, package, *more):
    return sleuth("web", "--no-serve", "--out", out, "--pyodide", package, *more)


def run_alone(program, folder):
    """With the bundle in alone/, and no installed library."""
    start = 'import sys; sys.path.append("alone")\nfrom sleuth_tools.web.inside import waking'
    ran = subprocess.run(
        [sys.executable, "-IS", "-c", start + program], cwd=folder, capture_output=True, text=True
    )
    assert ran.stderr == ""
    return ran.stdout


def test_a_teachers_site_has_only_their_case_and_its_bundle_alone_plays_and_checks_it(tmp_path, package):
    sleuth("new", "teatime", tmp_path / "mine" / "kite.toml")
    assert "no case to play" in build(tmp_path / "site", package, "--only-own")[1]
    assert build(tmp_path / "site", package, "--cases", tmp_path / "mine", "--only-own")[0] == 0
    (app,) = (tmp_path / "site").glob("app-*")
    zipfile.ZipFile(app / "sleuth.zip").extractall(tmp_path / "alone")
    assert [path.name[:5] for path in (tmp_path / "alone").rglob("*.case")] == ["kite-"]
    playing = """
waking.warm_up("console", "alone")
from sleuth_tools.web.inside.handheld import Handheld, Path
from sleuth_tools.web.inside.qr import qr_code
console = Handheld("alone/CIRCUITPY", "spare")
console.open(next(Path("alone").rglob("*.case")).read_bytes())
print(console._simulator.awake.console.sitting.pack.label.title, len(qr_code("kite")))"""
    assert run_alone(playing, tmp_path) == "Kite 29\n"
    zipfile.ZipFile(app / "desk.zip").extractall(tmp_path / "alone")
    edit(source := tmp_path / "mine" / "kite.toml", "game = ", 'language = "es"\ngame = ')
    writing = """
waking.warm_up("desk", "alone")
from sleuth_tools.web.inside.desk import Desk
found = Desk("desk").prove(open("mine/kite.toml", encoding="utf-8").read())
print(found["faults"], found["pack"].hex())"""
    assert run_alone(writing, tmp_path) == f"[] {cases.pack_of(source).hex()}\n"
    kept = json.loads(re.search(r"FILES = (.*);", (tmp_path / "site" / "offline.js").read_text("utf-8"))[1])
    listed = (tmp_path / "site" / site.MANIFEST).read_text("utf-8").splitlines()
    assert {*(name.partition("?")[0] for name in kept), "index.html", "offline.js"} == set(listed)
    for page in (tmp_path / "site").rglob("*.html"):
        for target in re.findall(r'(?:href|src)="([^"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} points at {target}"
    licences = (tmp_path / "site" / "licences.txt").read_text("utf-8")
    assert licences.count("Permission is hereby granted") >= 10  # ours, Adafruit's seven, and more
    assert "Mozilla Public License" in licences


def test_a_faulty_case_or_a_strangers_folder_stops_the_build(tmp_path, package):
    sleuth("new", "teatime", source := tmp_path / "mine" / "kite.toml")
    line = edit(source, 'culprit = "Otto"', 'culprit = "Oto"')
    status, said = build(tmp_path / "site", package, "--cases", source)
    assert (status, f"kite.toml:{line}:" in said, (tmp_path / "site").exists()) == (1, True, False)
    status, said = build(source.parent, package)
    assert (status, "not an earlier site" in said, os.listdir(source.parent)) == (1, True, ["kite.toml"])


def test_a_new_site_drops_our_old_files_and_keeps_the_owners(tmp_path):
    site.write_site(tmp_path, {"index.html": b"1", "app-1/play/old.js": b""})
    (tmp_path / "CNAME").touch()
    site.write_site(tmp_path, {"index.html": b"2"})
    assert sorted(os.listdir(tmp_path)) == ["CNAME", "index.html", site.MANIFEST]


@needs_a_shell
def test_npm_is_asked_once_for_the_pinned_version(tmp_path, package, npm):
    npm(f'echo "$@" >> {tmp_path}/asked; cp {package} .')
    assert pyodide.pyodide_files() == pyodide.pyodide_files() == pyodide.pyodide_files(tmp_path / "package")
    assert (tmp_path / "asked").read_text() == f"pack --ignore-scripts pyodide@{pyodide.VERSION}\n"


@needs_a_shell
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "there is no npm.*--pyodide"),
        ("echo no network >&2; exit 1", "(?s)could not fetch.*no network"),
        ("echo other > pyodide.tgz", "another version, or damaged"),
    ],
)
def test_a_failed_fetch_names_its_cause_and_is_not_cached(npm, script, cause):
    if script:
        npm(script)
    with pytest.raises(ToolError, match=cause):
        pyodide.pyodide_files()
    assert cached(pyodide.PACKAGE, pyodide.INTEGRITY.encode(), lambda: b"fresh") == b"fresh"


def test_another_pyodide_is_refused(tmp_path, package):
    (tmp_path / "package" / "pyodide.mjs").write_text("changed")
    package.write_bytes(package.read_bytes()[:-1])
    for given in (tmp_path / "package", package, tmp_path):
        with pytest.raises(ToolError, match="npm package pyodide@"):
            pyodide.pyodide_files(given)


def test_the_server_is_for_this_computer_only(tmp_path):
    site.write_site(tmp_path, {"js/main.js": b"//"})

    def get(path, **headers):
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.headers

    with open_server(tmp_path, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        assert server.server_address[0] == "127.0.0.1"
        status, headers = get("/js/main.js")
        assert (status, headers["Content-Type"]) == (200, "text/javascript")
        assert headers["Content-Security-Policy"] == POLICY
        assert get("/js/")[0] == 404
        assert get("/js/main.js", Host="elsewhere.invalid")[0] == 403
        with pytest.raises(ToolError, match="is in use"):
            open_server(tmp_path, server.server_port)
        server.shutdown()


def test_the_page_repeats_the_tools_policy_and_limits_and_never_writes_markup():
    scripts = "".join(path.read_text("utf-8") for path in site.PAGE.rglob("*.js"))
    assert POLICY in (site.PAGE / "index.html").read_text("utf-8")
    assert f"= {MAX_FILE_BYTES >> 20} * 1024 * 1024;" in scripts
    assert not re.search(r"[a-z]HTML\b|document\.write|https?:", scripts)
