"""The text, its files and the real console, in Chromium. The tests share one page."""

import zipfile

import pytest
from host_tests.browser.drivers import until
from host_tests.tools.command_line import sleuth
from host_tests.tools.web import drawings

from sleuth_tools.cases import new_source, pack_of

TEMPLATE = new_source("teatime", "kite")
# The browser's private folder stands in for the drive.
DRIVE = """window.showDirectoryPicker = () => navigator.storage.getDirectory();
window.putOnDrive = async ([name, text]) => {
    const file = await (await showDirectoryPicker()).getFileHandle(name, { create: true });
    const stream = await file.createWritable();
    await stream.write(text);
    await stream.close();
};
window.readDrive = async (folder, path = "") => {
    const files = {};
    for await (const [name, it] of (folder ?? (await showDirectoryPicker())).entries()) {
        if (it.kind === "file") files[path + name] = [...(await (await it.getFile()).bytes())];
        else Object.assign(files, await readDrive(it, `${path}${name}/`));
    }
    return files;
};"""
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def writer(profile, address):
    with profile("desktop", DRIVE) as visitor:
        yield visitor.go(address)


def download_pack(writer, folder):
    writer.click("Send to a friend")
    pack = writer.download("Download the case", folder).read_bytes()
    writer.driver.key("Escape")
    return pack


def test_the_desk_and_the_text_are_one_source_with_one_undo(writer):
    writer.begin("Middling")
    text = writer.text("#source").replace('name = "Rex"', 'name = "Rex" # next door')
    writer.write(text)
    writer.click("Desk")
    writer.card("witnesses.1")
    writer.fill("Name", "Rover", finish=True)
    assert writer.sees("#source", "Rover") == text.replace("Rex", "Rover")
    writer.click("↶ Undo")
    writer.sees("#fields input", "Rex")
    writer.click("Text", "bar")
    writer.driver.key("Control+z")
    until(lambda: "next door" not in writer.text("#source"), "the comment to go")
    writer.click("↶ Undo")
    writer.sees("#toast", "nothing to undo")
    writer.click("↷ Redo")
    writer.sees("#source", "next door")


def test_a_page_on_this_computer_says_so_before_writing_and_promises_no_phone(writer):
    writer.run("() => { location.hash = '#cases' }")
    writer.page.locator("#cases .if-local").wait_for()
    writer.screenshot("local")
    writer.begin("Easy")
    writer.click("Send to a friend")
    writer.sees("#sending[open] #link-words", "Put it on my shelf")
    shown = writer.page.locator("#sending").inner_text()
    assert ("only on this computer" in shown, "It opens on a phone" in shown) == (True, False)
    writer.screenshot("local-send")
    writer.driver.key("Escape")


def test_a_name_and_a_file_are_answered_at_their_boxes(writer):
    writer.begin("Easy")
    writer.card("ending")
    writer.select("Who did it?", "Pip")
    writer.sees("#table-words", "Still left: Pip.")
    writer.screenshot("ending")
    writer.card("suspects.3")
    writer.fill("Name", "Kite", finish=True)
    writer.sees(".field.name .remark", 'already uses "Kite"')
    assert writer.text(".field.name input") == "Kite"
    writer.fill("Name", "Max", finish=True)
    writer.sees(".field.name .remark", "who is now called Pip")
    writer.fill("Snack", "crisps")
    writer.sees("#fields .faults", "Max's is crisps")
    writer.screenshot("clash")
    writer.click("Use ", "fields")
    writer.sees("#verdict", "Fair and ready")
    assert "popcorn" not in writer.text("#source")


def test_faults_lead_to_their_lines_leave_room_to_write_and_stay_text(writer):
    writer.begin("A new Teatime case")
    text = TEMPLATE.replace('glasses"', 'glases"', 2).replace('culprit = "Otto"', 'culprit = "<img src=x>"')
    assert "things to mend" in writer.write(text)
    line = text[: text.index("glases")].count("\n") + 1
    writer.click(f"Line {line}:")
    assert "glases" in writer.text("#lines .current[data-fault]")
    assert "<img src=x>" in writer.text("#faults")
    assert writer.page.locator("img").count() == 0
    assert writer.page.locator("#paper").bounding_box()["height"] > 20 * 21
    writer.screenshot("text")
    writer.page.keyboard.type("# a b ")
    assert writer.text("#source").splitlines()[line - 1].startswith("# a b picture")
    writer.click("▶ Try it")
    writer.sees("#toast", "cannot be played until")


def test_a_trial_carries_on_through_a_reload_and_can_be_begun_again(writer):
    writer.begin("Tricky")
    writer.click("▶ Try it")
    writer.sees("[data-mode=trial] #trial", "Begin again")
    first = writer.settle().screen
    writer.keys("a " * 10)
    writer.screenshot("trial")
    writer.reload().sees("[data-mode=trial] #trial", "Begin again")
    assert writer.settle().screen not in (first, "title")
    writer.click("Begin again")
    until(lambda: writer.screen == first, "the trial's first screen")
    writer.click("Stop trying")
    assert writer.run("() => localStorage['pocket-sleuth.1.nvm']") is None


def test_a_writers_own_files_give_the_desktops_pack_and_belong_to_their_case(writer, tmp_path):
    text = TEMPLATE.replace("Hazel", "Zoë").replace('"cake"', '"view"').replace('"owl"', '"Olive é.png"')
    source = tmp_path / "my kite.toml"
    source.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    pictures = {"view.png": drawings.photo(), "Olive é.png": drawings.line_drawing((1300, 900))}
    for name, picture in pictures.items():
        picture.save(tmp_path / name)
    writer.open_files(*(tmp_path / name for name in pictures), source)
    writer.sees("#toast", "Olive é.png")
    writer.sees("#verdict", "Fair and ready")
    assert download_pack(writer, tmp_path) == pack_of(source)

    drawings.cut_out().save(tmp_path / "cat.png")
    writer.click("Text", "bar")
    writer.run(DROP, ["cat.png", list((tmp_path / "cat.png").read_bytes())])
    writer.click("Call mine “my-cat”")
    writer.sees("#toast", 'picture = "my-cat.png"')
    writer.begin("Easy")
    writer.click("Text", "bar")
    writer.click("Pictures…")
    assert writer.text("#own-pictures") == ""
    writer.driver.key("Escape")


def test_a_shipped_expedition_is_drawn_proved_explained_and_kept_whole(writer, tmp_path):
    assert writer.begin("The Dark Lighthouse") == "✓ Fair and ready"
    writer.click("Desk")
    writer.sees("#toast", "An Expedition is written as text")
    writer.click("Close this message")
    for pane, words, heading in (
        ("Map", writer.text("#map .name").split()[0], "[[place]]"),
        ("Cards", "12 ", "[[card]]"),
    ):
        writer.click(pane, "text")
        writer.screenshot(f"expedition-{pane.lower()}")
        writer.click(words, "text")
        assert writer.text("#lines .current").startswith(heading)
    writer.hears(writer.text("#boxes [title^='12 ']")[3:])
    zipfile.ZipFile(writer.download("Keep a copy", tmp_path, "bar")).extractall(tmp_path / "copy")
    assert download_pack(writer, tmp_path) == pack_of(tmp_path / "copy" / "case.toml")
    writer.click("Explain")
    explained = sleuth("check", "--explain", tmp_path / "copy")[1].splitlines()[1:-1]
    assert writer.sees("#explanation", "logic key").split() == " ".join(explained).split()


def test_sending_to_a_console_leaves_what_sleuth_install_would(writer, tmp_path):
    boot_out = "Adafruit CircuitPython 10.0.3\nBoard ID:raspberry_pi_pico\n"
    (drive := tmp_path / "CIRCUITPY").mkdir()
    writer.begin("Easy")
    writer.click("Send to a friend")
    pack = writer.download("Download the case", tmp_path)
    writer.click("Send to my console")
    writer.click("Choose the drive")
    writer.sees("#toast", "not a console's drive")
    for name, text in (("boot_out.txt", boot_out), ("code.py", "print('mine')")):
        writer.run("(it) => putOnDrive(it)", [name, text])
        (drive / name).write_text(text)
    writer.click("Send to my console")
    writer.click("Choose the drive")
    assert "Moved code.py to backup/code.py" in writer.sees("#toast", "Copied and checked")
    assert sleuth("install", drive, "--cases", pack)[0] == 0
    wanted = {
        path.relative_to(drive).as_posix(): path.read_bytes() for path in drive.rglob("*") if path.is_file()
    }
    assert {name: bytes(data) for name, data in writer.run("() => readDrive()").items()} == wanted

    writer.run("() => { window.showDirectoryPicker = undefined }")
    assert writer.download("Send to my console", tmp_path).read_bytes() == pack.read_bytes()
    writer.sees("#toast", "copy it into the folder “cases”")
    writer.run("() => { location.hash = '#play' }")
    writer.click("Saved games")
    game = zipfile.ZipFile(writer.download("Send the game to my console", tmp_path))
    assert {name: game.read(name) for name in game.namelist()}.items() < wanted.items()
