"""Other screens, pins and boards, and what a maker sees and hears when something is wrong."""

import pytest

from sleuth.device.pins import BUTTONS, PINS
from sleuth_tools.sim.circuit import MACROPAD, Circuit
from sleuth_tools.sim.hands import Hands
from sleuth_tools.sim.oled import Oled


@pytest.fixture
def title(console):
    return console.pixels


@pytest.fixture
def built(own_drive):
    def build(settings="", encoding="utf-8", **circuit):
        (own_drive / "settings.toml").write_bytes(settings.encode(encoding))
        return Hands(own_drive, Circuit(**circuit), lazy=False)

    return build


def test_the_screen_is_found_at_its_other_address(title, built):
    assert built(address=0x3D).pixels == title


def test_an_sh1106_needs_its_setting(title, built):
    assert built(oled=Oled(sh1106=True)).pixels != title
    assert built('SLEUTH_DISPLAY = "sh1106"', oled=Oled(sh1106=True)).pixels == title


def test_an_sh1106_gets_its_dc_dc_command_only_while_it_is_dark(built):
    console = built('SLEUTH_DISPLAY = "sh1106"', oled=Oled(sh1106=True))
    console.wait(9000)  # pauses set the controller up again
    console.reload()
    assert set(console.circuit.oled.dc_dc) == {False}


def test_an_ssd1309_shows_the_same_picture(title, built):
    assert built('SLEUTH_DISPLAY = "ssd1309"').pixels == title


@pytest.mark.parametrize(
    ("settings", "encoding"),
    [
        ("SLEUTH_ROTATION = 180\n", "utf-8"),
        ('# mine\r\nWIFI = "x"\r\n  sleuth_rotation="180"  # turned\r\n', "utf-8-sig"),
        ("SLEUTH_ROTATION = “180”\r\n", "utf-16"),
        ("SLEUTH_ROTATION = “180”\r", "cp1252"),
    ],
)
def test_a_turned_screen_however_the_file_was_saved(title, built, settings, encoding):
    assert built(settings, encoding).pixels == title[::-1]


def test_other_pins(built):
    wiring = PINS | {"A": "GP2", "SDA": "GP26", "SCL": "GP27", "BUZZER": "GP3"}
    console = built("\n".join(f'SLEUTH_PIN_{part} = "{pin}"' for part, pin in wiring.items()), wiring=wiring)
    console.press("a")
    assert console.screen == "home"
    assert console.circuit.tones


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('SLEUTH_DISPLAY = "ssd1307"', "ssd1306, sh1106 or ssd1309"),
        ("SLEUTH_ROTATION = 90", "It must be 0 or 180"),
        ('SLEUTH_PIN_A = "GP99"', "SLEUTH_PIN_A is 'GP99'"),
        ('SLEUTH_PIN_A = "GP15"', "GP15, which is in use"),
        ("SLEUTH_DISPALY = 1", "SLEUTH_DISPALY is not a setting"),
        ("SLEUTH_SEED = {many}", "'{MANY}'"),
        ("#" * 9000, "over 8192 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_setting_is_named_and_the_console_still_plays(built, line, message):
    console = built(line)
    assert console.screen == "bad_setting"
    assert message in console.read().replace("settings.toml ", "")
    console.press("a")
    assert console.screen == "home"


@pytest.mark.parametrize(
    ("settings", "circuit", "beeps"),
    [
        ("", {"screen_plugged": False}, 2),
        ("", {"wiring": PINS | {"SDA": "GP5", "SCL": "GP4"}}, 3),
        ("", {"address": 0x27}, 3),
        ('SLEUTH_PIN_SCL = "GP7"', {}, 4),
    ],
)
def test_with_no_picture_it_beeps_and_blinks_why(built, settings, circuit, beeps):
    console = built(settings, **circuit)
    console.wait(3500)
    assert (len(console.circuit.tones), console.circuit.blinks) == (beeps, beeps)


def test_a_missing_console_pack_is_five_beeps_and_a_message(own_drive):
    (own_drive / "lib/sleuth/console.pack").unlink()
    console = Hands(own_drive)
    console.wait(3500)
    assert len(console.circuit.tones) == 5
    assert any(console.pixels)


def test_plugging_the_screen_in_late_starts_the_game(title, built):
    console = built(screen_plugged=False)
    console.wait(5000)
    console.circuit.screen_plugged = True
    console.wait(5000)
    assert console.pixels == title


def test_the_macropad_is_found_by_itself(title, built):
    keys = dict(zip(BUTTONS, ("KEY2", "KEY5", "KEY4", "KEY6", "KEY12", "KEY10"), strict=True))
    console = built(board=MACROPAD, wiring=PINS | keys | {"BUZZER": "SPEAKER"}, oled=Oled(sh1106=True))
    assert console.pixels == title
    console.tap("a right")
    assert console.selected == "Expedition"
    assert console.circuit.tones


def test_holding_a_button_at_power_on_runs_the_self_test(own_drive, looks_like):
    pack = next((own_drive / "cases").glob("the-wobbly*"))
    pack.write_bytes(pack.read_bytes()[:-1] + b"?")
    console = Hands(own_drive, Circuit(volts=4.0, grounded={PINS["LEFT"]}))
    console.set_button("left", False)
    console.settle()
    looks_like(console, "shell/self_test_pattern")
    console.tap("b up down left b a")
    assert len(set(console.circuit.tones)) == 5
    looks_like(console, "shell/self_test_buttons")
    console.press("a")
    report = console.read()
    for finding in (
        "not seen: →",
        "SSD1306 at address 0x3C",
        "4.25 V",
        "1 bad",
        "Saves: working",
        "Sleuth 1.",
    ):
        assert finding in report
    assert "the-wobbly" in report
