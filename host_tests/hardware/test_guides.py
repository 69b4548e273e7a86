import re

import pytest
from host_tests.hardware import kicad_files
from host_tests.hardware.kicad_files import HARDWARE

from sleuth.device.pins import BUTTONS
from sleuth_hardware import power, shopping
from sleuth_hardware.design import screens, shell

PARTS = shopping.read_parts(HARDWARE)
PAGES = [HARDWARE / "README.md", *sorted((HARDWARE / "guides").glob("*.md"))]


def test_the_parts_list_buys_everything_on_the_board():
    listed = {reference for part in PARTS for reference in part["reference"].split()}
    assert set(kicad_files.footprints()) - listed == {"JP1", "JP2"}  # which are only solder
    assert all(part["part_number"] and part["alternates"] for part in PARTS if part["reference"] != "post")


@pytest.mark.parametrize("screen", ["0.96", "1.3", "2.42"])
def test_the_readme_quotes_what_the_parts_add_up_to(screen):
    first, ten = (shopping.at_the_till(PARTS, screen, consoles) for consoles in (1, 10))
    row = re.search(rf'^\| {screen}".*', PAGES[0].read_text("utf-8"), re.M)[0]
    assert f"${first:.0f} | ${ten / 10:.0f} " in row


def test_the_till_charges_for_whole_packs_and_for_postage_once():
    parts = [
        {"quantity": "3", "usd_each": "1", "build": "all", "pack": "4"},
        {"quantity": "1", "usd_each": "100", "build": "once", "pack": "1"},
        {"quantity": "1", "usd_each": "1000", "build": "2.42", "pack": "1"},
    ]
    assert [shopping.at_the_till(parts, "1.3", consoles) for consoles in (1, 10)] == [104, 132]
    assert shopping.used_up(parts, "2.42") == 1003


def test_the_parts_page_holds_the_list():
    assert shopping.page(HARDWARE) == (HARDWARE / "guides/parts.md").read_text("utf-8")


def test_the_first_choice_of_switch_is_rated_for_every_screen():
    switch = next(part for part in PARTS if part["reference"] == "SW7")
    greatest = max(map(power.peak, power.DISPLAYS))
    assert 1000 * float(re.search(r"([\d.]+) A\b", switch["part"])[1]) > greatest
    assert f"up to {greatest:.0f} mA" in (HARDWARE / "guides/power.md").read_text("utf-8")


@pytest.mark.parametrize("screen", screens.SCREENS, ids=lambda screen: screen.inches)
def test_the_guide_gives_the_guard_that_the_bezel_holds(screen):
    row = '| {}" | {} \N{MULTIPLICATION SIGN} {} mm |'.format(screen.inches, *shell.guard_size(screen))
    assert row in (HARDWARE / "guides/handheld.md").read_text("utf-8")


def test_every_link_and_picture_in_the_guides_is_there():
    link = re.compile(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)')
    targets = [page.parent / target for page in PAGES for target in link.findall(page.read_text("utf-8"))]
    assert len(targets) > len(PAGES)
    assert [target for target in targets if not target.exists()] == []


def test_the_power_page_holds_the_computed_table():
    page = (HARDWARE / "guides/power.md").read_text("utf-8")
    assert power.table() in page
    assert all(f"{100 * share:.1f} %" in page for _, share in power.SHARES)
    assert f"about {power.days_left_on_with_a_pico_2(power.DISPLAYS[0]):.0f} days" in page


def test_the_budget_follows_a_sum_done_by_hand():
    # 10 mA at 4.7 V and 8.5 mA at 3.3 V through an 85 % converter are 47 + 33 mW, drawn at 3.45 V.
    assert power.from_cells(pico=10, rail=8.5) == pytest.approx(80 / 3.45)


def test_the_macropad_picture_names_the_keys_that_the_firmware_reads():
    source = (HARDWARE.parent / "lib/sleuth/device/macropad.py").read_text("utf-8")
    keys = re.findall(r'"(KEY\d+)"', source)
    picture = (HARDWARE / "pictures/macropad.svg").read_text("utf-8")
    shown = dict(re.findall(r">(KEY\d+)</text>\n<text[^>]*>(\w+)<", picture))
    assert shown == dict(zip(keys, BUTTONS, strict=True))
