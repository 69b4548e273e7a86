"""The plan behind "Send to my console"."""

import pytest

from sleuth_tools.drive import MANIFEST
from sleuth_tools.errors import ToolError
from sleuth_tools.web.files import zipped

BOOT_OUT = b"Adafruit CircuitPython 10.0.3\nBoard ID:raspberry_pi_pico\n"
GAME = zipped({"code.py": b"ours", "lib/sleuth/app.mpy": b"app"})


def send(desk, drive, pack=b""):
    plan = desk.plan_install(drive, GAME, pack)
    return {name: data for name, data in (drive | dict(plan["steps"])).items() if data is not None}, plan


def test_the_owners_files_are_moved_first_and_a_second_sending_does_nothing(desk):
    drive, plan = send(desk, {"boot_out.txt": BOOT_OUT, "code.py": b"mine", "notes.txt": b"kept"})
    assert plan["steps"][0] == ("backup/code.py", b"mine")
    assert [name for name, _ in plan["steps"][-2:]] == ["code.py", MANIFEST]
    assert (plan["notes"], drive["notes.txt"]) == (["Moved code.py to backup/code.py."], b"kept")
    assert send(desk, drive)[1]["steps"] == []


def test_a_retitled_case_takes_the_place_of_its_earlier_self_and_of_no_other(easy):
    drive, _ = send(easy.desk, {"boot_out.txt": BOOT_OUT}, easy.look()["pack"])
    drive, _ = send(easy.desk, drive, easy.edit("text", "title", "Pie").look()["pack"])
    drive, _ = send(easy.desk, drive, easy.edit("text", "id", "other").look()["pack"])
    assert [name[:10] for name in drive if name.startswith("cases/")] == ["cases/pie-"] * 2


@pytest.mark.parametrize(
    ("drive", "cause"),
    [
        ({"boot_out.txt": BOOT_OUT.replace(b"10.0.3", b"8.2.0")}, "^That drive runs CircuitPython 8.2.0"),
        ({"boot_out.txt": BOOT_OUT, "song.wav": bytes(1 << 20)}, "Nothing was changed.*fits no Pico"),
    ],
)
def test_a_console_that_cannot_take_it_is_refused(desk, drive, cause):
    with pytest.raises(ToolError, match=cause):
        send(desk, drive)
